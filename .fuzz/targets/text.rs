//! The tokenizers and every stage after them, in each kind of language; and summaries, with their dates.
#![no_main]

use opinio::{Language, Review};
use opinio_fuzz::{ANALYZER, analyze};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for language in [None, Some(Language::ENGLISH), Some(Language::RUSSIAN), "de".parse().ok()] {
        analyze(&ANALYZER, text, language);
    }
    let review =
        |line: &str| Review { date: line.split('|').nth(1).map(Into::into), ..line.into() };
    let _ = ANALYZER.summarize(&text.lines().map(review).collect::<Vec<_>>(), &Default::default());
});
