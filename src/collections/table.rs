//! A hash table of 48-bit keys and 16-bit values, one machine word to an entry.

use std::hint::select_unpredictable;

/// Open addressing with linear probing, at most half full. Keys are hashes already, and 0 marks an empty slot.
#[derive(Clone, Debug)]
pub struct Table {
    slots: Vec<u64>,
    length: usize,
}

impl Default for Table {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl Table {
    pub fn with_capacity(entries: usize) -> Self {
        Self { slots: vec![0; entries * 2 + 16], length: 0 }
    }

    /// Where the search for a key starts. That is the first of an aligned pair of slots.
    #[inline(always)]
    fn home(&self, key: u64) -> usize {
        2 * (((key >> 16) * (self.slots.len() / 2) as u64) >> 32) as usize
    }

    /// The slot that holds a key, or the empty one where it would go, and that slot's content.
    #[inline(always)]
    fn find(&self, key: u64) -> (usize, u64) {
        let mut index = self.home(key);
        loop {
            let slot = self.slots[index];
            // One branch for both ends of the search: whether a key is present is unpredictable.
            if (slot >> 16 ^ key).min(slot) == 0 {
                return (index, slot);
            }
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
    }

    /// The key's value, or 0.
    #[inline(always)]
    pub fn get(&self, key: u64) -> u16 {
        self.find(key).1 as u16
    }

    /// As [`Table::get`] without a branch, but 0 also for a key that lies more than one slot from its
    /// home. That is rare among the keys that were inserted first.
    #[inline(always)]
    pub fn get_near(&self, key: u64) -> u16 {
        let near: [u64; 2] = self.slots.as_chunks().0[self.home(key) / 2];
        // Only the key's own slot leaves nothing but a value.
        let rest = (near[0] ^ key << 16).min(near[1] ^ key << 16);
        select_unpredictable(rest >> 16 == 0, rest as u16, 0)
    }

    /// Makes the look-ups of some keys quick.
    #[cfg(feature = "analyze")]
    #[inline(always)]
    pub fn prefetch(&self, keys: impl Iterator<Item = u64>) {
        super::prefetch::prefetch(keys.map(|key| self.slots[self.home(key)] as u32));
    }

    /// Sets a key's value.
    #[inline]
    pub fn insert(&mut self, key: u64, value: u16) {
        if self.length * 2 >= self.slots.len() {
            self.grow();
        }
        let (index, slot) = self.find(key);
        self.slots[index] = key << 16 | u64::from(value);
        self.length += usize::from(slot == 0);
    }

    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_capacity(self.slots.len()));
        for slot in old.slots.into_iter().filter(|&slot| slot != 0) {
            self.insert(slot >> 16, slot as u16);
        }
    }

    /// Replaces every value.
    pub fn map_values(&mut self, replace: impl Fn(u16) -> u16) {
        for slot in self.slots.iter_mut().filter(|slot| **slot != 0) {
            *slot = *slot & !0xFFFF | u64::from(replace(*slot as u16));
        }
    }
}
