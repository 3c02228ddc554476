//! The table reader.
#![no_main]

use opinio::{ReadOptions, Table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default();
    if let Ok(table) = Table::read(bytes, &options) {
        assert!(table.rows.iter().all(|row| row.len() == table.columns.len()));
        let _ = table.examples(&options);
        let _ = table.reviews(&options);
        opinio::to_csv(&table.columns, &table.rows);
        let _ = opinio::to_xlsx(&table.columns, &table.rows);
    }
});
