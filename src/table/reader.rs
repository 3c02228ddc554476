//! The streaming reader: finds the columns of the texts, and gives one row at a time.

use super::column::{self, SAMPLE};
use super::fault::{bad, first_few};
use super::limits::MAX_CELLS;
use super::options::ReadOptions;
use super::row::{NextRow, Row};
use super::source::{FileFormat, FileInfo, Source};
use super::text_columns::TextColumns;
use crate::Result;
use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::Read;

/// The most that is read ahead to choose the text's column, in bytes.
const MOST_AHEAD: usize = 4 << 20;

/// Reads a table row by row, in constant memory unless it is a workbook or one JSON document.
/// Blank rows, titles above the header and repeats of the header are left out.
pub struct TableReader<'a> {
    source: Source<'a>,
    pub(super) info: FileInfo,
    pub(super) texts: TextColumns,
    ahead: VecDeque<Row>,
    skips_broken: bool,
    broken_lines: Vec<u64>,
    /// The first row with too few cells, and how many there are.
    short_rows: Option<(String, u64)>,
}

impl<'a> TableReader<'a> {
    /// Reads enough of the input to know its format and the columns of its texts.
    pub fn open(input: impl Read + Send + 'a, options: &ReadOptions) -> Result<Self> {
        let (source, info) = Source::open(input, options)?;
        let mut reader = Self::new(source, info, options.skip_broken);
        let has_more = reader.read_ahead(SAMPLE, MOST_AHEAD)?;
        let mut texts = reader.choose_texts(options);
        // The first review may come after thousands of bare ratings.
        if has_more && texts.is_err() {
            let rows = MAX_CELLS / 10 / reader.columns().len().max(1);
            reader.read_ahead(rows, 8 * MOST_AHEAD)?;
            texts = reader.choose_texts(options);
        }
        reader.texts = texts?;
        Ok(reader)
    }

    /// A table of one row, whose only cell is a whole document.
    pub fn of_text(text: &str) -> Self {
        let mut row = Row::default();
        row.start(1, 1);
        row.push(text.trim());
        let info = FileInfo {
            format: FileFormat::Lines,
            columns: vec!["text".into()],
            ..FileInfo::default()
        };
        let texts = TextColumns::new(&info.columns, &[0], 0);
        Self { texts, ..Self::new(Source::Held(vec![row].into_iter()), info, false) }
    }

    /// A table of one row, whose only cell is a page's main text.
    #[cfg(feature = "html")]
    pub fn of_page(html: &str) -> Result<Self> {
        Ok(Self::of_text(&crate::collect::page(html, None)?.text))
    }

    fn new(source: Source<'a>, info: FileInfo, skips_broken: bool) -> Self {
        let (texts, ahead, broken_lines) = Default::default();
        Self { source, info, texts, ahead, skips_broken, broken_lines, short_rows: None }
    }

    /// Returns whether more rows may follow.
    fn read_ahead(&mut self, rows: usize, most_bytes: usize) -> Result<bool> {
        let (mut row, mut bytes) = (Row::default(), 0);
        while self.ahead.len() < rows && bytes < most_bytes {
            if !self.read_source(&mut row)? {
                return Ok(false);
            }
            bytes += row.bytes();
            self.ahead.push_back(row.clone());
        }
        Ok(true)
    }

    fn choose_texts(&self, options: &ReadOptions) -> Result<TextColumns> {
        let names = self.columns();
        if names.is_empty() {
            return Err(bad("the file is empty"));
        }
        let sample =
            || column::sample(names, self.ahead.len(), |row, column| self.ahead[row].get(column));
        TextColumns::named(names, &options.text_columns)?
            .map_or_else(|| TextColumns::choose(names, &sample()), Ok)
    }

    /// The kind of file.
    pub fn format(&self) -> FileFormat {
        self.info.format
    }

    /// The distinct names of the columns. In JSON, a later record may add to them.
    pub fn columns(&self) -> &[String] {
        &self.info.columns
    }

    /// The name of the main column of the texts.
    pub fn text_column(&self) -> &str {
        &self.columns()[self.texts.main]
    }

    /// What the user should know of how the rows so far were read.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.texts.note(self.columns()));
        notes.extend(self.info.notes.iter().cloned().chain(self.source.note()));
        notes.extend(self.short_rows.as_ref().map(|(place, count)| match count {
            1 => format!("{place} has too few cells; the missing ones are left empty"),
            _ => format!("{count} rows have too few cells, the first on {place}; the missing ones are left empty"),
        }));
        if !self.broken_lines.is_empty() {
            let lines = first_few(self.broken_lines.iter().map(|line| format!("line {line}")));
            notes.push(format!("broken rows set aside: {lines}"));
        }
        notes
    }

    /// Puts the next row into `row`, or returns false at the end. A broken row is an error that
    /// names its line, unless the options set such rows aside.
    pub fn read(&mut self, row: &mut Row) -> Result<bool> {
        match self.ahead.pop_front() {
            Some(next) => *row = next,
            None if self.read_source(row)? => {}
            None => return Ok(false),
        }
        (row.text_column, row.joined) = match self.texts.join(|column| row.get(column)) {
            Cow::Borrowed("") => (None, String::new()),
            Cow::Borrowed(_) => (Some(self.texts.main), String::new()),
            Cow::Owned(joined) => (None, joined),
        };
        Ok(true)
    }

    /// Reads to the end, so that [`columns`](Self::columns) has the keys of every JSON record.
    pub fn skip_rows(&mut self) -> Result<()> {
        let mut row = Row::default();
        self.ahead.clear();
        while self.read_source(&mut row)? {}
        Ok(())
    }

    fn read_source(&mut self, row: &mut Row) -> Result<bool> {
        loop {
            match self.source.read(&mut self.info.columns, row)? {
                NextRow::End => return Ok(false),
                NextRow::Broken(_) if self.skips_broken => self.broken_lines.push(row.line),
                NextRow::Broken(fault) => {
                    let place = if self.format() == FileFormat::Json {
                        format!("line {}", row.line)
                    } else {
                        row.place()
                    };
                    return Err(bad(format!(
                        "{place}: {fault}; or set such rows aside with --skip-broken (skipBroken)"
                    )));
                }
                NextRow::Row if self.repeats_header(row) => {}
                NextRow::Row => break,
            }
        }
        if row.width() < self.columns().len() && self.format() == FileFormat::Delimited {
            self.short_rows.get_or_insert_with(|| (row.place(), 0)).1 += 1;
        }
        Ok(true)
    }

    /// Files that were joined repeat their header.
    fn repeats_header(&self, row: &Row) -> bool {
        let cells = row.cells().map(|cell| cell.trim_start_matches('\u{FEFF}'));
        self.info
            .header
            .as_ref()
            .is_some_and(|header| header.width() > 1 && header.cells().eq(cells))
    }
}
