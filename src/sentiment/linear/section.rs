//! The `sentiment` section of a pack.

use super::features::Gram;
use super::head::{GATES, Head, Pair};
use crate::pack::Section;
use crate::sentiment::vocabulary::{StoredVocabulary, WordId};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A trained default model, with its own vocabulary and word lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentimentSection {
    /// The words.
    pub vocabulary: StoredVocabulary,
    /// The weights of each word, by its number.
    pub plain: Pair<Vec<i16>>,
    /// The weights of each word under negation.
    pub negated: Pair<Vec<i16>>,
    /// What each word, plain and then negated, adds to its polarity in a brief text.
    pub brief: [Vec<i16>; 2],
    /// How much each word scales the polarity of those after it.
    pub emphases: Vec<i8>,
    /// The features of two and three words.
    pub grams: StoredGrams,
    /// What one unit of a weight is worth in each kind of clause.
    pub gates: [Pair<f32>; GATES],
    /// The calibration.
    pub head: Head,
}

impl Section for SentimentSection {
    const NAME: &'static str = "sentiment";
}

/// Sorted grams in columns. A number is a step from the gram before while the numbers ahead of it are unchanged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredGrams {
    parts: [Vec<WordId>; 3],
    /// Signed bytes.
    weights: Pair<ByteBuf>,
}

impl StoredGrams {
    /// Stores grams with their weights.
    #[cfg(feature = "train")]
    pub fn new(mut grams: Vec<(Gram, Pair<i8>)>) -> Self {
        grams.sort_unstable_by_key(|(gram, _)| *gram);
        let (mut stored, mut previous) = (Self::default(), [0; 3]);
        for (gram, weights) in grams {
            let parts = gram.parts();
            for (index, column) in stored.parts.iter_mut().enumerate() {
                column.push(
                    parts[index]
                        - if parts[..index] == previous[..index] { previous[index] } else { 0 },
                );
            }
            stored.weights.polarity.push(weights.polarity as u8);
            stored.weights.neutrality.push(weights.neutrality as u8);
            previous = parts;
        }
        stored
    }

    /// The grams with their weights, or `None` if the columns disagree.
    pub fn iter(&self) -> Option<impl ExactSizeIterator<Item = (Gram, Pair<i8>)>> {
        let ([firsts, seconds, thirds], Pair { polarity, neutrality }) =
            (&self.parts, &self.weights);
        let mut last: [WordId; 3] = [0; 3];
        let gram = move |at: usize| {
            last = match (firsts[at], seconds[at], thirds[at]) {
                (0, 0, step) => [last[0], last[1], last[2].wrapping_add(step)],
                (0, step, third) => [last[0], last[1].wrapping_add(step), third],
                (step, second, third) => [last[0].wrapping_add(step), second, third],
            };
            (
                Gram::new(last[0], last[1], last[2]),
                Pair { polarity: polarity[at] as i8, neutrality: neutrality[at] as i8 },
            )
        };
        ([seconds.len(), thirds.len(), polarity.len(), neutrality.len()] == [firsts.len(); 4])
            .then(|| (0..firsts.len()).map(gram))
    }
}
