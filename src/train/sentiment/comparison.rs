//! Compares two models on a user's examples, which may hold more of the first one's mistakes than
//! reviews at large do.

use super::samples::Sample;
use crate::{Label, Probabilities};
use serde::Serialize;

/// The shares of labels and of signs that the model is taken to miss in reviews at large.
const USUAL_ERRORS: [f64; 2] = [0.2, 0.1];
/// A loss of accuracy that is too small to tell from none.
const NEGLIGIBLE: f64 = 0.003;
/// A change that fixes some share of the mistakes is presumed to break this part of that share of
/// the right verdicts.
const PRESUMED_BREAKAGE: f64 = 0.2;
/// That presumption counts as so many examples.
const PRESUMED_EXAMPLES: f64 = 10.0;
/// A difference of so many standard errors is no chance.
const SIGNIFICANT: f64 = 1.64;

/// What training does to the verdicts on new reviews like the examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// More are right, beyond chance.
    Better,
    /// Fewer are right, beyond chance.
    Worse,
    /// Any difference could be chance.
    Same,
    /// There was no model before, or the examples hold too many of its mistakes to tell.
    Unknown,
}

/// The examples that the first model gets right and wrong, and those of each that the second turns.
#[derive(Clone, Copy, Debug, Default)]
struct Turns {
    right: f64,
    broken: f64,
    wrong: f64,
    fixed: f64,
}

impl Turns {
    fn add(&mut self, [before, after]: [bool; 2], weight: f64) {
        let (all, turned) = if before {
            (&mut self.right, &mut self.broken)
        } else {
            (&mut self.wrong, &mut self.fixed)
        };
        *all += weight;
        *turned += weight * f64::from(before != after);
    }

    fn error(self) -> f64 {
        self.wrong / (self.right + self.wrong).max(1.0)
    }

    /// The gain in accuracy where the first model errs no more often than is `usual`. Picking its
    /// mistakes changes how many there are, but not which share of each kind is turned.
    fn cautious_gain(self, usual: f64) -> f64 {
        let (error, fixed) = (self.error().min(usual), self.fixed / self.wrong.max(1.0));
        let presumed = PRESUMED_EXAMPLES.min(self.right);
        let broken = self.broken + presumed * PRESUMED_BREAKAGE * fixed;
        error * fixed - (1.0 - error) * broken / (self.right + presumed).max(1.0)
    }

    /// McNemar's statistic.
    fn significance(self) -> f64 {
        (self.fixed - self.broken) / (self.fixed + self.broken).max(1.0).sqrt()
    }
}

/// How a second model's verdicts differ from a first one's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    labels: Turns,
    /// Of the scores of praise and criticism, with both sides counting equally.
    signs: Turns,
}

impl Comparison {
    /// Compares each sample's probabilities.
    pub fn new(samples: &[Sample], before: &[Probabilities], after: &[Probabilities]) -> Self {
        let mut comparison = Self::default();
        for (sample, (before, after)) in samples.iter().zip(before.iter().zip(after)) {
            let both = [before, after];
            comparison.labels.add(both.map(|one| one.label() == sample.label), 1.0);
            if sample.label != Label::Neutral {
                let side = if sample.label == Label::Positive { 1.0 } else { -1.0 };
                let right = both.map(|one| one.score() * side > 0.0);
                comparison.signs.add(right, sample.weight.polarity.into());
            }
        }
        comparison
    }

    /// Whether the first model has the right sign clearly more often than not.
    pub fn beats_chance(self) -> bool {
        self.signs.error() < 0.4
    }

    /// Whether the first model gets most of the labels wrong.
    pub fn is_mostly_mistakes(self) -> bool {
        self.labels.error() > 0.5
    }

    fn cautious_gains(self) -> [f64; 2] {
        [self.labels.cautious_gain(USUAL_ERRORS[0]), self.signs.cautious_gain(USUAL_ERRORS[1])]
    }

    /// Whether the second model would lose next to nothing, however the samples were picked.
    pub fn is_safe(self) -> bool {
        self.cautious_gains().iter().all(|&gain| gain >= -NEGLIGIBLE)
    }

    /// What the samples say of new reviews.
    pub fn change(self) -> Outlook {
        let [labels, signs] = [self.labels, self.signs].map(Turns::significance);
        if labels.min(signs) <= -SIGNIFICANT {
            Outlook::Worse
        } else if self.is_mostly_mistakes() {
            Outlook::Unknown
        } else if labels.max(signs) < SIGNIFICANT || labels.min(signs) < 0.0 {
            Outlook::Same
        } else if self.cautious_gains().iter().all(|&gain| gain >= 0.0) {
            Outlook::Better
        } else {
            Outlook::Unknown
        }
    }
}
