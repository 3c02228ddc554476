//! From a text's summed weights to calibrated probabilities.

use super::features::Clause;
use crate::sentiment::Probabilities;
use serde::{Deserialize, Serialize};

/// How many places in a text are told apart: first, middle and last clause.
const PLACES: usize = 3;
/// How many gates a model has.
pub const GATES: usize = PLACES * Clause::COUNT;

/// A text's sums are divided by this power of its length.
const DAMPING: f32 = 0.35;
/// What is neutral depends on a text's size, so that regression has coefficients at so many sizes.
pub const KNOTS: usize = 4;
/// The size at the first knot, and the step to the next.
const KNOT_STEP: f32 = 1.5;

/// The lower of the two knots that are nearest to a size, and the share of each.
#[inline]
pub fn knots(size: f32) -> (usize, [f32; 2]) {
    let place = (size / KNOT_STEP - 1.0).clamp(0.0, KNOTS as f32 - 1.0);
    let below = (place as usize).min(KNOTS - 2);
    (below, [below as f32 + 1.0 - place, place - below as f32])
}

/// Which gate scales the clause at `index` of `count`.
#[inline]
pub fn gate(clause: Clause, index: usize, count: usize) -> usize {
    let place = if index == 0 { 0 } else { 1 + usize::from(index + 1 == count) };
    clause as usize * PLACES + place
}

/// The factor for a clause of so many terms: a long one says more, but not in proportion.
#[inline]
pub fn clause_damping(terms: u32) -> f32 {
    (11.0 / (terms as f32 + 3.0)).sqrt().sqrt()
}

/// The two things that a model weighs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pair<T> {
    /// For praise, against criticism.
    pub polarity: T,
    /// For no opinion, against either.
    pub neutrality: T,
}

/// A text's sums, damped for its length.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    /// The damped sums.
    pub sums: Pair<f32>,
    /// The logarithm of the number of terms.
    pub size: f32,
}

impl Margins {
    /// The size of a text of so many terms, and the factor that damps its sums.
    #[inline]
    pub fn size_and_damping(terms: u32) -> (f32, f32) {
        let size = libm::logf(terms as f32 + 2.0);
        (size, libm::expf(-DAMPING * size))
    }

    /// Whether the text has not one known word, as a blank text or a name has none. It is neutral.
    #[inline]
    pub fn is_blank(self) -> bool {
        self.sums == Pair::default()
    }

    /// How much the words' brief weights count in a text of so many terms: fully in a sentence, and
    /// not at all in a paragraph. A word alone is an opinion, and the same word in a story is not.
    #[inline]
    pub fn brevity(terms: u32) -> f32 {
        ((70.0 - terms as f32) / 45.0).clamp(0.0, 1.0)
    }

    /// The inputs of the logistic regression for polarity. The last two make the lean of a text
    /// without evidence.
    pub fn polarity_inputs(self) -> [f32; 4] {
        let (sum, size) = (self.sums.polarity, self.size.clamp(0.0, LARGEST_SIZE));
        [sum, sum * size, 1.0, (size - USUAL_SIZE) / 2.0]
    }

    /// The inputs of the logistic regression for neutrality, shared between the two nearest knots.
    #[inline]
    pub fn neutrality_inputs(self) -> [[f32; 4]; KNOTS] {
        let (below, inputs) = self.nearest_knots();
        let mut shared = [[0.0; 4]; KNOTS];
        shared[below..below + 2].copy_from_slice(&inputs);
        shared
    }

    /// The lower of the two nearest knots, and the inputs at both.
    #[inline]
    fn nearest_knots(self) -> (usize, [[f32; 4]; 2]) {
        let Pair { polarity, neutrality } = self.sums;
        let inputs = [1.0, neutrality, neutrality.abs(), polarity.abs()];
        let (below, shares) = knots(self.size);
        (below, shares.map(|share| inputs.map(|input| input * share)))
    }
}

/// Two logistic regressions: whether a text is neutral and, if it is not, whether it is positive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// The coefficients of [`Margins::polarity_inputs`].
    pub polarity: [f32; 4],
    /// The coefficients of [`Margins::neutrality_inputs`].
    pub neutrality: [[f32; 4]; KNOTS],
}

/// The head was fitted on texts up to about 1,000 terms, and is not extrapolated.
const LARGEST_SIZE: f32 = 7.0;
/// The size of a text of fifty terms.
const USUAL_SIZE: f32 = 4.0;

impl Head {
    /// The factor from a damped sum of polarity to log odds.
    pub fn temperature(&self, size: f32) -> f32 {
        (self.polarity[0] + self.polarity[1] * size.clamp(0.0, LARGEST_SIZE)).clamp(0.05, f32::MAX)
    }

    /// The log odds of praise against criticism.
    #[inline]
    pub fn log_odds(&self, margins: Margins) -> f32 {
        let ([sum, _, _, size], [.., lean, by_size]) = (margins.polarity_inputs(), self.polarity);
        sum * self.temperature(margins.size) + lean + by_size * size
    }

    /// The log odds of praise against criticism, and of no opinion against either.
    #[inline]
    pub fn both_log_odds(&self, margins: Margins) -> Pair<f32> {
        let (below, inputs) = margins.nearest_knots();
        let weights = self.neutrality[below..below + 2].as_flattened();
        let products = inputs.as_flattened().iter().zip(weights);
        let neutrality = products.map(|(input, weight)| input * weight).sum();
        Pair { polarity: self.log_odds(margins), neutrality }
    }

    /// The probability of each class.
    pub fn probabilities(&self, margins: Margins) -> Probabilities {
        if margins.is_blank() {
            return Probabilities::NEUTRAL;
        }
        self.both_log_odds(margins).probabilities()
    }
}

impl Pair<f32> {
    /// The probability of each class, given these log odds.
    pub fn probabilities(self) -> Probabilities {
        let (neutral, positive) = (sigmoid(self.neutrality), sigmoid(self.polarity));
        Probabilities {
            positive: (1.0 - neutral) * positive,
            negative: (1.0 - neutral) * (1.0 - positive),
            neutral,
        }
    }
}

/// The clamp keeps a trace of each class, so that the score of a plainly neutral text has a sign.
fn sigmoid(log_odds: f32) -> f64 {
    1.0 / (1.0 + f64::from(libm::expf(-log_odds.clamp(-16.0, 16.0))))
}
