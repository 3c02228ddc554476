//! Loading a pack, and using whatever loads.
#![no_main]

use opinio::{Analyzer, Pack, Packs};
use opinio_fuzz::{analyze, resealed};
use std::sync::LazyLock;

/// A small sentiment section, without which the other sections are not used.
static BASE: LazyLock<Pack> = LazyLock::new(|| {
    Pack::from_bytes(include_bytes!("../../tests/fixtures/format-1.pack")).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(pack) = Pack::from_bytes(&resealed(bytes)) else { return };
    let (language, mut packs) = (pack.language(), Packs::default());
    packs.add(BASE.clone());
    packs.add(pack);
    if let Ok(analyzer) = Analyzer::new(&packs, &Default::default()) {
        let text = "The screen isn't goood, but I looove the battery life :) Экран не очень. 5/5";
        analyze(&analyzer, text, Some(language));
    }
});
