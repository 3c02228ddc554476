//! Turns a data frame, which JSON holds column by column, into a list of records.

use super::value::{elements, member, members};
use crate::Result;
use crate::table::fault::too_large;
use crate::table::limits::{LONGEST_NAME, MAX_TABLE_BYTES};

/// The records of a document that holds a list, or an object by row number, for each column.
pub fn transposed(document: &str) -> Result<Option<String>> {
    let mut columns: Vec<(String, Vec<&str>)> = Vec::new();
    for (name, raw) in members(document) {
        let by_row = members(raw);
        let cells = match by_row.iter().all(|(key, _)| key.parse::<u64>().is_ok()) {
            true if !by_row.is_empty() => by_row.iter().map(|(_, cell)| *cell).collect(),
            _ => elements(raw),
        };
        let is_column = cells.first().is_some_and(|cell| !cell.starts_with(['{', '[']))
            && columns.first().is_none_or(|(_, first)| first.len() == cells.len());
        if !is_column || name.len() > LONGEST_NAME {
            return Ok(None);
        }
        columns.push((member(&name, ""), cells));
    }
    let Some((_, first)) = columns.first() else { return Ok(None) };
    let keys: usize = columns.iter().map(|(key, _)| key.len()).sum();
    if keys.saturating_mul(first.len()) > MAX_TABLE_BYTES {
        return Err(too_large("the data frame, as records,", MAX_TABLE_BYTES >> 20, "MB"));
    }
    let mut records = String::new();
    for row in 0..first.len() {
        for (at, (key, cells)) in columns.iter().enumerate() {
            records.extend([if at == 0 { "{" } else { "," }, key, cells[row]]);
        }
        records.push('}');
    }
    Ok(Some(records))
}
