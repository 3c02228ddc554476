//! A fitted logistic regression on dense inputs.

use super::sigmoid;
use serde::{Deserialize, Serialize};

/// A linear model of the log odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logistic {
    /// One for each input.
    pub weights: Vec<f32>,
    /// The log odds where every input is 0.
    pub intercept: f32,
}

impl Logistic {
    /// The probability of the positive class.
    pub fn probability(&self, inputs: &[f32]) -> f32 {
        sigmoid(self.log_odds(inputs))
    }

    /// Its log odds.
    pub fn log_odds(&self, inputs: &[f32]) -> f32 {
        let terms = self.weights.iter().zip(inputs).map(|(weight, input)| weight * input);
        self.intercept + terms.sum::<f32>()
    }

    /// Whether a stored model can judge rows of this many inputs.
    pub fn is_valid(&self, inputs: usize) -> bool {
        let mut numbers = self.weights.iter().chain([&self.intercept]);
        self.weights.len() == inputs && numbers.all(|number| number.abs() < 1e12)
    }
}
