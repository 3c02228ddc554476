//! Tokens and sentences, as spans into the caller's string. Nothing here depends on a language.

mod character;
mod document;
mod emoticon;
mod entity;
mod fold;
mod key;
mod markup;
mod masked;
mod padded;
mod placeholder;
mod span;
mod token;
mod tokenizer;
mod unicode;
mod word;

pub use document::{Document, MAX_TEXT_BYTES};
pub use fold::{fold, fold_into};
pub use key::{Key, KeyMap, KeySet};
pub use span::{Span, to_utf16};
pub use token::{Case, Kind, Token};
