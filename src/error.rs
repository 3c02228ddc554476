//! The one error type: a stable code for programs and a message for people.

use serde::Serialize;
use std::fmt;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of a failure. JavaScript sees it in `OpinioError.code`, as `BAD_PACK` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Code {
    /// An argument has the wrong type or lies outside its range. JavaScript gets a `TypeError`.
    InvalidArgument,
    /// An input is past a stated limit.
    TooLarge,
    /// A pack is damaged, truncated or not a pack.
    BadPack,
    /// A catalog is damaged, truncated or not a catalog.
    BadCatalog,
    /// A pack or catalog was written by a later release.
    NewerFormat,
    /// The job needs a pack that is not loaded.
    MissingPack,
    /// Two catalog items have one id.
    DuplicateId,
    /// A table cannot be read.
    BadTable,
    /// A table can be read in more than one way.
    AmbiguousTable,
    /// A lexicon file is malformed.
    BadLexicon,
    /// The examples cannot train a model.
    BadTrainingData,
    /// A file or URL could not be read or written.
    Io,
}

/// A failure that says what was wrong, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Error {
    /// The kind of failure.
    pub code: Code,
    /// The cause, for people.
    pub message: String,
}

impl Error {
    /// An error of the given kind.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// The same error, with the place where it happened in front of its message.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self::new(self.code, format!("{place}: {}", self.message))
    }
}

/// Maps a list. An error names the list and the index.
pub(crate) fn each<'a, T, U>(
    list: &str,
    values: &'a [T],
    mut map: impl FnMut(&'a T) -> Result<U>,
) -> Result<Vec<U>> {
    let at = |(index, value)| {
        map(value).map_err(|error: Error| error.at(format_args!("{list}[{index}]")))
    };
    values.iter().enumerate().map(at).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(Code::Io, error.to_string())
    }
}
