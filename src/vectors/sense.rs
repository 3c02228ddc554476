//! Meanings, as points of the shared space at two bits to a dimension.

use crate::learn::subspace::{dot, normalize};
use crate::text::Key;
use serde::{Deserialize, Serialize};

/// How many numbers a vector has.
pub const DIMENSIONS: usize = 64;

/// A direction in the shared space, of length 1.
pub type Vector = [f32; DIMENSIONS];

/// The four values that stand best for a normal variable, and the bounds between them (Max 1960).
const LEVELS: [f32; 4] = [-1.51, -0.453, 0.453, 1.51];
#[cfg(feature = "train")]
const BOUNDS: [f32; 3] = [-0.982, 0.0, 0.982];

/// The four values of each byte.
static FOURS: [[f32; 4]; 256] = {
    let (mut fours, mut at) = ([[0.0; 4]; 256], 0);
    while at < 4 * 256 {
        fours[at / 4][at % 4] = LEVELS[(at / 4) >> (at % 4 * 2) & 3];
        at += 1;
    }
    fours
};

/// A meaning. Synonyms and translations have equal senses, in whichever pack they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sense([u8; DIMENSIONS / 4]);

impl Sense {
    /// The sense that is nearest to a vector.
    #[cfg(feature = "train")]
    pub fn of(vector: &Vector) -> Self {
        let spread = 1.0 / (DIMENSIONS as f32).sqrt();
        let level = |number: f32| BOUNDS.partition_point(|bound| bound * spread < number) as u8;
        let byte = |four: &[f32]| four.iter().rfold(0, |byte, &number| byte << 2 | level(number));
        Self(std::array::from_fn(|index| byte(&vector[4 * index..][..4])))
    }

    /// Its vector.
    pub fn vector(self) -> Vector {
        let mut vector = [0.0; DIMENSIONS];
        for (four, byte) in vector.as_chunks_mut().0.iter_mut().zip(self.0) {
            *four = FOURS[usize::from(byte)];
        }
        normalize(&mut vector);
        vector
    }

    /// A key that only equal senses share.
    pub fn key(self) -> Key {
        Key::of_bytes(&self.0)
    }
}

/// The cosine of two vectors of length 1.
pub fn cosine(a: &Vector, b: &Vector) -> f32 {
    dot(a, b)
}

#[cfg(all(test, feature = "train"))]
mod tests {
    use super::{Sense, Vector, cosine};

    #[test]
    fn a_sense_keeps_its_vectors_direction() {
        let mut random = fastrand::Rng::with_seed(1);
        let normal = |_| (0..12).map(|_| random.f32()).sum::<f32>() - 6.0;
        let vector: Vector = std::array::from_fn(normal);
        let vector = vector.map(|number| number / cosine(&vector, &vector).sqrt());
        // Max's quantizer keeps 88% of the variance, which is a cosine of 0.94.
        assert!(cosine(&vector, &Sense::of(&vector).vector()) > 0.9);
    }
}
