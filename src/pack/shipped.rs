//! The packs of `pkg/packs`, embedded in the binary.

use super::{Pack, Packs};
use crate::{Code, Error, Language, Result};

/// Each file's name without `.pack`, and its bytes.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

impl Packs {
    /// Every shipped section of the given languages.
    pub fn shipped(languages: &[Language]) -> Result<Self> {
        let mut packs = Self::default();
        for language in languages {
            let mut files = FILES
                .iter()
                .filter(|(name, _)| name.split('.').next() == Some(language.as_str()))
                .peekable();
            if files.peek().is_none() {
                let message =
                    format!("no pack ships for the language \"{language}\"; train one and load it");
                return Err(Error::new(Code::MissingPack, message));
            }
            for (_, bytes) in files {
                packs.add(Pack::from_bytes(bytes)?);
            }
        }
        Ok(packs)
    }
}
