//! What is found in a text: mentions of things, some of which are aspects.

use crate::syntax::Word;
use crate::text::{Key, Span};
use crate::{Label, Probabilities};
use serde::Serialize;

/// A thing that a text talks about, and what it says of it there.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Aspect {
    /// The term, as it is written.
    pub term: String,
    /// Its lemmas. A summary merges the aspects that have one key.
    pub key: String,
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// Its class.
    pub label: Label,
    /// P(positive) - P(negative).
    pub score: f64,
}

/// A place where a text names a thing or implies one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mention<'a> {
    /// Its words.
    pub words: &'a [Word],
    /// The one of them that says what kind of thing it is, or the first of such a phrase.
    pub head: &'a Word,
    /// The key of the known word or phrase at the head, or else of the head's lemma.
    pub thing: Key,
    /// Whether it is a whole term that its sentence is about. If not, it only implies its thing, names
    /// it in passing or is a part of a term.
    pub is_aspect: bool,
    /// Whether a word such as `this` points at it.
    pub is_pointed_at: bool,
    /// Whether its head is past its sentence's first word, so that a capital tells something.
    pub is_inside: bool,
    /// The clauses that speak of it.
    pub passage: Span,
    /// Its sentence.
    pub sentence: Span,
    /// What is said of it.
    pub probabilities: Probabilities,
}
