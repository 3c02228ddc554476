//! Rows from an xlsx workbook. Only cells that hold something take memory, whatever size a sheet claims.

mod archive;
mod book;
mod grid;
mod shown;

pub(super) use book::Book;
