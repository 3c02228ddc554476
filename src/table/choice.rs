//! Chooses the columns of the text, the label and the rating, by their names and their cells.

use super::grade::{self, Rating};
use super::names::{self, Name, Role};
use super::{ReadOptions, ambiguous, bad};
use crate::Result;

/// How many of a table's first rows the choice rests on.
pub(super) const SAMPLE: usize = 1000;

const TEXT_OPTION: &str = "--text-column (textColumn)";
const LABEL_OPTION: &str = "--label-column (labelColumn)";
const RATING_OPTION: &str = "--rating-column (ratingColumn)";

/// A column's name, and those of its first cells that hold something.
struct Column<'a> {
    name: Option<Name>,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| test(cell)).count() * 2 > self.cells.len()
    }

    fn is(&self, role: Role) -> bool {
        self.name.is_some_and(|name| name.role == role)
    }

    fn is_surely(&self, role: Role) -> bool {
        self.name.is_some_and(|name| name.role == role && name.strong)
    }

    /// Whether its name is wholly that of something else, as "product name" is.
    fn is_other(&self) -> bool {
        self.name.is_some_and(|name| name.role == Role::Other && name.known)
    }

    fn has_words(&self) -> bool {
        self.mostly(|cell| !grade::is_value(cell) && !cell.starts_with(['[', '{']))
    }

    fn has_prose(&self) -> bool {
        let words = |cell: &&str| cell.split_whitespace().take(20).count();
        self.cells.iter().map(words).sum::<usize>() * 2 > self.cells.len() * 5 && self.has_words()
    }

    fn has_labels(&self) -> bool {
        self.mostly(|cell| grade::label(cell).is_some() || grade::number(cell).is_some())
    }

    fn has_ratings(&self) -> bool {
        self.mostly(|cell| Rating::read(cell).is_some())
    }
}

/// The evidence for a choice of columns.
pub(super) struct Choice<'a> {
    names: &'a [String],
    columns: Vec<Column<'a>>,
    options: &'a ReadOptions,
}

impl<'a> Choice<'a> {
    /// Looks at the first of a table's `height` rows through `cell(row, column)`.
    pub fn new(
        names: &'a [String],
        height: usize,
        cell: impl Fn(usize, usize) -> &'a str,
        options: &'a ReadOptions,
    ) -> Self {
        let column = |(column, name): (usize, &String)| {
            let cells = (0..height.min(SAMPLE)).map(|row| cell(row, column));
            let cells = cells.filter(|cell| !grade::is_missing(cell)).take(100).collect();
            Column { name: Name::read(name), cells }
        };
        Self { names, columns: names.iter().enumerate().map(column).collect(), options }
    }

    pub fn text(&self) -> Result<usize> {
        if let Some(name) = &self.options.text_column {
            return self.named(name, TEXT_OPTION);
        }
        let tests: [fn(&Column) -> bool; 8] = [
            |column| column.is_surely(Role::Text) && column.has_prose(),
            |column| column.is_surely(Role::Text) && column.has_words(),
            |column| column.is(Role::Text) && column.has_prose(),
            |column| {
                column.is_surely(Role::Text) && column.mostly(|cell| grade::label(cell).is_some())
            },
            |column| !column.is_other() && column.has_prose(),
            |column| column.is(Role::Text),
            |column| !column.is_other() && column.has_words(),
            |column| column.has_prose(),
        ];
        let found = self.first(&tests, &[], "the text", TEXT_OPTION)?;
        found.or((self.names.len() == 1).then_some(0)).ok_or_else(|| {
            ambiguous("no column seems to hold text; the columns are", self.all(), TEXT_OPTION)
        })
    }

    /// The label's column. If the options name only a rating's, the labels are left alone.
    pub fn label(&self, text: usize) -> Result<Option<usize>> {
        match (&self.options.label_column, &self.options.rating_column) {
            (Some(name), _) => return self.named(name, LABEL_OPTION).map(Some),
            (None, Some(_)) => return Ok(None),
            (None, None) => {}
        }
        let tests: [fn(&Column) -> bool; 4] = [
            |column| column.is_surely(Role::Label) && column.has_labels(),
            |column| column.is(Role::Label) && column.has_labels(),
            |column| column.mostly(grade::is_sentiment),
            |column| column.is_surely(Role::Label) && !column.cells.is_empty(),
        ];
        self.first(&tests, &[text], "the label", LABEL_OPTION)
    }

    pub fn rating(&self, text: usize, label: Option<usize>) -> Result<Option<usize>> {
        if let Some(name) = &self.options.rating_column {
            return self.named(name, RATING_OPTION).map(Some);
        }
        let tests: [fn(&Column) -> bool; 3] = [
            |column| column.is_surely(Role::Rating) && column.has_ratings(),
            |column| column.is(Role::Rating) && column.has_ratings(),
            |column| column.mostly(|cell| Rating::read(cell).is_some_and(|rating| rating.in_stars)),
        ];
        self.first(&tests, &[text, label.unwrap_or(text)], "the rating", RATING_OPTION)
    }

    /// The error for a table that has neither labels nor ratings.
    #[cfg(feature = "train")]
    pub fn no_grades(&self) -> crate::Error {
        let what = "no column seems to hold labels or ratings; the columns are";
        ambiguous(what, self.all(), &format!("{LABEL_OPTION} or {RATING_OPTION}"))
    }

    fn all(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    fn named(&self, name: &str, option: &str) -> Result<usize> {
        names::position(self.names, name).ok_or_else(|| {
            let what = format!("no column is named {name}; the columns are");
            bad(ambiguous(&what, self.all(), option).message)
        })
    }

    /// The column that passes the first test that any passes; an error if several pass it.
    fn first(
        &self,
        tests: &[fn(&Column) -> bool],
        taken: &[usize],
        what: &str,
        option: &str,
    ) -> Result<Option<usize>> {
        for test in tests {
            let passes = |at: &usize| !taken.contains(at) && test(&self.columns[*at]);
            match (0..self.columns.len()).filter(passes).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(Some(only)),
                ref several => {
                    let names = several.iter().map(|&at| self.names[at].as_str());
                    return Err(ambiguous(
                        &format!("several columns could hold {what}"),
                        names,
                        option,
                    ));
                }
            }
        }
        Ok(None)
    }
}
