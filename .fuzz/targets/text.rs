//! The tokenizers and every stage after them, in each language.
#![no_main]

use opinio::Language;
use opinio_fuzz::{ANALYZER, analyze};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for language in [None, Some(Language::ENGLISH), Some(Language::RUSSIAN)] {
        analyze(&ANALYZER, text, language);
    }
});
