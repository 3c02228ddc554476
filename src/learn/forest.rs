//! Random forests that give probabilities. Breiman 2001.

use super::tree::{Binned, Growth, Target, Tree};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The size of a forest.
#[derive(Clone, Copy, Debug)]
pub struct ForestSettings {
    /// How many trees vote.
    pub trees: usize,
    /// The most examples in a tree's bootstrap sample, which bounds the size of the model.
    pub most_examples: usize,
    /// How far each tree grows.
    pub growth: Growth,
}

/// Trees whose leaves hold the share of positive examples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forest {
    trees: Vec<Tree>,
}

impl Forest {
    /// Grows each tree on its own sample of the examples, drawn with replacement.
    pub fn fit(binned: &Binned, labels: &[bool], settings: ForestSettings, rng: &mut Rng) -> Self {
        let tree = |_| {
            let mut rows: Vec<u32> = (0..labels.len().min(settings.most_examples))
                .map(|_| rng.u32(..labels.len() as u32))
                .collect();
            rows.sort_unstable();
            let target = |row| Target { row, value: f32::from(labels[row as usize]), weight: 1.0 };
            let mut targets: Vec<Target> = rows.into_iter().map(target).collect();
            Tree::grow(binned, &mut targets, settings.growth, rng)
        };
        Self { trees: (0..settings.trees).map(tree).collect() }
    }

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
