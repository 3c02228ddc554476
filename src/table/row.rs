//! One row of a table, in buffers that the next row can reuse.

/// The cells of a row, and where it came from.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub(super) line: u64,
    pub(super) json: String,
    text: String,
    ends: Vec<usize>,
}

impl Row {
    /// The line of the file on which the row starts, or its row in a sheet, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// A cell, which is empty if the row does not reach it.
    pub fn get(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        &self.text[column.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }

    /// The cells that the row has.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.get(column))
    }

    /// The size of the row's content.
    pub fn bytes(&self) -> usize {
        self.text.len() + self.json.len() + self.ends.len() * size_of::<usize>()
    }

    /// The size of its buffers.
    pub fn capacity(&self) -> usize {
        self.text.capacity() + self.json.capacity()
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
        self.text.trim_start().is_empty()
    }

    pub(super) fn start(&mut self, line: u64) {
        self.line = line;
        self.json.clear();
        self.text.clear();
        self.ends.clear();
    }

    pub(super) fn push(&mut self, cell: &str) {
        self.text.push_str(cell);
        self.ends.push(self.text.len());
    }
}
