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
        Self::of_shipped_files(FILES.iter().map(|(_, bytes)| *bytes))
    }

    /// [`all_shipped`](Self::all_shipped), for a program that has the files of `pkg/packs` beside
    /// it and so need not embed them. They are trusted: a damaged one causes a panic.
    pub fn of_shipped_files(files: impl Iterator<Item = &'static [u8]>) -> Self {
        let open = |bytes| Pack::embedded(bytes).expect("the shipped packs open");
        // The first language gets the texts that have no words.
        std::iter::once(Pack::new(Language::ENGLISH)).chain(files.map(open)).collect()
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
