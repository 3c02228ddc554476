//! The topics of a parsed text.

use super::corpus::Corpus;
use super::model::{Share, Topic, TopicModel};
use super::themes::{THEMES, WordThemes};
use crate::learn::subspace::normalize;
use crate::syntax::{Parse, Word};
use crate::text::{Key, KeySet};
use std::cell::LazyCell;
use std::ops::Range;

/// How many of a text's best keywords decide its topics.
pub const KEYWORDS: usize = 10;
/// The least cosine between the themes of a text and of a general topic that fits it.
const NEAR: f32 = 0.45;

/// What a model makes of a text.
#[derive(Clone, Debug, Default)]
pub struct TextTopics {
    /// All that inference gives.
    pub shares: Vec<Share>,
    /// Those that can be shown to a reader.
    pub fitting: Vec<Topic>,
}

impl TextTopics {
    /// The topics of a text's best keywords, as ranges of words, or else of all its nouns. `themes`
    /// tell whether the text is anywhere near a topic's subject.
    pub fn new(
        model: &TopicModel,
        themes: Option<&WordThemes>,
        parse: &Parse,
        keywords: impl Iterator<Item = Range<usize>>,
    ) -> Self {
        let noun = |word: &Word| Corpus::is_topical(word).then_some(word.lemma);
        let mut nouns = Vec::with_capacity(parse.words().len());
        nouns.extend(parse.words().iter().filter_map(noun));
        let mut shares = model.infer(
            keywords.take(KEYWORDS).flat_map(|words| &parse.words()[words]).filter_map(noun),
        );
        if shares.is_empty() {
            shares = model.infer(nouns.iter().copied());
        }
        let mut distinct =
            KeySet::with_capacity_and_hasher(nouns.len().min(1 << 12), Default::default());
        nouns.retain(|&noun| distinct.insert(noun));
        let subject = LazyCell::new(|| themes.map(|themes| (themes, direction(themes, &nouns))));
        let is_near = |naming: &[Key]| {
            subject.is_none_or(|(themes, subject)| {
                let products = subject.iter().zip(direction(themes, naming));
                products.map(|(own, other)| own * other).sum::<f32>() >= NEAR
            })
        };
        let fitting = model.fitting(&shares, &distinct, is_near);
        Self { shares, fitting }
    }
}

fn direction(themes: &WordThemes, lemmas: &[Key]) -> [f32; THEMES] {
    let mut sum = themes.sum(lemmas.iter().map(|&lemma| (lemma, 1.0)));
    normalize(&mut sum);
    sum
}
