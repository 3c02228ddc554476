//! Users' tables: CSV, TSV, JSON, JSON Lines, xlsx and plain lines in, CSV and JSON Lines out.
//!
//! [`read`] gives a whole [`Table`]; a [`Reader`] gives one row at a time, in constant memory.

mod choice;
mod delimited;
mod dialect;
#[cfg(feature = "train")]
mod examples;
mod grade;
mod header;
mod json;
mod names;
mod reader;
mod row;
mod whole;
mod window;
mod workbook;
mod write;

pub use grade::number;
pub use reader::{Format, Reader, json_keys};
pub use row::Row;
pub use whole::{Chosen, Table, read};
pub use window::decode;
pub use write::{BYTE_ORDER_MARK, inert, to_csv, write_delimited, write_members};

use crate::{Code, Error};
use serde::Deserialize;

/// The longest row, in bytes.
pub const MAX_ROW_BYTES: usize = crate::text::MAX_TEXT_BYTES;
/// The most columns, which is as many as a spreadsheet has.
pub const MAX_COLUMNS: usize = 16_384;
/// The most text in a table that is held whole, in bytes.
pub const MAX_TABLE_BYTES: usize = 512 << 20;
/// The most cells in a table that is held whole.
pub const MAX_CELLS: usize = 30_000_000;

/// What the reader would otherwise work out for itself. Names match in any letter case.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// The sheet of a workbook, or the key of the list in a JSON document.
    pub sheet: Option<String>,
    /// The column of the texts.
    pub text_column: Option<String>,
    /// The column of the labels.
    pub label_column: Option<String>,
    /// The column of the ratings.
    pub rating_column: Option<String>,
    /// The best possible rating.
    pub scale: Option<f32>,
    /// What the labels mean, as in `0=negative,1=neutral,2=positive`.
    pub labels: Option<String>,
}

fn bad(message: impl Into<String>) -> Error {
    Error::new(Code::BadTable, message)
}

fn too_large(what: &str, limit: usize, unit: &str) -> Error {
    Error::new(Code::TooLarge, format!("{what} is past the limit of {limit} {unit}"))
}

/// An error that lists the candidates, as JSON strings, and the option that chooses among them.
fn ambiguous<'a>(what: &str, names: impl IntoIterator<Item = &'a str>, option: &str) -> Error {
    let message = format!("{what}: {}; choose one with {option}", quoted(names));
    Error::new(Code::AmbiguousTable, message)
}

/// Some of the user's words for a message, cut to a length that can be read.
fn quoted<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quote = |word: &str| serde_json::Value::from(word).to_string();
    let cut = |word: &'a str| word.char_indices().nth(200).map_or(word, |(end, _)| &word[..end]);
    words.into_iter().take(40).map(cut).map(quote).collect::<Vec<_>>().join(", ")
}
