//! LogitBoost for two classes. Friedman, Hastie and Tibshirani 2000, algorithm 3.

use super::tree::{self, Binned, Growth, Target};
use fastrand::Rng;
use opinio::internal::learn::ensemble::LogitBoost;
use opinio::internal::learn::sigmoid;

/// The working response is clipped here, as in Weka, or a confident mistake would own a round.
const MOST_RESPONSE: f32 = 3.0;

/// The length and the step of boosting.
#[derive(Clone, Copy, Debug)]
pub struct BoostSettings {
    /// How many trees are added.
    pub rounds: usize,
    /// The share of each Newton step that is taken.
    pub shrinkage: f32,
    /// The share of the examples, drawn at random, that each tree sees.
    pub example_share: f32,
    /// How far each tree grows.
    pub growth: Growth,
}

/// Fits each tree to a Newton step on the log loss. `binned` holds the same `rows`.
pub fn fit(
    rows: &[&[f32]],
    binned: &Binned,
    labels: &[bool],
    settings: BoostSettings,
    rng: &mut Rng,
) -> LogitBoost {
    let mut log_odds = vec![0.0; rows.len()];
    let round = |_| {
        let target = |row: usize| {
            let residual = f32::from(labels[row]) - sigmoid(log_odds[row]);
            let response = (1.0 / (1.0 - residual.abs())).min(MOST_RESPONSE);
            let value = if labels[row] { response } else { -response };
            Target { row: row as u32, value, weight: residual / value }
        };
        let drawn = (0..rows.len()).filter(|_| rng.f32() < settings.example_share);
        let mut targets: Vec<Target> = drawn.map(target).collect();
        let tree = tree::grow(binned, &mut targets, settings.growth, rng);
        for (log_odds, row) in log_odds.iter_mut().zip(rows) {
            *log_odds += settings.shrinkage * tree.predict(row);
        }
        tree
    };
    LogitBoost { trees: (0..settings.rounds).map(round).collect(), shrinkage: settings.shrinkage }
}
