//! Brings scattered memory into the processor's cache before it is needed.

/// Reads some numbers in a loop that does nothing else, so that their cache misses overlap. Wasm
/// has no instruction for it.
#[inline(always)]
pub fn prefetch(numbers: impl Iterator<Item = u32>) {
    std::hint::black_box(numbers.fold(0, |all, number| all | number));
}
