//! The network's kernel: products of 16-bit numbers and 8-bit weights, exact on every platform.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::array::from_fn;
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

/// So many words are mapped at once, in blocks of so many groups of four outputs. Each weight is
/// then loaded once for several products, and all the sums stay in the processor's registers.
pub const TOGETHER: usize = 3;
const BLOCK: usize = 2;

/// A map from `PAIRS` pairs of inputs.
#[derive(Clone, Debug)]
pub struct Matrix<const PAIRS: usize>(Vec<Block<PAIRS>>);

#[derive(Clone, Debug)]
struct Block<const PAIRS: usize> {
    /// The weights of two inputs lie side by side, as the dot product instruction wants them.
    weights: [[i16x8; BLOCK]; PAIRS],
    scales: [f32x4; BLOCK],
    biases: [f32x4; BLOCK],
}

impl<const PAIRS: usize> Matrix<PAIRS> {
    /// The matrix, or `None` if the stored one has another number of outputs or wild numbers.
    pub fn compile(stored: &StoredMatrix, outputs: usize) -> Option<Self> {
        let StoredMatrix { weights, scales, biases } = stored;
        let sound = [weights.len(), scales.len(), biases.len()]
            == [2 * PAIRS * outputs, outputs, outputs]
            && scales.iter().chain(biases).all(|number| number.abs() < 1e3);
        let block = |first: usize| {
            let output = |quad: usize, lane: usize| (first + 4 * quad + lane) % outputs;
            let quads = |numbers: &[f32]| {
                from_fn(|quad| f32x4::from_array(from_fn(|lane| numbers[output(quad, lane)])))
            };
            let weight =
                |input: usize, output: usize| i16::from(weights[input * outputs + output] as i8);
            let pair = |pair: usize, quad: usize| {
                i16x8::from_array(from_fn(|lane| {
                    weight(2 * pair + lane % 2, output(quad, lane / 2))
                }))
            };
            Block {
                weights: from_fn(|index| from_fn(|quad| pair(index, quad))),
                scales: quads(scales).map(|scale| scale / UNIT),
                biases: quads(biases),
            }
        };
        sound.then(|| Self((0..outputs).step_by(4 * BLOCK).map(block).collect()))
    }

    /// Maps the first `2 * PAIRS` of each word's inputs, to as many outputs as there is room for.
    #[inline(never)]
    pub fn apply<const QUADS: usize>(
        &self,
        inputs: [&[i16x8]; TOGETHER],
        outputs: &mut [[f32x4; QUADS]; TOGETHER],
    ) {
        let inputs = inputs.map(|inputs| &cast_slice::<_, i32>(inputs)[..PAIRS]);
        for (start, block) in (0..QUADS).step_by(BLOCK).zip(&self.0) {
            let mut sums = [[i32x4::ZERO; BLOCK]; TOGETHER];
            for (index, weights) in
                block.weights.iter().enumerate().take(std::hint::black_box(PAIRS))
            {
                for (sums, inputs) in sums.iter_mut().zip(inputs) {
                    let pair: i16x8 = cast(i32x4::splat(inputs[index]));
                    for quad in 0..BLOCK.min(QUADS) {
                        sums[quad] += weights[quad].dot(pair);
                    }
                }
            }
            for (outputs, sums) in outputs.iter_mut().zip(sums) {
                for quad in 0..BLOCK.min(QUADS) {
                    outputs[start + quad] =
                        sums[quad].round_float() * block.scales[quad] + block.biases[quad];
                }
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
        let mut outputs = [[f32x4::ZERO]; TOGETHER];
        Matrix::<4>::compile(&stored, 4).unwrap().apply([&[inputs]; TOGETHER], &mut outputs);
        // The first output is 1 + 0.5 · (1 · -9 - 2 · -5 + 0.25 · 19).
        assert_eq!(outputs[TOGETHER - 1][0].to_array(), [3.875, 3.5, 3.125, 2.75]);
        assert!(Matrix::<8>::compile(&stored, 4).is_none());
    }

    #[test]
    fn large_numbers_saturate() {
        let quantized = quantize([f32x4::splat(100.0), f32x4::splat(-100.0)]).to_array();
        assert_eq!((quantized[0], quantized[7]), (i16::MAX, i16::MIN));
    }
}
