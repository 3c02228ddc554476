//! The table reader.
#![no_main]

use opinio::internal::table::{self, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default();
    if let Ok(table) = table::read(bytes, &options) {
        assert!(table.rows.iter().all(|row| row.len() == table.columns.len()));
        let _ = table.examples(&options);
        table::to_csv(&table.columns, &table.rows);
    }
});
