//! The errors of reading a table.

use crate::{Code, Error};

pub(super) fn bad(message: impl Into<String>) -> Error {
    Error::new(Code::BadTable, message)
}

pub(super) fn too_large(what: &str, limit: usize, unit: &str) -> Error {
    Error::new(Code::TooLarge, format!("{what} is past the limit of {limit} {unit}"))
}

/// An error that lists the candidates, as JSON strings, and the option that chooses among them.
pub(super) fn ambiguous<'a>(
    what: &str,
    names: impl IntoIterator<Item = &'a str>,
    option: &str,
) -> Error {
    let message = format!("{what}: {}; choose one with {option}", quoted(names));
    Error::new(Code::AmbiguousTable, message)
}

/// Some of the user's words for a message, cut to a length that can be read.
pub fn quoted<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quote = |word: &str| serde_json::Value::from(word).to_string();
    let cut = |word: &'a str| word.char_indices().nth(200).map_or(word, |(end, _)| &word[..end]);
    words.into_iter().take(40).map(cut).map(quote).collect::<Vec<_>>().join(", ")
}

/// The first few of some places in a file, for a note.
pub(super) fn first_few(places: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 10;
    let more = places.len().saturating_sub(SHOWN);
    let shown = places.take(SHOWN).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{shown} and {more} more") } else { shown }
}
