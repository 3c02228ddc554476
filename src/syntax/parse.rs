//! What parsing produces: the words of a document, with their tags and lemmas.

use super::dictionary::Edit;
use super::tag::{Penn, Tag, Tags};
use crate::text::{Case, Key, Kind, Span, Token};

/// A word or mark as a treebank would have it: `don't` is two words, and `что-то` is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The key of its folded form.
    pub key: Key,
    /// The key of its folded lemma. [`Syntax::lemma`](super::Syntax::lemma) gives the string.
    pub lemma: Key,
    /// Where it stands.
    pub span: Span,
    /// The index of the document's token in which it starts.
    pub token: u32,
    /// The index of its sentence.
    pub sentence: u32,
    /// Its part of speech here.
    pub tag: Tag,
    /// Its Penn Treebank tag, in English.
    pub penn: Option<Penn>,
    /// Its token's kind.
    pub kind: Kind,
    /// Its token's capitals.
    pub case: Case,
    /// Whether it is a function word, or no word at all.
    pub is_stop: bool,
    pub(super) edit: Edit,
}

impl Word {
    /// A token as a word that is its own lemma, given its index and that of its sentence.
    #[inline(always)]
    pub(crate) fn untagged(
        &Token { key, span, kind, case, .. }: &Token,
        index: usize,
        sentence: u32,
    ) -> Self {
        let (token, edit) = (index as u32, Edit::default());
        Self {
            key,
            lemma: key,
            span,
            token,
            sentence,
            tag: Tag::Other,
            penn: None,
            kind,
            case,
            is_stop: true,
            edit,
        }
    }

    /// Whether it passes the non-word filter: it is no mark, number, emoji, rating or link.
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// The span from the first to the last of some words.
    pub fn span_of(words: &[Self]) -> Span {
        words[0].span.through(words[words.len() - 1].span)
    }

    /// The key of a phrase's lemmas, whatever its hyphens. For one word it is its lemma's key.
    pub fn phrase_key(words: &[Self]) -> Key {
        let words = words.iter().filter(|word| word.kind != Kind::Punctuation);
        words.map(|word| word.lemma).reduce(Key::then).unwrap_or_default()
    }
}

/// The words of a document.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parse {
    pub(super) words: Vec<Word>,
}

impl Parse {
    pub(crate) fn new(words: Vec<Word>) -> Self {
        Self { words }
    }

    /// The words and marks, in order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The words of each of the document's sentences.
    pub fn sentences(&self) -> impl Iterator<Item = &[Word]> {
        self.words.chunk_by(|word, next| word.sentence == next.sentence)
    }
}

/// What is known of a word without its context.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexeme {
    /// The folded lemma of its likeliest reading.
    pub lemma: String,
    /// The part of speech of that reading.
    pub tag: Tag,
    /// Every part of speech that it can have.
    pub tags: Tags,
    /// Whether the dictionary has it. If not, the other fields are guesses from its ending.
    pub is_known: bool,
    /// Whether it is a function word.
    pub is_stop: bool,
}
