//! The weights of features, for two classes against a third.

use crate::collections::{Fingerprint, Sparse, SparseTable, WeightSum, from_weights, to_weights};
use crate::text::Key;
use serde::{Deserialize, Serialize};

/// Takes the features of a word or a term: training collects them, and a finder adds their weights.
pub trait Sink {
    /// Takes a feature with its value.
    fn add(&mut self, feature: Key, value: f32);
}

/// Weights as a pack stores them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredWeights {
    /// The log odds that one step of a weight stands for.
    pub step: f32,
    /// The weights of each feature.
    pub features: Sparse<[i8; 2]>,
    /// The log odds that the class of one word adds to each class of the next. A term's polarity
    /// has no word before it, which counts as class 0.
    pub transitions: [[f32; 3]; 3],
}

#[derive(Clone, Debug)]
pub(super) struct Weights {
    step: f32,
    table: SparseTable,
    pub transitions: [[f32; 3]; 3],
}

impl Weights {
    /// The weights, unless they are damaged.
    pub fn compile(stored: &StoredWeights) -> Option<Self> {
        let table = SparseTable::compile(&stored.features, |_, weights| from_weights(weights))?;
        let mut numbers = stored.transitions.as_flattened().iter().chain([&stored.step]);
        numbers.all(|number| number.abs() < 1e3).then_some(Self {
            step: stored.step,
            table,
            transitions: stored.transitions,
        })
    }

    /// A sum of no features.
    pub fn sum(&self) -> WeightSum<'_> {
        WeightSum::new(&self.table)
    }

    /// The log odds of each class from the features in a sum, which is emptied.
    #[inline(always)]
    pub fn log_odds(&self, sum: &mut WeightSum) -> [f32; 3] {
        let [first, second] = sum.take();
        [0.0, first * self.step, second * self.step]
    }

    /// What one feature adds to the log odds of the first class.
    #[inline(always)]
    pub fn of(&self, feature: Key) -> f32 {
        f32::from(to_weights(self.table.get(Fingerprint::of(feature)))[0]) * self.step
    }
}

impl Sink for WeightSum<'_> {
    #[inline(always)]
    fn add(&mut self, feature: Key, value: f32) {
        WeightSum::add(self, feature, value);
    }
}
