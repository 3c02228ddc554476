//! Reads the cells of a column of labels or of ratings.

use super::cell::{self, is_error, is_missing};
use super::fault::{bad, first_few, quoted};
use super::names::same;
use super::rating::{Rating, named_scale, shown_scale, starts_at_one};
use super::whole::Table;
use crate::{Code, Error, Label, Result};

const LABELS_HINT: &str = "say what the labels mean, as in --labels 0=negative,1=neutral,2=positive \
                           (labels), or read them as ratings with --rating-column (ratingColumn)";

/// One column of a table.
#[derive(Clone, Copy)]
pub(super) struct GradeCells<'a>(pub &'a Table, pub usize);

/// The ratings of a column.
pub(super) struct RatedRows {
    /// Each row's rating and its scale.
    pub rows: Vec<Option<(f64, f64)>>,
    /// The scale of the cells that state none.
    pub scale: Option<f64>,
}

impl<'a> GradeCells<'a> {
    /// The column's name, for a message.
    pub fn name(self) -> String {
        quoted([&*self.0.columns[self.1]])
    }

    fn cell(self, row: usize) -> &'a str {
        self.0.cell(row, self.1)
    }

    /// The cells of a column that hold something, by their rows.
    fn filled(self) -> impl Iterator<Item = (usize, &'a str)> {
        let cells = (0..self.0.rows.len()).map(move |row| (row, self.cell(row).trim()));
        cells.filter(|(_, cell)| is_error(cell) || !is_missing(cell))
    }

    fn fault(self, row: usize, fault: &str) -> String {
        let (cell, name) = (quoted([self.cell(row)]), self.name());
        format!("{}: {cell} in the column {name} {fault}", self.0.place(row))
    }

    /// Reads a column's filled cells. A few unreadable ones get a note, and many are an error.
    fn read_all<T>(
        self,
        read: impl Fn(&str) -> Option<T>,
        fault: &str,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(usize, T)>> {
        let (mut values, mut unread) = (Vec::new(), Vec::new());
        for (row, cell) in self.filled() {
            match read(cell) {
                Some(value) => values.push((row, value)),
                None => unread.push(row),
            }
        }
        let wrong: Vec<_> = unread.iter().filter(|&&row| !is_error(self.cell(row))).collect();
        if let Some(&&first) = wrong.first()
            && (wrong.len() > 3 + values.len() / 20 || wrong.len() >= values.len())
        {
            let (count, total) = (wrong.len(), wrong.len() + values.len());
            let fault = self.fault(first, fault);
            return Err(bad(format!("{count} of {total} cells cannot be read; {fault}")));
        }
        if !unread.is_empty() {
            let shown =
                |&row: &usize| format!("{} ({})", self.0.place(row), quoted([self.cell(row)]));
            let rows = first_few(unread.iter().map(shown));
            notes.push(format!("{} cannot be read, and is left out, in {rows}", self.name()));
        }
        Ok(values)
    }

    /// The label of each row that has one. `meanings` is the option that says what the cells mean.
    pub fn labels(
        self,
        meanings: Option<&str>,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(usize, Label)>> {
        let meanings = meanings.map_or(Ok(Vec::new()), parse_meanings)?;
        // 0 is the lower of two classes, or the middle of three.
        let has_minus = self.filled().any(|(_, cell)| cell::number(cell) == Some(-1.0));
        let read = |cell: &str| {
            let number = cell::number(cell);
            let is_meant = |(value, _): &&(&str, Label)| {
                same(value, cell) || number.is_some() && cell::number(value) == number
            };
            let numbered = number.filter(|_| meanings.is_empty()).and_then(|number| match number {
                1.0 => Some(Label::Positive),
                0.0 if has_minus => Some(Label::Neutral),
                0.0 | -1.0 => Some(Label::Negative),
                _ => None,
            });
            meanings
                .iter()
                .find(is_meant)
                .map(|(_, label)| *label)
                .or(cell::label(cell))
                .or(numbered)
        };
        let fault = format!("is no known label; {LABELS_HINT}");
        // One more number changes what the others mean.
        let is_other_class =
            |(_, cell): &(usize, &str)| cell::number(cell).is_some() && read(cell).is_none();
        if let Some((row, _)) = self.filled().find(is_other_class) {
            return Err(Error::new(Code::AmbiguousTable, self.fault(row, &fault)));
        }
        let mut labels = self.read_all(read, &fault, notes)?;
        // A dash is a missing value, except beside pluses.
        if self.filled().any(|(_, cell)| cell == "+") {
            let minuses = (0..self.0.rows.len()).filter(|&row| self.cell(row).trim() == "-");
            labels.extend(minuses.map(|row| (row, Label::Negative)));
        }
        Ok(labels)
    }

    /// The ratings, given the option that states their scale.
    pub fn ratings(self, scale: Option<f32>, notes: &mut Vec<String>) -> Result<RatedRows> {
        if let Some(scale) = scale.filter(|scale| !(scale.is_finite() && *scale >= 2.0)) {
            let message = format!("scale must be at least 2, not {scale}");
            return Err(Error::new(Code::InvalidArgument, message));
        }
        let name = &self.0.columns[self.1];
        let (rows, all): (Vec<usize>, Vec<Rating>) =
            self.filled().filter_map(|(row, cell)| Some((row, Rating::read(cell)?))).unzip();
        let shared =
            scale.map(f64::from).or_else(|| named_scale(name)).or_else(|| shown_scale(&all));
        let unscaled = (0..all.len()).filter(|&at| all[at].scale.or(shared).is_none());
        if let Some(top) = unscaled.max_by(|&a, &b| all[a].value.total_cmp(&all[b].value)) {
            let fault = "is the highest rating, which leaves the scale unclear; \
                         give the best possible rating with --scale (scale)";
            return Err(Error::new(Code::AmbiguousTable, self.fault(rows[top], fault)));
        }
        let read = |cell: &str| {
            let rating = Rating::read(cell)?;
            let scale = rating.scale.or(shared).filter(|&scale| scale >= rating.value.max(2.0))?;
            Some((rating.value, scale))
        };
        let range =
            shared.map_or(String::new(), |scale| format!(", or is outside its scale of {scale}"));
        let fault = format!("is no rating{range}; write it as 4, 4.5, 4/5 or ★★★★");
        // Five stars start at one, and exports write 0 where the reviewer gave none.
        let has_no_zero = scale.is_none()
            && named_scale(name).map_or(shared == Some(5.0), |_| starts_at_one(name));
        let (mut ratings, mut unrated) = (vec![None; self.0.rows.len()], Vec::new());
        for (row, rating) in self.read_all(read, &fault, notes)? {
            if has_no_zero && rating.0 == 0.0 && cell::number(self.cell(row)).is_some() {
                unrated.push(row);
            } else {
                ratings[row] = Some(rating);
            }
        }
        if !unrated.is_empty() {
            let (name, rows) =
                (self.name(), first_few(unrated.iter().map(|&row| self.0.place(row))));
            notes.push(format!(
                "0 in {name} is taken for no rating in {rows}; if it is the worst, give --scale (scale)"
            ));
        }
        Ok(RatedRows { rows: ratings, scale: shared })
    }
}

/// Parses `0=negative,1=neutral,2=positive`.
fn parse_meanings(option: &str) -> Result<Vec<(&str, Label)>> {
    let pairs = option.split(',').map(|pair| {
        let (value, label) = pair.rsplit_once('=')?;
        Some((value, cell::label(label)?))
    });
    pairs.collect::<Option<_>>().ok_or_else(|| {
        let message = format!("labels must be like 0=negative,1=neutral,2=positive, not {option}");
        Error::new(Code::InvalidArgument, message)
    })
}
