//! What is known of a language's words: a vector in the space that all languages share, how common
//! each is in reviews at large, and whether it can name a thing.

mod parse;
mod role;
mod section;
mod sense;
mod words;

pub use role::Role;
#[cfg(feature = "train")]
pub use section::WordRecord;
pub use section::{Grammar, VectorSection};
pub use sense::{DIMENSIONS, Sense, Vector, cosine};
pub use words::{KnownWord, WordVectors, stems};
