//! Loading a pack, and using whatever loads.
#![no_main]

use opinio::{Analyzer, Pack, Packs};
use opinio_fuzz::{analyze, resealed};
use std::sync::LazyLock;

/// Small sentiment sections, without which the other sections are not used.
static BASES: LazyLock<[Pack; 2]> = LazyLock::new(|| {
    let english = include_bytes!("../../tests/fixtures/format-1.pack").as_slice();
    [english, include_bytes!("../../pkg/packs/es.sentiment.pack")]
        .map(|bytes| Pack::from_bytes(bytes).unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(pack) = Pack::from_bytes(&resealed(bytes)) else { return };
    let (language, mut packs) = (pack.language(), Packs::default());
    BASES
        .iter()
        .filter(|base| base.language() == language)
        .for_each(|base| packs.add(base.clone()));
    packs.add(pack);
    if let Ok(analyzer) = Analyzer::new(&packs, &Default::default()) {
        let text = "The screen isn't goood, but I looove the battery life :) Экран не очень. 5/5";
        analyze(&analyzer, text, Some(language));
    }
});
