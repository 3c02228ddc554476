//! The network's kernel: products of 16-bit integers, exact on every platform.

use super::shape::WIDTH;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::array::from_fn;
use std::hint::black_box;
use wide::bytemuck::{cast, cast_ref};
use wide::{i16x8, i32x4};

/// The integer that stands for 1 among a word's numbers.
pub const UNIT: f32 = 512.0;
/// How many bits of a compiled weight lie after the point.
const FRACTION: u32 = 12;
/// So many words are mapped at once. Each weight is then loaded once for several products, and all
/// the sums stay in the processor's registers.
const TOGETHER: usize = 3;
/// So many pairs of inputs make one round of the inner loop.
const UNROLLED: usize = 2;

/// The inputs of a matrix.
pub type Row = [i16x8; WIDTH / 8];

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

/// A map from a [`Row`], in blocks of eight outputs.
#[derive(Clone, Debug)]
pub struct Matrix(Vec<Block>);

#[derive(Clone, Debug)]
struct Block {
    /// The weights of two inputs lie side by side, as the dot product instruction wants them.
    weights: [[i16x8; 2]; WIDTH / 2],
    biases: [i32x4; 2],
}

impl StoredMatrix {
    /// One matrix for each row's worth of inputs, whose results add up to this map's. `None` if it
    /// has another number of inputs or outputs, or wild numbers.
    pub(super) fn compile<const ROWS: usize>(&self, outputs: usize) -> Option<[Matrix; ROWS]> {
        let Self { weights, scales, biases } = self;
        let sound = [weights.len(), scales.len(), biases.len()]
            == [ROWS * WIDTH * outputs, outputs, outputs]
            && scales.iter().chain(biases).all(|number| number.abs() < 1e3);
        let fixed = |number: f32| libm::roundf(number * (1 << FRACTION) as f32);
        let block = |row: usize, first: usize| {
            let output = |quad: usize, lane: usize| (first + 4 * quad + lane) % outputs;
            let weight = |input: usize, output: usize| {
                let stored = weights[(row * WIDTH + input) * outputs + output] as i8;
                fixed(f32::from(stored) * scales[output]) as i16
            };
            let pair = |pair: usize, quad: usize| {
                from_fn(|lane| weight(2 * pair + lane % 2, output(quad, lane / 2)))
            };
            // The half makes the later shift round.
            let bias = |output| fixed(if row == 0 { biases[output] * UNIT } else { 0.0 } + 0.5);
            let biases = |quad| from_fn(|lane| bias(output(quad, lane)) as i32);
            Block {
                weights: from_fn(|index| from_fn(|quad| i16x8::from_array(pair(index, quad)))),
                biases: from_fn(|quad| i32x4::from_array(biases(quad))),
            }
        };
        let matrix = |row| Matrix((0..outputs).step_by(8).map(|first| block(row, first)).collect());
        sound.then(|| from_fn(matrix))
    }
}

impl Matrix {
    /// The map with this one's outputs, and then another's.
    pub fn beside(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Maps some rows, and writes the results over the first of their outputs.
    #[inline(always)]
    pub fn apply<const BLOCKS: usize>(&self, inputs: &[Row], outputs: &mut [[i16x8; BLOCKS]]) {
        let (groups, rest) = inputs.as_chunks::<TOGETHER>();
        let (of_groups, of_rest) = outputs[..inputs.len()].as_chunks_mut();
        groups.iter().zip(of_groups).for_each(|(group, outputs)| self.apply_to(group, outputs));
        if let Some((two, outputs)) = rest.first_chunk::<2>().zip(of_rest.first_chunk_mut()) {
            self.apply_to(two, outputs);
        } else if let Some((one, outputs)) = rest.first_chunk::<1>().zip(of_rest.first_chunk_mut())
        {
            self.apply_to(one, outputs);
        }
    }

    #[inline(never)]
    fn apply_to<const ROWS: usize, const BLOCKS: usize>(
        &self,
        inputs: &[Row; ROWS],
        outputs: &mut [[i16x8; BLOCKS]; ROWS],
    ) {
        let inputs: [&[i32; WIDTH / 2]; ROWS] = inputs.each_ref().map(cast_ref);
        // Unrolled whole, the loop would have its sums pushed out of the registers.
        let rounds = black_box(WIDTH / 2 / UNROLLED);
        for (at, block) in self.0.iter().enumerate().take(BLOCKS) {
            let mut sums = [block.biases; ROWS];
            let weights = block.weights.as_chunks::<UNROLLED>().0;
            for (round, weights) in weights.iter().enumerate().take(rounds) {
                for (index, weights) in (UNROLLED * round..).zip(weights) {
                    for (sums, inputs) in sums.iter_mut().zip(inputs) {
                        let pair: i16x8 = cast(i32x4::splat(inputs[index]));
                        *sums = from_fn(|quad| sums[quad] + weights[quad].dot(pair));
                    }
                }
            }
            for (outputs, sums) in outputs.iter_mut().zip(sums) {
                outputs[at] = i16x8::from_i32x8_saturate(cast(sums.map(|sum| sum >> FRACTION)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outputs(scale: f32, inputs: [f32; WIDTH]) -> [f32; 4] {
        let weights: Vec<u8> = (0..4 * WIDTH).map(|at| (at as i8 % 32 - 9) as u8).collect();
        let stored =
            StoredMatrix { weights: weights.into(), scales: vec![scale; 4], biases: vec![1.0; 4] };
        assert!(stored.compile::<2>(4).is_none());
        let ([matrix], mut outputs) = (stored.compile(4).unwrap(), [[i16x8::ZERO]; 5]);
        matrix.apply(&[cast(inputs.map(|input| (input * UNIT) as i16)); 5], &mut outputs);
        assert_eq!(outputs[0], outputs[4]);
        from_fn(|at| f32::from(outputs[0][0].to_array()[at]) / UNIT)
    }

    #[test]
    fn a_product_matches_arithmetic_on_real_numbers() {
        let mut inputs = [0.0; WIDTH];
        (inputs[0], inputs[1], inputs[7]) = (1.0, -2.0, 0.25);
        // The first output is 1 + 0.25 · (1 · -9 - 2 · -5 + 0.25 · 19).
        assert_eq!(outputs(0.25, inputs), [2.4375, 2.25, 2.0625, 1.875]);
    }

    #[test]
    fn large_numbers_saturate() {
        let first = |input| from_fn(|at| if at == 0 { input } else { 0.0 });
        assert_eq!(outputs(0.5, first(-50.0))[0], f32::from(i16::MAX) / UNIT);
        assert_eq!(outputs(0.5, first(50.0))[0], f32::from(i16::MIN) / UNIT);
    }
}
