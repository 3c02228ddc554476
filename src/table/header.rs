//! Finds the header among the first rows of a grid. A row that could be data is never dropped.

use super::cell::{has_opinion, is_missing, is_sentiment, label};
use super::fault::bad;
use super::names::{NameMeaning, same};
use super::options::ReadOptions;
use super::rating::is_value;
use super::row::Row;
use crate::Result;
use rustc_hash::FxHashMap;

/// How many rows may stand above the header.
const MOST_TITLES: usize = 30;
/// How many rows show the layout.
pub(super) const LAYOUT_ROWS: usize = 200;

/// Where a grid's header and data are, among its rows that are not blank.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HeaderLayout {
    /// The row of the columns' names.
    pub header: Option<usize>,
    /// The first row of data.
    pub start: usize,
}

impl HeaderLayout {
    /// The layout of a grid that begins with these rows, none of them blank.
    pub fn find(rows: &[Row], options: &ReadOptions) -> Result<Self> {
        let header = match options.header_row {
            None => return Ok(Body::new(&rows[..rows.len().min(LAYOUT_ROWS)], options).layout()),
            Some(0) => return Ok(Self::default()),
            Some(number) => {
                rows.iter().position(|row| row.number == u64::from(number)).ok_or_else(|| {
                    let fault =
                        format!("row {number} is blank, or not among the file's first rows");
                    bad(format!(
                        "{fault}; give the row of the columns' names with --header-row (headerRow)"
                    ))
                })?
            }
        };
        Ok(Self { header: Some(header), start: header + 1 })
    }

    /// A distinct name for each of `width` columns. A header's later rows fill its blanks.
    pub fn columns(self, rows: &[Row], width: usize) -> Vec<String> {
        if self.header.is_none() && width == 1 {
            return vec!["text".into()];
        }
        let header = &rows[self.header.unwrap_or(self.start)..self.start];
        let mut seen = FxHashMap::<String, usize>::default();
        let name = |column: usize| {
            let given =
                header.iter().map(|row| row.get(column).trim()).find(|name| !name.is_empty());
            let mut name = given.map_or_else(|| format!("column {}", column + 1), String::from);
            while let Some(count) = seen.get_mut(&name) {
                *count += 1;
                name = format!("{name} ({count})");
            }
            seen.insert(name.clone(), 1);
            name
        };
        (0..width).map(name).collect()
    }
}

/// What a grid's data is like, against which its first rows are judged.
struct Body<'a> {
    rows: &'a [Row],
    options: &'a ReadOptions,
    /// The columns that hold numbers, dates, labels or ratings.
    values: Vec<usize>,
    /// The column with the most words.
    prose: usize,
    /// How many cells most rows fill.
    usual: usize,
    /// How many they have.
    width: usize,
}

impl<'a> Body<'a> {
    fn new(rows: &'a [Row], options: &'a ReadOptions) -> Self {
        // The titles and the header are in the upper half, if anywhere.
        let lower = &rows[(rows.len() / 2).min(MOST_TITLES)..];
        let width = lower.iter().map(Row::width).max().unwrap_or(0);
        let words = |&column: &usize| lower.iter().map(|row| words(row.get(column))).sum::<usize>();
        let (prose, values) = ((0..width).max_by_key(words).unwrap_or(0), value_columns(lower));
        let (usual, width) =
            (commonest(lower.iter().map(filled)), commonest(lower.iter().map(Row::width)));
        Self { rows, options, values, prose, usual, width }
    }

    fn layout(&self) -> HeaderLayout {
        let rank = |at: usize| (filled(&self.rows[at]), self.known(&self.rows[at]));
        let (mut layout, mut is_past_titles) = (HeaderLayout::default(), false);
        for (at, row) in self.rows.iter().enumerate().take(MOST_TITLES) {
            let is_header = self.is_surely_header(row)
                || layout.header.is_some() && layout.start == at && self.continues_header(row)
                || !is_past_titles && !self.is_title(at) && self.could_be_header(at)
                || layout.header.is_some_and(|title| self.outnames(row, &self.rows[title]));
            if !is_header && self.is_surely_data(row) {
                break;
            }
            if is_header && layout.header.is_none_or(|earlier| rank(at) > rank(earlier)) {
                layout = HeaderLayout { header: Some(at), start: at + 1 };
            } else if is_header && layout.start == at {
                layout.start += 1;
            }
            is_past_titles |= is_header || !self.is_title(at);
        }
        layout
    }

    /// Whether a row fills too few cells for the table, or is a lone one set apart above its names.
    fn is_title(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let is_apart = |next: &Row| next.number > row.number + 1 || self.width > 1;
        filled(row) * 2 <= self.usual
            || filled(row) == 1
                && !self.has_review(row)
                && self
                    .rows
                    .get(at + 1)
                    .is_some_and(|next| is_apart(next) && names_text(next, self.options))
    }

    /// Whether a row has names where the data has values, and enough of them to leave no doubt.
    fn is_surely_header(&self, row: &Row) -> bool {
        let over_values =
            || self.values.iter().map(|&at| row.get(at)).filter(|cell| !is_missing(cell));
        let is_known = |cell| NameMeaning::read(cell).is_some_and(|name| name.known);
        !over_values().any(is_value)
            && filled(row) > 1
            && (over_values().any(is_known) || over_values().count() > 1 && !self.has_review(row))
    }

    /// Whether the table's first row differs from the rest as names do from data.
    fn could_be_header(&self, at: usize) -> bool {
        let (row, rest) = (&self.rows[at], &self.rows[at + 1..]);
        let fitting = rest.iter().filter(|below| below.width() >= filled(row)).count();
        if names_text(row, self.options) && (at == 0 || fitting * 2 > rest.len()) {
            return self.known(row) > 1 || !row.filled().any(is_value);
        }
        let prose = row.get(self.prose);
        let longer = rest.iter().filter(|below| words(below.get(self.prose)) > 3).count();
        filled(row) > 1
            && fitting * 2 > rest.len()
            && !row.filled().any(is_value)
            && (self.values.iter().any(|&at| !is_missing(row.get(at)))
                || self.known(row) > 0 && !self.has_review(row)
                || prose.trim_end().ends_with('?')
                || words(prose) <= 3 && !self.has_review(row) && longer * 10 >= rest.len() * 9)
    }

    /// Whether a row has only usual names, and none of the several values that data has.
    fn continues_header(&self, row: &Row) -> bool {
        self.values.len() > 1 && self.known(row) == filled(row) && !row.filled().any(is_value)
    }

    /// Whether a row names the text, and shows that a narrower one above it was only a title.
    fn outnames(&self, row: &Row, title: &Row) -> bool {
        filled(row) > filled(title)
            && self.known(row) > 1
            && names_text(row, self.options)
            && !names_text(title, self.options)
    }

    /// Whether a row has a review where the data has one, or a value wherever the data has one.
    fn is_surely_data(&self, row: &Row) -> bool {
        let values = self.values.iter().filter(|&&at| is_value(row.get(at))).count();
        let has_text = !row.get(self.prose).trim().is_empty();
        has_text
            && (values > 1
                || self.has_review(row)
                    && (values > 0 || self.values.is_empty() && filled(row) >= self.usual))
    }

    fn has_review(&self, row: &Row) -> bool {
        let prose = row.get(self.prose).trim_end();
        !prose.ends_with('?') && (prose.ends_with(['.', '!']) || has_opinion(prose))
    }

    fn known(&self, row: &Row) -> usize {
        row.filled().filter(|cell| NameMeaning::read(cell).is_some_and(|name| name.known)).count()
    }
}

/// Whether a row has a usual name for the text's column, or one that the options give.
pub(super) fn names_text(row: &Row, options: &ReadOptions) -> bool {
    row.filled().any(|cell| {
        options.text_columns.iter().any(|name| same(name, cell))
            || !is_value(cell)
                && NameMeaning::read(cell).is_some_and(|name| name.known && name.is_of_text())
    })
}

/// The columns in which nearly every filled cell is a number, a date, a label or a rating.
pub(super) fn value_columns(rows: &[Row]) -> Vec<usize> {
    // "Good, but slow" and "No, it is not" are sentences.
    let counts = |cell: &&str| is_value(cell) && (label(cell).is_none() || is_sentiment(cell));
    let has_values = |&column: &usize| {
        let cells = || rows.iter().map(|row| row.get(column)).filter(|cell| !is_missing(cell));
        let values = cells().filter(counts).count();
        values * 3 >= cells().count() * 2 && values * 2 >= rows.len()
    };
    (0..rows.iter().map(Row::width).max().unwrap_or(0)).filter(has_values).collect()
}

/// The commonest of some counts, and the largest of those that tie.
pub(super) fn commonest(counts: impl Iterator<Item = usize>) -> usize {
    let mut times = FxHashMap::<usize, usize>::default();
    counts.for_each(|count| *times.entry(count).or_default() += 1);
    times.into_iter().max_by_key(|&(count, times)| (times, count)).map_or(0, |(count, _)| count)
}

fn filled(row: &Row) -> usize {
    row.filled().count()
}

fn words(cell: &str) -> usize {
    cell.split_whitespace().take(20).count()
}
