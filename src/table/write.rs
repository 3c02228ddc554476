//! Writes rows so that a spreadsheet shows users' text as text, never as a formula.

use super::Row;
use std::borrow::Cow;

/// Without this at the start of a CSV file, Excel reads it in a legacy encoding.
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A cell with an apostrophe in front if a spreadsheet could take it for a formula. A number stays as it is.
pub fn inert(cell: &str) -> Cow<'_, str> {
    let sign = cell.trim_start_matches(|c: char| c.is_whitespace() || c.is_control());
    let is_formula = match sign.chars().next() {
        Some('+' | '-') => !is_magnitude(&sign[1..]),
        Some('=' | '@' | '＝' | '＋' | '－' | '＠') => true,
        _ => cell.starts_with(['\t', '\r']),
    };
    if is_formula { format!("'{cell}").into() } else { cell.into() }
}

/// Whether a text is nothing, or a number with no sign: `5`, `1,234.5`, `2e-3`, `15%`.
fn is_magnitude(text: &str) -> bool {
    let digits = text.trim_end().trim_end_matches('%').replace([',', '.'], "");
    let is_number =
        digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok();
    text.is_empty() || is_number
}

/// Appends cells with separators between them, and no line end.
pub fn write_delimited<'a>(out: &mut Vec<u8>, cells: impl Iterator<Item = &'a str>, separator: u8) {
    for (index, cell) in cells.enumerate() {
        if index > 0 {
            out.push(separator);
        }
        let cell = inert(cell);
        let cell = cell.as_bytes();
        // Any usual separator gets quotes: a spreadsheet that splits at it would start a cell there.
        let is_plain = memchr::memchr3(b',', b'"', b'\n', cell).is_none()
            && memchr::memchr3(b';', b'\t', b'\r', cell).is_none();
        if is_plain {
            out.extend_from_slice(cell);
            continue;
        }
        out.push(b'"');
        let start = out.len();
        out.resize(start + 2 * cell.len(), 0);
        let (_, _, written) = csv_core::quote(cell, &mut out[start..], b'"', b'\\', true);
        out.truncate(start + written);
        out.push(b'"');
    }
}

/// A CSV file for a spreadsheet: UTF-8 with a byte-order mark, and every cell [`inert`].
pub fn to_csv(columns: &[String], rows: &[Vec<String>]) -> Vec<u8> {
    let mut out = BYTE_ORDER_MARK.as_bytes().to_vec();
    for row in std::iter::once(columns).chain(rows.iter().map(Vec::as_slice)) {
        write_delimited(&mut out, row.iter().map(String::as_str), b',');
        out.push(b'\n');
    }
    out
}

/// Appends a row as the members of a JSON object, on one line, each followed by a comma. A record
/// that came from JSON keeps its values; in any other, plain numbers outside the text's column
/// become JSON numbers.
pub fn write_members(out: &mut Vec<u8>, columns: &[String], text_column: usize, row: &Row) {
    if let Some(members) = row.json.get(1..row.json.len().saturating_sub(1)) {
        // Valid JSON has line ends only between its tokens.
        members.split(['\n', '\r']).for_each(|line| out.extend(line.trim_ascii().as_bytes()));
        out.extend((!members.trim_ascii().is_empty()).then_some(b','));
        return;
    }
    let string =
        |out: &mut Vec<u8>, text| serde_json::to_writer(out, text).expect("a Vec takes any write");
    for (column, name) in columns.iter().enumerate() {
        string(out, name.as_str());
        out.push(b':');
        match row.get(column) {
            cell if column != text_column && is_plain_number(cell) => out.extend(cell.as_bytes()),
            cell => string(out, cell),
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
