//! Splits delimited text into rows, and notices the stray quotes that would swallow some.

use super::window::Window;
use super::{MAX_COLUMNS, MAX_ROW_BYTES, Row, bad, too_large};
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

/// What [`Splitter::split`] found.
pub(super) struct Split {
    /// The length of the row with its line end.
    pub length: usize,
    /// Whether a cell began with a quote that did not enclose it, and was taken as it stands.
    pub stray_quote: bool,
    /// Whether such a cell has an odd number of quotes.
    pub unclosed: bool,
}

/// A parser for one dialect.
pub(super) struct Splitter {
    dialect: Dialect,
    /// The table's number of columns, or 0 while that is unknown.
    width: usize,
    parser: csv_core::Reader,
    cell: Vec<u8>,
}

impl Splitter {
    pub fn new(dialect: Dialect, width: usize) -> Self {
        // UTF-8 never has the byte 0xFF.
        let separator = dialect.separator.unwrap_or(0xFF);
        let parser =
            csv_core::ReaderBuilder::new().delimiter(separator).quoting(dialect.quoted).build();
        Self { dialect, width, parser, cell: Vec::new() }
    }

    /// Reads the next row that is not blank. Returns how it was split, or None at the end.
    pub fn read(&mut self, window: &mut Window, row: &mut Row) -> Result<Option<Split>> {
        loop {
            row.start(window.line());
            let complete = window.ended() || window.text().len() > MAX_ROW_BYTES;
            match self.split(window.text(), complete, row) {
                _ if row.width() > MAX_COLUMNS => {
                    return Err(too_large("the row", MAX_COLUMNS, "columns").at(line(row)));
                }
                // A carriage return at the very end may be half of a line end.
                Some(split) if window.ended() || split.length < window.text().len() => {
                    if split.length > MAX_ROW_BYTES {
                        return Err(too_large("the row", MAX_ROW_BYTES >> 20, "MB").at(line(row)));
                    }
                    window.advance(split.length);
                    if !row.is_blank() {
                        return Ok(Some(split));
                    }
                }
                _ if window.ended() => return Ok(None),
                _ if complete => {
                    return Err(too_large("the row", MAX_ROW_BYTES >> 20, "MB").at(line(row)));
                }
                _ => window.extend()?,
            }
        }
    }

    /// Refuses a row whose cells cannot be matched with the columns.
    pub fn check(&self, split: &Split, row: &Row) -> Result<()> {
        let width = self.width;
        // Files with tabs or with one column often do without quoting.
        let must_close = self.dialect.separator.is_some_and(|separator| separator != b'\t');
        let too_wide = row.width() > width && row.extent() > width;
        let fault = if split.unclosed && must_close || split.stray_quote && too_wide {
            "a quoted cell is not closed; close it, and double any quote inside it".into()
        } else if too_wide {
            let cells = row.extent();
            format!(
                "the row has {cells} cells and the table {width} columns; \
                 put quotes around a text that holds the separator"
            )
        } else {
            return Ok(());
        };
        Err(bad(fault).at(line(row)))
    }

    /// Adds the cells of the first line of `text` to a row, or returns None if it has no end.
    /// `complete` says that no more text is to come.
    pub fn split(&mut self, text: &str, complete: bool, row: &mut Row) -> Option<Split> {
        let mut split = Split { length: 0, stray_quote: false, unclosed: false };
        if self.cell.len() <= text.len() {
            self.cell.resize(text.len() + 1, 0);
        }
        while row.width() <= MAX_COLUMNS {
            let mut rest = &text[split.length..];
            if self.dialect.spaced && row.width() > 0 {
                rest = rest.trim_start_matches(' ');
            }
            let length = match self.parse(rest, complete, row)? {
                Some(length) => length,
                None => {
                    let separator = self.dialect.separator.unwrap_or(b'\n');
                    let end = memchr::memchr3(separator, b'\n', b'\r', rest.as_bytes())?;
                    split.stray_quote |= end > 0;
                    split.unclosed |= quotes(&rest.as_bytes()[..end]) % 2 == 1;
                    row.push(&rest[..end]);
                    end + 1
                }
            };
            split.length = text.len() - rest.len() + length;
            if matches!(rest.as_bytes()[length - 1], b'\n' | b'\r') {
                break;
            }
        }
        Some(split)
    }

    /// Adds the first cell of `text` to a row and gives its length with the byte that ends it.
    /// Gives `Some(None)` for a cell that must be taken as it stands, and None if it needs more text.
    fn parse(&mut self, text: &str, complete: bool, row: &mut Row) -> Option<Option<usize>> {
        let first = *text.as_bytes().first()?;
        if matches!(first, b'\n' | b'\r') {
            return Some(None);
        }
        self.parser.reset();
        // With room for one end, the parser stops after one cell.
        let (_, length, written, ends) =
            self.parser.read_record(text.as_bytes(), &mut self.cell, &mut [0]);
        if ends == 0 {
            return complete.then_some(None);
        }
        let cell = &self.cell[..written];
        if first == b'"' && self.dialect.quoted && !self.is_enclosed(&text[..length - 1], cell) {
            return Some(None);
        }
        row.push(&encoding_rs::UTF_8.decode_without_bom_handling(cell).0);
        Some(Some(length))
    }

    /// Whether `raw` is `cell` properly quoted. The parser itself accepts anything.
    fn is_enclosed(&self, raw: &str, cell: &[u8]) -> bool {
        raw.trim_end_matches(' ').ends_with('"')
            && raw.len() == cell.len() + quotes(cell) + 2
            && !self.spans_rows(raw)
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

fn line(row: &Row) -> String {
    format!("line {}", row.line)
}
