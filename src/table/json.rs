//! Rows from JSON Lines, from a JSON list, or from a document that holds one.

use super::names::{self, Name, Role};
use super::window::Window;
use super::{MAX_COLUMNS, MAX_ROW_BYTES, MAX_TABLE_BYTES, Row, ambiguous, bad, too_large};
use crate::{Error, Result};
use rustc_hash::FxHashMap;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use std::borrow::Cow;

/// Nested objects become columns such as `review.text`, down to this depth.
const DEEPEST: usize = 3;
/// Past this many columns, a nested object with new keys stays JSON: its keys are data.
const MOST_NESTED_COLUMNS: usize = 256;

/// Whether a text opens as JSON does; a review may begin with a bracket too.
pub(super) fn is_json(text: &str) -> bool {
    let mut signs = skip_comments(text).chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), Some('"' | '\'' | '}')) | (Some('['), Some('{' | '[' | '"' | ']'))
    )
}

/// A text from its first sign that is in no `//` comment and no Markdown fence.
fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let is_comment = text.starts_with("//") || text.starts_with("```");
        match is_comment.then(|| text.find(['\n', '\r'])).flatten() {
            Some(end) => text = &text[end..],
            None => return text,
        }
    }
}

/// The parser's place among the records.
#[derive(Default)]
pub(super) struct Records {
    in_list: bool,
    positions: FxHashMap<String, usize>,
}

impl Records {
    /// Moves to the first record, which may be inside a document such as `{"reviews": [...]}`.
    pub fn open(window: &mut Window, key: Option<&str>) -> Result<Self> {
        if peek(window)? == Some(b'{') {
            let length = value_length(window, MAX_TABLE_BYTES)?;
            while !window.ended() && skip_comments(&window.text()[length..]).len() < 2 {
                window.extend()?;
            }
            if skip_comments(&window.text()[length..]).is_empty() {
                unwrap(window, length, key)?;
            }
        }
        Ok(Self::default())
    }

    /// Reads the next record, adding its new keys to the columns.
    pub fn read(
        &mut self,
        window: &mut Window,
        columns: &mut Vec<String>,
        row: &mut Row,
    ) -> Result<bool> {
        loop {
            match (peek(window)?, self.in_list) {
                (None, false) => return Ok(false),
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
        row.start(window.line());
        let length = value_length(window, MAX_ROW_BYTES)?;
        let (raw, mut cells) = (&window.text()[..length], Vec::new());
        let outcome = match raw.as_bytes()[0] {
            b'{' => {
                row.json.push_str(raw);
                self.flatten("", members(raw), 1, columns, &mut cells)
            }
            b'"' | b'n' => self.column("text", columns).map(|at| cells.push((at, cell(raw)))),
            _ => Err(bad("a record must be a JSON object or a string")),
        };
        outcome.map_err(|error| error.at(format_args!("line {}", row.line)))?;
        cells.sort_by_key(|(column, _)| *column);
        // Of two members with one key, the last counts, as in JavaScript.
        for same in cells.chunk_by(|a, b| a.0 == b.0) {
            let (column, cell) = &same[same.len() - 1];
            (row.width()..*column).for_each(|_| row.push(""));
            row.push(cell);
        }
        window.advance(length);
        Ok(true)
    }

    fn flatten<'a>(
        &mut self,
        prefix: &str,
        object: Vec<(Cow<'a, str>, &'a str)>,
        depth: usize,
        columns: &mut Vec<String>,
        cells: &mut Vec<(usize, Cow<'a, str>)>,
    ) -> Result<()> {
        for (key, raw) in object {
            let name = if depth == 1 { key } else { format!("{prefix}.{key}").into() };
            let nested =
                if raw.starts_with('{') && depth < DEEPEST { members(raw) } else { vec![] };
            let is_known = |key: &str| self.positions.contains_key(&format!("{name}.{key}"));
            let has_room = columns.len() + nested.len() <= MOST_NESTED_COLUMNS;
            if !nested.is_empty() && (has_room || nested.iter().all(|(key, _)| is_known(key))) {
                self.flatten(&name, nested, depth + 1, columns, cells)?;
            } else {
                cells.push((self.column(&name, columns)?, cell(raw)));
            }
        }
        Ok(())
    }

    /// The position of a column, which is added if it is new.
    pub fn column(&mut self, name: &str, columns: &mut Vec<String>) -> Result<usize> {
        if let Some(&position) = self.positions.get(name) {
            return Ok(position);
        }
        if columns.len() == MAX_COLUMNS {
            return Err(too_large("the number of keys", MAX_COLUMNS, "columns"));
        }
        self.positions.insert(name.into(), columns.len());
        columns.push(name.into());
        Ok(columns.len() - 1)
    }
}

/// Moves to the next sign and gives its first byte.
fn peek(window: &mut Window) -> Result<Option<u8>> {
    loop {
        window.advance(window.text().len() - skip_comments(window.text()).len());
        let text = window.text();
        let in_comment = text.starts_with(['/', '`']) && text.len() < MAX_ROW_BYTES;
        if window.ended() || !(text.is_empty() || in_comment) {
            return Ok(text.bytes().next());
        }
        window.extend()?;
    }
}

/// The length of the JSON value at the start of the window.
fn value_length(window: &mut Window, limit: usize) -> Result<usize> {
    loop {
        let mut parser = serde_json::Deserializer::from_str(window.text());
        let error = match <&RawValue>::deserialize(&mut parser) {
            Ok(raw) if raw.get().len() <= limit => return Ok(raw.get().len()),
            Err(error) if window.ended() || !error.is_eof() => invalid(window, &error),
            Err(_) if window.text().len() <= limit => {
                window.extend()?;
                continue;
            }
            _ => too_large("the record", limit >> 20, "MB"),
        };
        return Err(error.at(format_args!("line {}", window.line())));
    }
}

/// The error for a record that does not parse, with the text at which the parser stopped.
fn invalid(window: &Window, error: &serde_json::Error) -> Error {
    let (message, below) = (error.to_string(), error.line().saturating_sub(1));
    let cause = message.split(" at line ").next().unwrap_or_default();
    let line = window.text().lines().nth(below).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    let place = match rest.chars().take(20).collect::<String>() {
        rest if rest.is_empty() => String::new(),
        rest if below == 0 => format!(" at `{rest}`"),
        rest => format!(" at `{rest}` on line {}", window.line() + below as u64),
    };
    bad(format!("the record is not valid JSON: {cause}{place}"))
}

/// Puts the list of records in place of a file's only object, unless that is a record itself.
fn unwrap(window: &mut Window, length: usize, key: Option<&str>) -> Result<()> {
    let text = &window.text()[..length];
    let top = members(text);
    let names_text =
        |key: &str| Name::read(key).is_some_and(|name| name.strong && name.role == Role::Text);
    if key.is_none() && top.iter().any(|(key, raw)| raw.starts_with('"') && names_text(key)) {
        return Ok(());
    }
    let mut lists = Vec::new();
    find_lists(&top, 1, &mut lists);
    if lists.is_empty() && top.iter().all(|(_, raw)| raw.starts_with(['[', '{'])) {
        if let Some(records) = transposed(&top) {
            window.replace(records);
        }
        return Ok(());
    }
    let is_wanted = |name: &str| key.map_or(names_text(name), |key| names::same(key, name));
    let wanted: Vec<_> = lists.iter().filter(|(name, _)| is_wanted(name)).collect();
    let list = match (&wanted[..], &lists[..]) {
        (&[(_, list)], _) => *list,
        (_, []) => return Ok(()),
        (_, [(_, list)]) if key.is_none() => *list,
        _ => {
            let keys = lists.iter().map(|(name, _)| name.as_str());
            return Err(ambiguous("the document has these lists", keys, "--sheet (sheet)"));
        }
    };
    let (start, list) = (list.as_ptr() as usize - text.as_ptr() as usize, list.to_string());
    window.advance(start);
    window.replace(list);
    Ok(())
}

/// Finds the lists of objects, and the lists of strings that stand among other things.
fn find_lists<'a>(
    object: &[(Cow<str>, &'a str)],
    depth: usize,
    lists: &mut Vec<(String, &'a str)>,
) {
    let are_columns = object.iter().all(|(_, raw)| raw.starts_with('['));
    for (key, raw) in object {
        let first = raw.strip_prefix('[').and_then(|list| list.trim_start().chars().next());
        let is_text = Name::read(key).is_some_and(|name| name.role == Role::Text);
        if first == Some('{') || first == Some('"') && is_text && !are_columns {
            lists.push((key.to_string(), raw));
        } else if raw.starts_with('{') && depth < DEEPEST {
            find_lists(&members(raw), depth + 1, lists);
        }
    }
}

/// The records of a document that holds a list, or an object by row number, for each column, as
/// data frames write it.
fn transposed(columns: &[(Cow<str>, &str)]) -> Option<String> {
    let mut records: Vec<Map<String, Value>> = Vec::new();
    for (name, raw) in columns {
        let cells: Vec<Value> = match serde_json::from_str(raw).ok()? {
            Value::Array(cells) => cells,
            Value::Object(cells) if cells.keys().all(|key| key.parse::<u64>().is_ok()) => {
                cells.into_values().collect()
            }
            _ => return None,
        };
        if !records.is_empty() && records.len() != cells.len() || name.len() > 200 {
            return None;
        }
        records.resize_with(cells.len(), Map::new);
        for (record, cell) in records.iter_mut().zip(cells) {
            record.insert(name.to_string(), cell);
        }
    }
    serde_json::to_string(&records).ok()
}

/// The text of a valid JSON value. Half of a surrogate pair, as a cut emoji leaves, is replaced.
fn cell(raw: &str) -> Cow<'_, str> {
    match raw.as_bytes()[0] {
        b'n' => "".into(),
        b'"' if !raw.contains('\\') => raw[1..raw.len() - 1].into(),
        b'"' => {
            let bytes: serde_bytes::ByteBuf = serde_json::from_str(raw).unwrap_or_default();
            String::from_utf8_lossy(&bytes).into_owned().into()
        }
        _ => raw.into(),
    }
}

/// The keys and raw values of a valid JSON object, in order.
pub(super) fn members(object: &str) -> Vec<(Cow<'_, str>, &str)> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<(Cow<'a, str>, &'a str)>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut members = Vec::new();
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                members.push((cell(key.get()), value.get()));
            }
            Ok(members)
        }
    }
    serde_json::Deserializer::from_str(object).deserialize_map(Members).unwrap_or_default()
}
