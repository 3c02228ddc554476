//! The largest tables that are read and written.

/// The longest row, in bytes.
pub const MAX_ROW_BYTES: usize = crate::text::MAX_TEXT_BYTES;
/// The most columns, which is as many as a spreadsheet has.
pub const MAX_COLUMNS: usize = 16_384;
/// The most text in a table that is held whole, in bytes.
pub const MAX_TABLE_BYTES: usize = 512 << 20;
/// The most cells in a table that is held whole.
pub const MAX_CELLS: usize = 30_000_000;
/// The most cells in a workbook that is written. Each takes about 200 bytes, and wasm has 4 GB.
pub const MAX_WRITTEN_CELLS: usize = 15_000_000;
/// A longer name or key, in bytes, says nothing of its column, and is not repeated for each record.
pub const LONGEST_NAME: usize = 200;
