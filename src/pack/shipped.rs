//! The packs of `pkg/packs`, embedded in the binary.

use super::container::Pack;
use super::set::Packs;
use crate::{Code, Error, Language, Result};

/// Each file's name without `.pack`, and its bytes.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

impl Packs {
    /// Every shipped section of every language, English first. It costs next to nothing: a
    /// language's models are compiled when its first text comes.
    pub fn all_shipped() -> Self {
        let open = |&(_, bytes): &(&str, &'static [u8])| {
            Pack::embedded(bytes).expect("the shipped packs open")
        };
        // The first language gets the texts that have no words.
        std::iter::once(Pack::new(Language::ENGLISH)).chain(FILES.iter().map(open)).collect()
    }

    /// Every shipped section of the given languages.
    pub fn shipped(languages: &[Language]) -> Result<Self> {
        let all = Self::all_shipped();
        let pack = |&language: &Language| {
            let message =
                || format!("no pack ships for the language \"{language}\"; train one and load it");
            all.of(language).cloned().ok_or_else(|| Error::new(Code::MissingPack, message()))
        };
        languages.iter().map(pack).collect()
    }
}
