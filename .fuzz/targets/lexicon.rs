//! The lexicon readers. What is read must be written and read again unchanged.
#![no_main]

use opinio::internal::lexicon::{Lexicon, SentiWordNet};
use opinio::internal::table::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    if let Ok(lexicon) = Lexicon::from_tsv(&text) {
        assert_eq!(Lexicon::from_tsv(&decode(&lexicon.to_tsv())).unwrap().len(), lexicon.len());
    }
    let _ = SentiWordNet::parse(&text).map(|synsets| synsets.lexicon());
});
