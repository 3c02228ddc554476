//! One sentence, with what the tagger and the sentiment model say of it.

use crate::sentiment::{Explanation, Sentence};
use crate::syntax::{Parse, Word};
use crate::text::{Document, Key};
use serde::{Deserialize, Serialize};

/// The lemmas and marks at which a sentence turns to something else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joints {
    /// Those after which the opinion may go on, such as a comma or `and`.
    pub pauses: Vec<Key>,
    /// Those after which it is expected to change, such as `but`.
    pub contrasts: Vec<Key>,
}

/// A sentence as the aspect models see it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The document that it is in.
    pub document: &'a Document<'a>,
    /// Its words.
    pub words: &'a [Word],
    /// The polarity of each of the document's tokens.
    weights: &'a [f32],
    /// The verdict on it alone.
    pub(super) verdict: Option<&'a Sentence>,
}

impl<'a> View<'a> {
    /// Each sentence of a document. The last two arguments are the result of
    /// [`Reading::explain_with_token_weights`](crate::sentiment::Reading::explain_with_token_weights).
    pub fn sentences(
        document: &'a Document<'a>,
        parse: &'a Parse,
        explanation: &'a Explanation,
        weights: &'a [f32],
    ) -> impl Iterator<Item = Self> {
        let mut verdicts = explanation.sentences.iter().peekable();
        parse.sentences().map(move |words| {
            while verdicts.next_if(|verdict| verdict.end <= words[0].span.start).is_some() {}
            Self { document, words, weights, verdict: verdicts.peek().copied() }
        })
    }

    /// A word's polarity in its context. Of two words in one token, the first has it.
    #[inline]
    pub(super) fn weight(&self, word: usize) -> f32 {
        let token = self.words[word].token;
        let is_second = word > 0 && self.words[word - 1].token == token;
        self.weights.get(token as usize).filter(|_| !is_second).copied().unwrap_or(0.0)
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
