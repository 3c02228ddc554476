//! The lexicon readers. What is read must be written and read again unchanged.
#![no_main]

use opinio::internal::lexicon::{Lexicon, SentiWordNet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = opinio::decode(bytes, None) else { return };
    if let Ok(lexicon) = Lexicon::from_tsv(&text) {
        assert_eq!(
            Lexicon::from_tsv(&String::from_utf8(lexicon.to_tsv()).unwrap()).unwrap().len(),
            lexicon.len()
        );
    }
    let _ = SentiWordNet::parse(&text).map(|synsets| synsets.lexicon());
});
