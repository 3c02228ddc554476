//! Ridge logistic regression on dense inputs of any scale.

use super::newton::{self, Observation};
use super::sigmoid;
use serde::{Deserialize, Serialize};

/// A linear model of the log odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logistic {
    weights: Vec<f32>,
    intercept: f32,
}

impl Logistic {
    /// Fits a model. As in Weka, the `ridge` penalty, above 0, applies to standardized inputs.
    pub fn fit(rows: &[&[f32]], labels: &[bool], ridge: f64) -> Self {
        let spread = |input: usize| {
            let values = rows.iter().map(|row| f64::from(row[input]));
            let mean = values.clone().sum::<f64>() / rows.len() as f64;
            let squares: f64 = values.map(|value| (value - mean) * (value - mean)).sum();
            let deviation = (squares / rows.len() as f64).sqrt();
            (mean as f32, if deviation > 1e-9 { (1.0 / deviation) as f32 } else { 0.0 })
        };
        let spreads: Vec<_> = (0..rows.first().map_or(0, |row| row.len())).map(spread).collect();
        let observe = |(row, &label): (&&[f32], &bool)| {
            let standard = row.iter().zip(&spreads).map(|(x, (mean, scale))| (x - mean) * scale);
            let inputs: Vec<f32> = standard.chain([1.0]).collect();
            Observation { inputs, target: f32::from(label), weight: 1.0 }
        };
        let observations: Vec<_> = rows.iter().zip(labels).map(observe).collect();
        let mut weights = newton::fit(&observations, &vec![0.0; spreads.len() + 1], ridge);
        let mut intercept = weights.pop().unwrap_or_default();
        for (weight, (mean, scale)) in weights.iter_mut().zip(spreads) {
            *weight *= scale;
            intercept -= *weight * mean;
        }
        Self { weights, intercept }
    }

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
