//! One sort for many rankings, since each kind of sort adds kilobytes to the wasm.

/// The indices of some values, the greatest first and equal ones in their order.
pub fn ranked(values: impl Iterator<Item = f32>) -> impl Iterator<Item = usize> {
    // The bits of a number, turned so that they fall as it rises.
    let turned = |bits: u32| if bits >> 31 == 0 { !bits & u32::MAX >> 1 } else { bits };
    let keyed =
        values.zip(0..).map(|(value, index)| u64::from(turned(value.to_bits())) << 32 | index);
    let mut keyed: Vec<u64> = keyed.collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|key| key as u32 as usize)
}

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

#[cfg(test)]
mod tests {
    #[test]
    fn the_greatest_comes_first_and_ties_keep_their_order() {
        let order: Vec<_> = super::ranked([1.0, -2.0, 3.5, 0.0, 1.0, -0.5].into_iter()).collect();
        assert_eq!(order, [2, 0, 4, 3, 5, 1]);
    }
}
