//! A small Bloom filter that keeps most absent keys away from a large table.

/// Two bits in one machine word for each key. It stays in the processor's cache, as a table of
/// n-grams does not.
#[derive(Clone, Debug)]
pub struct Filter(Vec<u64>);

impl Filter {
    /// A filter that lets under a tenth of the absent keys through while it holds up to `keys`.
    pub fn with_capacity(keys: usize) -> Self {
        Self(vec![0; (keys / 12).next_power_of_two()])
    }

    #[inline(always)]
    fn place(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        ((hash >> 36) as usize & (self.0.len() - 1), 1 << (hash >> 58) | 1 << (hash >> 52 & 63))
    }

    pub fn insert(&mut self, key: u64) {
        let (index, bits) = self.place(key);
        self.0[index] |= bits;
    }

    /// False only if the key is absent.
    #[inline(always)]
    pub fn may_hold(&self, key: u64) -> bool {
        let (index, bits) = self.place(key);
        self.0[index] & bits == bits
    }
}
