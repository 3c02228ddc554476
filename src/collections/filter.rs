//! A small Bloom filter that keeps most absent keys away from a large table.

/// The hash of a number, whose highest bits depend on all of it.
#[inline(always)]
pub fn scramble(number: u64) -> u64 {
    number.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Two bits in one machine word for each key. It stays in the processor's cache, as a table of
/// n-grams does not. A key is a hash, of which the highest bits are used.
/// Under a tenth of the absent keys get through while there are up to twelve keys to a word.
#[derive(Clone, Debug)]
pub struct Filter<const WORDS: usize>(Box<[u64; WORDS]>);

impl<const WORDS: usize> Default for Filter<WORDS> {
    fn default() -> Self {
        Self(vec![0; WORDS].try_into().expect("it has that length"))
    }
}

impl<const WORDS: usize> Filter<WORDS> {
    #[inline(always)]
    fn place(key: u64) -> (usize, [u32; 2]) {
        (
            (key >> (u64::BITS - WORDS.ilog2())) as usize,
            [(key >> 44) as u32 % 64, (key >> 38) as u32 % 64],
        )
    }

    pub fn insert(&mut self, key: u64) {
        let (index, [first, second]) = Self::place(key);
        self.0[index] |= 1 << first | 1 << second;
    }

    /// False only if the key is absent.
    #[inline(always)]
    pub fn may_hold(&self, key: u64) -> bool {
        let (index, [first, second]) = Self::place(key);
        let word = self.0[index];
        word >> first & word >> second & 1 != 0
    }
}
