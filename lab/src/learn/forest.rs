//! Random forests that give probabilities. Breiman 2001.

use super::tree::{self, Binned, Growth, Target};
use fastrand::Rng;
use opinio::internal::learn::ensemble::Forest;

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

/// Grows each tree on its own sample of the examples, drawn with replacement.
pub fn fit(binned: &Binned, labels: &[bool], settings: ForestSettings, rng: &mut Rng) -> Forest {
    let tree = |_| {
        let mut rows: Vec<u32> = (0..labels.len().min(settings.most_examples))
            .map(|_| rng.u32(..labels.len() as u32))
            .collect();
        rows.sort_unstable();
        let target = |row| Target { row, value: f32::from(labels[row as usize]), weight: 1.0 };
        let mut targets: Vec<Target> = rows.into_iter().map(target).collect();
        tree::grow(binned, &mut targets, settings.growth, rng)
    };
    Forest { trees: (0..settings.trees).map(tree).collect() }
}
