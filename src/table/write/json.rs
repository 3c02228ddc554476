//! A row as the members of a JSON object.

use crate::table::row::{CellValue, Row};

pub fn write_string(out: &mut Vec<u8>, text: &str) {
    serde_json::to_writer(out, text).expect("a Vec takes any write");
}

/// Appends a row's members on one line, each followed by a comma. A record that came from JSON
/// keeps its values; in any other, numbers outside the columns of `texts` become JSON numbers.
pub fn write_members(out: &mut Vec<u8>, columns: &[String], texts: &[usize], row: &Row) {
    if let Some(members) = row.json.get(1..row.json.len().saturating_sub(1)) {
        // Valid JSON has line ends only between its tokens.
        members.split(['\n', '\r']).for_each(|line| out.extend(line.trim_ascii().as_bytes()));
        out.extend((!members.trim_ascii().is_empty()).then_some(b','));
        return;
    }
    for (column, name) in columns.iter().enumerate() {
        write_string(out, name);
        out.push(b':');
        // A postcode keeps its zeros, and a date or a time stays one.
        let is_amount = |cell: &str| {
            !matches!(cell.as_bytes(), [b'0', b'0'..=b'9', ..])
                && !cell.contains(':')
                && cell.rfind('-').unwrap_or(0) == 0
        };
        match (row.get(column), row.stored.get(column)) {
            (cell, _) if texts.contains(&column) => write_string(out, cell),
            (cell, None | Some(CellValue::Number(..))) if is_plain_number(cell) => {
                out.extend(cell.as_bytes())
            }
            (cell, Some(CellValue::Number(number, _)))
                if is_amount(cell) && number.abs() < 1e15 =>
            {
                out.extend(number.to_string().as_bytes());
            }
            (_, Some(CellValue::Truth(truth))) => out.extend(truth.to_string().as_bytes()),
            (cell, _) => write_string(out, cell),
        }
        out.push(b',');
    }
}

/// Whether a cell is a JSON number that survives as a double; `007` and long ids do not.
fn is_plain_number(cell: &str) -> bool {
    cell.len() <= 15
        && cell.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'.'))
        && cell.parse::<serde_json::Number>().is_ok()
}
