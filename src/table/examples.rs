//! Turns a table's labels and ratings into examples to learn from.

use super::grade::{self, Rating};
use super::{ReadOptions, Table, bad, names, quoted};
use crate::example::Example;
use crate::{Code, Error, Label, Result};

const LABELS_HINT: &str = "say what the labels mean, as in --labels 0=negative,1=neutral,2=positive \
                           (labels), or read them as ratings with --rating-column (ratingColumn)";

impl Table {
    /// An example for each row, or None for one that lacks a text, or both a label and a rating.
    pub fn examples(&self, options: &ReadOptions) -> Result<Vec<Option<Example>>> {
        let choice = self.choice(options);
        let text = match self.column(&[&self.chosen.text]) {
            Some(text) if options.text_column.is_none() => text,
            _ => choice.text()?,
        };
        let label = choice.label(text)?;
        let mut examples = vec![Example::default(); self.rows.len()];
        if let Some(column) = label {
            for (row, label) in self.labels(column, text, options)? {
                examples[row].label = Some(label);
            }
        }
        let ratings = choice.rating(text, label).and_then(|column| match (column, label) {
            (Some(column), _) => self.ratings(column, text, options),
            (None, Some(_)) => Ok(Vec::new()),
            (None, None) => Err(choice.no_grades()),
        });
        // Beside a full column of labels, ratings that nobody asked for may be unreadable.
        let needs_ratings = options.rating_column.is_some()
            || label.is_none()
            || self.filled(text, text).any(|(row, _)| examples[row].label.is_none());
        for (row, rating, scale) in
            if needs_ratings { ratings? } else { ratings.unwrap_or_default() }
        {
            (examples[row].rating, examples[row].scale) = (Some(rating), Some(scale));
        }
        let complete = |(row, example): (usize, Example)| {
            (example.label.is_some() || example.rating.is_some())
                .then(|| Example { text: self.cell(row, text).into(), ..example })
        };
        Ok(examples.into_iter().enumerate().map(complete).collect())
    }

    /// The cells of a column that hold something, in the rows that have a text.
    fn filled(&self, column: usize, text: usize) -> impl Iterator<Item = (usize, &str)> {
        // Files that were joined repeat their header.
        let is_data = move |row: &usize| {
            !self.cell(*row, text).trim().is_empty() && self.rows[*row] != self.columns
        };
        let cells =
            (0..self.rows.len()).filter(is_data).map(move |row| (row, self.cell(row, column)));
        cells.filter(|(_, cell)| !grade::is_missing(cell))
    }

    fn fault(&self, row: usize, column: usize, fault: &str) -> Error {
        let (cell, name) = (quoted([self.cell(row, column)]), quoted([&*self.columns[column]]));
        let line = self.lines.get(row).map_or(row + 1, |&line| line as usize);
        bad(format!("line {line}: {cell} in the column {name} {fault}"))
    }

    fn labels(
        &self,
        column: usize,
        text: usize,
        options: &ReadOptions,
    ) -> Result<Vec<(usize, Label)>> {
        let meanings = options.labels.as_deref().map_or(Ok(Vec::new()), meanings)?;
        let cells = || self.filled(column, text);
        // 0 is the lower of two classes, or the middle of three.
        let has_minus = cells().any(|(_, cell)| grade::number(cell) == Some(-1.0));
        let has_plus = cells()
            .any(|(_, cell)| grade::label(cell) == Some(Label::Positive) && cell.trim() == "+");
        let label = |(row, cell): (usize, &str)| {
            let number = grade::number(cell);
            let is_meant = |(value, _): &&(&str, Label)| {
                names::same(value, cell) || number.is_some() && grade::number(value) == number
            };
            let numbered = number.filter(|_| meanings.is_empty()).and_then(|number| match number {
                1.0 => Some(Label::Positive),
                0.0 if has_minus => Some(Label::Neutral),
                0.0 | -1.0 => Some(Label::Negative),
                _ => None,
            });
            let label = meanings.iter().find(is_meant).map(|(_, label)| *label);
            label.or(grade::label(cell)).or(numbered).map(|label| (row, label)).ok_or_else(|| {
                let error = self.fault(row, column, &format!("is no known label; {LABELS_HINT}"));
                if number.is_some() {
                    Error::new(Code::AmbiguousTable, error.message)
                } else {
                    error
                }
            })
        };
        let mut labels = cells().map(label).collect::<Result<Vec<_>>>()?;
        // A dash is a missing value, except beside pluses.
        if has_plus {
            let is_minus = |(row, _): &(usize, &str)| self.cell(*row, column).trim() == "-";
            labels.extend(
                self.filled(text, text).filter(is_minus).map(|(row, _)| (row, Label::Negative)),
            );
        }
        Ok(labels)
    }

    /// Each rated row, with its rating and scale.
    fn ratings(
        &self,
        column: usize,
        text: usize,
        options: &ReadOptions,
    ) -> Result<Vec<(usize, f32, f32)>> {
        let read = |(row, cell)| match Rating::read(cell) {
            Some(rating) => Ok((row, rating)),
            None => Err(self.fault(row, column, "is no rating; write it as 4, 4.5, 4/5 or ★★★★")),
        };
        let ratings = self.filled(column, text).map(read).collect::<Result<Vec<_>>>()?;
        if let Some(scale) = options.scale.filter(|scale| !(scale.is_finite() && *scale >= 2.0)) {
            let message = format!("scale must be at least 2, not {scale}");
            return Err(Error::new(Code::InvalidArgument, message));
        }
        let name = &self.columns[column];
        let shared =
            options.scale.or_else(|| named_scale(name)).or_else(|| evident_scale(&ratings));
        let scaled = |&(row, rating): &(usize, Rating)| match rating.scale.or(shared) {
            Some(scale) if rating.value <= scale && scale >= 2.0 => Ok((row, rating.value, scale)),
            Some(scale) => {
                Err(self.fault(row, column, &format!("is outside its scale of {scale}")))
            }
            None => {
                let (top, _) = ratings
                    .iter()
                    .max_by(|a, b| a.1.value.total_cmp(&b.1.value))
                    .unwrap_or(&ratings[0]);
                let fault = "is the highest rating, which leaves the scale unclear; \
                             give the best possible rating with --scale (scale)";
                Err(Error::new(Code::AmbiguousTable, self.fault(*top, column, fault).message))
            }
        };
        ratings.iter().map(scaled).collect()
    }
}

/// Parses `0=negative,1=neutral,2=positive`.
fn meanings(option: &str) -> Result<Vec<(&str, Label)>> {
    let pairs = option.split(',').map(|pair| {
        let (value, label) = pair.rsplit_once('=')?;
        Some((value, grade::label(label)?))
    });
    pairs.collect::<Option<_>>().ok_or_else(|| {
        let message = format!("labels must be like 0=negative,1=neutral,2=positive, not {option}");
        Error::new(Code::InvalidArgument, message)
    })
}

/// The scale in a name such as `Rating (1-10)` or `score out of 10`.
fn named_scale(name: &str) -> Option<f32> {
    let name = name.trim_end_matches([')', ']', ' ']).to_lowercase();
    let before = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let leads = ["0-", "1-", "0–", "1–", "/", " of ", " to ", " из ", " до "];
    let scale = name[before.len()..].parse().ok().filter(|scale| (2.0..=100.0).contains(scale));
    scale.filter(|_| leads.iter().any(|lead| before.ends_with(lead)))
}

/// The scale that the ratings themselves show: the one that some state, or 5, 10 or 100 if they
/// come near it. One stray high number does not make a scale.
fn evident_scale(ratings: &[(usize, Rating)]) -> Option<f32> {
    let ratings = || ratings.iter().map(|(_, rating)| rating);
    let mut stated = ratings().filter_map(|rating| rating.scale);
    if let Some(first) = stated.next() {
        return stated.all(|scale| scale == first).then_some(first);
    }
    let top = ratings().map(|rating| rating.value).fold(0.0, f32::max);
    let often_above = |low: f32| {
        let above = ratings().filter(|rating| rating.value > low).count();
        above * 10 >= ratings().count() && (above > 1 || ratings().count() <= 2)
    };
    if top <= 5.0 {
        (top > 4.0 || ratings().any(|rating| rating.in_stars)).then_some(5.0)
    } else if top <= 10.0 {
        (top > 8.0 && often_above(5.0)).then_some(10.0)
    } else {
        (top > 80.0 && top <= 100.0 && often_above(10.0)).then_some(100.0)
    }
}
