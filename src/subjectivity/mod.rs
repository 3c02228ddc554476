//! How much of a text is opinion and not fact: a linear model over each sentence's words and tags.

#[cfg(feature = "train")]
pub mod train;

use crate::collections::{Sparse, SparseTable, WeightSum, from_weights};
use crate::learn::sigmoid64;
use crate::pack::Section;
use crate::syntax::{Parse, Word};
use crate::text::{Key, Kind};
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// What a word of plain fact counts in a text's figure. A word of pure opinion counts 1 more.
const FACT_WEIGHT: f64 = 0.5;

const EDGE: Key = Key::of("<edge>");
const NUMBER: Key = Key::of("<number>");
const FORM: Key = Key::of("<form>");
const TAGS: Key = Key::of("<tags>");

/// A model of subjectivity. One that decodes is sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Subjectivity {
    stored: Stored,
    weights: SparseTable,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stored {
    weights: Sparse<i8>,
    /// The log odds of a sentence's damped sum of weights.
    slope: f32,
    intercept: f32,
}

impl Section for Subjectivity {
    const NAME: &'static str = "subjectivity";
}

impl From<Subjectivity> for Stored {
    fn from(model: Subjectivity) -> Self {
        model.stored
    }
}

impl TryFrom<Stored> for Subjectivity {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let calibrated = stored.slope.abs() < 1e6 && stored.intercept.abs() < 1e6;
        let weights = SparseTable::compile(&stored.weights, |_, weight| from_weights([weight, 0]));
        Ok(Self {
            weights: weights.filter(|_| calibrated).ok_or("its weights do not decode")?,
            stored,
        })
    }
}

impl Subjectivity {
    /// From 0 for plain facts to 1 for pure opinion. For one sentence it is the probability that
    /// it is subjective. Sentences count by their length, and opinions more than facts, since a review
    /// that also tells a story is still a review.
    pub fn of(&self, parse: &Parse) -> f64 {
        let (mut sum, mut total) = (0.0, f64::MIN_POSITIVE);
        let mut weights = WeightSum::new(&self.weights);
        for sentence in parse.sentences() {
            let probability = self.of_sentence(sentence, &mut weights);
            let weight = (probability + FACT_WEIGHT) * sentence.len() as f64;
            sum += weight * probability;
            total += weight;
        }
        sum / total
    }

    #[inline(never)]
    fn of_sentence(&self, sentence: &[Word], sum: &mut WeightSum) -> f64 {
        features(sentence, |Feature { key, is_repeat, .. }| sum.add(key, f32::from(!is_repeat)));
        let odds =
            self.stored.slope * sum.take()[0] * damping(sentence.len()) + self.stored.intercept;
        sigmoid64(odds.into())
    }
}

/// What each feature counts in a sentence of so many words.
fn damping(words: usize) -> f32 {
    1.0 / (words as f32 + 2.0).sqrt()
}

struct Feature {
    key: Key,
    #[cfg_attr(not(feature = "train"), expect(dead_code))]
    of_tags: bool,
    /// A small filter tells repeats, which do not count. It also takes about one feature in 100 for one.
    is_repeat: bool,
}

/// Passes on each lemma, inflected form, pair of lemmas, tag and triple of tags.
#[inline(always)]
fn features(sentence: &[Word], mut sink: impl FnMut(Feature)) {
    let mut seen = [0_u64; 128];
    let mut once = |key: Key, of_tags| {
        let (word, bit) = (&mut seen[(key.0 >> 57) as usize], 1 << (key.0 >> 51 & 63));
        sink(Feature { key, of_tags, is_repeat: *word & bit != 0 });
        *word |= bit;
    };
    let (mut previous, mut tags) = (EDGE, 0);
    for word in sentence {
        let lemma = if word.kind == Kind::Number { NUMBER } else { word.lemma };
        let tag = word.penn.map_or(word.tag as u64 + 64, |penn| penn as u64 + 1);
        tags = (tags << 8 | tag) & 0xFF_FFFF;
        let plain = word.key == word.lemma;
        once(lemma, false);
        once(previous.then(lemma), false);
        once(TAGS.then(Key(tags)), true);
        once(FORM.then(select_unpredictable(plain, Key(tag), word.key)), plain);
        previous = lemma;
    }
}
