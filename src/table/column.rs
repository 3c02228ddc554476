//! What the first rows of a table show of its columns.

use super::cell::{has_opinion, is_json, is_missing, is_sentiment, label};
use super::fault::{ambiguous, bad};
use super::names::{self, ColumnRole, NameMeaning};
use super::options::ReadOptions;
use super::rating::{Rating, is_value};
use crate::Result;
use rustc_hash::FxHashSet;

/// How many of a table's first rows are looked at, at the least.
pub(super) const SAMPLE: usize = 1000;
/// How many filled cells of a column are.
const MOST_CELLS: usize = 100;
/// A cell of this many words is as much like a review as any longer one.
const SENTENCE: usize = 12;

/// A column's name, and its first cells that hold something.
pub(super) struct Column<'a> {
    pub name: &'a str,
    pub meaning: Option<NameMeaning>,
    pub cells: Vec<&'a str>,
    /// The share of the rows that fill it.
    filled: f32,
}

/// Looks at the columns of `height` rows through `cell(row, column)`.
pub(super) fn sample<'a>(
    names: &'a [String],
    height: usize,
    cell: impl Fn(usize, usize) -> &'a str,
) -> Vec<Column<'a>> {
    let column = |(column, name): (usize, &'a String)| {
        let mut seen = 0;
        let cells = (0..height).map(|row| cell(row, column)).inspect(|_| seen += 1);
        let cells: Vec<_> = cells.filter(|cell| !is_missing(cell)).take(MOST_CELLS).collect();
        let filled = cells.len() as f32 / seen.max(1) as f32;
        Column { name, meaning: NameMeaning::read(name), cells, filled }
    };
    names.iter().enumerate().map(column).collect()
}

/// The position of the column that an option names.
pub(super) fn named(names: &[String], name: &str, option: &str) -> Result<usize> {
    names::position(names, name).ok_or_else(|| {
        let what = format!("no column is named {name}; the columns are");
        bad(ambiguous(&what, names.iter().map(String::as_str), option).message)
    })
}

impl Column<'_> {
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        self.cells.iter().filter(|cell| test(cell)).count() as f32 / self.cells.len().max(1) as f32
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.share(test) > 0.5
    }

    pub fn is(&self, role: ColumnRole) -> bool {
        self.meaning.is_some_and(|name| name.role == role)
    }

    pub fn is_surely(&self, role: ColumnRole) -> bool {
        self.meaning.is_some_and(|name| name.role == role && name.strong)
    }

    /// Whether it holds a few words a cell, and neither they nor its name speak of an opinion.
    pub fn has_only_names(&self) -> bool {
        let is_named =
            self.meaning.is_some_and(NameMeaning::is_of_text) || self.is(ColumnRole::Title);
        let is_name = |cell: &str| {
            cell.len() < 40 && cell.split_whitespace().count() <= 3 && !has_opinion(cell)
        };
        !is_named && self.share(is_name) > 0.9
    }

    /// Its merit, unless the options name the text's column: then only that one has any.
    pub fn merit_under(&self, options: &ReadOptions) -> f32 {
        let named = options.text_columns.first();
        named.map_or_else(|| self.merit(), |name| names::same(name, self.name).into())
    }

    /// How much the column is like one of reviews: filled, varied, opinionated sentences.
    pub fn merit(&self) -> f32 {
        let words = |cell: &&str| match cell.trim_start() {
            cell if is_json(cell) => 0,
            // "Good" is a label elsewhere, and a whole review here.
            cell if self.is(ColumnRole::Text) && label(cell).is_some() && !is_sentiment(cell) => 1,
            cell if is_value(cell)
                || self.is(ColumnRole::Rating) && Rating::read(cell).is_some() =>
            {
                0
            }
            // Some scripts have no spaces between their words.
            cell if cell.starts_with(|c: char| c.is_alphabetic() && c >= '\u{E00}') => {
                cell.len() / 6
            }
            cell => cell.split_whitespace().take(SENTENCE).count(),
        };
        let count = self.cells.len().max(1) as f32;
        let length = self.cells.iter().map(|cell| words(cell).min(SENTENCE)).sum::<usize>() as f32;
        if length == 0.0 {
            return 0.0;
        }
        let varied = self.cells.iter().collect::<FxHashSet<_>>().len() as f32 / count;
        let opinionated = 0.2 + self.share(has_opinion);
        let by_name = match self.meaning {
            Some(name) if name.role == ColumnRole::Text && name.strong => 2.0,
            Some(name) if name.is_of_text() => 1.5,
            Some(NameMeaning {
                role: ColumnRole::Other | ColumnRole::Date, known: true, ..
            }) => 0.3,
            Some(NameMeaning { role: ColumnRole::Other | ColumnRole::Title, .. }) => 0.7,
            _ => 1.0,
        };
        (self.filled.sqrt() * varied).sqrt() * length / count * opinionated * by_name
    }
}
