//! Ranks a text's candidates and gives the best, each once.

use super::candidates::{Candidate, Candidates};
use super::features::Features;
use super::vocabulary::{StoredVocabulary, Vocabulary};
use crate::Result;
use crate::collect::Sources;
use crate::learn::sigmoid;
use crate::pack::Section;
use crate::syntax::{Parse, Word};
use crate::text::{Document, Key};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

/// A keyword is checked for repeating only this many of the best, so that time stays linear.
const COMPARED: usize = 100;

/// A phrase that says what a text is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Keyword {
    /// The phrase, as the text spells it.
    pub term: String,
    /// From 0 to 1: higher is better.
    pub score: f64,
    /// The key of its lemmas, which is the same in every text.
    #[serde(skip)]
    pub key: Key,
    /// Its first occurrence among the words of the parse.
    #[serde(skip)]
    pub words: Range<usize>,
}

/// A language's keyword model, as a pack stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeywordSection {
    /// What is known of its lemmas.
    pub vocabulary: StoredVocabulary,
    /// The log odds that each of the [`Features`] adds.
    pub weights: Vec<f32>,
}

impl Section for KeywordSection {
    const NAME: &'static str = "keywords";
}

/// Finds keywords in one language.
#[derive(Clone, Debug)]
pub struct KeywordExtractor {
    vocabulary: Vocabulary,
    weights: Features,
}

impl KeywordExtractor {
    /// Checks a section and makes it ready.
    pub fn compile(section: &KeywordSection) -> Result<Self> {
        let vocabulary = Vocabulary::compile(&section.vocabulary)
            .ok_or_else(|| KeywordSection::damaged("its words are out of order"))?;
        let weights = Features::try_from(&section.weights[..])
            .ok()
            .filter(|weights| weights.iter().all(|weight| weight.abs() < 1e3))
            .ok_or_else(|| KeywordSection::damaged("its weights do not fit the features"))?;
        Ok(Self { vocabulary, weights })
    }

    /// What it knows of lemmas.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Up to `limit` keywords, best first. `sources` are the source tags, if the text is a page's.
    pub fn extract(
        &self,
        document: &Document,
        parse: &Parse,
        sources: Option<&Sources>,
        limit: usize,
    ) -> Vec<Keyword> {
        if limit == 0 {
            return Vec::new();
        }
        Candidates::new(&self.vocabulary, document, parse, sources).best(
            document,
            limit,
            |features| {
                features.iter().zip(&self.weights).map(|(value, weight)| value * weight).sum()
            },
        )
    }
}

impl Candidates<'_> {
    /// Up to `limit` keywords, best first by the log odds that a ranker gives. A tie goes to the
    /// earlier phrase.
    pub fn best(
        &self,
        document: &Document,
        limit: usize,
        log_odds: impl Fn(&Features) -> f32,
    ) -> Vec<Keyword> {
        const STEPS: f32 = 4096.0;
        let mut candidates = Vec::with_capacity(self.all.len());
        let mut ranked = Vec::with_capacity(self.all.len());
        for (candidate, features) in self.iter() {
            ranked.push(((log_odds(&features) * STEPS) as i32, Reverse(candidates.len() as u32)));
            candidates.push(candidate);
        }
        let mut ranked = BinaryHeap::from(ranked);
        let mut chosen: Vec<&Candidate> = Vec::with_capacity(limit.min(COMPARED));
        let mut keywords = Vec::with_capacity(limit.min(candidates.len()));
        while keywords.len() < limit
            && let Some((steps, Reverse(index))) = ranked.pop()
        {
            let candidate = candidates[index as usize];
            if chosen.iter().take(COMPARED).any(|better| self.repeats(better, candidate)) {
                continue;
            }
            chosen.push(candidate);
            let words = self.word_range(candidate.first.clone());
            keywords.push(Keyword {
                term: self.term(document, candidate),
                score: sigmoid(steps as f32 / STEPS).into(),
                key: Word::phrase_key(&self.words[words.clone()]),
                words,
            });
        }
        keywords
    }
}
