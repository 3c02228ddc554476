//! Writes tables, so that a spreadsheet shows users' text as text and never as a formula.

mod csv;
mod json;
mod layout;
mod tagged;
mod xlsx;

pub use csv::{inert, to_csv, write_line};
pub use layout::{ADDED_COLUMNS, CORRECTION, OutputFormat, PREFIX, TaggedLayout};
pub use tagged::TaggedWriter;
pub use xlsx::to_xlsx;
