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

#[cfg(test)]
mod tests {
    #[test]
    fn the_greatest_comes_first_and_ties_keep_their_order() {
        let order: Vec<_> = super::ranked([1.0, -2.0, 3.5, 0.0, 1.0, -0.5].into_iter()).collect();
        assert_eq!(order, [2, 0, 4, 3, 5, 1]);
    }
}
