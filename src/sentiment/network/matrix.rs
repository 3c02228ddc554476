//! The network's kernel: products of 16-bit numbers and 8-bit weights, exact on every platform.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wide::bytemuck::{cast, cast_slice};
use wide::{f32x4, i16x8, i32x4};

/// The integer that stands for 1 among a word's numbers.
pub const UNIT: f32 = 512.0;

/// An affine map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredMatrix {
    /// Signed bytes: for each input, its weight in each output.
    pub weights: ByteBuf,
    /// What a weight of 1 is worth in each output.
    pub scales: Vec<f32>,
    /// What each output starts from.
    pub biases: Vec<f32>,
}

/// A map from `PAIRS` pairs of inputs to `QUADS` groups of four outputs.
#[derive(Clone, Debug)]
pub struct Matrix<const PAIRS: usize, const QUADS: usize> {
    /// The weights of two inputs lie side by side, as the dot product instruction wants them.
    weights: Box<[[i16x8; QUADS]; PAIRS]>,
    scales: [f32x4; QUADS],
    biases: [f32x4; QUADS],
}

impl<const PAIRS: usize, const QUADS: usize> Matrix<PAIRS, QUADS> {
    /// So many sums fit in the processor's registers.
    const BLOCK: usize = if QUADS < 8 { QUADS } else { 8 };

    /// The matrix, or `None` if the stored one has another shape or wild numbers.
    pub fn compile(StoredMatrix { weights, scales, biases }: &StoredMatrix) -> Option<Self> {
        const { assert!(QUADS.is_multiple_of(Self::BLOCK)) };
        let outputs = 4 * QUADS;
        let sound = [weights.len(), scales.len(), biases.len()]
            == [2 * PAIRS * outputs, outputs, outputs]
            && scales.iter().chain(biases).all(|number| number.abs() < 1e3);
        let quads = |numbers: &[f32]| -> [f32x4; QUADS] {
            std::array::from_fn(|quad| f32x4::from_array(numbers.as_chunks().0[quad]))
        };
        let pair = |pair: usize| {
            std::array::from_fn(|quad| {
                let at = |lane: usize| (2 * pair + lane % 2) * outputs + 4 * quad + lane / 2;
                i16x8::from_array(std::array::from_fn(|lane| (weights[at(lane)] as i8).into()))
            })
        };
        sound.then(|| Self {
            weights: Box::new(std::array::from_fn(pair)),
            scales: quads(scales).map(|scale| scale / UNIT),
            biases: quads(biases),
        })
    }

    /// Maps the first `2 * PAIRS` of some inputs.
    #[inline(never)]
    pub fn apply(&self, inputs: &[i16x8], outputs: &mut [f32x4; QUADS]) {
        let pairs = &cast_slice::<_, i32>(inputs)[..PAIRS];
        for start in (0..QUADS).step_by(Self::BLOCK) {
            let mut sums = [i32x4::ZERO; 8];
            for (&pair, weights) in pairs.iter().zip(&*self.weights) {
                let pair: i16x8 = cast(i32x4::splat(pair));
                for (sum, weights) in sums.iter_mut().zip(&weights[start..start + Self::BLOCK]) {
                    *sum += weights.dot(pair);
                }
            }
            for (quad, sum) in (start..start + Self::BLOCK).zip(sums) {
                outputs[quad] = sum.round_float() * self.scales[quad] + self.biases[quad];
            }
        }
    }
}

/// Eight real numbers as inputs of a matrix.
#[inline(always)]
pub fn quantize(numbers: [f32x4; 2]) -> i16x8 {
    // Adding 1.5 · 2²³ leaves the nearest integer in the low bits, and is quicker than converting.
    const SHIFT: f32 = 12_582_912.0;
    let round = |quad: f32x4| cast::<_, i32x4>(quad * UNIT + SHIFT) - SHIFT.to_bits() as i32;
    i16x8::from_i32x8_saturate(cast([round(numbers[0]), round(numbers[1])]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_matches_arithmetic_on_real_numbers() {
        let weights: Vec<u8> = (0..32).map(|at: i8| (at - 9) as u8).collect();
        let stored =
            StoredMatrix { weights: weights.into(), scales: vec![0.5; 4], biases: vec![1.0; 4] };
        let inputs = quantize([
            f32x4::from_array([1.0, -2.0, 0.0, 0.0]),
            f32x4::from_array([0.0, 0.0, 0.0, 0.25]),
        ]);
        let mut outputs = [f32x4::ZERO];
        Matrix::<4, 1>::compile(&stored).unwrap().apply(&[inputs], &mut outputs);
        // The first output is 1 + 0.5 · (1 · -9 - 2 · -5 + 0.25 · 19).
        assert_eq!(outputs[0].to_array(), [3.875, 3.5, 3.125, 2.75]);
        assert!(Matrix::<8, 1>::compile(&stored).is_none());
    }

    #[test]
    fn large_numbers_saturate() {
        let quantized = quantize([f32x4::splat(100.0), f32x4::splat(-100.0)]).to_array();
        assert_eq!((quantized[0], quantized[7]), (i16::MAX, i16::MIN));
    }
}
