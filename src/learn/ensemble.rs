//! The mean of three learners. Chetviorkin and Loukachevitch 2012, section 3.6.

use super::logistic::Logistic;
use super::sigmoid::sigmoid;
use super::tree::Tree;
use serde::{Deserialize, Serialize};

/// Logistic regression, LogitBoost and a random forest, fitted to the same examples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ensemble {
    /// The first.
    pub logistic: Logistic,
    /// The second.
    pub boost: LogitBoost,
    /// The third.
    pub forest: Forest,
}

impl Ensemble {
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

/// Trees whose leaves hold the share of positive examples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forest {
    /// The trees.
    pub trees: Vec<Tree>,
}

impl Forest {
    /// The probability of the positive class: the mean over the trees.
    pub fn probability(&self, inputs: &[f32]) -> f32 {
        let sum: f32 = self.trees.iter().map(|tree| tree.predict(inputs)).sum();
        (sum / self.trees.len() as f32).clamp(0.0, 1.0)
    }

    /// Whether a stored forest can judge rows of this many inputs.
    pub fn is_valid(&self, inputs: usize) -> bool {
        !self.trees.is_empty() && self.trees.iter().all(|tree| tree.is_valid(inputs))
    }
}

/// Trees whose sum is the log odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogitBoost {
    /// The trees.
    pub trees: Vec<Tree>,
    /// The factor of their sum.
    pub shrinkage: f32,
}

impl LogitBoost {
    /// The probability of the positive class.
    pub fn probability(&self, inputs: &[f32]) -> f32 {
        sigmoid(self.shrinkage * self.trees.iter().map(|tree| tree.predict(inputs)).sum::<f32>())
    }

    /// Whether a stored model can judge rows of this many inputs.
    pub fn is_valid(&self, inputs: usize) -> bool {
        self.shrinkage.is_finite() && self.trees.iter().all(|tree| tree.is_valid(inputs))
    }
}
