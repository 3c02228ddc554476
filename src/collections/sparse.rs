//! A compact stored form for tables that are looked up by [`Key`].

use crate::text::Key;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The first 24 bits of a key, plus one. A table of 30,000 mistakes one absent key in 500 for its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    pub(super) const LAST: u32 = 1 << 24;

    /// A key's fingerprint, which is never 0.
    #[inline(always)]
    pub const fn of(key: Key) -> Self {
        Self((key.0 >> 40) as u32 + 1)
    }
}

/// Values by fingerprint. Only the gaps between fingerprints are stored: under two bytes each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sparse<V> {
    gaps: Vec<u32>,
    values: Vec<V>,
}

impl<V: Copy> Sparse<V> {
    /// The values, in the order of the entries.
    pub fn values(&self) -> &[V] {
        &self.values
    }

    /// The entries, or `None` if they are out of order or out of range.
    pub fn entries(&self) -> Option<Vec<(Fingerprint, V)>> {
        let mut last = 0u32;
        let entries = self.gaps.iter().zip(&self.values).map(|(&gap, &value)| {
            last = last.checked_add(gap).filter(|&next| gap > 0 && next <= Fingerprint::LAST)?;
            Some((Fingerprint(last), value))
        });
        entries.collect::<Option<_>>().filter(|_| self.gaps.len() == self.values.len())
    }
}

/// Of two keys with one fingerprint, the first keeps its value.
impl<V> FromIterator<(Key, V)> for Sparse<V> {
    fn from_iter<I: IntoIterator<Item = (Key, V)>>(entries: I) -> Self {
        let mut sorted = BTreeMap::new();
        for (key, value) in entries {
            sorted.entry(Fingerprint::of(key).0).or_insert(value);
        }
        let mut last = 0;
        let gaps = sorted.keys().map(|&next| next - std::mem::replace(&mut last, next)).collect();
        Self { gaps, values: sorted.into_values().collect() }
    }
}
