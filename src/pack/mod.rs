//! Packs: the versioned container of one language's trained sections.

mod envelope;
#[cfg(feature = "shipped")]
mod shipped;

pub use envelope::{Envelope, FORMAT_VERSION};

use crate::{Code, Error, Language, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const ENVELOPE: Envelope =
    Envelope { magic: *b"OPNP", noun: "pack", code: Code::BadPack, max_bytes: 256 << 20 };

/// Plain data that a pack stores under a name. Whatever compiles it into a model must check it,
/// since a file with a good checksum can still hold nonsense.
pub trait Section: Serialize + DeserializeOwned {
    /// The name in the pack, and in the shipped file's name: `en.NAME.pack`.
    const NAME: &'static str;

    /// The error for a section that decodes but makes no sense.
    fn damaged(why: &str) -> Error {
        Error::new(Code::BadPack, format!("the pack's {} section is damaged: {why}", Self::NAME))
    }
}

/// Sections for one language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    language: Language,
    sections: Vec<Stored>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    name: String,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Pack {
    /// A pack with no sections.
    pub fn new(language: Language) -> Self {
        Self { language, sections: Vec::new() }
    }

    /// Opens a pack, checking its magic number, version and checksum.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ENVELOPE.open(bytes)
    }

    /// The pack as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(self)
    }

    /// The language that it serves.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The names of its sections.
    pub fn section_names(&self) -> impl Iterator<Item = &str> {
        self.sections.iter().map(|stored| stored.name.as_str())
    }

    /// The pack with a section added or replaced.
    pub fn with<S: Section>(mut self, section: &S) -> Self {
        self.put(Stored { name: S::NAME.into(), bytes: envelope::encode(section, Vec::new()) });
        self
    }

    /// Decodes a section, if the pack has it.
    pub fn get<S: Section>(&self) -> Result<Option<S>> {
        let stored = self.sections.iter().find(|stored| stored.name == S::NAME);
        stored
            .map(|stored| {
                postcard::from_bytes(&stored.bytes).map_err(|_| S::damaged("it does not decode"))
            })
            .transpose()
    }

    /// The checksum of a section's bytes, if the pack has it.
    #[cfg(feature = "analyze")]
    pub(crate) fn checksum<S: Section>(&self) -> Option<u32> {
        let stored = self.sections.iter().find(|stored| stored.name == S::NAME)?;
        Some(crc32fast::hash(&stored.bytes))
    }

    fn put(&mut self, section: Stored) {
        match self.sections.binary_search_by(|stored| stored.name.cmp(&section.name)) {
            Ok(index) => self.sections[index] = section,
            Err(index) => self.sections.insert(index, section),
        }
    }
}

/// The packs that a classifier, analyzer or trainer is built from, merged by language.
#[derive(Clone, Debug, Default)]
pub struct Packs(Vec<Pack>);

impl Packs {
    /// Adds a pack. It replaces only the sections that it has.
    pub fn add(&mut self, pack: Pack) {
        match self.0.iter_mut().find(|known| known.language == pack.language) {
            Some(known) => pack.sections.into_iter().for_each(|section| known.put(section)),
            None => self.0.push(pack),
        }
    }

    /// One merged pack for each language, in the order in which the languages were added.
    pub fn iter(&self) -> impl Iterator<Item = &Pack> {
        self.0.iter()
    }

    /// Decodes a language's section, if there is one.
    pub fn get<S: Section>(&self, language: Language) -> Result<Option<S>> {
        self.iter().find(|pack| pack.language == language).map_or(Ok(None), Pack::get)
    }

    /// Decodes a language's section, which must be there.
    pub fn require<S: Section>(&self, language: Language) -> Result<S> {
        let missing =
            || format!("no loaded pack has a {} section for the language \"{language}\"", S::NAME);
        self.get(language)?.ok_or_else(|| Error::new(Code::MissingPack, missing()))
    }
}
