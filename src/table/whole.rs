//! A table held whole in memory.

use super::choice::Choice;
use super::{MAX_CELLS, MAX_TABLE_BYTES, ReadOptions, Reader, Row, names, too_large};
use crate::Result;
use serde::{Deserialize, Serialize};

/// The rows of a file, and the columns that were found to matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Table {
    /// The distinct names of the columns.
    pub columns: Vec<String>,
    /// The cells, a full set for each row.
    pub rows: Vec<Vec<String>>,
    /// The line of the file on which each row starts.
    pub lines: Vec<u32>,
    /// The columns of the text, the label and the rating.
    pub chosen: Chosen,
    /// What the user should know of how the file was read.
    pub notes: Vec<String>,
}

/// The names of the columns that matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Chosen {
    /// The column of the texts.
    pub text: String,
    /// The column of the labels, if exactly one fits.
    pub label: Option<String>,
    /// The column of the ratings, if exactly one fits.
    pub rating: Option<String>,
}

/// Reads a file of CSV, TSV, JSON, JSON Lines, xlsx or plain lines.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Table> {
    if bytes.len() > MAX_TABLE_BYTES {
        return Err(too_large("the file", MAX_TABLE_BYTES >> 20, "MB"));
    }
    let mut reader = Reader::open(bytes, options)?;
    let (mut table, mut row) = (Table::default(), Row::default());
    while reader.read(&mut row)? {
        let width = reader.columns().len();
        if width.saturating_mul(table.rows.len() + 1) > MAX_CELLS {
            return Err(too_large("the table", MAX_CELLS, "cells"));
        }
        table.rows.push((0..width).map(|column| row.get(column).into()).collect());
        table.lines.push(row.line() as u32);
    }
    (table.columns, table.notes) = (reader.columns().to_vec(), reader.notes());
    table.rows.iter_mut().for_each(|row| row.resize(table.columns.len(), String::new()));

    // Doubt about the labels or ratings is an error only for those who need them.
    let unless_named = |found: Result<_>, name: &Option<_>| match name {
        Some(_) => found,
        None => Ok(found.unwrap_or(None)),
    };
    let (choice, text) = (table.choice(options), reader.text_column());
    let label = unless_named(choice.label(text), &options.label_column)?;
    let rating = unless_named(choice.rating(text, label), &options.rating_column)?;
    let name = |column: usize| table.columns[column].clone();
    table.chosen = Chosen { text: name(text), label: label.map(name), rating: rating.map(name) };
    Ok(table)
}

impl Table {
    /// The text of each row.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let column = self.column(&[&self.chosen.text]).unwrap_or(usize::MAX);
        (0..self.rows.len()).map(move |row| self.cell(row, column))
    }

    /// The position of the first of these columns that the table has, in any letter case.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| names::position(&self.columns, name))
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", String::as_str)
    }

    pub(super) fn choice<'a>(&'a self, options: &'a ReadOptions) -> Choice<'a> {
        Choice::new(&self.columns, self.rows.len(), |row, column| self.cell(row, column), options)
    }
}
