//! Stable sorts that share the machine code of [`ranked`], since each other kind adds kilobytes to the wasm.

use crate::collections::ranked;

/// The values by rising key.
pub fn ascending<T: Copy>(values: &[T], key: impl Fn(&T) -> u32) -> Vec<T> {
    let keyed = values.iter().zip(0..).map(|(value, index)| u64::from(key(value)) << 32 | index);
    let mut keyed: Vec<u64> = keyed.collect();
    keyed.sort_unstable();
    keyed.iter().map(|&key| values[key as u32 as usize]).collect()
}

/// The `most` values of the highest scores, best first.
pub fn highest<T: Copy>(values: &[T], most: usize, score: impl Fn(&T) -> f32) -> Vec<T> {
    ranked(values.iter().map(score)).take(most).map(|index| values[index]).collect()
}
