//! One row of a table, in buffers that the next row can reuse.

use std::sync::Arc;

/// What a workbook's cell holds, beyond the text that it shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum CellValue {
    Text,
    /// A number, a date or a time, with its format unless that is the general one.
    Number(f64, Option<Arc<calamine::NumberFormat>>),
    Truth(bool),
    /// The address that a text links to.
    Link(Arc<str>),
}

/// The cells of a row, and where it came from.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub(super) line: u64,
    pub(super) number: u64,
    /// The JSON object that the row came from, if any.
    pub(super) json: String,
    /// One for each cell of a workbook's row, and else none.
    pub(super) stored: Vec<CellValue>,
    /// The column whose cell is the text to judge as it stands, or else None for `joined`.
    pub(super) text_column: Option<usize>,
    pub(super) joined: String,
    cells: String,
    ends: Vec<usize>,
}

impl Row {
    /// The line of the file on which the row starts, or its row in a sheet, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The text to judge, which is empty if the row has none.
    pub fn text(&self) -> &str {
        self.text_column.map_or(&self.joined, |column| self.get(column))
    }

    /// A cell, which is empty if the row does not reach it.
    pub fn get(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        &self.cells[column.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }

    /// The cells that the row has.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.get(column))
    }

    /// The size of the row's content.
    pub fn bytes(&self) -> usize {
        self.cells.len() + self.json.len() + self.ends.len() * size_of::<usize>()
    }

    /// The size of its buffers.
    pub fn capacity(&self) -> usize {
        self.cells.capacity() + self.json.capacity() + self.joined.capacity()
    }

    pub(super) fn width(&self) -> usize {
        self.ends.len()
    }

    /// The width without the blank cells at the end.
    pub(super) fn extent(&self) -> usize {
        (0..self.width()).rfind(|&at| !self.get(at).trim().is_empty()).map_or(0, |at| at + 1)
    }

    /// The cells that are not blank, trimmed.
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().map(str::trim).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.trim_start().is_empty()
    }

    /// Empties the row for one that starts on `line`, and that a spreadsheet would number so.
    pub(super) fn start(&mut self, line: u64, number: u64) {
        (self.line, self.number) = (line, number);
        self.json.clear();
        self.stored.clear();
        self.cells.clear();
        self.ends.clear();
    }

    pub(super) fn push(&mut self, cell: &str) {
        self.cells.push_str(cell);
        self.ends.push(self.cells.len());
    }

    /// The row's line for a message, with its number where a spreadsheet's differs.
    pub(super) fn place(&self) -> String {
        match self.number {
            number if number == self.line || number == 0 => format!("line {}", self.line),
            number => format!("line {} (row {number})", self.line),
        }
    }
}

/// What a source found where it looked for a row.
pub(super) enum NextRow {
    Row,
    /// A row that cannot be read, with the reason. The source has moved past it.
    Broken(String),
    End,
}
