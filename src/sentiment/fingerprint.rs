//! Short hashes of features, which small models store in place of words.

use crate::text::Key;

/// In a model of 30,000 features, one stranger in 500 is taken for a member.
const BITS: u32 = 24;

/// A feature's fingerprint.
#[inline]
pub fn of(feature: Key) -> u32 {
    (feature.0 >> (64 - BITS)) as u32
}

/// Ascending fingerprints as the steps between them, which take about two bytes each.
#[cfg(feature = "train")]
pub fn to_steps(ascending: impl IntoIterator<Item = u32>) -> Vec<u32> {
    ascending
        .into_iter()
        .scan(0, |last, print| Some(print - std::mem::replace(last, print)))
        .collect()
}

/// The fingerprints that [`to_steps`] was given.
pub fn from_steps(steps: &[u32]) -> impl Iterator<Item = u32> {
    steps.iter().scan(0_u32, |print, &step| {
        *print = print.wrapping_add(step);
        Some(*print)
    })
}
