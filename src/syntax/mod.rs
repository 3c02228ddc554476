//! Words, parts of speech and lemmas, behind one interface for every language.

pub mod dictionary;
pub mod outline;
mod parse;
mod parser;
pub mod split;
mod tag;
pub mod tagger;
mod word_map;

pub use parse::{Lexeme, Parse, Word};
pub use parser::Syntax;
pub use tag::{Penn, Tag, Tags};
