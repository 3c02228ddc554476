//! Language codes.

use crate::{Code, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::str::FromStr;

/// An ISO 639 code: two letters where the language has them, otherwise three.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language([u8; 3]);

impl Language {
    /// English.
    pub const ENGLISH: Self = Self(*b"en\0");
    /// Russian.
    pub const RUSSIAN: Self = Self(*b"ru\0");
    /// `und`: the language is unclear.
    pub const UNDETERMINED: Self = Self(*b"und");

    /// The code's letters, and then a zero if there are only two.
    #[cfg(all(feature = "wasm", not(any(feature = "html", feature = "train"))))]
    pub(crate) fn letters(self) -> [u8; 3] {
        self.0
    }

    /// The code, in lower case.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.0.strip_suffix(&[0]).unwrap_or(&self.0)).unwrap_or("und")
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads a code in either case, and ignores a region: `en-GB` is English.
    fn from_str(tag: &str) -> Result<Self, Error> {
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            let message = format!("language must be an ISO 639 code such as \"en\", not \"{tag}\"");
            return Err(Error::new(Code::InvalidArgument, message));
        }
        let mut letters = [0; 3];
        letters[..code.len()].copy_from_slice(code.as_bytes());
        letters.make_ascii_lowercase();
        Ok(Self(letters))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
