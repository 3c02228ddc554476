//! Splits delimited text into rows, and notices the stray quotes that would swallow some.

use super::fault::too_large;
use super::limits::{MAX_COLUMNS, MAX_ROW_BYTES};
use super::row::{NextRow, Row};
use super::window::Window;
use crate::Result;

/// How a file separates and quotes its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Dialect {
    /// None for a single column.
    pub separator: Option<u8>,
    /// Whether quotes enclose cells, as they do in all but plain lines.
    pub quoted: bool,
    /// Whether a space follows each separator.
    pub spaced: bool,
}

/// What [`RowSplitter::split`] found.
#[derive(Default)]
pub(super) struct Split {
    /// The length of the row with its line end.
    pub length: usize,
    /// Whether a cell began with a quote that did not enclose it, and was taken as it stands.
    pub stray_quote: bool,
    /// Whether such a cell has an odd number of quotes.
    unclosed: bool,
}

/// What became of a cell that opens with a quote.
enum Quoted {
    /// It was added to the row. This is its length, with the byte that ends it.
    Enclosed(usize),
    Stray,
    /// The text ends too soon to tell.
    Cut,
}

/// A parser for one dialect.
pub(super) struct RowSplitter {
    dialect: Dialect,
    /// The table's number of columns, or 0 while that is unknown.
    pub width: usize,
    /// How many rows have been read, the blank ones too.
    count: u64,
    parser: csv_core::Reader,
    cell: Vec<u8>,
}

/// A function that gives the cells of one line after another.
pub fn cell_splitter(separator: u8) -> impl FnMut(&str) -> Vec<String> {
    let mut splitter =
        RowSplitter::new(Dialect { separator: Some(separator), quoted: true, spaced: true });
    move |line| {
        let mut row = Row::default();
        splitter.split(&format!("{line}\n"), true, &mut row);
        row.cells().map(String::from).collect()
    }
}

impl RowSplitter {
    pub fn new(dialect: Dialect) -> Self {
        // UTF-8 never has the byte 0xFF.
        let parser =
            csv_core::ReaderBuilder::new().delimiter(dialect.separator.unwrap_or(0xFF)).build();
        Self { dialect, width: 0, count: 0, parser, cell: Vec::new() }
    }

    /// Reads the next row that is not blank.
    pub fn read(&mut self, window: &mut Window, row: &mut Row) -> Result<NextRow> {
        let too_long = |row: &Row| too_large("the row", MAX_ROW_BYTES >> 20, "MB").at(row.place());
        loop {
            row.start(window.line(), self.count + 1);
            let complete = window.ended() || window.text().len() > MAX_ROW_BYTES;
            match self.split(window.text(), complete, row) {
                _ if row.width() > MAX_COLUMNS => {
                    return Err(too_large("the row", MAX_COLUMNS, "columns").at(row.place()));
                }
                Some(split) if split.length > MAX_ROW_BYTES => return Err(too_long(row)),
                // A carriage return at the very end may be half of a line end.
                Some(split) if window.ended() || split.length < window.text().len() => {
                    window.advance(split.length);
                    self.count += 1;
                    if !row.is_blank() {
                        return Ok(self.check(&split, row));
                    }
                }
                _ if window.ended() => return Ok(NextRow::End),
                _ if complete => return Err(too_long(row)),
                _ => window.extend()?,
            }
        }
    }

    /// A row is broken if its cells cannot be matched with the columns.
    fn check(&self, split: &Split, row: &Row) -> NextRow {
        let width = self.width;
        // Files with tabs or with one column often do without quoting.
        let must_close = self.dialect.separator.is_some_and(|separator| separator != b'\t');
        let too_wide = row.width() > width && row.extent() > width;
        if split.unclosed && must_close || split.stray_quote && too_wide {
            NextRow::Broken(
                "a quoted cell is not closed; close it, and double any quote inside it".into(),
            )
        } else if too_wide {
            NextRow::Broken(format!(
                "the row has {} cells and the table {width} columns; \
                 put quotes around a text that holds the separator",
                row.extent()
            ))
        } else {
            NextRow::Row
        }
    }

    /// Adds the cells of the first line of `text` to a row, or returns None if it has no end.
    /// `complete` says that no more text is to come.
    pub fn split(&mut self, text: &str, complete: bool, row: &mut Row) -> Option<Split> {
        let mut split = Split::default();
        while row.width() <= MAX_COLUMNS {
            let mut rest = &text[split.length..];
            if self.dialect.spaced && row.width() > 0 {
                rest = rest.trim_start_matches(' ');
            }
            let is_quoted = self.dialect.quoted && rest.starts_with('"');
            let length = match is_quoted.then(|| self.unquote(rest, row)) {
                Some(Quoted::Enclosed(length)) => length,
                Some(Quoted::Cut) if !complete => return None,
                _ => {
                    let end = memchr::memchr3(self.cell_end(), b'\n', b'\r', rest.as_bytes())?;
                    split.stray_quote |= is_quoted;
                    split.unclosed |= is_quoted && quotes(&rest.as_bytes()[..end]) % 2 == 1;
                    row.push(&rest[..end]);
                    end + 1
                }
            };
            split.length = text.len() - rest.len() + length;
            if let [b'\n' | b'\r', ..] = &rest.as_bytes()[length - 1..] {
                split.length += usize::from(rest[length - 1..].starts_with("\r\n"));
                break;
            }
        }
        Some(split)
    }

    fn cell_end(&self) -> u8 {
        self.dialect.separator.unwrap_or(b'\n')
    }

    fn unquote(&mut self, text: &str, row: &mut Row) -> Quoted {
        if self.cell.len() <= text.len() {
            self.cell.resize(text.len() + 1, 0);
        }
        self.parser.reset();
        // With room for one end, the parser stops after one cell.
        let (_, length, written, ends) =
            self.parser.read_record(text.as_bytes(), &mut self.cell, &mut [0]);
        let cell = &self.cell[..written];
        if ends == 0 {
            Quoted::Cut
        } else if self.is_enclosed(&text[..length - 1], cell) {
            row.push(&encoding_rs::UTF_8.decode_without_bom_handling(cell).0);
            Quoted::Enclosed(length)
        } else {
            self.unescape(text, row)
        }
    }

    /// Whether `raw` is `cell` properly quoted. The parser itself accepts anything.
    fn is_enclosed(&self, raw: &str, cell: &[u8]) -> bool {
        raw.trim_end_matches(' ').ends_with('"')
            && raw.len() == cell.len() + quotes(cell) + 2
            && !self.spans_rows(raw)
    }

    /// Reads a cell whose inner quotes stand after backslashes, as databases write them.
    fn unescape(&self, text: &str, row: &mut Row) -> Quoted {
        let bytes = text.as_bytes();
        let mut closing =
            memchr::memchr_iter(b'"', bytes).skip(1).filter(|&at| bytes[at - 1] != b'\\');
        let Some(end) = closing.next().filter(|&end| end + 1 < bytes.len()) else {
            return Quoted::Cut;
        };
        let inner = &text[1..end];
        if !inner.contains('"') || ![self.cell_end(), b'\n', b'\r'].contains(&bytes[end + 1]) {
            return Quoted::Stray;
        }
        row.push(&inner.replace("\\\"", "\""));
        Quoted::Enclosed(end + 2)
    }

    /// Whether two stray quotes in a file with tabs enclose whole rows' worth of tabs and line ends.
    fn spans_rows(&self, raw: &str) -> bool {
        self.dialect.separator == Some(b'\t')
            && self.width > 1
            && raw.contains('\n')
            && !raw.contains("\n\t")
            && raw.matches('\t').count() == raw.matches('\n').count() * (self.width - 1)
    }
}

fn quotes(text: &[u8]) -> usize {
    memchr::memchr_iter(b'"', text).count()
}
