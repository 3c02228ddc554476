//! Compares two models on a user's examples, which may hold more of the first one's mistakes than
//! reviews at large do.

use super::samples::Sample;
use crate::{Label, Probabilities};
use serde::Serialize;

/// In a new domain a model errs up to this many times as often as its probabilities say.
const OVERCONFIDENCE: f64 = 1.4;
/// A loss of accuracy that is too small to tell from none.
const NEGLIGIBLE: f64 = 0.005;
/// So many right verdicts show how many of all a change would break.
const ENOUGH_RIGHT: f64 = 60.0;
/// Samples with this many times the expected mistakes were likely picked for them.
const PICKED: f64 = 3.0;
/// A difference of so many standard errors is no chance.
const SIGNIFICANT: f64 = 1.96;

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
    /// How many mistakes the first model itself would expect beside those that it gets right.
    expected: f64,
}

impl Turns {
    /// `confidence` is the first model's probability of the truth.
    fn add(&mut self, [before, after]: [bool; 2], confidence: f64, weight: f64) {
        if before {
            self.expected += weight * (1.0 - confidence) / confidence;
        }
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

    /// The gain in accuracy where the first model errs no more often than it expects to. Picking its
    /// mistakes changes how many there are, but neither that expectation nor the shares that are turned.
    fn cautious_gain(self) -> f64 {
        let wrong = self.wrong.min(OVERCONFIDENCE * self.expected);
        // As far as the mistakes look picked, a standard error is added to the broken verdicts.
        let picked = ((self.wrong - wrong) / self.wrong.max(1.0)).sqrt();
        let broken = self.broken + picked * (self.broken + 1.0).min(self.right).sqrt();
        let fixed = wrong * self.fixed / self.wrong.max(1.0);
        (fixed - broken) / (self.right + wrong).max(1.0)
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
    pub fn new<'a>(
        samples: impl IntoIterator<Item = &'a Sample>,
        before: &[Probabilities],
        after: &[Probabilities],
    ) -> Self {
        let mut comparison = Self::default();
        for (sample, (before, after)) in samples.into_iter().zip(before.iter().zip(after)) {
            let both = [before, after];
            let Probabilities { positive, negative, neutral } = *before;
            let confidence = [positive, negative, neutral][sample.label as usize];
            comparison.labels.add(both.map(|one| one.label() == sample.label), confidence, 1.0);
            if sample.label != Label::Neutral {
                let side = if sample.label == Label::Positive { 1.0 } else { -1.0 };
                let right = both.map(|one| one.score() * side > 0.0);
                comparison.signs.add(
                    right,
                    confidence / (positive + negative),
                    sample.weight.polarity.into(),
                );
            }
        }
        comparison
    }

    /// Whether the first model has the right sign clearly more often than not.
    pub fn beats_chance(self) -> bool {
        self.signs.error() < 0.4
    }

    /// Whether enough of the first model's verdicts are right to show how many a change would break.
    pub fn shows_breakage(self) -> bool {
        self.labels.right >= ENOUGH_RIGHT
    }

    /// Whether the first model misses far more labels than it expects to.
    pub fn looks_picked(self) -> bool {
        self.labels.wrong > PICKED * self.labels.expected
    }

    /// Whether the first model gets most of the labels wrong.
    pub fn is_mostly_mistakes(self) -> bool {
        self.labels.error() > 0.5
    }

    fn cautious_gains(self) -> [f64; 2] {
        [self.labels, self.signs].map(Turns::cautious_gain)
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
        } else if labels.max(signs) < SIGNIFICANT || labels < SIGNIFICANT / 2.0 || signs < 0.0 {
            Outlook::Same
        } else if !self.looks_picked() && self.cautious_gains().iter().all(|&gain| gain >= 0.0) {
            Outlook::Better
        } else {
            Outlook::Unknown
        }
    }
}
