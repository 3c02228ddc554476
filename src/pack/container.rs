//! A pack, and its file.

use super::envelope::{self, Envelope, Payload};
use super::section::{self, Section};
use crate::{Code, Language, Result};
use serde_bytes::Bytes;
use std::borrow::Cow;

const ENVELOPE: Envelope = Envelope {
    magic: *b"OPNP",
    version: 2,
    noun: "pack",
    code: Code::BadPack,
    max_bytes: 256 << 20,
};

/// A language, and each section's name, version and bytes.
type File<'a> = (Language, Vec<(&'a str, u32, &'a Bytes)>);
/// In format 1, every section has version 1.
type FileOfFormat1<'a> = (Language, Vec<(&'a str, &'a Bytes)>);

/// Trained sections for one language, as training makes them and `.pack` files hold them.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    language: Language,
    /// Sorted by name.
    sections: Vec<EncodedSection>,
}

#[derive(Clone, Debug, PartialEq)]
struct EncodedSection {
    name: String,
    version: u32,
    /// Borrowed if they are embedded in the binary.
    bytes: Cow<'static, [u8]>,
}

impl Pack {
    /// A pack with no sections.
    pub fn new(language: Language) -> Self {
        Self { language, sections: Vec::new() }
    }

    /// Opens a pack, checking its magic number, version and checksum.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::decode(&ENVELOPE.open(bytes)?, |bytes| bytes.to_vec().into())
    }

    /// Opens a pack that is part of the binary, without touching its sections.
    #[cfg(feature = "shipped")]
    pub(super) fn embedded(bytes: &'static [u8]) -> Result<Self> {
        Self::decode(&ENVELOPE.open_trusted(bytes)?, Cow::Borrowed)
    }

    fn decode<'a>(payload: &Payload<'a>, keep: fn(&'a [u8]) -> Cow<'static, [u8]>) -> Result<Self> {
        let (language, sections): File = if payload.version == 1 {
            let (language, sections): FileOfFormat1 = ENVELOPE.decode(payload)?;
            (language, sections.into_iter().map(|(name, bytes)| (name, 1, bytes)).collect())
        } else {
            ENVELOPE.decode(payload)?
        };
        if !sections.is_sorted_by(|before, after| before.0 < after.0) {
            return Err(ENVELOPE.damaged("its sections are out of order"));
        }
        let section = |(name, version, bytes): (&str, u32, &'a Bytes)| EncodedSection {
            name: name.into(),
            version,
            bytes: keep(bytes),
        };
        Ok(Self { language, sections: sections.into_iter().map(section).collect() })
    }

    /// The pack as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let sections = self.sections.iter();
        let sections = sections.map(|it| (it.name.as_str(), it.version, Bytes::new(&it.bytes)));
        ENVELOPE.seal::<File>(&(self.language, sections.collect()))
    }

    /// The language that it serves.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The names of its sections.
    pub fn section_names(&self) -> impl Iterator<Item = &str> {
        self.sections.iter().map(|section| section.name.as_str())
    }

    /// Whether it has a section of this name.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The pack with a section added or replaced.
    #[doc(hidden)]
    pub fn with<S: Section>(mut self, section: &S) -> Self {
        let bytes = envelope::encode(section, Vec::new()).into();
        self.put(EncodedSection { name: S::NAME.into(), version: S::VERSION, bytes });
        self
    }

    /// Decodes a section, if the pack has it, and migrates it if it is of an earlier version.
    #[doc(hidden)]
    pub fn get<S: Section>(&self) -> Result<Option<S>> {
        self.find(S::NAME).map(|found| section::read(found.version, &found.bytes)).transpose()
    }

    /// The checksum of a section's bytes, if the pack has it.
    #[cfg(feature = "analyze")]
    pub(crate) fn checksum<S: Section>(&self) -> Option<u32> {
        Some(crate::collections::checksum(&self.find(S::NAME)?.bytes))
    }

    /// Whether all of it is part of the binary, and so known to be sound.
    pub(super) fn is_embedded(&self) -> bool {
        self.sections.iter().all(|section| matches!(section.bytes, Cow::Borrowed(_)))
    }

    /// Takes over another pack's sections, in place of those of the same names.
    pub(super) fn merge(&mut self, other: Self) {
        other.sections.into_iter().for_each(|section| self.put(section));
    }

    /// Keeps the sections whose names pass a test.
    pub(super) fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.sections.retain(|section| keep(&section.name));
    }

    fn find(&self, name: &str) -> Option<&EncodedSection> {
        self.sections.iter().find(|section| section.name == name)
    }

    fn put(&mut self, section: EncodedSection) {
        match self.sections.binary_search_by(|known| known.name.cmp(&section.name)) {
            Ok(index) => self.sections[index] = section,
            Err(index) => self.sections.insert(index, section),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::{Deserialize, Serialize};

    #[derive(Debug, Serialize, Deserialize)]
    struct Percent(u8);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Share(f32);

    impl Section for Percent {
        const NAME: &'static str = "share";
    }

    impl Section for Share {
        const NAME: &'static str = "share";
        const VERSION: u32 = 2;

        fn migrate(_: u32, bytes: &[u8]) -> Result<Self> {
            Self::decode(bytes).map(|Percent(percent)| Self(f32::from(percent) / 100.0))
        }
    }

    fn stored(section: &impl Section) -> Pack {
        Pack::from_bytes(&Pack::new(Language::ENGLISH).with(section).to_bytes()).unwrap()
    }

    #[test]
    fn an_earlier_section_is_migrated() {
        assert_eq!(stored(&Percent(25)).get().unwrap(), Some(Share(0.25)));
    }

    #[test]
    fn a_later_section_is_refused_by_name() {
        let error = stored(&Share(0.25)).get::<Percent>().unwrap_err();
        assert_eq!(error.code, Code::NewerFormat);
        assert!(error.message.contains("share section has version 2"), "{error}");
    }
}
