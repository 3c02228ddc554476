//! One sentence, with what the tagger, the vocabulary and the sentiment model say of it.

use crate::syntax::Word;
use crate::text::{Document, Key};
use crate::vectors::{KnownWord, Role};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The lemmas and marks at which a sentence turns to something else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joints {
    /// Those after which the opinion may go on, such as a comma or `and`.
    pub pauses: Vec<Key>,
    /// Those after which it is expected to change, such as `but`.
    pub contrasts: Vec<Key>,
}

/// What the vocabulary says of a word.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gloss<'a> {
    /// The known word that it is, or the phrase that it is in.
    pub known: Option<&'a KnownWord>,
    /// Whether it is past the first word of that phrase.
    pub continues: bool,
}

/// A sentence as the aspect models see it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The document that it is in.
    pub document: &'a Document<'a>,
    /// Its words.
    pub words: &'a [Word],
    /// One for each word.
    pub(super) glosses: &'a [Gloss<'a>],
    /// The polarity of each of the document's tokens.
    pub(super) weights: &'a [f32],
}

impl<'a> View<'a> {
    /// A word's polarity in its context. Of two words in one token, the first has it.
    #[inline]
    pub(super) fn weight(&self, word: usize) -> f32 {
        let token = self.words[word].token;
        let is_second = word > 0 && self.words[word - 1].token == token;
        self.weights.get(token as usize).filter(|_| !is_second).copied().unwrap_or(0.0)
    }

    /// The role of a word, or of the phrase that it is in.
    #[inline]
    pub(super) fn role(&self, word: usize) -> Option<Role> {
        Some(self.glosses.get(word)?.known?.role)
    }

    /// Whether some words name a trouble.
    pub(super) fn is_trouble(&self, words: Range<usize>) -> bool {
        self.glosses[words].iter().any(|gloss| gloss.known.is_some_and(KnownWord::is_trouble))
    }

    /// Whether a word and the one before it have no space between them.
    pub(super) fn touches(&self, word: usize) -> bool {
        let before = self.near(word, -1).map(|before| before.span.end);
        self.words.get(word).is_some_and(|word| Some(word.span.start) == before)
    }

    /// The word at an offset from another.
    #[inline(always)]
    pub(super) fn near(&self, word: usize, offset: isize) -> Option<&'a Word> {
        self.words.get(word.wrapping_add_signed(offset))
    }

    /// The lemma at an offset from a word, or a key that stands for the edge of the sentence.
    #[inline(always)]
    pub(super) fn lemma(&self, word: usize, offset: isize) -> Key {
        self.near(word, offset).map_or(Key(1), |word| word.lemma)
    }

    /// A number for the finest tag at an offset from a word, below 64.
    #[inline(always)]
    pub(super) fn tag(&self, word: usize, offset: isize) -> u64 {
        self.near(word, offset)
            .map_or(63, |word| word.penn.map_or(word.tag as u64, |penn| 20 + penn as u64))
    }
}
