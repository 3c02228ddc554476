//! Learns a product-quantized table, by k-means on each part of the rows.

use ndarray::{Array2, ArrayView2, Axis, s};
use opinio::internal::collections::{CENTROIDS, Quantized, QuantizedLevel};
use rayon::prelude::*;

const ROUNDS: usize = 12;

/// One level of a table.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// How many bytes it gives a row. They must divide the width.
    pub parts: u8,
    /// How many of the first rows it covers.
    pub rows: usize,
}

/// Quantizes rows whose numbers are already on the scale of the table's integers, at most ±32,000.
pub fn quantize(mut rows: Array2<f32>, levels: &[Level]) -> Quantized {
    let (count, width) = rows.dim();
    let level = |&Level { parts, rows: covered }: &Level| {
        let (covered, step) = (covered.min(count), width / usize::from(parts));
        let part = |part: usize| k_means(rows.slice(s![..covered, part * step..]), step);
        let learned: Vec<(Array2<f32>, Vec<u8>)> =
            (0..parts.into()).into_par_iter().map(part).collect();
        let largest = learned.iter().flat_map(|(centroids, _)| centroids);
        let unit = (largest.fold(1.0, |most: f32, x| most.max(x.abs())) / 127.0).ceil().min(255.0);
        let byte = |code: usize, column: usize| {
            (learned[column / step].0[[code, column % step]] / unit).round() as i8
        };
        let centroids =
            Array2::from_shape_fn((CENTROIDS, width), |(code, column)| byte(code, column));
        let mut codes = Vec::new();
        for (index, mut row) in rows.rows_mut().into_iter().take(covered).enumerate() {
            codes.extend(learned.iter().map(|(_, codes)| codes[index]));
            for (column, rest) in row.iter_mut().enumerate() {
                *rest -= unit
                    * f32::from(centroids[[usize::from(learned[column / step].1[index]), column]]);
            }
        }
        let centroids: Vec<u8> = centroids.iter().map(|&byte| byte as u8).collect();
        QuantizedLevel { parts, unit: unit as u8, centroids: centroids.into(), codes: codes.into() }
    };
    Quantized(levels.iter().map(level).collect())
}

/// The centroids of the first `width` columns, and each row's nearest (Lloyd 1982).
fn k_means(rows: ArrayView2<f32>, width: usize) -> (Array2<f32>, Vec<u8>) {
    let points = rows.slice(s![.., ..width]).to_owned();
    let spread: Vec<usize> = (0..CENTROIDS).map(|code| code * points.nrows() / CENTROIDS).collect();
    let (mut centroids, mut codes) = (points.select(Axis(0), &spread), Vec::new());
    for _ in 0..ROUNDS {
        let halves: Vec<f32> =
            centroids.rows().into_iter().map(|row| row.dot(&row) / 2.0).collect();
        codes.clear();
        for block in points.axis_chunks_iter(Axis(0), 256) {
            for products in block.dot(&centroids.t()).rows() {
                let closeness = products.iter().zip(&halves).map(|(product, half)| product - half);
                let nearest =
                    closeness.zip(0..=u8::MAX).reduce(|a, b| if b.0 > a.0 { b } else { a });
                codes.extend(nearest.map(|(_, code)| code));
            }
        }
        let mut counts = [0.0; CENTROIDS];
        for (point, &code) in points.rows().into_iter().zip(&codes) {
            let (count, mut centroid) =
                (&mut counts[usize::from(code)], centroids.row_mut(code.into()));
            *count += 1.0;
            centroid.zip_mut_with(&point, |mean, x| *mean += (x - *mean) / *count);
        }
    }
    (centroids, codes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_level_brings_its_rows_closer() {
        let mut random = fastrand::Rng::with_seed(1);
        let rows = Array2::from_shape_simple_fn((2000, 8), || 2000.0 * random.f32() - 1000.0);
        let levels = [Level { parts: 2, rows: usize::MAX }, Level { parts: 4, rows: 1000 }];
        let decoded = quantize(rows.clone(), &levels).rows::<8>(2000..=2000).unwrap();
        let error = |start: usize| {
            let pairs =
                decoded[start..start + 1000].as_flattened().iter().zip(rows.iter().skip(8 * start));
            pairs.map(|(&a, b)| (f32::from(a) - b).abs()).sum::<f32>() / 8000.0
        };
        // Two bits for each number leave a mean error of a sixteenth of its range.
        assert!(error(1000) < 135.0 && error(0) < 20.0, "{} {}", error(1000), error(0));
    }
}
