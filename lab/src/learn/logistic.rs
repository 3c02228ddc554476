//! Ridge logistic regression on dense inputs of any scale.

use opinio::internal::learn::logistic::Logistic;
use opinio::internal::learn::newton::{self, Observation};

/// Fits a model. As in Weka, the `ridge` penalty, above 0, applies to standardized inputs.
pub fn fit(rows: &[&[f32]], labels: &[bool], ridge: f64) -> Logistic {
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
    Logistic { weights, intercept }
}
