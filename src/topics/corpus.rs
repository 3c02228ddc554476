//! Gathers the nouns of some documents, and fits topics to them.

use super::model::{StoredTopics, TopicModel};
use crate::collections::highest;
use crate::learn::gibbs::{Sampler, Text};
use crate::learn::mixture::{Counts, Prior};
use crate::syntax::{Parse, Syntax, Word};
use crate::text::{Document, KeyMap};

/// The opening of a longer document says what it is about.
const MOST_WORDS_OF_A_DOCUMENT: usize = 250;
/// The pseudo-count of each topic in a document.
const ALPHA: f32 = 0.1;
/// A word in a larger share of the documents belongs to no one topic.
const WIDEST_SPREAD: f32 = 0.5;
/// Fewer documents than this cannot show that a word is too rare or too common.
const FEW_DOCUMENTS: usize = 50;

/// Documents as lists of lemmas.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    indices: KeyMap<u32>,
    lemmas: Vec<Lemma>,
    documents: Vec<Vec<u32>>,
}

#[derive(Clone, Debug)]
struct Lemma {
    spelling: String,
    documents: usize,
    /// How many documents there were when it was last seen.
    last_seen: usize,
}

impl Corpus {
    /// Whether a word is of the kind that topics are made of.
    pub fn is_topical(word: &Word) -> bool {
        word.tag.is_noun() && !word.is_stop && word.span.range().len() > 1
    }

    /// Adds a document.
    pub fn add(&mut self, document: &Document, parse: &Parse, syntax: &Syntax) {
        let number = self.documents.len() + 1;
        let words = parse.words().iter().filter(|word| Self::is_topical(word));
        let indices = words.take(MOST_WORDS_OF_A_DOCUMENT).map(|word| {
            let index = *self.indices.entry(word.lemma).or_insert_with(|| {
                let spelling = syntax.lemma(document, word);
                self.lemmas.push(Lemma { spelling, documents: 0, last_seen: 0 });
                self.lemmas.len() as u32 - 1
            });
            let lemma = &mut self.lemmas[index as usize];
            lemma.documents +=
                usize::from(std::mem::replace(&mut lemma.last_seen, number) != number);
            index
        });
        let indices = indices.collect();
        self.documents.push(indices);
    }

    /// Fits from 1 to [`MAX_TOPICS`](super::MAX_TOPICS) topics over the commonest lemmas.
    pub fn fit(&self, topics: u16, most_words: usize, sweeps: usize) -> TopicModel {
        let vocabulary = self.vocabulary(most_words);
        let mut rows = vec![None; self.lemmas.len()];
        (0..).zip(&vocabulary).for_each(|(row, &lemma)| rows[lemma] = Some(row));
        let text = |lemmas: &Vec<u32>| Text {
            words: lemmas.iter().filter_map(|&lemma| rows[lemma as usize]).collect(),
            unlikely_labels: 0,
        };
        let texts: Vec<Text> = self.documents.iter().map(text).collect();
        let prior = Prior::lda(topics, ALPHA);
        let mut sampler = Sampler::new(&texts, &vec![None; vocabulary.len()], prior, 1);
        (0..sweeps).for_each(|_| sampler.sweep());
        let mut stored = StoredTopics { words: String::new(), counts: Counts::new(prior) };
        for (row, &lemma) in vocabulary.iter().enumerate() {
            stored.words.extend([&self.lemmas[lemma].spelling, "\n"]);
            stored.counts.push(sampler.counts(row));
        }
        stored.try_into().expect("a fitted model is sound")
    }

    /// The lemmas to keep, in alphabetical order.
    fn vocabulary(&self, most_words: usize) -> Vec<usize> {
        let spread = match self.documents.len() {
            ..FEW_DOCUMENTS => 1..=FEW_DOCUMENTS,
            count => 2..=(count as f32 * WIDEST_SPREAD) as usize,
        };
        let mut kept: Vec<usize> = (0..self.lemmas.len()).collect();
        kept.retain(|&lemma| spread.contains(&self.lemmas[lemma].documents));
        let mut kept = highest(&kept, most_words, |&lemma| self.lemmas[lemma].documents as f32);
        kept.sort_unstable_by_key(|&lemma| &self.lemmas[lemma].spelling);
        kept
    }
}
