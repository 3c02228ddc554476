//! The three feature families: part-of-speech patterns, the polarity histogram and lexicon words.
//! Hasna et al. 2014, section 5.

use super::tagging::{Entries, PolarityTagger, Tagged};
use crate::Label;
use crate::learn::Cell;
use crate::lexicon::{Lexicon, Polarity};
use crate::syntax::{Tag, Word};
use serde::Serialize;
use std::ops::Range;

/// Turney's five patterns, each in two orientations.
const PATTERNS: usize = 10;
/// The paper's histogram has cells a tenth wide, 66 in all.
pub const HISTOGRAM_STEPS: usize = 10;

/// A text's feature vector.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MetaFeatures {
    /// The lexicon's words that occur, once each and in its order, with `not_` before a negated one.
    pub words: Vec<String>,
    /// How often adjective-noun, adverb-adjective, adjective-adjective, noun-adjective and
    /// adverb-verb pairs occur: for each, the positive ones and then the negative.
    pub patterns: Vec<u32>,
    /// How many words fall in each cell, by rising positive share and then by rising negative share.
    pub histogram: Vec<u32>,
}

/// One of the three parts of the feature vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Counts of part-of-speech patterns.
    Patterns,
    /// Counts of words by polarity.
    Histogram,
    /// Whether each word of the lexicon occurs plain, and whether negated.
    Words,
}

/// Turns parsed words into feature vectors.
#[derive(Clone, Debug)]
pub struct Featurizer {
    pub(super) tagger: PolarityTagger,
    words: Vec<Box<str>>,
    steps: usize,
}

impl Featurizer {
    /// A featurizer whose histogram has cells `1 / steps` wide. `negators` are folded words.
    pub fn new(lexicon: &Lexicon, entries: Entries, negators: &[String], steps: usize) -> Self {
        Self::of_words(&lexicon.iter().collect::<Vec<_>>(), entries, negators, steps)
    }

    /// The same for a stored lexicon, whose words keep their columns even if two now fold alike.
    pub(super) fn of_words(
        lexicon: &[(&str, Polarity)],
        entries: Entries,
        negators: &[String],
        steps: usize,
    ) -> Self {
        let words = lexicon.iter().map(|&(word, _)| word.into()).collect();
        Self { tagger: PolarityTagger::new(lexicon, entries, negators), words, steps }
    }

    /// The columns of a family. The counts come first, and the words last.
    pub fn columns(&self, family: Family) -> Range<usize> {
        let counts = PATTERNS + (self.steps + 1) * (self.steps + 2) / 2;
        match family {
            Family::Patterns => 0..PATTERNS,
            Family::Histogram => PATTERNS..counts,
            Family::Words => counts..counts + 2 * self.words.len(),
        }
    }

    /// The feature vector of some words, as a learner reads it.
    pub fn row(&self, words: &[Word]) -> Vec<Cell> {
        self.count(&self.tagger.tag(words))
    }

    /// The feature vector of some words, for people.
    pub fn features(&self, words: &[Word]) -> MetaFeatures {
        let (mut counts, mut names) = (vec![0; self.columns(Family::Words).start], Vec::new());
        for Cell { column, value } in self.row(words) {
            match counts.get_mut(column as usize) {
                Some(count) => *count = value as u32,
                None => names.push(self.word(column as usize)),
            }
        }
        let histogram = counts.split_off(PATTERNS);
        MetaFeatures { words: names, patterns: counts, histogram }
    }

    /// The name of a column of [`Family::Words`].
    pub fn word(&self, column: usize) -> String {
        let index = column - self.columns(Family::Words).start;
        [["", "not_"][index % 2], &self.words[index / 2]].concat()
    }

    /// Whether a row's text has a word of the lexicon. One that has none holds no opinion.
    pub fn has_lexicon_word(&self, row: &[Cell]) -> bool {
        row.last().is_some_and(|cell| self.columns(Family::Words).contains(&(cell.column as usize)))
    }

    pub(super) fn count(&self, tagged: &[Tagged]) -> Vec<Cell> {
        let mut counts = vec![0u32; self.columns(Family::Words).start];
        let mut words = Vec::with_capacity(tagged.len() / 4);
        self.visit(tagged, |column, _| match counts.get_mut(column) {
            Some(count) => *count += 1,
            None => words.push(column as u64),
        });
        words.sort_unstable();
        words.dedup();
        let mut row = Vec::with_capacity(words.len() + 24);
        let counted = (0..).zip(counts).filter(|&(_, count)| count > 0);
        row.extend(counted.map(|(column, count)| Cell { column, value: count as f32 }));
        row.extend(words.into_iter().map(|column| Cell { column: column as u32, value: 1.0 }));
        row
    }

    /// Calls `found` with the column of each occurrence of a feature, and the index of the word
    /// that it is owed to.
    pub(super) fn visit(&self, tagged: &[Tagged], mut found: impl FnMut(usize, usize)) {
        let first_word = self.columns(Family::Words).start;
        for (index, word) in tagged.iter().enumerate() {
            let Some(entry) = word.entry else {
                // Figure 5 counts content words outside the lexicon as objective.
                if word.tag.is_content() {
                    found(PATTERNS, index);
                }
                continue;
            };
            found(first_word + 2 * entry as usize + usize::from(word.negated), index);
            let polarity = if word.negated { word.polarity.inverse() } else { word.polarity };
            let [positive, negative] = polarity.cell(self.steps);
            let cells_before = positive * (2 * self.steps + 3 - positive) / 2;
            found(PATTERNS + cells_before + negative, index);
            // A pair of objective words has no orientation, so only pairs with this word can count.
            if index > 0
                && tagged[index - 1].entry.is_none()
                && let Some(column) = pattern(&tagged[index - 1..])
            {
                found(column, index);
            }
            if let Some(column) = pattern(&tagged[index..]) {
                found(column, index);
            }
        }
    }
}

/// The column of the pattern that starts some words, if it has an orientation. Table 1.
fn pattern(words: &[Tagged]) -> Option<usize> {
    let [first, second, rest @ ..] = words else { return None };
    let in_sentence = |word: &Tagged| word.sentence == first.sentence;
    let before_noun = rest.first().is_some_and(|third| in_sentence(third) && third.tag.is_noun());
    // The weight of the first word, in tenths.
    let (pattern, weight) = match (first.tag, second.tag) {
        _ if !in_sentence(second) => return None,
        (Tag::Adjective, noun) if noun.is_noun() => (0, 8),
        (Tag::Adverb, Tag::Adjective) if !before_noun => (1, 5),
        (Tag::Adjective, Tag::Adjective) if !before_noun => (2, 5),
        (noun, Tag::Adjective) if noun.is_noun() && !before_noun => (3, 2),
        (Tag::Adverb, Tag::Verb) => (4, 8),
        _ => return None,
    };
    let negated = first.negated || second.negated;
    match first.polarity.blend(second.polarity, weight).orientation() {
        Label::Positive => Some(2 * pattern + usize::from(negated)),
        Label::Negative => Some(2 * pattern + usize::from(!negated)),
        _ => None,
    }
}
