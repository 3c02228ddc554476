//! The weights of a model's grams, in a table small enough to stay in the processor's cache.

use super::features::Gram;
use super::head::Pair;
use crate::collections::{Filter, prefetch, scramble};
use wide::i32x4;

/// How many of the low bits of a [`Probe`] are the caller's.
pub const TAG_BITS: u32 = 26;

/// Four entries, filled from the first: 16 bits of a gram's hash and its two weights, or 0.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
struct Bucket([i32; 4]);

impl Bucket {
    /// A bit for each entry that has a fingerprint or is empty.
    #[inline(always)]
    fn ends(self, fingerprint: i32) -> u32 {
        let entries = i32x4::from_array(self.0);
        let found = (entries >> 16_u32).simd_eq(i32x4::splat(fingerprint));
        (found | entries.simd_eq(i32x4::splat(0))).to_bitmask()
    }
}

/// The hash by which a gram is looked up, with a tag of the caller's in the bits that it leaves free.
#[derive(Clone, Copy, Debug, Default)]
pub struct Probe(u64);

impl Probe {
    #[inline(always)]
    pub fn new(gram: Gram, tag: usize) -> Self {
        Self(scramble(gram.0) >> TAG_BITS << TAG_BITS | tag as u64)
    }

    #[inline(always)]
    pub fn tag(self) -> usize {
        self.0 as usize % (1 << TAG_BITS)
    }

    #[inline(always)]
    fn home(self, buckets: usize) -> usize {
        (((self.0 >> 42) * buckets as u64) >> 22) as usize
    }

    #[inline(always)]
    fn fingerprint(self) -> i32 {
        i32::from((self.0 >> TAG_BITS) as i16)
    }
}

/// A Bloom filter in front of fingerprints. Together they take a few in a million absent grams
/// for present ones, and about one stored gram in 50,000 shares its entry with another.
#[derive(Clone, Debug)]
pub struct Grams {
    filter: Filter<8192>,
    /// A gram whose own bucket is full goes to the next that is not.
    buckets: Vec<Bucket>,
}

impl Grams {
    #[inline(never)]
    pub fn new(grams: impl ExactSizeIterator<Item = (Gram, Pair<i8>)>) -> Self {
        let mut filter = Filter::default();
        let mut buckets = vec![Bucket::default(); grams.len() / 2 + 64];
        for (gram, Pair { polarity, neutrality }) in grams {
            let probe = Probe::new(gram, 0);
            filter.insert(probe.0);
            let weights = u16::from_le_bytes([polarity as u8, neutrality as u8]);
            let (bucket, lane) = find(&buckets, probe);
            buckets[bucket].0[lane] = probe.fingerprint() << 16 | i32::from(weights);
        }
        Self { filter, buckets }
    }

    /// Whether a gram passes the filter, as it must before it is looked up.
    #[inline(always)]
    pub fn may_hold(&self, probe: Probe) -> bool {
        self.filter.may_hold(probe.0)
    }

    /// Calls `visit` with the tag and the weights of each probe. An absent gram weighs 0.
    #[inline(always)]
    pub fn look_up(&self, probes: &[Probe], mut visit: impl FnMut(usize, Pair<i8>)) {
        let buckets = self.buckets.as_slice();
        prefetch(probes.iter().map(|probe| buckets[probe.home(buckets.len())].0[0] as u32));
        for &probe in probes {
            let (bucket, lane) = find(buckets, probe);
            let entry = buckets[bucket].0[lane];
            visit(probe.tag(), Pair { polarity: entry as i8, neutrality: (entry >> 8) as i8 });
        }
    }
}

/// The bucket and lane of a gram's entry, or of the empty one where it would go.
#[inline(always)]
fn find(buckets: &[Bucket], probe: Probe) -> (usize, usize) {
    let mut index = probe.home(buckets.len());
    loop {
        // One branch for both ends of the search: whether a gram is present is unpredictable.
        let ends = buckets[index].ends(probe.fingerprint());
        if ends != 0 {
            return (index, ends.trailing_zeros() as usize % 4);
        }
        index = if index + 1 == buckets.len() { 0 } else { index + 1 };
    }
}
