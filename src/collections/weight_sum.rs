//! Sums the weights of features, which lie two to a value in a [`SparseTable`].

use super::sparse::Fingerprint;
use super::sparse_table::SparseTable;
use crate::text::Key;

/// How many features are looked up together.
const BATCH: usize = 64;

/// Two weights as a value.
pub fn from_weights(weights: [i8; 2]) -> u16 {
    u16::from_le_bytes(weights.map(i8::cast_unsigned))
}

/// The reverse of [`from_weights`].
#[inline(always)]
pub fn to_weights(value: u16) -> [i8; 2] {
    [value as i8, (value >> 8) as i8]
}

/// A weighted sum of features. They are looked up many at a time, each step for all of them, so
/// that their cache misses overlap.
pub struct WeightSum<'a> {
    table: &'a SparseTable,
    waiting: [Waiting; BATCH],
    count: usize,
    total: [f32; 2],
}

#[derive(Clone, Copy)]
struct Waiting {
    fingerprint: Fingerprint,
    value: f32,
    /// The place of its entry, and then the entry.
    found: u32,
}

impl<'a> WeightSum<'a> {
    /// A sum of nothing.
    pub fn new(table: &'a SparseTable) -> Self {
        let waiting = [Waiting { fingerprint: Fingerprint(0), value: 0.0, found: 0 }; BATCH];
        Self { table, waiting, count: 0, total: [0.0; 2] }
    }

    /// Adds a feature's weights, times a value.
    #[inline(always)]
    pub fn add(&mut self, feature: Key, value: f32) {
        let waiting = &mut self.waiting[self.count % BATCH];
        (waiting.fingerprint, waiting.value) = (Fingerprint::of(feature), value);
        self.count += 1;
        if self.count == BATCH {
            self.settle();
        }
    }

    /// The sum so far. It then starts again.
    #[inline(always)]
    pub fn take(&mut self) -> [f32; 2] {
        self.settle();
        std::mem::take(&mut self.total)
    }

    #[inline(never)]
    fn settle(&mut self) {
        let (table, mut total) = (self.table, self.total);
        let waiting = &mut self.waiting[..std::mem::take(&mut self.count)];
        waiting.iter_mut().for_each(|one| one.found = table.find(one.fingerprint));
        waiting.iter_mut().for_each(|one| one.found = table.entry(one.found));
        for &mut Waiting { fingerprint, value, found } in waiting {
            let weights = to_weights(SparseTable::value(fingerprint, found));
            total = [0, 1].map(|side| total[side] + f32::from(weights[side]) * value);
        }
        self.total = total;
    }
}

#[cfg(test)]
mod tests {
    use super::super::sparse::Sparse;
    use super::*;

    #[test]
    fn a_sum_of_any_length_has_the_weights_of_its_stored_features() {
        let mut random = fastrand::Rng::with_seed(1);
        // Keys 0, 2, 4 and so on are stored, close enough together to fill their rows.
        let key = |number: usize| Key((number as u64 * 37) << 40);
        let weights: Vec<_> = (0..20_000).map(|_| [random.i8(..), random.i8(..)]).collect();
        let stored: Sparse<_> = (0..).step_by(2).map(key).zip(weights.iter().copied()).collect();
        let table = SparseTable::compile(&stored, |_, weights| from_weights(weights)).unwrap();
        let mut sum = WeightSum::new(&table);
        for length in 0..3 * BATCH {
            let mut expected = [0.0; 2];
            for _ in 0..length {
                let number = random.usize(..2 * weights.len());
                sum.add(key(number), 0.5);
                let own = if number.is_multiple_of(2) { weights[number / 2] } else { [0; 2] };
                expected = [0, 1].map(|side| expected[side] + 0.5 * f32::from(own[side]));
            }
            assert_eq!(sum.take(), expected);
        }
    }
}
