//! A read-only table by fingerprint whose look-up has no branch: half of a word's features are absent,
//! and no processor can guess which half.

use super::sparse::{Fingerprint, Sparse};
use std::hint::select_unpredictable;

/// The low bits of a fingerprint are its column, and the others its row.
const COLUMN_BITS: u32 = 11;
const COLUMNS: usize = 1 << COLUMN_BITS;
const ROWS: usize = (Fingerprint::LAST >> COLUMN_BITS) as usize + 1;

/// Sparse rows that are slid into one another's gaps (Tarjan and Yao 1979).
#[derive(Clone, Debug)]
pub struct SparseTable {
    /// A row's number, and then a value.
    entries: Vec<u32>,
    /// Where each row starts.
    starts: Box<[u32; ROWS]>,
}

impl SparseTable {
    /// The table of some stored entries, unless they are damaged. `value` is given each one's index too.
    pub fn compile<V: Copy>(stored: &Sparse<V>, value: impl Fn(usize, V) -> u16) -> Option<Self> {
        let entries = stored.entries()?.into_iter().enumerate();
        Some(Self::new(&entries.map(|(at, (key, own))| (key, value(at, own))).collect::<Vec<_>>()))
    }

    /// The table of entries whose fingerprints rise.
    fn new(sorted: &[(Fingerprint, u16)]) -> Self {
        const SIZES: usize = 8;
        let mut starts: Box<[u32; ROWS]> = vec![0; ROWS].try_into().expect("it has that length");
        // Short rows fill the gaps between long ones, so each size has its own search.
        let mut rows: [Vec<_>; SIZES] = Default::default();
        for row in sorted.chunk_by(|a, b| place(a.0).0 == place(b.0).0) {
            rows[row.len().min(SIZES) - 1].push(row);
        }
        let mut entries = vec![0; COLUMNS];
        for rows in rows.iter().rev() {
            let mut start = 0;
            for row in rows {
                let is_taken = |at: usize| entries.get(at).is_some_and(|&entry| entry != 0);
                while row.iter().any(|&(fingerprint, _)| is_taken(start + place(fingerprint).1)) {
                    start += 1;
                }
                entries.resize(entries.len().max(start + COLUMNS), 0);
                for &(fingerprint, value) in *row {
                    let (row, column) = place(fingerprint);
                    entries[start + column] = row << 16 | u32::from(value);
                    starts[row as usize] = start as u32;
                }
            }
        }
        Self { entries, starts }
    }

    /// A fingerprint's value, or 0.
    #[inline(always)]
    pub fn get(&self, fingerprint: Fingerprint) -> u16 {
        Self::value(fingerprint, self.entry(self.find(fingerprint)))
    }

    /// The first of a look-up's three steps.
    #[inline(always)]
    pub(super) fn find(&self, fingerprint: Fingerprint) -> u32 {
        let (row, column) = place(fingerprint);
        self.starts[row as usize] + column as u32
    }

    #[inline(always)]
    pub(super) fn entry(&self, found: u32) -> u32 {
        self.entries[found as usize]
    }

    #[inline(always)]
    pub(super) fn value(fingerprint: Fingerprint, entry: u32) -> u16 {
        select_unpredictable(entry >> 16 == place(fingerprint).0, entry as u16, 0)
    }
}

#[inline(always)]
fn place(Fingerprint(fingerprint): Fingerprint) -> (u32, usize) {
    (fingerprint >> COLUMN_BITS, fingerprint as usize % COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::{Fingerprint, SparseTable};

    #[test]
    fn crowded_and_lone_entries_are_all_found() {
        let fingerprints = (1..40).chain([2049, 5000, 1 << 24]);
        let entries: Vec<_> = fingerprints.zip(1..).map(|(key, n)| (Fingerprint(key), n)).collect();
        let table = SparseTable::new(&entries);
        entries.iter().for_each(|&(key, value)| assert_eq!(table.get(key), value));
        assert_eq!(table.get(Fingerprint(4999)), 0);
        assert_eq!(SparseTable::new(&[]).get(Fingerprint(1)), 0);
    }
}
