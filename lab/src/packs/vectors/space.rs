//! The shared space: the directions in which pretrained vectors differ most between things, and
//! least between one thing's synonyms and translations (linear discriminant analysis).

use crate::pretrained::DIMENSIONS as WIDE;
use ndarray::{Array1, Array2, ArrayView1, Axis};
use opinio::internal::vectors::{DIMENSIONS, Vector};

/// The mean variance that is added in every direction to that among synonyms, since they are few.
const SHRINKAGE: f32 = 1.0;
const ROUNDS: usize = 30;

/// Projects pretrained vectors.
pub struct Space {
    mean: Array1<f32>,
    /// A row for each dimension.
    axes: Array2<f32>,
}

fn matrix(rows: &[&[f32]]) -> Array2<f32> {
    Array2::from_shape_fn((rows.len(), WIDE), |(row, column)| rows[row][column])
}

fn centred(rows: Array2<f32>) -> (Array2<f32>, Array1<f32>) {
    let mean = rows.sum_axis(Axis(0)) / rows.nrows() as f32;
    (rows - &mean, mean)
}

/// Gram and Schmidt's process.
fn orthonormal(mut rows: Array2<f32>) -> Array2<f32> {
    for index in 0..rows.nrows() {
        let mut row = rows.row(index).to_owned();
        for earlier in rows.rows().into_iter().take(index) {
            row.scaled_add(-earlier.dot(&row), &earlier);
        }
        rows.row_mut(index).assign(&(&row / row.dot(&row).sqrt()));
    }
    rows
}

/// A matrix that gives unit covariance to what has this one: its rows are orthonormal under it.
fn whitening(covariance: &Array2<f32>) -> Array2<f32> {
    let (mut rows, mut images) = (Array2::<f32>::eye(WIDE), Array2::<f32>::zeros((WIDE, WIDE)));
    for index in 0..WIDE {
        let mut row = rows.row(index).to_owned();
        for earlier in 0..index {
            row.scaled_add(-images.row(earlier).dot(&row), &rows.row(earlier));
        }
        let image = covariance.dot(&row);
        let length = image.dot(&row).sqrt();
        rows.row_mut(index).assign(&(row / length));
        images.row_mut(index).assign(&(image / length));
    }
    rows
}

impl Space {
    /// The space for some words, given groups of words that mean the same.
    pub fn fit(words: &[&[f32]], groups: &[Vec<&[f32]>]) -> Self {
        let mut within = Array2::<f32>::zeros((WIDE, WIDE));
        for group in groups.iter().filter(|group| group.len() > 1) {
            let (rows, _) = centred(matrix(group));
            within += &rows.t().dot(&rows);
        }
        let variance = within.diag().sum() / WIDE as f32;
        let whitening = whitening(&(within / variance + Array2::<f32>::eye(WIDE) * SHRINKAGE));
        let (rows, mean) = centred(matrix(words));
        let between = whitening.dot(&rows.t().dot(&rows)).dot(&whitening.t());
        let mut random = fastrand::Rng::with_seed(1);
        let mut noise =
            |columns| Array2::from_shape_simple_fn((DIMENSIONS, columns), || random.f32() - 0.5);
        let leading = (0..ROUNDS).fold(noise(WIDE), |axes, _| orthonormal(axes.dot(&between)));
        // A random turn gives every dimension the same variance, which one quantizer then serves.
        Self { mean, axes: orthonormal(noise(DIMENSIONS)).dot(&leading).dot(&whitening) }
    }

    /// The direction of some pretrained vectors together.
    pub fn project(&self, vectors: &[&[f32]]) -> Vector {
        let mut sum = Array1::<f32>::zeros(DIMENSIONS);
        for &vector in vectors {
            let projected = self.axes.dot(&(&ArrayView1::from(vector) - &self.mean));
            sum.scaled_add(1.0 / projected.dot(&projected).sqrt(), &projected);
        }
        let length = sum.dot(&sum).sqrt();
        std::array::from_fn(|index| sum[index] / length)
    }
}
