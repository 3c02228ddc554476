//! The numbered lines of a lexicon's file.

use crate::{Code, Error};

/// The lines of a file that are not blank, numbered from 1, whichever way they end.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

/// The error for a line.
pub fn malformed(line: usize, why: impl Into<String>) -> Error {
    Error::new(Code::BadLexicon, why).at(format_args!("line {line}"))
}
