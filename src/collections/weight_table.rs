//! A read-only table of weights whose look-up has no branch: half of a word's features are absent,
//! and no processor can guess which half.

use super::sparse::Fingerprint;

/// How many entries a look-up compares, and so the most that a bucket may hold.
const WINDOW: usize = 8;

/// Entries in the order of their fingerprints, and an index by the leading bits.
#[derive(Clone, Debug)]
pub struct WeightTable {
    /// The last 16 bits of a fingerprint, and then its two weights.
    entries: Vec<u32>,
    /// The first entry of each bucket.
    starts: Vec<u32>,
    /// A fingerprint's bucket is what this shift leaves of it.
    shift: u32,
}

impl WeightTable {
    /// The table of entries whose fingerprints rise.
    pub fn new(sorted: &[(Fingerprint, [i8; 2])]) -> Self {
        let fits = |shift: &u32| {
            sorted
                .chunk_by(|a, b| a.0.0 >> shift == b.0.0 >> shift)
                .all(|bucket| bucket.len() <= WINDOW)
        };
        let shift = (0..=12).rev().find(fits).unwrap_or(0);
        let mut starts = Vec::new();
        for (index, (fingerprint, _)) in (0..).zip(sorted) {
            starts.resize((fingerprint.0 >> shift) as usize + 1, index);
        }
        let entries = sorted.iter().map(|(fingerprint, weights)| {
            fingerprint.0 << 16 | u32::from(u16::from_le_bytes(weights.map(i8::cast_unsigned)))
        });
        Self { entries: entries.chain([0; WINDOW]).collect(), starts, shift }
    }

    /// A feature's weights, or zeros.
    #[inline(always)]
    pub fn get(&self, Fingerprint(fingerprint): Fingerprint) -> [i8; 2] {
        let start = self.starts.get((fingerprint >> self.shift) as usize);
        let window =
            start.and_then(|&start| self.entries.get(start as usize..)?.first_chunk::<WINDOW>());
        let Some(window) = window else { return [0; 2] };
        let matching = |&entry: &u32| if entry >> 16 == fingerprint & 0xFFFF { entry } else { 0 };
        (window.iter().map(matching).fold(0, |all, one| all | one) as u16)
            .to_le_bytes()
            .map(u8::cast_signed)
    }
}

#[cfg(test)]
mod tests {
    use super::{Fingerprint, WeightTable};

    #[test]
    fn crowded_and_lone_entries_are_all_found() {
        let fingerprints = (1..40).chain([5000, 1 << 24]);
        let entries: Vec<_> =
            fingerprints.zip(1..).map(|(key, n)| (Fingerprint(key), [n, -n])).collect();
        let table = WeightTable::new(&entries);
        entries.iter().for_each(|&(key, weights)| assert_eq!(table.get(key), weights));
        assert_eq!(table.get(Fingerprint(4999)), [0, 0]);
        assert_eq!(WeightTable::new(&[]).get(Fingerprint(1)), [0, 0]);
    }
}
