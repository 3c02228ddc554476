//! Tells a file's format, and gives its rows below the header.

use super::cell::is_json;
use super::delimited::RowSplitter;
use super::dialect::DialectTrial;
use super::fault::{bad, quoted};
use super::header::HeaderLayout;
use super::json::Records;
use super::limits::{MAX_ROW_BYTES, MAX_TABLE_BYTES};
use super::options::ReadOptions;
use super::row::{NextRow, Row};
use super::window::Window;
use super::workbook::Book;
use crate::Result;
use serde::{Deserialize, Serialize};
use std::io::{Cursor, Read};

/// How many bytes tell a file's kind.
const HEAD_BYTES: u64 = 4096;
/// How many lines tell a text's format.
const HEAD_LINES: usize = 50;

/// The kind of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum FileFormat {
    /// CSV with any separator, or TSV.
    #[default]
    Delimited,
    /// One text a line, or one text in all.
    Lines,
    /// JSON or JSON Lines.
    Json,
    /// An xlsx workbook.
    Workbook,
}

/// What is known of a file once it is open.
#[derive(Default)]
pub(super) struct FileInfo {
    pub format: FileFormat,
    /// The distinct names of the columns. In JSON, a later record may add to them.
    pub columns: Vec<String>,
    pub separator: Option<u8>,
    pub header: Option<Row>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub notes: Vec<String>,
}

pub(super) enum Source<'a> {
    Delimited(Window<'a>, Box<RowSplitter>),
    Json(Window<'a>, Box<Records>),
    Held(std::vec::IntoIter<Row>),
}

impl<'a> Source<'a> {
    pub fn open(
        mut input: impl Read + Send + 'a,
        options: &ReadOptions,
    ) -> Result<(Self, FileInfo)> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        if head.starts_with(b"PK\x03\x04") {
            input.take(MAX_TABLE_BYTES as u64).read_to_end(&mut head)?;
            return Self::of_workbook(Book::open(&head)?, options);
        }
        if head.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(bad(
                "the file is an old .xls workbook, or has a password; save it as plain xlsx or CSV",
            ));
        }
        if options.encoding.is_none() {
            check_is_text(&head)?;
        }
        let mut window = Window::new(Cursor::new(head).chain(input), options.encoding.as_deref())?;
        window.extend()?;
        match is_json(window.text()) {
            true => Self::of_json(window, options),
            false => Self::of_lines(window, options),
        }
    }

    fn of_workbook(mut book: Book, options: &ReadOptions) -> Result<(Self, FileInfo)> {
        let (sheet, sheets) = (book.choose(options)?, book.sheets());
        let mut rows = book.rows(&sheet)?;
        let layout = HeaderLayout::find(&rows, options)?;
        let width = rows[layout.header.unwrap_or(0)..].iter().map(Row::extent).max().unwrap_or(0);
        let mut info = FileInfo::of_grid(FileFormat::Workbook, &rows, layout, width);
        info.choose_sheet("sheet", sheet, sheets);
        Ok((Self::Held(rows.split_off(layout.start).into_iter()), info))
    }

    fn of_json(mut window: Window<'a>, options: &ReadOptions) -> Result<(Self, FileInfo)> {
        let records = Records::open(&mut window, options)?;
        let mut info = FileInfo { format: FileFormat::Json, ..FileInfo::default() };
        match &records.nesting {
            Some(nesting) if nesting.is_spread => {
                info.notes
                    .push(format!("read the list {} and those like it", quoted([&*nesting.key])));
                info.sheets = nesting.keys.clone();
            }
            Some(nesting) if !nesting.key.is_empty() => {
                info.choose_sheet("list", nesting.key.clone(), nesting.keys.clone());
            }
            _ => {}
        }
        Ok((Self::Json(window, Box::new(records)), info))
    }

    fn of_lines(mut window: Window<'a>, options: &ReadOptions) -> Result<(Self, FileInfo)> {
        while !window.ended()
            && window.text().len() <= MAX_ROW_BYTES
            && window.text().matches(['\n', '\r']).nth(HEAD_LINES).is_none()
        {
            window.extend()?;
        }
        if window.ended() && window.text().trim_start().is_empty() {
            return Err(bad("the file is empty"));
        }
        check_is_table(window.text())?;
        skip_separator_hint(&mut window);
        let trial = DialectTrial::best(window.text(), options)?;
        let is_table = trial.layout.header.is_some() || trial.width() > 1;
        let format = if is_table { FileFormat::Delimited } else { FileFormat::Lines };
        let mut info = FileInfo::of_grid(format, &trial.rows, trial.layout, trial.width());
        info.separator = trial.dialect.separator;
        let mut splitter = Box::new(RowSplitter::new(trial.dialect));
        splitter.width = info.columns.len();
        for _ in 0..trial.layout.start {
            splitter.read(&mut window, &mut Row::default())?;
        }
        Ok((Self::Delimited(window, splitter), info))
    }

    pub fn read(&mut self, columns: &mut Vec<String>, row: &mut Row) -> Result<NextRow> {
        match self {
            Self::Delimited(window, splitter) => splitter.read(window, row),
            Self::Json(window, records) => records.read(window, columns, row),
            Self::Held(rows) => Ok(rows.next().map_or(NextRow::End, |next| {
                *row = next;
                NextRow::Row
            })),
        }
    }

    /// What the user should know of the file's encoding.
    pub fn note(&self) -> Option<String> {
        match self {
            Self::Delimited(window, _) | Self::Json(window, _) => window.decoding.note(),
            Self::Held(_) => None,
        }
    }
}

impl FileInfo {
    fn of_grid(format: FileFormat, rows: &[Row], layout: HeaderLayout, width: usize) -> Self {
        let header = layout.header.map(|at| rows[at].clone());
        let notes = match (&header, layout.start) {
            (Some(header), 2..) => {
                let (first, last) = (header.number, rows[layout.start - 1].number);
                let place =
                    if first < last { format!("s {first} to {last}") } else { format!(" {first}") };
                vec![format!("the header is in row{place}")]
            }
            _ => Vec::new(),
        };
        Self { format, columns: layout.columns(rows, width), header, notes, ..Self::default() }
    }

    fn choose_sheet(&mut self, kind: &str, sheet: String, sheets: Vec<String>) {
        let others = quoted(sheets.iter().map(String::as_str).filter(|other| *other != sheet));
        let others = if others.is_empty() { others } else { format!(", and not {others}") };
        self.notes.insert(0, format!("read the {kind} {}{others}", quoted([&*sheet])));
        (self.sheet, self.sheets) = (Some(sheet), sheets);
    }
}

/// Excel's first line `sep=;` is no row.
fn skip_separator_hint(window: &mut Window) {
    let text = window.text();
    let first = text.split(['\n', '\r']).next().unwrap_or_default();
    let separator = first.trim_end().trim_matches('"').strip_prefix("sep=");
    if separator.is_some_and(|separator| separator.len() <= 1) {
        let line_end = 1 + usize::from(text[first.len()..].starts_with("\r\n"));
        window.advance(text.len().min(first.len() + line_end));
    }
}

fn other_kind(kind: &str) -> crate::Error {
    bad(format!("the file is {kind}; save it as CSV, TSV, JSON, JSON Lines, xlsx or plain lines"))
}

fn check_is_text(head: &[u8]) -> Result<()> {
    let is_binary = |byte: &&u8| matches!(byte, 0..=8 | 14..=26 | 28..=31);
    if head.starts_with(b"%PDF-") || head.starts_with(b"{\\rtf") {
        return Err(other_kind("a document"));
    }
    if head.iter().filter(is_binary).count() > 1 + head.len() / 25
        && encoding_rs::Encoding::for_bom(head).is_none()
    {
        return Err(other_kind("binary, compressed, or UTF-16 that needs --encoding (encoding)"));
    }
    Ok(())
}

/// Refuses texts that would otherwise pass for plain lines.
fn check_is_table(head: &str) -> Result<()> {
    let opens_with = |start: &str| {
        head.trim_start()
            .get(..start.len())
            .is_some_and(|opening| opening.eq_ignore_ascii_case(start))
    };
    let is_comment = |line: &&str| line.starts_with("//") || line.trim().is_empty();
    let below_comments: String = head.lines().skip_while(is_comment).take(2).collect();
    if ["<!doctype", "<html", "<table", "<?xml"].into_iter().any(opens_with) {
        Err(other_kind("HTML or XML"))
    } else if opens_with("```") || is_json(&below_comments) {
        Err(bad("the file opens with a Markdown fence or a comment; take that out"))
    } else {
        Ok(())
    }
}
