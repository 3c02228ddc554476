//! Chooses the columns of the user's own labels, ratings and corrections.

use super::cell::{self, is_sentiment};
use super::column::{self, Column};
use super::fault::ambiguous;
use super::names::{ColumnRole, same};
use super::options::ReadOptions;
use super::rating::Rating;
use super::write::{ADDED_COLUMNS, CORRECTION, PREFIX};
use crate::date::is_date;
use crate::{Error, Result};

const LABEL_OPTION: &str = "--label-column (labelColumn)";
const RATING_OPTION: &str = "--rating-column (ratingColumn)";

type ColumnTest = fn(&Column) -> bool;

/// The evidence for a choice of columns.
pub(super) struct GradeColumns<'a> {
    names: &'a [String],
    columns: Vec<Column<'a>>,
    /// Whether each column may hold the user's grades.
    is_free: Vec<bool>,
    options: &'a ReadOptions,
}

impl<'a> GradeColumns<'a> {
    /// Chooses among the columns that hold neither the texts nor a tagged file's verdicts.
    pub fn new(
        names: &'a [String],
        columns: Vec<Column<'a>>,
        texts: &[usize],
        options: &'a ReadOptions,
    ) -> Self {
        let is_tagged = is_tagged(&columns);
        let added = ADDED_COLUMNS.map(|name| last_named(&columns, name).filter(|_| is_tagged));
        let is_ours = |at: usize| {
            unprefixed(&names[at]).is_some()
                || same(&names[at], CORRECTION)
                || added.contains(&Some(at))
        };
        let is_free = (0..names.len()).map(|at| !texts.contains(&at) && !is_ours(at));
        Self { names, is_free: is_free.collect(), columns, options }
    }

    pub fn rating(&self) -> Result<Option<usize>> {
        if let Some(name) = &self.options.rating_column {
            return column::named(self.names, name, RATING_OPTION).map(Some);
        }
        fn has_ratings(column: &Column) -> bool {
            column.mostly(|cell| Rating::read(cell).is_some())
        }
        let tests: [ColumnTest; 4] = [
            |column| column.is_surely(ColumnRole::Rating) && has_ratings(column),
            |column| column.is(ColumnRole::Rating) && has_ratings(column),
            |column| {
                column.mostly(|cell| Rating::plain(cell).is_some_and(|rating| rating.in_stars))
            },
            |column| column.is_surely(ColumnRole::Rating) && !column.cells.is_empty(),
        ];
        let label = self.options.label_column.as_deref();
        self.first(&tests, label, "the rating", RATING_OPTION)
    }

    /// The label's column. If the options name only a rating's, the labels are left alone.
    pub fn label(&self) -> Result<Option<usize>> {
        match (&self.options.label_column, &self.options.rating_column) {
            (Some(name), _) => return column::named(self.names, name, LABEL_OPTION).map(Some),
            (None, Some(_)) => return Ok(None),
            (None, None) => {}
        }
        fn is_label(cell: &str) -> bool {
            cell::label(cell).is_some() || cell::number(cell).is_some()
        }
        fn is_sign(cell: &str) -> bool {
            is_sentiment(cell) || matches!(cell::number(cell), Some(-1.0 | 0.0 | 1.0))
        }
        let beside_ratings: [ColumnTest; 2] = [
            |column| column.is_surely(ColumnRole::Label) && column.share(is_sign) > 0.9,
            |column| column.mostly(is_sentiment),
        ];
        let alone: [ColumnTest; 4] = [
            |column| column.is_surely(ColumnRole::Label) && column.mostly(is_label),
            |column| column.mostly(is_sentiment),
            |column| {
                (column.is(ColumnRole::Label) || same(column.name, "liked"))
                    && column.mostly(is_label)
            },
            |column| column.is_surely(ColumnRole::Label) && !column.cells.is_empty(),
        ];
        let has_ratings = self.options.labels.is_none() && self.rating() != Ok(None);
        self.first(
            if has_ratings { &beside_ratings } else { &alone },
            None,
            "the label",
            LABEL_OPTION,
        )
    }

    /// The columns of the user's corrections to a tagged file, the latest last.
    pub fn corrections(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&at| {
            same(unprefixed(&self.names[at]).unwrap_or(&self.names[at]), CORRECTION)
                && self.columns[at].share(|cell| cell::label(cell).is_some()) > 0.0
        })
    }

    pub fn date(&self) -> Result<Option<usize>> {
        if let Some(name) = &self.options.date_column {
            return column::named(self.names, name, "--date-column (dateColumn)").map(Some);
        }
        fn has_dates(column: &Column) -> bool {
            let digits = |cell: &str| cell.bytes().filter(u8::is_ascii_digit).count();
            column.mostly(|cell| cell.len() < 50 && digits(cell) >= 4 && is_date(cell))
        }
        fn is_iso(cell: &str) -> bool {
            matches!(cell.as_bytes(), [b'1' | b'2', _, _, _, b'-', _, _, b'-', _, _, ..])
                && is_date(cell)
        }
        let tests: [ColumnTest; 3] = [
            |column| column.is_surely(ColumnRole::Date) && has_dates(column),
            |column| column.is(ColumnRole::Date) && has_dates(column),
            |column| column.mostly(is_iso),
        ];
        Ok(tests.iter().find_map(|test| self.columns.iter().position(test)))
    }

    /// A column that is named as the dates', whatever it holds.
    pub fn named_as_date(&self) -> Option<usize> {
        let is_named =
            |column: &Column| column.is_surely(ColumnRole::Date) && !column.cells.is_empty();
        self.columns.iter().position(is_named)
    }

    /// Whether the table is a tagged file.
    pub fn has_verdicts(&self) -> bool {
        self.names.iter().any(|name| unprefixed(name).is_some()) || is_tagged(&self.columns)
    }

    /// The error for a table that has neither labels nor ratings.
    pub fn none(&self) -> Error {
        let what = match self.has_verdicts() {
            false => "no column seems to hold labels or ratings",
            true => {
                "the file has only opinio's own verdicts, and no ratings or column \"correction\""
            }
        };
        let (all, options) = (self.names.iter().map(String::as_str), [LABEL_OPTION, RATING_OPTION]);
        ambiguous(&format!("{what}; the columns are"), all, &options.join(" or "))
    }

    /// The column that passes the first test that any passes; an error if several pass it.
    fn first(
        &self,
        tests: &[ColumnTest],
        taken: Option<&str>,
        what: &str,
        option: &str,
    ) -> Result<Option<usize>> {
        let is_taken = |at: usize| taken.is_some_and(|name| same(name, &self.names[at]));
        for test in tests {
            let passes = |&at: &usize| self.is_free[at] && !is_taken(at) && test(&self.columns[at]);
            match (0..self.columns.len()).filter(passes).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(Some(only)),
                ref several => {
                    let names = several.iter().map(|&at| self.names[at].as_str());
                    let what = format!("several columns could hold {what}");
                    return Err(ambiguous(&what, names, option));
                }
            }
        }
        Ok(None)
    }
}

/// What follows our prefixes, if a name has any. A database may have changed its letter case.
fn unprefixed(name: &str) -> Option<&str> {
    let (start, rest) = name.trim_start().split_at_checked(PREFIX.len())?;
    start.eq_ignore_ascii_case(PREFIX).then(|| unprefixed(rest).unwrap_or(rest))
}

/// The last column of a name in any letter case, since ours follow the user's.
fn last_named(columns: &[Column], name: &str) -> Option<usize> {
    columns.iter().rposition(|column| same(column.name, name))
}

/// Whether `label` and `stars` are ours: the probabilities stand beside them, or the user has
/// deleted those and left a number with our four decimals.
fn is_tagged(columns: &[Column]) -> bool {
    let find = |name: &str| last_named(columns, name).map(|at| &columns[at]);
    let is_ours = |cell: &str| cell.split_once(['.', ',']).is_some_and(|(_, part)| part.len() == 4);
    ["positive", "negative", "neutral"].into_iter().all(|name| find(name).is_some())
        && find("label").is_some()
        && find("score").is_some()
        || ["score", "stars"].into_iter().filter_map(find).any(|column| column.mostly(is_ours))
}
