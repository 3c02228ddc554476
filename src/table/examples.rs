//! Reads a table's labels and ratings, as examples to learn from or as reviews to summarize.

use super::cell::{self, is_error, is_missing};
use super::column;
use super::fault::{bad, first_few, quoted};
use super::names::same;
use super::options::ReadOptions;
use super::rating::{Rating, evident_scale, named_scale};
use super::whole::Table;
use crate::example::Example;
use crate::{Code, Error, Label, Result};
use serde::Serialize;

const LABELS_HINT: &str = "say what the labels mean, as in --labels 0=negative,1=neutral,2=positive \
                           (labels), or read them as ratings with --rating-column (ratingColumn)";

/// What each row of a table gives.
#[derive(Clone, Debug, PartialEq)]
pub struct PerRow<T> {
    /// One for each row, or None for a row that gives nothing.
    pub rows: Vec<Option<T>>,
    /// Which columns gave them.
    pub sources: Vec<String>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

/// What is to be told of a table's grades.
#[derive(Default)]
struct Account {
    sources: Vec<String>,
    notes: Vec<String>,
}

impl Account {
    fn with<T>(self, rows: impl Iterator<Item = Option<T>>) -> PerRow<T> {
        PerRow { rows: rows.collect(), sources: self.sources, notes: self.notes }
    }
}

/// A row's text, with what else the row tells of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableReview {
    /// The review.
    pub text: String,
    /// Its rating, from 0 to `scale`.
    pub rating: Option<f32>,
    /// The best possible rating.
    pub scale: Option<f32>,
    /// Its date, as the file writes it.
    pub date: Option<String>,
    /// Its cell in the column of the groups.
    pub group: Option<String>,
}

impl Table {
    /// An example for each row that has a text, and a correction, a label or a rating.
    pub fn examples(&self, options: &ReadOptions) -> Result<PerRow<Example>> {
        let (texts, choice) = (self.parts(options)?, self.grade_columns(options)?);
        let (label, mut account) = (choice.label()?, Account::default());
        let mut labels = vec![None; self.rows.len()];
        let own = label.map(|column| (column, options.labels.as_deref()));
        let columns: Vec<_> =
            own.into_iter().chain(choice.corrections().map(|at| (at, None))).collect();
        for &(column, meanings) in &columns {
            account.sources.push(format!("label column {}", quoted([&*self.columns[column]])));
            for (row, label) in self.labels(column, meanings, &mut account.notes)? {
                labels[row] = Some(label);
            }
        }
        let texts: Vec<_> = (0..self.rows.len()).map(|row| self.text(&texts, row)).collect();
        let ratings = choice.rating().and_then(|column| match column {
            None if columns.is_empty() => Err(choice.none()),
            column => self.ratings(column, options, &mut account),
        });
        // Beside a full column of labels, ratings that nobody asked for may be unreadable.
        let lacks_label = |row: usize| labels[row].is_none() && !texts[row].is_empty();
        let needs_ratings = options.rating_column.is_some()
            || columns.is_empty()
            || (0..texts.len()).any(lacks_label);
        let ratings = if needs_ratings { ratings? } else { ratings.unwrap_or_default() };
        let example = |(row, text): (usize, std::borrow::Cow<str>)| {
            let (label, (rating, scale)) =
                (labels[row], ratings.get(row).copied().flatten().unzip());
            let is_whole = !text.is_empty() && (label.is_some() || rating.is_some());
            is_whole.then(|| Example { text: text.into(), label, rating, scale })
        };
        Ok(account.with(texts.into_iter().enumerate().map(example)))
    }

    /// A review for each row that has a text. Ratings that cannot be read are left out with a
    /// note, unless the options name their column.
    pub fn reviews(&self, options: &ReadOptions) -> Result<PerRow<TableReview>> {
        let (texts, choice) = (self.parts(options)?, self.grade_columns(options)?);
        let (date, mut account) = (choice.date()?, Account::default());
        let ratings = match choice.rating().and_then(|at| self.ratings(at, options, &mut account)) {
            Err(error) if options.rating_column.is_none() && options.scale.is_none() => {
                account.notes.push(format!("the ratings are left out: {error}"));
                Vec::new()
            }
            ratings => ratings?,
        };
        account
            .sources
            .extend(date.map(|at| format!("date column {}", quoted([&*self.columns[at]]))));
        let group = |name| column::named(&self.columns, name, "--group-column (groupColumn)");
        let group = options.group_column.as_deref().map(group).transpose()?;
        let review = |row: usize| {
            let cell = |column: Option<usize>| {
                Some(self.cell(row, column?).trim().to_string()).filter(|cell| !cell.is_empty())
            };
            let (rating, scale) = ratings.get(row).copied().flatten().unzip();
            let (date, group) = (cell(date).filter(|date| !is_missing(date)), cell(group));
            let text = Some(self.text(&texts, row)).filter(|text| !text.is_empty())?.into();
            Some(TableReview { text, rating, scale, date, group })
        };
        Ok(account.with((0..self.rows.len()).map(review)))
    }

    /// The cells of a column that hold something, by their rows.
    fn filled(&self, column: usize) -> impl Iterator<Item = (usize, &str)> {
        let cells = (0..self.rows.len()).map(move |row| (row, self.cell(row, column).trim()));
        cells.filter(|(_, cell)| is_error(cell) || !is_missing(cell))
    }

    fn fault(&self, row: usize, column: usize, fault: &str) -> String {
        let (cell, name) = (quoted([self.cell(row, column)]), quoted([&*self.columns[column]]));
        format!("{}: {cell} in the column {name} {fault}", self.place(row))
    }

    /// Reads a column's filled cells. A few unreadable ones get a note, and many are an error.
    fn read_column<T>(
        &self,
        column: usize,
        read: impl Fn(&str) -> Option<T>,
        fault: &str,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(usize, T)>> {
        let (mut values, mut unread) = (Vec::new(), Vec::new());
        for (row, cell) in self.filled(column) {
            match read(cell) {
                Some(value) => values.push((row, value)),
                None => unread.push(row),
            }
        }
        let wrong: Vec<_> =
            unread.iter().filter(|&&row| !is_error(self.cell(row, column))).collect();
        if let Some(&&first) = wrong.first()
            && (wrong.len() > 3 + values.len() / 20 || wrong.len() >= values.len())
        {
            let count = wrong.len();
            let total = count + values.len();
            let fault = self.fault(first, column, fault);
            return Err(bad(format!("{count} of {total} cells cannot be read; {fault}")));
        }
        if !unread.is_empty() {
            let shown = |&row: &usize| {
                format!("{} ({})", self.place(row), quoted([self.cell(row, column)]))
            };
            let (name, rows) =
                (quoted([&*self.columns[column]]), first_few(unread.iter().map(shown)));
            notes.push(format!("{name} cannot be read, and is left out, in {rows}"));
        }
        Ok(values)
    }

    fn labels(
        &self,
        column: usize,
        meanings: Option<&str>,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(usize, Label)>> {
        let meanings = meanings.map_or(Ok(Vec::new()), parse_meanings)?;
        // 0 is the lower of two classes, or the middle of three.
        let has_minus = self.filled(column).any(|(_, cell)| cell::number(cell) == Some(-1.0));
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
        if let Some((row, _)) = self.filled(column).find(is_other_class) {
            return Err(Error::new(Code::AmbiguousTable, self.fault(row, column, &fault)));
        }
        let mut labels = self.read_column(column, read, &fault, notes)?;
        // A dash is a missing value, except beside pluses.
        if self.filled(column).any(|(_, cell)| cell == "+") {
            let minuses = (0..self.rows.len()).filter(|&row| self.cell(row, column).trim() == "-");
            labels.extend(minuses.map(|row| (row, Label::Negative)));
        }
        Ok(labels)
    }

    /// Each row's rating and scale, if there is a column of them.
    fn ratings(
        &self,
        column: Option<usize>,
        options: &ReadOptions,
        account: &mut Account,
    ) -> Result<Vec<Option<(f32, f32)>>> {
        let Some(column) = column else { return Ok(Vec::new()) };
        if let Some(scale) = options.scale.filter(|scale| !(scale.is_finite() && *scale >= 2.0)) {
            let message = format!("scale must be at least 2, not {scale}");
            return Err(Error::new(Code::InvalidArgument, message));
        }
        let name = &self.columns[column];
        let (rows, all): (Vec<usize>, Vec<Rating>) =
            self.filled(column).filter_map(|(row, cell)| Some((row, Rating::read(cell)?))).unzip();
        let shared = options.scale.or_else(|| named_scale(name)).or_else(|| evident_scale(&all));
        let unscaled = (0..all.len()).filter(|&at| all[at].scale.or(shared).is_none());
        if let Some(top) = unscaled.max_by(|&a, &b| all[a].value.total_cmp(&all[b].value)) {
            let fault = "is the highest rating, which leaves the scale unclear; \
                         give the best possible rating with --scale (scale)";
            return Err(Error::new(Code::AmbiguousTable, self.fault(rows[top], column, fault)));
        }
        let read = |cell: &str| {
            let rating = Rating::read(cell)?;
            let scale = rating.scale.or(shared).filter(|&scale| scale >= rating.value.max(2.0))?;
            Some((rating.value, scale))
        };
        let range =
            shared.map_or(String::new(), |scale| format!(", or is outside its scale of {scale}"));
        let fault = format!("is no rating{range}; write it as 4, 4.5, 4/5 or ★★★★");
        let mut ratings = vec![None; self.rows.len()];
        for (row, rating) in self.read_column(column, read, &fault, &mut account.notes)? {
            ratings[row] = Some(rating);
        }
        let out_of = shared.map_or(String::new(), |scale| format!(", out of {scale}"));
        account.sources.push(format!("rating column {}{out_of}", quoted([name.as_str()])));
        Ok(ratings)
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
