//! A table held whole in memory.

use super::column;
use super::fault::too_large;
use super::grade_columns::GradeColumns;
use super::limits::{MAX_CELLS, MAX_TABLE_BYTES};
use super::names;
use super::options::ReadOptions;
use super::reader::TableReader;
use super::row::Row;
use super::source::FileFormat;
use super::text_columns::TextColumns;
use crate::Result;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The rows of a file, and the columns that were found to matter.
///
/// ```
/// use opinio::{ReadOptions, Table};
///
/// let file = "Product;Comment;Stars\nKettle;I love it, it boils fast;5\n";
/// let table = Table::read(file.as_bytes(), &ReadOptions::default())?;
/// assert_eq!(table.texts().collect::<Vec<_>>(), ["I love it, it boils fast"]);
/// assert_eq!(table.chosen.rating.as_deref(), Some("Stars"));
/// # Ok::<(), opinio::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// The distinct names of the columns.
    pub columns: Vec<String>,
    /// The cells, a full set for each row.
    pub rows: Vec<Vec<String>>,
    /// The line of the file on which each row starts.
    pub lines: Vec<u32>,
    /// Each row's number in a spreadsheet, or among the records of a JSON file.
    pub row_numbers: Vec<u32>,
    /// The columns that matter.
    pub chosen: Chosen,
    /// All the columns that are judged together, such as the title's and the comment's.
    pub text_columns: Vec<String>,
    /// The column of the dates.
    pub date_column: Option<String>,
    /// The row of the columns' names, or 0 if there is none.
    pub header_row: u32,
    /// The kind of file.
    pub format: FileFormat,
    /// The sheets of a workbook, or the keys of the lists in a JSON document.
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: Option<String>,
    /// What the user should know of how the file was read.
    pub notes: Vec<String>,
}

/// The names of the columns that matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Chosen {
    /// The main column of the texts.
    pub text: String,
    /// The column of the labels, if exactly one fits.
    pub label: Option<String>,
    /// The column of the ratings, if exactly one fits.
    pub rating: Option<String>,
}

impl Table {
    /// Reads a file of CSV, TSV, JSON, JSON Lines, xlsx or plain lines.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(too_large("the file", MAX_TABLE_BYTES >> 20, "MB"));
        }
        Self::collect(TableReader::open(bytes, options)?, options)
    }

    /// Takes all the rows of a reader that was opened with these options.
    pub fn collect(mut reader: TableReader, options: &ReadOptions) -> Result<Self> {
        let (mut table, mut row, mut bytes) = (Self::default(), Row::default(), 0);
        while reader.read(&mut row)? {
            let width = reader.columns().len();
            bytes += row.cells().map(str::len).sum::<usize>();
            if bytes > MAX_TABLE_BYTES {
                return Err(too_large("the table's text", MAX_TABLE_BYTES >> 20, "MB"));
            }
            if width.saturating_mul(table.rows.len() + 1) > MAX_CELLS {
                return Err(too_large("the table", MAX_CELLS, "cells"));
            }
            table.rows.push((0..width).map(|column| row.get(column).into()).collect());
            table.lines.push(row.line as u32);
            table.row_numbers.push(row.number as u32);
        }
        (table.columns, table.notes) = (reader.columns().to_vec(), reader.notes());
        table.rows.iter_mut().for_each(|row| row.resize(table.columns.len(), String::new()));
        let name = |column: usize| reader.columns()[column].clone();
        let info = &reader.info;
        (table.format, table.sheets) = (info.format, info.sheets.clone());
        table.sheet = info.sheet.clone();
        table.header_row = info.header.as_ref().map_or(0, |header| header.number as u32);
        table.text_columns = reader.texts.positions().map(name).collect();
        table.chosen.text = name(reader.texts.main);

        // Doubt about the labels or ratings is an error only for those who need them.
        let unless_named = |found: Result<_>, name: &Option<_>| match name {
            Some(_) => found,
            None => Ok(found.unwrap_or(None)),
        };
        let choice = table.grade_columns(options)?;
        let label = unless_named(choice.label(), &options.label_column)?;
        let label = label.or(choice.corrections().last()).map(name);
        let rating = unless_named(choice.rating(), &options.rating_column)?.map(name);
        table.date_column = choice.date()?.map(name);
        (table.chosen.label, table.chosen.rating) = (label, rating);
        Ok(table)
    }

    /// The text of each row, which is empty if it has none.
    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let columns = self.parts(&ReadOptions::default()).unwrap_or_default();
        (0..self.rows.len()).map(move |row| self.text(&columns, row))
    }

    /// The position of the first of these columns that the table has, in any letter case.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| names::position(&self.columns, name))
    }

    /// Whether it holds opinio's own verdicts.
    pub fn is_tagged(&self) -> bool {
        self.grade_columns(&ReadOptions::default()).is_ok_and(|choice| choice.has_verdicts())
    }

    /// What a message calls one of the rows.
    pub fn place(&self, row: usize) -> String {
        let number = self.row_numbers.get(row).map_or(row + 1, |&number| number as usize);
        format!("{} {number}", if self.format == FileFormat::Json { "record" } else { "row" })
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", String::as_str)
    }

    pub(super) fn text(&self, columns: &TextColumns, row: usize) -> Cow<'_, str> {
        columns.join(|column| self.cell(row, column))
    }

    /// The columns that the options name, or else those that were chosen.
    pub(super) fn parts(&self, options: &ReadOptions) -> Result<TextColumns> {
        let wanted = match &options.text_columns {
            named if !named.is_empty() => named,
            _ if self.text_columns.contains(&self.chosen.text) => &self.text_columns,
            _ => std::slice::from_ref(&self.chosen.text),
        };
        Ok(TextColumns::named(&self.columns, wanted)?.unwrap_or_default())
    }

    pub(super) fn grade_columns<'a>(
        &'a self,
        options: &'a ReadOptions,
    ) -> Result<GradeColumns<'a>> {
        let columns =
            column::sample(&self.columns, self.rows.len(), |row, column| self.cell(row, column));
        let texts: Vec<usize> = self.parts(options)?.positions().collect();
        Ok(GradeColumns::new(&self.columns, columns, &texts, options))
    }
}
