//! Chooses a node's test: the best gain ratio among the tests of at least average gain.

use super::nodes::Test;
use crate::learn::dataset::{ClassCounts, ColumnValue, Level, tally};
use crate::learn::{Attribute, Dataset};

/// Gains that differ by less than this are equal.
const EPSILON: f64 = 1e-6;
/// No threshold falls between values that differ by less than this.
const LEAST_GAP: f64 = 1e-5;

/// Entropies of counts, from a table of n log2 n.
pub(super) struct Entropy(Vec<f64>);

impl Entropy {
    pub fn up_to(instances: usize) -> Self {
        Self((0..=instances).map(|n| n as f64 * libm::log2(n.max(1) as f64)).collect())
    }

    /// The bits that it takes to tell the class of all these instances.
    pub fn bits(&self, [negative, positive]: ClassCounts) -> f64 {
        self.term(negative + positive) - self.term(negative) - self.term(positive)
    }

    fn term(&self, count: u32) -> f64 {
        self.0[count as usize]
    }
}

pub(super) fn size(counts: ClassCounts) -> u32 {
    counts[0] + counts[1]
}

pub(super) fn less(whole: ClassCounts, part: ClassCounts) -> ClassCounts {
    [whole[0] - part[0], whole[1] - part[1]]
}

/// For each boundary between levels, the index of the level below it and the counts up to there.
pub(super) fn boundaries(levels: &[Level]) -> impl Iterator<Item = (usize, ClassCounts)> {
    (0..levels.len().saturating_sub(1)).scan([0, 0], |below: &mut ClassCounts, index| {
        *below = [below[0] + levels[index].counts[0], below[1] + levels[index].counts[1]];
        Some((index, *below))
    })
}

struct CandidateSplit {
    test: Test,
    /// In bits for each instance.
    gain: f64,
    /// The entropy of the branches' sizes.
    split_information: f64,
}

/// What choosing tests needs at every node.
pub(super) struct SplitFinder<'a> {
    data: &'a Dataset,
    min_leaf: u32,
    entropy: Entropy,
    levels: Vec<Level>,
}

impl<'a> SplitFinder<'a> {
    pub fn new(data: &'a Dataset, min_leaf: u32) -> Self {
        Self { data, min_leaf, entropy: Entropy::up_to(data.len()), levels: Vec::new() }
    }

    /// The column and test for a node with these sorted entries, or nothing for a leaf. A numeric
    /// test's threshold lies midway between two values.
    pub fn choose(&mut self, entries: &[ColumnValue], total: ClassCounts) -> Option<(u32, Test)> {
        if total.contains(&0) || size(total) / 2 < self.min_leaf {
            return None;
        }
        let mut candidates = Vec::new();
        let (mut gains, mut averaged) = (0.0, 0.0);
        let columns = entries.chunk_by(|entry, next| entry.column == next.column);
        for column in columns.filter(|column| column.len() >= self.min_leaf as usize) {
            tally(column, total, &mut self.levels);
            let (candidate, many_valued) = match self.data.attributes()[column[0].column as usize] {
                Attribute::Numeric => (self.numeric(total), false),
                Attribute::Nominal(count) => {
                    let many_valued = count > 2 && f64::from(count) >= 0.3 * self.data.len() as f64;
                    (self.nominal(total, count), many_valued)
                }
            };
            if let Some(candidate) = candidate {
                if !many_valued {
                    gains += candidate.gain;
                    averaged += 1.0;
                }
                candidates.push((column[0].column, candidate));
            }
        }
        let least_gain = gains / f64::max(averaged, 1.0) - 1e-3;
        let (mut best, mut best_ratio) = (None, 0.0);
        for (column, CandidateSplit { test, gain, split_information }) in candidates {
            if gain >= least_gain && gain / split_information > best_ratio + EPSILON {
                (best, best_ratio) = (Some((column, test)), gain / split_information);
            }
        }
        best
    }

    fn nominal(&self, total: ClassCounts, categories: u16) -> Option<CandidateSplit> {
        let branches = || self.levels.iter().map(|level| level.counts);
        branches().filter(|&counts| size(counts) >= self.min_leaf).nth(1)?;
        let instances = f64::from(size(total));
        let remaining: f64 = branches().map(|counts| self.entropy.bits(counts)).sum();
        let sizes: f64 = branches().map(|counts| self.entropy.term(size(counts))).sum();
        Some(CandidateSplit {
            test: Test::Category(categories),
            gain: (self.entropy.bits(total) - remaining) / instances,
            split_information: (self.entropy.term(size(total)) - sizes) / instances,
        })
    }

    fn numeric(&self, total: ClassCounts) -> Option<CandidateSplit> {
        let (instances, before) = (f64::from(size(total)), self.entropy.bits(total));
        let least = (0.05 * instances).min(25.0).max(f64::from(self.min_leaf));
        let (mut tried, mut saved, mut best) = (0.0, 0.0, None);
        for (index, below) in boundaries(&self.levels) {
            let above = less(total, below);
            let [low, high] = [index, index + 1].map(|at| f64::from(self.levels[at].value));
            if low + LEAST_GAP < high && f64::from(size(below).min(size(above))) + EPSILON > least {
                tried += 1.0;
                let bits = before - self.entropy.bits(below) - self.entropy.bits(above);
                if bits > saved + EPSILON * instances {
                    (saved, best) = (bits, Some((low, high, [size(below), size(above)])));
                }
            }
        }
        let (low, high, sizes) = best?;
        // Naming the threshold costs bits too: Quinlan 1996, section 3.
        let gain = (saved - libm::log2(tried)) / instances;
        let middle = (((low + high) / 2.0) as f32).min((high as f32).next_down());
        (gain > EPSILON).then(|| CandidateSplit {
            test: Test::Above(middle),
            gain,
            split_information: self.entropy.bits(sizes) / instances,
        })
    }
}
