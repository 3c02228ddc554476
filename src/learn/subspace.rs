//! The leading singular subspace of a sparse matrix, by subspace iteration from a random start
//! (Halko, Martinsson, Tropp 2011, algorithm 4.4).

use super::Cell;
use wide::f32x8;

const ITERATIONS: usize = 4;
/// A column that projection shrinks to this share of its squared length lies in the span of others.
const DEPENDENT: f32 = 1e-7;

/// `AᵀU` for a matrix `A` and its `N` leading left singular vectors `U`, up to a rotation: one
/// vector for each column of `A`. Vectors are alike when their columns occur in the same rows.
pub fn column_vectors<const N: usize>(rows: &[Vec<Cell>], columns: usize) -> Vec<[f32; N]> {
    transposed_times(rows, columns, &row_vectors(rows, columns))
}

/// `U` itself, up to a rotation: one vector for each row of `A`.
pub fn row_vectors<const N: usize>(rows: &[Vec<Cell>], columns: usize) -> Vec<[f32; N]> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut left: Vec<[f32; N]> =
        rows.iter().map(|_| [(); N].map(|()| random.f32() - 0.5)).collect();
    for _ in 0..ITERATIONS {
        let right = transposed_times(rows, columns, &left);
        for (row, left) in rows.iter().zip(&mut left) {
            *left = [0.0; N];
            row.iter().for_each(|cell| add(left, cell.value, &right[cell.column as usize]));
        }
        orthonormalize(&mut left);
    }
    left
}

fn transposed_times<const N: usize>(
    rows: &[Vec<Cell>],
    columns: usize,
    left: &[[f32; N]],
) -> Vec<[f32; N]> {
    let mut right = vec![[0.0; N]; columns];
    for (row, left) in rows.iter().zip(left) {
        row.iter().for_each(|cell| add(&mut right[cell.column as usize], cell.value, left));
    }
    right
}

/// Adds a multiple of one vector to another.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], factor: f32, vector: &[f32; N]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += factor * value);
}

/// The product of two vectors, summed in eight lanes.
#[inline]
pub fn dot(first: &[f32], second: &[f32]) -> f32 {
    let ((first, first_rest), (second, second_rest)) = (first.as_chunks(), second.as_chunks());
    let products =
        first.iter().zip(second).map(|(&a, &b)| f32x8::from_array(a) * f32x8::from_array(b));
    let lanes = products.fold(f32x8::ZERO, |sums, products| sums + products).to_array();
    let rest = first_rest.iter().zip(second_rest).map(|(a, b)| a * b);
    lanes.into_iter().chain(rest).sum()
}

/// Scales a sparse row, whose cells are not zero, to length 1.
pub fn normalize_cells(cells: &mut [Cell]) {
    let length = cells.iter().map(|cell| cell.value * cell.value).sum::<f32>().sqrt();
    cells.iter_mut().for_each(|cell| cell.value /= length);
}

/// Scales a vector to length 1, unless it is zero, and gives the length that it had.
#[inline]
pub fn normalize(vector: &mut [f32]) -> f32 {
    let length = dot(vector, vector).sqrt();
    if length > 0.0 {
        vector.iter_mut().for_each(|value| *value /= length);
    }
    length
}

/// Modified Gram-Schmidt on the columns. Those beyond the matrix's rank become zero.
fn orthonormalize<const N: usize>(rows: &mut [[f32; N]]) {
    let mut before = [0.0; N];
    for row in &*rows {
        before.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * value);
    }
    for column in 0..N {
        let mut products = [0.0; N];
        rows.iter().for_each(|row| add(&mut products, row[column], row));
        let square = products[column];
        if square <= DEPENDENT * before[column] {
            rows.iter_mut().for_each(|row| row[column] = 0.0);
            continue;
        }
        products[..=column].fill(0.0);
        for row in &mut *rows {
            add(row, -row[column] / square, &products);
            row[column] /= square.sqrt();
        }
    }
}
