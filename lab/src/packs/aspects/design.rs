//! Collects the features of marked sentences, and fits weights that are small enough to ship.

use super::meanings::Meaning;
use crate::learn::chain::{self, Chain, Column, Position, Settings};
use opinio::internal::aspects::{Sink, StoredWeights};
use opinio::internal::learn::Cell;
use opinio::internal::text::{Key, KeyMap};

/// The log odds of one step of a stored weight.
const STEP: f32 = 1.0 / 16.0;
/// Dropout spares the features that have at least this share of the positions.
const STEADY: f32 = 0.3;

/// Which lemmas get weights under a template, whether or not a marked sentence has them.
pub struct Reach {
    pub template: Key,
    /// This many of the commonest lemmas.
    pub common: usize,
    /// Whether every noun does too.
    pub nouns: bool,
}

/// Examples, with their features numbered.
#[derive(Default)]
pub struct Design {
    chains: Vec<Chain>,
    /// Each feature, and the number of positions that have it.
    features: Vec<(Key, u32)>,
    columns: KeyMap<u32>,
    cells: Vec<Cell>,
    positions: Vec<Position>,
}

impl Sink for Design {
    fn add(&mut self, feature: Key, value: f32) {
        if value == 0.0 {
            return;
        }
        let column = self.column(feature);
        self.features[column as usize].1 += 1;
        self.cells.push(Cell { column, value });
    }
}

impl Design {
    fn column(&mut self, feature: Key) -> u32 {
        *self.columns.entry(feature).or_insert_with(|| {
            self.features.push((feature, 0));
            self.features.len() as u32 - 1
        })
    }

    /// Makes a position of the features that were added since the last.
    pub fn end_position(&mut self, class: usize) {
        self.positions.push(Position { cells: std::mem::take(&mut self.cells), class });
    }

    /// Makes an example of the positions since the last.
    pub fn end_chain(&mut self, weight: f32) {
        self.chains.push(Chain { positions: std::mem::take(&mut self.positions), weight });
    }

    /// Trains, keeps the `most` features whose own weights matter most, and trains those again.
    pub fn fit(
        mut self,
        meanings: &[Meaning],
        reaches: &[Reach],
        settings: Settings,
        most: usize,
    ) -> StoredWeights {
        let positions: usize = self.chains.iter().map(|chain| chain.positions.len()).sum();
        let column = |&(_, count): &(Key, u32)| Column {
            is_free: true,
            is_steady: count as f32 >= STEADY * positions as f32,
            shared: None,
        };
        let mut columns: Vec<Column> = self.features.iter().map(column).collect();
        for (group, reach) in reaches.iter().enumerate() {
            for (rank, meaning) in meanings.iter().enumerate() {
                if rank < reach.common || reach.nouns && meaning.is_noun {
                    let column = self.column(reach.template.then(meaning.lemma)) as usize;
                    columns.resize(self.features.len(), Column::default());
                    columns[column].shared = Some((group, &meaning.vector));
                }
            }
        }
        let own = chain::fit(&self.chains, &columns, settings).own;
        let worth = |column: usize| {
            own[column][0].abs().max(own[column][1].abs())
                * (self.features[column].1 as f32).sqrt().sqrt()
        };
        let mut ranked: Vec<usize> =
            (0..columns.len()).filter(|&column| columns[column].shared.is_none()).collect();
        ranked.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
        ranked.into_iter().skip(most).for_each(|column| columns[column].is_free = false);
        let field = chain::fit(&self.chains, &columns, settings);
        let steps =
            field.weights.iter().map(|pair| pair.map(|weight| (weight / STEP).round() as i8));
        let features = self.features.iter().map(|(feature, _)| *feature).zip(steps);
        StoredWeights {
            step: STEP,
            features: features
                .filter(|(_, steps)| steps.iter().any(|step| step.unsigned_abs() > 1))
                .collect(),
            transitions: field.transitions,
        }
    }
}
