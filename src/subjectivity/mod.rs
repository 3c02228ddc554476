//! How much of a text is opinion and not fact: a linear model over each sentence's words and tags.

#[cfg(feature = "train")]
pub mod train;

use crate::collections::WeightTable;
use crate::collections::{Fingerprint, Sparse};
use crate::learn::sigmoid64;
use crate::pack::Section;
use crate::syntax::{Parse, Word};
use crate::text::{Key, Kind};

use serde::{Deserialize, Serialize};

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
    weights: WeightTable,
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
        let entries =
            stored.weights.entries().filter(|_| calibrated).ok_or("its weights do not decode")?;
        let entries: Vec<_> = entries.into_iter().map(|(key, weight)| (key, [weight, 0])).collect();
        Ok(Self { weights: WeightTable::new(&entries), stored })
    }
}

impl Subjectivity {
    /// From 0 for plain facts to 1 for pure opinion. For one sentence it is the probability that
    /// it is subjective. Sentences count by their length, and opinions more than facts, since a review
    /// that also tells a story is still a review.
    pub fn of(&self, parse: &Parse) -> f64 {
        let (mut sum, mut total) = (0.0, f64::MIN_POSITIVE);
        for sentence in parse.sentences() {
            let probability = self.of_sentence(sentence);
            let weight = (probability + FACT_WEIGHT) * sentence.len() as f64;
            sum += weight * probability;
            total += weight;
        }
        sum / total
    }

    fn of_sentence(&self, sentence: &[Word]) -> f64 {
        let mut sum = 0_i64;
        features(sentence, |key, _| sum += i64::from(self.weights.get(Fingerprint::of(key))[0]));
        let odds = self.stored.slope * sum as f32 * damping(sentence.len()) + self.stored.intercept;
        sigmoid64(odds.into())
    }
}

/// What each feature counts in a sentence of so many words.
fn damping(words: usize) -> f32 {
    1.0 / (words as f32 + 2.0).sqrt()
}

/// Passes on the key of each lemma, inflected form, pair of lemmas, tag and triple of tags, and
/// whether it is made of tags. A small filter drops repeats, and with them about one feature in 100.
#[inline(always)]
fn features(sentence: &[Word], mut sink: impl FnMut(Key, bool)) {
    let mut seen = [0_u64; 128];
    let mut once = |key: Key, of_tags| {
        let (word, bit) = (&mut seen[(key.0 >> 57) as usize], 1 << (key.0 >> 51 & 63));
        if *word & bit == 0 {
            *word |= bit;
            sink(key, of_tags);
        }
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
        once(if plain { FORM.then(Key(tag)) } else { FORM.then(word.key) }, plain);
        previous = lemma;
    }
}
