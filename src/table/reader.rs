//! The streaming reader: tells the format, finds the columns, and gives one row at a time.

use super::choice::{Choice, SAMPLE};
use super::delimited::Splitter;
use super::dialect::Reading;
use super::header::Layout;
use super::json::{Records, is_json};
use super::window::Window;
use super::{MAX_ROW_BYTES, MAX_TABLE_BYTES, ReadOptions, Row, bad, too_large, workbook};
use crate::Result;
use std::collections::VecDeque;
use std::io::{Cursor, Read};

/// The most that is read ahead to choose the text's column, in bytes.
const MOST_AHEAD: usize = 4 << 20;
/// How many lines tell a text's format.
const HEAD_LINES: usize = 50;
const FENCE: &str = "```";

/// The kind of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// CSV with any separator, or TSV.
    Delimited,
    /// One text a line.
    Lines,
    /// JSON or JSON Lines.
    Json,
    /// An xlsx workbook.
    Workbook,
}

enum Source<'a> {
    Delimited {
        window: Window<'a>,
        splitter: Box<Splitter>,
        fenced: bool,
    },
    Json(Window<'a>, Records),
    /// All the rows are already read ahead.
    Workbook,
}

/// Reads a table row by row. Blank rows, and titles above the header, are left out.
pub struct Reader<'a> {
    source: Source<'a>,
    format: Format,
    columns: Vec<String>,
    text: usize,
    ahead: VecDeque<Row>,
    notes: Vec<String>,
    short_rows: Option<(u64, u64)>,
}

impl<'a> Reader<'a> {
    /// Reads enough of the input to know its format and the column of its texts.
    pub fn open(input: impl Read + Send + 'a, options: &ReadOptions) -> Result<Self> {
        Self::with_keys(input, options, &[])
    }

    /// [`Reader::open`], given the [`json_keys`] of the same input. Without
    /// them, a key becomes a column when a record first has it.
    pub fn with_keys(
        mut input: impl Read + Send + 'a,
        options: &ReadOptions,
        keys: &[String],
    ) -> Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let mut reader = match &start[..] {
            b"PK\x03\x04" => {
                input.take(MAX_TABLE_BYTES as u64).read_to_end(&mut start)?;
                Self::of_workbook(&start, options)?
            }
            b"\xD0\xCF\x11\xE0" => {
                return Err(bad(
                    "the file is an old .xls workbook, or has a password; save it as plain xlsx or CSV",
                ));
            }
            _ => Self::of_text(Window::new(Cursor::new(start).chain(input)), options, keys)?,
        };
        let (mut row, mut bytes) = (Row::default(), 0);
        while reader.ahead.len() < SAMPLE && bytes < MOST_AHEAD && reader.read_source(&mut row)? {
            bytes += row.bytes();
            reader.ahead.push_back(row.clone());
        }
        if reader.columns.is_empty() {
            return Err(bad("the file is empty"));
        }
        let cell = |row: usize, column| reader.ahead[row].get(column);
        reader.text = Choice::new(&reader.columns, reader.ahead.len(), cell, options).text()?;
        Ok(reader)
    }

    fn new(source: Source<'a>, format: Format, columns: Vec<String>) -> Self {
        let (ahead, notes) = Default::default();
        Self { source, format, columns, text: 0, ahead, notes, short_rows: None }
    }

    fn of_workbook(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(too_large("the workbook", MAX_TABLE_BYTES >> 20, "MB"));
        }
        let (sheet, mut rows) = workbook::read(bytes, options)?;
        let layout = Layout::find(&rows[..rows.len().min(SAMPLE)], options);
        let width = rows[layout.titles..].iter().map(Row::extent).max().unwrap_or(0);
        let mut reader =
            Self::new(Source::Workbook, Format::Workbook, layout.columns(&rows, width));
        reader.notes.push(format!("read the sheet \"{sheet}\""));
        if layout.titles > 0 {
            reader.notes.push(format!("the header is in row {}", rows[layout.titles].line));
        }
        reader.ahead = rows.split_off(layout.data_start()).into();
        Ok(reader)
    }

    fn of_text(mut window: Window<'a>, options: &ReadOptions, keys: &[String]) -> Result<Self> {
        window.extend()?;
        check_is_text(window.text())?;
        if is_json(window.text()) {
            let mut records = Records::open(&mut window, options.sheet.as_deref())?;
            let mut columns = Vec::new();
            keys.iter().try_for_each(|key| records.column(key, &mut columns).map(drop))?;
            return Ok(Self::new(Source::Json(window, records), Format::Json, columns));
        }
        while !window.ended()
            && window.text().len() <= MAX_ROW_BYTES
            && window.text().matches(['\n', '\r']).nth(HEAD_LINES).is_none()
        {
            window.extend()?;
        }
        if window.ended() && window.text().trim_start().is_empty() {
            return Err(bad("the file is empty"));
        }
        // Neither a Markdown fence nor Excel's hint of the separator is a row.
        let fenced = window.text().starts_with(FENCE);
        let first = window.text().split(['\n', '\r']).next().unwrap_or_default();
        if fenced
            || first.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() == 1)
        {
            window.advance(first.len());
        }
        let reading = Reading::best(window.text(), options);
        let columns = reading.layout.columns(&reading.rows, reading.width());
        let (mut splitter, mut row) =
            (Box::new(Splitter::new(reading.dialect, columns.len())), Row::default());
        for _ in 0..reading.layout.data_start() {
            splitter.read(&mut window, &mut row)?;
        }
        let is_table = reading.layout.has_header || columns.len() > 1;
        let format = if is_table { Format::Delimited } else { Format::Lines };
        let mut reader = Self::new(Source::Delimited { window, splitter, fenced }, format, columns);
        if reading.layout.titles > 0 {
            reader.notes.push(format!("the header is on line {}", row.line));
        }
        Ok(reader)
    }

    /// The kind of file.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The distinct names of the columns. In JSON, a later record may add to them.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The position of the column that holds the texts.
    pub fn text_column(&self) -> usize {
        self.text
    }

    /// What the user should know of how the rows so far were read.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.notes.clone();
        if let Source::Delimited { window, .. } | Source::Json(window, _) = &self.source
            && window.encoding() != encoding_rs::UTF_8.name()
        {
            notes.push(format!("read as {}", window.encoding()));
        }
        notes.extend(self.short_rows.map(|(line, count)| match count {
            1 => format!("line {line} has too few cells; the missing ones are left empty"),
            _ => format!("{count} rows have too few cells, the first on line {line}; the missing ones are left empty"),
        }));
        notes
    }

    /// Puts the next row into `row`, or returns false at the end. A broken row is an error that
    /// names its line.
    pub fn read(&mut self, row: &mut Row) -> Result<bool> {
        let Some(next) = self.ahead.pop_front() else { return self.read_source(row) };
        *row = next;
        Ok(true)
    }

    fn read_source(&mut self, row: &mut Row) -> Result<bool> {
        match &mut self.source {
            Source::Workbook => Ok(false),
            Source::Json(window, records) => records.read(window, &mut self.columns, row),
            Source::Delimited { window, splitter, fenced } => {
                while let Some(split) = splitter.read(window, row)? {
                    if *fenced && row.filled().eq([FENCE]) {
                        continue;
                    }
                    splitter.check(&split, row)?;
                    if row.width() < self.columns.len() {
                        self.short_rows.get_or_insert((row.line, 0)).1 += 1;
                    }
                    return Ok(true);
                }
                Ok(false)
            }
        }
    }
}

/// The keys of all the records if the input is JSON, and none if it is not.
pub fn json_keys(input: impl Read + Send, options: &ReadOptions) -> Result<Vec<String>> {
    let (mut window, mut keys, mut row) = (Window::new(input), Vec::new(), Row::default());
    window.extend()?;
    if is_json(window.text()) {
        let mut records = Records::open(&mut window, options.sheet.as_deref())?;
        while records.read(&mut window, &mut keys, &mut row)? {}
    }
    Ok(keys)
}

/// Refuses files that would otherwise pass for plain lines.
fn check_is_text(head: &str) -> Result<()> {
    let head = &head.as_bytes()[..head.len().min(4096)];
    let is_binary = |byte: &&u8| matches!(byte, 0..=8 | 14..=26 | 28..=31);
    let opens_with = |start: &str| {
        let opening = head.trim_ascii_start().get(..start.len());
        opening.is_some_and(|opening| opening.eq_ignore_ascii_case(start.as_bytes()))
    };
    let kind = if ["%PDF-", "{\\rtf"].into_iter().any(opens_with) {
        "a document"
    } else if ["<!doctype", "<html", "<table", "<?xml"].into_iter().any(opens_with) {
        "HTML or XML"
    } else if head.iter().filter(is_binary).count() > 1 + head.len() / 25 {
        "binary, compressed, or UTF-16 with no byte-order mark"
    } else {
        return Ok(());
    };
    Err(bad(format!(
        "the file is {kind}; save it as CSV, TSV, JSON, JSON Lines, xlsx or plain lines"
    )))
}
