//! A set of words with polarities.

use super::polarity::Polarity;
use crate::text::fold;
use std::collections::BTreeMap;

/// Words and phrases with their polarities. Spellings that [`fold`] alike are one word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexicon {
    by_folded: BTreeMap<String, Listing>,
}

#[derive(Clone, Debug, PartialEq)]
struct Listing {
    written: String,
    polarity: Polarity,
}

impl Lexicon {
    /// Adds or replaces a word, and gives the polarity that it had.
    pub fn insert(&mut self, word: &str, polarity: Polarity) -> Option<Polarity> {
        let entry = Listing { written: word.into(), polarity };
        self.by_folded.insert(fold(word), entry).map(|old| old.polarity)
    }

    /// A word's polarity.
    pub fn get(&self, word: &str) -> Option<Polarity> {
        self.by_folded.get(&fold(word)).map(|entry| entry.polarity)
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.by_folded.len()
    }

    /// Whether it has no words.
    pub fn is_empty(&self) -> bool {
        self.by_folded.is_empty()
    }

    /// The words as they were written, sorted, with their polarities.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Polarity)> {
        self.by_folded.values().map(|entry| (entry.written.as_str(), entry.polarity))
    }

    /// The words with their signed strengths, from -1 to 1, as a classifier's own `words` take them.
    pub fn strengths(&self) -> impl Iterator<Item = (&str, f32)> {
        self.iter().map(|(word, polarity)| (word, polarity.strength() as f32))
    }

    /// The words of either lexicon. This one has priority where both have a word.
    pub fn union(&self, other: &Self) -> Self {
        let mut by_folded = other.by_folded.clone();
        by_folded.extend(self.by_folded.clone());
        Self { by_folded }
    }

    /// The words of both lexicons, with this one's polarities.
    pub fn intersection(&self, other: &Self) -> Self {
        self.keep(|folded| other.by_folded.contains_key(folded))
    }

    /// The words that the other lexicon lacks.
    pub fn difference(&self, other: &Self) -> Self {
        self.keep(|folded| !other.by_folded.contains_key(folded))
    }

    /// The same words, each with its polarity under negation.
    pub fn inverse(&self) -> Self {
        self.iter().map(|(word, polarity)| (word, polarity.inverse())).collect()
    }

    fn keep(&self, wanted: impl Fn(&str) -> bool) -> Self {
        let mut by_folded = self.by_folded.clone();
        by_folded.retain(|folded, _| wanted(folded));
        Self { by_folded }
    }
}

impl<S: AsRef<str>> FromIterator<(S, Polarity)> for Lexicon {
    fn from_iter<I: IntoIterator<Item = (S, Polarity)>>(words: I) -> Self {
        let mut lexicon = Self::default();
        for (word, polarity) in words {
            lexicon.insert(word.as_ref(), polarity);
        }
        lexicon
    }
}
