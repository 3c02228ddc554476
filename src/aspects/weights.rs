//! The weights of features, for two classes against a third.

use crate::collections::WeightTable;
use crate::collections::{Fingerprint, Sparse};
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
    table: WeightTable,
    pub transitions: [[f32; 3]; 3],
}

impl Weights {
    /// The weights, unless they are damaged.
    pub fn compile(stored: &StoredWeights) -> Option<Self> {
        let table = WeightTable::new(&stored.features.entries()?);
        let mut numbers = stored.transitions.as_flattened().iter().chain([&stored.step]);
        numbers.all(|number| number.abs() < 1e3).then_some(Self {
            step: stored.step,
            table,
            transitions: stored.transitions,
        })
    }

    /// The log odds of each class from the features that `describe` gives.
    #[inline(always)]
    pub fn log_odds(&self, describe: impl FnOnce(&mut Sum)) -> [f32; 3] {
        let mut sum = Sum { table: &self.table, total: [0.0; 2] };
        describe(&mut sum);
        [0.0, sum.total[0] * self.step, sum.total[1] * self.step]
    }
}

pub(super) struct Sum<'a> {
    table: &'a WeightTable,
    total: [f32; 2],
}

impl Sink for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, feature: Key, value: f32) {
        let weights = self.table.get(Fingerprint::of(feature));
        self.total[0] += f32::from(weights[0]) * value;
        self.total[1] += f32::from(weights[1]) * value;
    }
}
