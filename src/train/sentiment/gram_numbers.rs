//! Counts the grams of the training texts, and numbers those that are common enough.
//!
//! Both tables are far larger than the processor's cache. Each loop here takes a whole text's grams
//! and does one thing to them, so that the cache misses overlap.

use crate::collections::{prefetch, scramble};
use crate::sentiment::linear::features::{Gram, Occurrence};
use crate::sentiment::vocabulary::WordId;

fn slot(gram: Gram, slots: usize) -> usize {
    (scramble(gram.0) >> (64 - slots.ilog2())) as usize
}

/// Counts grams in a hashed table of bytes. A collision only lets a rare gram through.
pub struct GramCounts(Vec<u8>);

impl GramCounts {
    pub fn new(text_bytes: usize) -> Self {
        Self(vec![0; text_bytes.clamp(1 << 16, 1 << 26).next_power_of_two()])
    }

    pub fn add(&mut self, grams: &[Occurrence]) {
        let counts = self.0.as_mut_slice();
        prefetch(grams.iter().map(|found| counts[slot(found.gram, counts.len())].into()));
        for found in grams {
            let count = &mut counts[slot(found.gram, counts.len())];
            *count = count.saturating_add(1);
        }
    }

    /// Numbers, from `first` on, which is above 0, for the grams that were counted at least `least` times.
    pub fn into_numbers(self, least: u8, first: u32) -> GramNumbers {
        let bits = |counts: &[u8; 8]| {
            (0..8).fold(0, |bits, at| bits | u8::from(counts[at] >= least) << at)
        };
        let common: Vec<u8> = self.0.as_chunks().0.iter().map(bits).collect();
        let expected: usize = common.iter().map(|bits| bits.count_ones() as usize).sum();
        let slots = vec![Slot::default(); (2 * expected).max(16).next_power_of_two()];
        GramNumbers { common, slots, grams: Vec::with_capacity(expected), first }
    }
}

/// A gram's three parts and its number, which is 0 in an empty slot.
#[derive(Clone, Copy, Default)]
struct Slot {
    parts: [WordId; 3],
    number: u32,
}

/// Numbers grams in the order in which they are met.
pub struct GramNumbers {
    /// A bit for each slot of the counts.
    common: Vec<u8>,
    /// By linear probing, at most three quarters full.
    slots: Vec<Slot>,
    first: u32,
    /// The grams so far.
    pub grams: Vec<Gram>,
}

impl GramNumbers {
    /// The index of the term and the number of each of the common grams, in their order.
    pub fn number_common(&mut self, grams: &[Occurrence], numbered: &mut Vec<(u32, u32)>) {
        let common = self.common.as_slice();
        prefetch(grams.iter().map(|found| common[slot(found.gram, common.len())].into()));
        numbered.resize(grams.len(), (0, 0));
        let mut kept = 0;
        for (index, found) in (0..).zip(grams) {
            let slot = slot(found.gram, 8 * self.common.len());
            numbered[kept] = (found.term as u32, index);
            kept += usize::from(self.common[slot / 8] >> (slot % 8) & 1);
        }
        numbered.truncate(kept);
        let gram = |place: u32| grams[place as usize].gram;
        let slots = self.slots.as_slice();
        prefetch(numbered.iter().map(|&(_, at)| slots[slot(gram(at), slots.len())].number));
        numbered.iter_mut().for_each(|(_, place)| *place = self.number(gram(*place)));
    }

    /// The number of any gram.
    #[inline(always)]
    pub fn number(&mut self, gram: Gram) -> u32 {
        match self.slots[self.find(gram)].number {
            0 => self.insert(gram),
            number => number,
        }
    }

    /// The slot that holds a gram, or the empty one where it would go.
    #[inline(always)]
    fn find(&self, gram: Gram) -> usize {
        let mut at = slot(gram, self.slots.len());
        while self.slots[at].number != 0 && self.slots[at].parts != gram.parts() {
            at = (at + 1) & (self.slots.len() - 1);
        }
        at
    }

    #[inline(never)]
    fn insert(&mut self, gram: Gram) -> u32 {
        let mut new = self.grams.len()..self.grams.len() + 1;
        self.grams.push(gram);
        if 4 * self.grams.len() > 3 * self.slots.len() {
            (self.slots, new.start) = (vec![Slot::default(); 2 * self.slots.len()], 0);
        }
        for (number, &gram) in (self.first + new.start as u32..).zip(&self.grams[new]) {
            let at = self.find(gram);
            self.slots[at] = Slot { parts: gram.parts(), number };
        }
        self.first + self.grams.len() as u32 - 1
    }
}
