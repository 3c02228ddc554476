//! CSV and TSV in which nothing is a formula, whichever separator a spreadsheet splits them at.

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

const BREAKS: [char; 5] = [',', ';', '\t', '\n', '\r'];

/// Where a spreadsheet could end a cell, in order.
fn breaks(text: &[u8]) -> Vec<usize> {
    let separators = memchr::memchr3_iter(b',', b';', b'\t', text);
    let mut breaks: Vec<usize> =
        separators.chain(memchr::memchr2_iter(b'\n', b'\r', text)).collect();
    breaks.sort_unstable();
    breaks
}

/// Whether what follows a break inside a cell would be a formula as a cell of its own. The dash of a list
/// and the sign of a number are none.
fn is_inner_formula(piece: &str) -> bool {
    let piece = piece.trim_start_matches('"');
    if piece.trim_start_matches([' ', '"']).starts_with(['=', '＝']) {
        return true;
    }
    let Some(rest) = piece.strip_prefix(['+', '-', '@', '＋', '－', '＠']) else { return false };
    let rest = rest.split(BREAKS).next().unwrap_or_default();
    let calls = rest.contains('|')
        || rest.split(' ').any(|word| word.trim_start_matches('(').contains('('));
    let operand = rest.trim_start_matches('-');
    let word = operand.split(' ').next().unwrap_or_default().trim_end_matches(['.', '!']);
    let is_item =
        piece.starts_with(['+', '-']) && !word.is_empty() && word.chars().all(char::is_alphabetic);
    calls || !operand.starts_with(' ') && !is_item && !is_magnitude(operand)
}

/// Appends cells with separators between them, and no line end.
pub fn write_delimited<'a>(out: &mut Vec<u8>, cells: impl Iterator<Item = &'a str>, separator: u8) {
    for (index, cell) in cells.enumerate() {
        if index > 0 {
            out.push(separator);
        }
        let cell = inert(cell);
        let bytes = cell.as_bytes();
        // Any usual separator gets quotes: a spreadsheet that splits at it would start a cell there.
        let breaks = breaks(bytes);
        if breaks.is_empty() && memchr::memchr2(b'"', separator, bytes).is_none() {
            out.extend_from_slice(bytes);
            continue;
        }
        out.push(b'"');
        // One that splits only at another separator sees no quotes at all, and starts a cell or a
        // row at each break.
        let mut written = 0;
        for at in breaks.into_iter().filter(|&at| bytes[at] != separator) {
            if is_inner_formula(&cell[at + 1..]) {
                quote(out, &bytes[written..=at]);
                out.push(b'\'');
                written = at + 1;
            }
        }
        quote(out, &bytes[written..]);
        out.push(b'"');
    }
}

/// The same with a line end.
pub fn write_line<'a>(out: &mut Vec<u8>, cells: impl Iterator<Item = &'a str>, separator: u8) {
    write_delimited(out, cells, separator);
    out.push(b'\n');
}

/// Appends text with its quotes doubled.
fn quote(out: &mut Vec<u8>, text: &[u8]) {
    let start = out.len();
    out.resize(start + 2 * text.len(), 0);
    let (_, _, written) = csv_core::quote(text, &mut out[start..], b'"', b'\\', true);
    out.truncate(start + written);
}

/// A CSV file for a spreadsheet: UTF-8 with a byte-order mark, in which no text is a formula.
pub fn to_csv(columns: &[String], rows: &[Vec<String>]) -> Vec<u8> {
    let mut out = BYTE_ORDER_MARK.as_bytes().to_vec();
    for row in std::iter::once(columns).chain(rows.iter().map(Vec::as_slice)) {
        write_line(&mut out, row.iter().map(String::as_str), b',');
    }
    out
}
