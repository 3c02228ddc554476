//! Tables as people save them.

mod columns;
mod formats;
mod grades;
pub mod workbook;
mod writing;

use opinio::Error;
use opinio::{ReadOptions, Table};

fn read(file: impl AsRef<[u8]>) -> Table {
    Table::read(file.as_ref(), &ReadOptions::default()).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> Error {
    Table::read(file.as_ref(), &ReadOptions::default()).unwrap_err()
}

fn texts(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file).texts().map(String::from).collect()
}

#[track_caller]
fn assert_says(error: &Error, parts: &[&str]) {
    for part in parts {
        assert!(error.message.contains(part), "{part:?} is not in {:?}", error.message);
    }
}
