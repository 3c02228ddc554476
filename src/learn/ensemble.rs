//! The mean of three learners. Chetviorkin and Loukachevitch 2012, section 3.6.

use super::forest::{Forest, ForestSettings};
use super::logistic::Logistic;
use super::logit_boost::{BoostSettings, LogitBoost};
use super::tree::Binned;
use serde::{Deserialize, Serialize};

/// The settings of each learner.
#[derive(Clone, Copy, Debug)]
pub struct EnsembleSettings {
    /// The penalty of logistic regression.
    pub ridge: f64,
    /// Those of LogitBoost.
    pub boost: BoostSettings,
    /// Those of the random forest.
    pub forest: ForestSettings,
}

/// Logistic regression, LogitBoost and a random forest, fitted to the same examples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ensemble {
    logistic: Logistic,
    boost: LogitBoost,
    forest: Forest,
}

impl Ensemble {
    /// Fits all three. The same examples always give the same model.
    pub fn fit(rows: &[&[f32]], labels: &[bool], settings: EnsembleSettings) -> Self {
        let (binned, mut rng) = (Binned::new(rows), fastrand::Rng::with_seed(1));
        Self {
            logistic: Logistic::fit(rows, labels, settings.ridge),
            boost: LogitBoost::fit(rows, &binned, labels, settings.boost, &mut rng),
            forest: Forest::fit(&binned, labels, settings.forest, &mut rng),
        }
    }

    /// The probabilities of logistic regression, LogitBoost and the forest, and then their mean.
    pub fn probabilities(&self, inputs: &[f32]) -> [f32; 4] {
        let logistic = self.logistic.probability(inputs);
        let (boost, forest) = (self.boost.probability(inputs), self.forest.probability(inputs));
        [logistic, boost, forest, (logistic + boost + forest) / 3.0]
    }

    /// Whether a stored ensemble can judge rows of this many inputs.
    pub fn is_valid(&self, inputs: usize) -> bool {
        self.logistic.is_valid(inputs)
            && self.boost.is_valid(inputs)
            && self.forest.is_valid(inputs)
    }
}
