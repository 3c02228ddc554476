//! Users' tables: CSV, TSV, JSON, JSON Lines, xlsx and plain lines, read and written.
//!
//! A source (`delimited`, `json` or `workbook`) turns bytes into rows, and `header` finds the
//! columns' names. `text_columns` and `grade_columns` choose the columns that matter by what they hold.

mod cell;
mod column;
mod delimited;
mod dialect;
mod encoding;
mod examples;
mod fault;
mod grade_cells;
mod grade_columns;
mod header;
mod json;
mod limits;
mod names;
mod options;
mod rating;
mod reader;
mod row;
#[cfg(feature = "wasm")]
mod sort;
mod source;
mod text_columns;
mod whole;
mod window;
mod workbook;
mod write;

pub(crate) use cell::number;
pub(crate) use delimited::cell_splitter;
pub use encoding::{decode, decode_page};
pub use examples::{PerRow, TableReview};
pub(crate) use fault::quoted;
pub use limits::MAX_TABLE_BYTES;
pub use options::ReadOptions;
pub use reader::TableReader;
pub use row::Row;
#[cfg(feature = "wasm")]
pub(crate) use sort::sort_keys;
pub use source::FileFormat;
pub use whole::{Chosen, Table};
#[cfg(feature = "wasm")]
pub(crate) use write::CORRECTION;
pub use write::{OutputFormat, TaggedLayout, TaggedWriter, to_csv, to_xlsx};
pub(crate) use write::{inert, write_line};
