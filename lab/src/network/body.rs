//! The network's weights above its words, as real numbers, and their rounding for a pack.

use ndarray::{ArrayView2, ArrayViewMut2};
use opinio::internal::sentiment::network::{
    GATES, LAYERS, OUTPUTS, PRODUCTS, READ, STATE, StoredMatrix, WIDTH,
};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// One of the affine maps.
#[derive(Clone, Copy, Debug)]
pub enum Affine {
    /// A layer's gates.
    Gates(usize),
    /// A layer's mix.
    Mix(usize),
    /// The outputs of a word.
    Output,
}

const OF_GATES: usize = (WIDTH + 1) * GATES;
const OF_MAPS: usize = before(LAYERS) + (WIDTH + 1) * OUTPUTS;

/// How many weights the layers before one have.
const fn before(layer: usize) -> usize {
    match layer.checked_sub(1) {
        Some(last) => before(last) + OF_GATES + (READ + 1) * 2 * PRODUCTS[last],
        None => 0,
    }
}

impl Affine {
    /// Its place among the weights, and its shape: a row for each input, and one of biases.
    fn place(self) -> (Range<usize>, (usize, usize)) {
        let (start, shape) = match self {
            Self::Gates(layer) => (before(layer), (WIDTH + 1, GATES)),
            Self::Mix(layer) => (before(layer) + OF_GATES, (READ + 1, 2 * PRODUCTS[layer])),
            Self::Output => (before(LAYERS), (WIDTH + 1, OUTPUTS)),
        };
        (start..start + shape.0 * shape.1, shape)
    }
}

/// The weights in one row, or their gradients: the maps, and then the two numbers of neutrality.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body(pub Vec<f32>);

impl Body {
    /// All zeros.
    pub fn zeros() -> Self {
        Self(vec![0.0; OF_MAPS + 2])
    }

    /// Small random weights, with states that forget at different speeds.
    pub fn random(random: &mut fastrand::Rng) -> Self {
        let mut body = Self::zeros();
        let layers = (0..LAYERS).flat_map(|layer| [Affine::Gates(layer), Affine::Mix(layer)]);
        for affine in layers.chain([Affine::Output]) {
            let mut map = body.map_mut(affine);
            let inputs = map.nrows() - 1;
            for ((row, column), weight) in map.indexed_iter_mut() {
                *weight = match affine {
                    _ if row < inputs => (2.0 * random.f32() - 1.0) / (inputs as f32).sqrt(),
                    Affine::Gates(_) if column < 2 * STATE => {
                        3.0 * (column % STATE) as f32 / STATE as f32 - 1.0
                    }
                    Affine::Mix(layer) if column >= PRODUCTS[layer] => 0.3,
                    _ => 0.0,
                };
            }
        }
        body
    }

    /// A map, whose last row is its biases.
    pub fn map(&self, affine: Affine) -> ArrayView2<'_, f32> {
        let (range, shape) = affine.place();
        ArrayView2::from_shape(shape, &self.0[range]).expect("the range has that shape")
    }

    /// As [`Body::map`].
    pub fn map_mut(&mut self, affine: Affine) -> ArrayViewMut2<'_, f32> {
        let (range, shape) = affine.place();
        ArrayViewMut2::from_shape(shape, &mut self.0[range]).expect("the range has that shape")
    }

    /// Where the log odds of neutrality start, and their slope in the size of the polarity.
    pub fn neutrality(&self) -> [f32; 2] {
        [self.0[OF_MAPS], self.0[OF_MAPS + 1]]
    }

    /// As [`Body::neutrality`].
    pub fn neutrality_mut(&mut self) -> &mut [f32] {
        &mut self.0[OF_MAPS..]
    }

    /// A map with its weights rounded to bytes, on one scale for each output.
    pub fn stored(&self, affine: Affine) -> StoredMatrix {
        let map = self.map(affine);
        let (weights, biases) = map.split_at(ndarray::Axis(0), map.nrows() - 1);
        let largest = weights.fold_axis(ndarray::Axis(0), 1e-6, |&most: &f32, x| most.max(x.abs()));
        let scales = largest / 127.0;
        let bytes: Vec<u8> = (&weights / &scales).iter().map(|x| x.round() as i8 as u8).collect();
        StoredMatrix {
            weights: bytes.into(),
            scales: scales.to_vec(),
            biases: biases.row(0).to_vec(),
        }
    }
}
