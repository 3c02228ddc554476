//! Opening a catalog, and using whatever opens.
#![no_main]

use opinio::{ContextItem, Item};
use opinio_fuzz::{ANALYZER, resealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut catalog) = ANALYZER.open_catalog(&resealed(bytes)) else { return };
    let _ = catalog.add(&[Item::text("new", "The battery lasts all week.")]);
    let _ = catalog
        .recommend(&[ContextItem::text("battery life is not great", 1.0)], &Default::default());
    catalog.remove(&["new"]);
    assert_eq!(ANALYZER.open_catalog(&catalog.to_bytes()).unwrap().len(), catalog.len());
});
