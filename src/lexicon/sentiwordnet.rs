//! Imports SentiWordNet 3.0, and gives each word one polarity. Hasna et al. 2014, section 5.1.

use super::lines::{malformed, numbered_lines};
use super::{Lexicon, Polarity};
use crate::{Label, Result};

/// The synsets of a SentiWordNet file, which it borrows.
#[derive(Clone, Debug)]
pub struct SentiWordNet<'a> {
    /// Sorted by word.
    senses: Vec<WordSense<'a>>,
}

/// One word's membership in one synset.
#[derive(Clone, Copy, Debug)]
struct WordSense<'a> {
    word: &'a str,
    /// 1 for the word's most frequent sense.
    rank: u16,
    polarity: Polarity,
    /// The line of the synset.
    synset: usize,
}

impl<'a> SentiWordNet<'a> {
    /// Reads the file: part of speech, id, positive score, negative score and terms, between tabs.
    pub fn parse(file: &'a str) -> Result<Self> {
        let mut senses = Vec::new();
        for (number, line) in numbered_lines(file) {
            if line.trim_start().starts_with('#') {
                continue;
            }
            let mut fields = line.split('\t').skip(2);
            let mut score = || fields.next()?.parse().ok();
            let polarity = score().zip(score()).and_then(|(up, down)| Polarity::new(up, down));
            let (polarity, terms) = polarity.zip(fields.next()).ok_or_else(|| {
                malformed(number, "a synset needs two scores that sum to at most 1, then its terms")
            })?;
            for term in terms.split_ascii_whitespace() {
                let (word, rank) = term
                    .rsplit_once('#')
                    .and_then(|(word, rank)| Some((word, rank.parse().ok()?)))
                    .ok_or_else(|| malformed(number, "a term needs its sense, as in able#1"))?;
                senses.push(WordSense { word, rank, polarity, synset: number });
            }
        }
        senses.sort_unstable_by_key(|sense| (sense.word, sense.rank, sense.synset));
        Ok(Self { senses })
    }

    /// The paper's dSWN: the synsets that have an orientation.
    pub fn distinguishable(&self) -> Self {
        let oriented = |sense: &WordSense| sense.polarity.orientation() != Label::Neutral;
        Self { senses: self.senses.iter().copied().filter(oriented).collect() }
    }

    /// The same without terms of several words, such as `well_off`.
    pub fn without_phrases(mut self) -> Self {
        self.senses.retain(|sense| !sense.word.contains('_'));
        self
    }

    /// The number of synsets.
    pub fn synsets(&self) -> usize {
        let mut synsets: Vec<_> = self.senses.iter().map(|sense| sense.synset).collect();
        synsets.sort_unstable();
        synsets.dedup();
        synsets.len()
    }

    /// For each word, the number of its synsets.
    pub fn synsets_per_word(&self) -> impl Iterator<Item = usize> {
        self.words().map(<[WordSense]>::len)
    }

    /// Each word with the polarity of its synset whose two scores differ most: the multi-synset
    /// fall-back. A tie goes to the more frequent sense.
    pub fn lexicon(&self) -> Lexicon {
        let margin = |sense: &WordSense| sense.polarity.strength().abs();
        let strongest = self.words().filter_map(|senses| {
            senses.iter().reduce(|best, next| if margin(next) > margin(best) { next } else { best })
        });
        strongest.map(|sense| (sense.word.replace('_', " "), sense.polarity)).collect()
    }

    fn words(&self) -> impl Iterator<Item = &[WordSense<'a>]> {
        self.senses.chunk_by(|sense, next| sense.word == next.word)
    }
}
