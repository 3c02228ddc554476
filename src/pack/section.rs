//! The sections of a pack, and their versions.

use crate::{Code, Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Plain data that a pack stores under a name. Whatever compiles it into a model must check it,
/// since a file with a good checksum can still hold nonsense.
pub trait Section: Serialize + DeserializeOwned {
    /// The name in the pack, and in the shipped file's name: `en.NAME.pack`.
    const NAME: &'static str;

    /// The version of its layout and of its meaning. The encoding has no field names, so any
    /// change to a stored type raises it. So does a change to a constant that its numbers were
    /// fitted under, such as a scale, a feature's definition or the hash of a word.
    const VERSION: u32 = 1;

    /// Reads the bytes of an earlier version: [`Section::decode`] them as the type of that time,
    /// and convert the result.
    fn migrate(version: u32, _bytes: &[u8]) -> Result<Self> {
        Err(Self::damaged(&format!("there is no version {version}")))
    }

    /// Decodes the section's bytes as the type of some version.
    fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
        postcard::from_bytes(bytes).map_err(|_| Self::damaged("it does not decode"))
    }

    /// The error for a section that decodes but makes no sense.
    fn damaged(why: &str) -> Error {
        damaged(Self::NAME, why)
    }
}

/// [`Section::damaged`], for a part of the section of this name.
pub fn damaged(name: &str, why: &str) -> Error {
    Error::new(Code::BadPack, format!("the pack's {name} section is damaged: {why}"))
}

/// Reads a section of any version up to the current one.
pub(super) fn read<S: Section>(version: u32, bytes: &[u8]) -> Result<S> {
    match version {
        _ if version == S::VERSION => S::decode(bytes),
        _ if version < S::VERSION => S::migrate(version, bytes),
        _ => Err(newer(S::NAME, version, S::VERSION)),
    }
}

fn newer(name: &str, version: u32, newest: u32) -> Error {
    let message = format!(
        "the pack's {name} section has version {version}, and this release reads up to {newest}; upgrade opinio"
    );
    Error::new(Code::NewerFormat, message)
}
