//! Lays a record's members out as the cells of a row.

use super::value::{Member, cell, elements, members};
use crate::Result;
use crate::table::fault::too_large;
use crate::table::limits::{LONGEST_NAME, MAX_COLUMNS};
use crate::table::row::Row;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// Nested objects become columns such as `review.text`, down to this depth.
const DEEPEST: usize = 5;
/// Past this many columns, a nested object with new keys stays JSON: its keys are data.
const MOST_NESTED_COLUMNS: usize = 256;

/// The position of each key's column.
#[derive(Default)]
pub struct KeyColumns(FxHashMap<String, usize>);

impl KeyColumns {
    /// Adds the cells of an object or a string to a row, and its new keys to the columns.
    pub fn fill(&mut self, record: &str, columns: &mut Vec<String>, row: &mut Row) -> Result<()> {
        let mut cells = Vec::new();
        let object =
            if record.starts_with('{') { members(record) } else { vec![("text".into(), record)] };
        self.flatten("", object, 1, columns, &mut cells)?;
        cells.sort_by_key(|(column, _)| *column);
        // Of two members with one key, the last counts, as in JavaScript.
        for same in cells.chunk_by(|a, b| a.0 == b.0) {
            let (column, cell) = &same[same.len() - 1];
            (row.width()..*column).for_each(|_| row.push(""));
            row.push(cell);
        }
        Ok(())
    }

    fn flatten<'a>(
        &mut self,
        prefix: &str,
        object: Vec<Member<'a>>,
        depth: usize,
        columns: &mut Vec<String>,
        cells: &mut Vec<(usize, Cow<'a, str>)>,
    ) -> Result<()> {
        for (key, raw) in object {
            let name = if depth == 1 { key } else { format!("{prefix}.{key}").into() };
            let nested = if depth < DEEPEST && name.len() <= LONGEST_NAME {
                fields(raw)
            } else {
                Vec::new()
            };
            let is_known = |key: &str| self.0.contains_key(&format!("{name}.{key}"));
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
    fn column(&mut self, name: &str, columns: &mut Vec<String>) -> Result<usize> {
        if let Some(&position) = self.0.get(name) {
            return Ok(position);
        }
        if columns.len() == MAX_COLUMNS {
            return Err(too_large("the number of keys", MAX_COLUMNS, "columns"));
        }
        self.0.insert(name.into(), columns.len());
        columns.push(name.into());
        Ok(columns.len() - 1)
    }
}

/// The members of an object, or of a list such as `[{"user": {…}}, {"developer": {…}}]`, which
/// holds one part of each kind.
fn fields(raw: &str) -> Vec<Member<'_>> {
    if !raw.strip_prefix('[').is_some_and(|list| list.trim_start().starts_with('{')) {
        return members(raw);
    }
    let mut parts: Vec<Member> = Vec::new();
    for element in elements(raw) {
        match &members(element)[..] {
            [part]
                if parts.len() < 4
                    && part.1.starts_with('{')
                    && parts.iter().all(|seen| seen.0 != part.0) =>
            {
                parts.push(part.clone());
            }
            _ => return Vec::new(),
        }
    }
    parts
}
