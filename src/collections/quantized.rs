//! Rows of small integers in a few bytes each, by product quantization (Jégou et al. 2011).

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::ops::RangeInclusive;

/// How many values a part of a row can take.
pub const CENTROIDS: usize = 256;

/// A table in which a row is the sum of its levels. The first level has every row, and each later
/// one corrects only the first so many, so the rows that matter most should come first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quantized(pub Vec<QuantizedLevel>);

/// Cuts each row into equal parts, and names a centroid for each part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuantizedLevel {
    /// Into how many parts.
    pub parts: u8,
    /// What 1 in a centroid stands for.
    pub unit: u8,
    /// [`CENTROIDS`] whole rows of signed bytes.
    pub centroids: ByteBuf,
    /// For each row, the centroid of each part.
    pub codes: ByteBuf,
}

impl Quantized {
    /// The rows, or `None` if the table is damaged or their number is outside `count`.
    pub fn rows<const WIDTH: usize>(
        &self,
        count: RangeInclusive<usize>,
    ) -> Option<Vec<[i16; WIDTH]>> {
        let first = self.0.first().filter(|_| self.0.len() <= 8)?;
        let length = first.codes.len().checked_div(first.parts.into())?;
        let mut rows = count.contains(&length).then(|| vec![[0; WIDTH]; length])?;
        for QuantizedLevel { parts, unit, centroids, codes } in &self.0 {
            let parts = usize::from(*parts);
            if centroids.len() != CENTROIDS * WIDTH || WIDTH.checked_rem(parts)? != 0 {
                return None;
            }
            let scaled =
                |row: &[u8; WIDTH]| row.map(|byte| i16::from(byte as i8) * i16::from(*unit));
            let centroids: Vec<_> = centroids.as_chunks().0.iter().map(scaled).collect();
            let part_of: [usize; WIDTH] = std::array::from_fn(|column| column * parts / WIDTH);
            for (row, codes) in rows.iter_mut().zip(codes.chunks_exact(parts)) {
                add(row, codes, &part_of, &centroids);
            }
        }
        Some(rows)
    }
}

/// A function of its own, since a wasm engine optimizes a function only for its next call.
#[inline(never)]
fn add<const WIDTH: usize>(
    row: &mut [i16; WIDTH],
    codes: &[u8],
    part_of: &[usize; WIDTH],
    centroids: &[[i16; WIDTH]],
) {
    for (column, (number, &part)) in row.iter_mut().zip(part_of).enumerate() {
        *number = number.wrapping_add(centroids[usize::from(codes[part])][column]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(parts: u8, unit: u8, codes: &[u8]) -> QuantizedLevel {
        let centroids =
            (0..=255_u8).flat_map(|code| [code, code.wrapping_neg()]).collect::<Vec<_>>();
        QuantizedLevel { parts, unit, centroids: centroids.into(), codes: codes.to_vec().into() }
    }

    #[test]
    fn later_levels_correct_the_first_rows() {
        let table = Quantized(vec![level(1, 10, &[3, 4]), level(2, 1, &[1, 2])]);
        assert_eq!(table.rows::<2>(0..=9).unwrap(), [[31, -32], [40, -40]]);
    }

    #[test]
    fn parts_that_do_not_divide_a_row_are_refused() {
        for parts in [0, 3] {
            assert_eq!(Quantized(vec![level(parts, 1, &[0; 3])]).rows::<2>(0..=9), None);
        }
    }
}
