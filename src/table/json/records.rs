//! Reads a JSON file's values one by one, and gives the records that they are or hold.

use super::flat::KeyColumns;
use super::frame::transposed;
use super::nesting::{Nested, Nesting};
use crate::Result;
use crate::table::encoding::line_ends;
use crate::table::fault::{bad, too_large};
use crate::table::header::LAYOUT_ROWS;
use crate::table::limits::{MAX_ROW_BYTES, MAX_TABLE_BYTES};
use crate::table::options::ReadOptions;
use crate::table::row::{NextRow, Row};
use crate::table::window::Window;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::VecDeque;

/// The most that is read ahead to see where the records lie, in bytes.
const MOST_AHEAD: usize = 1 << 20;

/// A value or a record with its line, or else why the one on that line is broken.
type Placed = (u64, Result<String, String>);

/// The parser's place among the records.
#[derive(Default)]
pub struct Records {
    in_list: bool,
    /// Whether the file is one object, which may only wrap the records.
    is_document: bool,
    values: VecDeque<Placed>,
    pub nesting: Option<Nesting>,
    /// The records of the last value that are yet to come, each with its line.
    nested: VecDeque<(u64, Nested<String>)>,
    count: u64,
    keys: KeyColumns,
}

impl Records {
    /// Reads enough to know where the records lie.
    pub fn open(window: &mut Window, options: &ReadOptions) -> Result<Self> {
        let (mut records, mut bytes) = (Self::default(), 0);
        let opens_with_object = peek(window)? == Some(b'{');
        while records.values.len() < LAYOUT_ROWS && bytes < MOST_AHEAD {
            let Some(value) = records.next_value(window)? else { break };
            bytes += value.1.as_ref().map_or(0, String::len);
            records.values.push_back(value);
        }
        records.is_document =
            opens_with_object && records.values.len() == 1 && peek(window)?.is_none();
        let values: Vec<&str> =
            records.values.iter().filter_map(|value| value.1.as_deref().ok()).collect();
        if let (true, None, &[document]) = (records.is_document, &options.sheet, &values[..])
            && let Some(records) = transposed(document)?
        {
            window.replace(records);
            return Ok(Self::default());
        }
        records.nesting = Nesting::choose(&values, options)?;
        Ok(records)
    }

    /// Reads the next record, adding its new keys to the columns.
    pub fn read(
        &mut self,
        window: &mut Window,
        columns: &mut Vec<String>,
        row: &mut Row,
    ) -> Result<NextRow> {
        let Some((line, record)) = self.next_record(window)? else { return Ok(NextRow::End) };
        self.count += 1;
        row.start(line, self.count);
        let record = match record {
            Ok(record) if record.starts_with(['{', '"', 'n']) => record,
            Ok(_) => {
                return Ok(NextRow::Broken("a record must be a JSON object or a string".into()));
            }
            Err(fault) => return Ok(NextRow::Broken(fault)),
        };
        let filled = match record.len() > MAX_ROW_BYTES {
            true => Err(too_large("the record", MAX_ROW_BYTES >> 20, "MB")),
            false => self.keys.fill(&record, columns, row),
        };
        filled.map_err(|error| error.at(format_args!("line {line}")))?;
        if record.starts_with('{') {
            row.json = record;
        }
        Ok(NextRow::Row)
    }

    fn next_record(&mut self, window: &mut Window) -> Result<Option<Placed>> {
        loop {
            if let Some((line, nested)) = self.nested.pop_front() {
                return Ok(Some((line, Ok(nested.with_parent()))));
            }
            let value = match self.values.pop_front() {
                Some(value) => Some(value),
                None => self.next_value(window)?,
            };
            let (Some(nesting), Some((line, Ok(value)))) = (&self.nesting, &value) else {
                return Ok(value);
            };
            let (mut line, mut rest) = (*line, value.as_bytes());
            for Nested { record, shared, id } in nesting.records(value, self.is_document) {
                let skipped = record.as_ptr() as usize - rest.as_ptr() as usize;
                (line, rest) = (line + line_ends(rest, skipped), &rest[skipped..]);
                self.nested.push_back((line, Nested { record: record.into(), shared, id }));
            }
        }
    }

    /// The next value that stands alone, or in a list that does.
    fn next_value(&mut self, window: &mut Window) -> Result<Option<Placed>> {
        loop {
            match (peek(window)?, self.in_list) {
                (None, false) => return Ok(None),
                (None, true) => {
                    return Err(bad("the file ends inside a JSON list; it is cut short"));
                }
                (Some(b','), _) => {}
                (Some(b'['), false) => self.in_list = true,
                (Some(b']'), true) => self.in_list = false,
                _ => break,
            }
            window.advance(1);
        }
        let line = window.line();
        loop {
            let (text, mut parser) =
                (window.text(), serde_json::Deserializer::from_str(window.text()));
            let first_line = || memchr::memchr2(b'\n', b'\r', text.as_bytes());
            let (length, value) = match <&RawValue>::deserialize(&mut parser) {
                Ok(raw) => (raw.get().len(), Ok(raw.get().to_string())),
                Err(error) if window.ended() || !error.is_eof() && first_line().is_some() => {
                    let fault = invalid(window, &error);
                    // Only in JSON Lines is it clear where the next record starts.
                    match first_line().filter(|&end| end > 1 && !self.in_list) {
                        Some(end) => (end, Err(fault)),
                        None => return Err(bad(fault).at(format_args!("line {line}"))),
                    }
                }
                Err(_) if text.len() > MAX_TABLE_BYTES => {
                    let error = too_large("the document", MAX_TABLE_BYTES >> 20, "MB");
                    return Err(error.at(format_args!("line {line}")));
                }
                Err(_) => {
                    window.extend()?;
                    continue;
                }
            };
            window.advance(length);
            return Ok(Some((line, value)));
        }
    }
}

/// Moves to the next sign and gives its first byte.
fn peek(window: &mut Window) -> Result<Option<u8>> {
    loop {
        let rest = window.text().trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        window.advance(window.text().len() - rest.len());
        if window.ended() || !window.text().is_empty() {
            return Ok(window.text().bytes().next());
        }
        window.extend()?;
    }
}

/// Why a record does not parse, with the text at which the parser stopped.
fn invalid(window: &Window, error: &serde_json::Error) -> String {
    let (message, below) = (error.to_string(), error.line().saturating_sub(1));
    let cause = message.split(" at line ").next().unwrap_or_default();
    let line = window.text().lines().nth(below).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    let place = match rest.chars().take(20).collect::<String>() {
        rest if rest.is_empty() => String::new(),
        rest if below == 0 => format!(" at `{rest}`"),
        rest => format!(" at `{rest}` on line {}", window.line() + below as u64),
    };
    format!("the record is not valid JSON: {cause}{place}")
}
