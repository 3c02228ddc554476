//! The space of an index's vectors: the themes that latent semantic analysis finds in its own
//! items, beside the general themes of its language and the meanings that all languages share.

use super::profile::Subject;
use crate::collections::highest;
use crate::learn::Cell;
use crate::learn::subspace::{add, column_vectors, normalize, normalize_cells};
use crate::topics::THEMES;
use crate::vectors::DIMENSIONS;
use serde::{Deserialize, Serialize};
use wide::{i16x8, i32x4, u8x16};

/// How many themes are found in the items.
const LATENT: usize = 64;
/// The length of an item's vector.
pub const WIDTH: usize = LATENT + THEMES + DIMENSIONS;
/// Where its meaning starts.
const MEANING: usize = LATENT + THEMES;
/// The most terms that get a latent vector.
const MOST_TERMS: usize = 16_000;
/// The squared length of a vector's general themes, or of its meaning if it has none, where its latent
/// part has up to 1.
const GENERAL_SHARE: f32 = 1.25;
/// The same for a meaning beside general themes.
const MEANING_SHARE: f32 = 0.15;
/// The mean of the items counts as if this many more lay at the origin.
const DOUBT: f32 = 5.0;
/// The length of a rounded vector.
const SCALE: f32 = 200.0;
const ZERO: u8 = 128;

/// A direction in the space, of length 1 or 0.
pub type Embedding = [f32; WIDTH];

/// A rounded [`Embedding`], with [`ZERO`] added to each number.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Point([[u8; 16]; WIDTH / 16]);

/// A [`Embedding`] that is ready to be compared with many points.
pub struct QueryVector {
    blocks: [[i16x8; 2]; WIDTH / 16],
    /// Its product with [`Point::ORIGIN`].
    bias: i32,
}

/// A document's terms with their weights, of length 1, and its subject.
pub struct Contents {
    pub terms: Vec<Cell>,
    pub subject: Subject,
}

/// Turns contents into vectors.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Space {
    /// For each term, its row or a number past the last row.
    places: Vec<u16>,
    rows: Vec<TermVector>,
    /// What the items have in common, which tells none of them apart.
    mean: Vec<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct TermVector {
    scale: f32,
    values: [[i8; 32]; LATENT / 32],
}

impl Space {
    /// The space of a sample of items, whose terms are numbered below `terms`.
    pub fn fit(sample: &[Contents], terms: usize) -> Self {
        let mut spread = vec![0_u32; terms];
        sample
            .iter()
            .flat_map(|item| &item.terms)
            .for_each(|cell| spread[cell.column as usize] += 1);
        let repeated: Vec<usize> = (0..terms).filter(|&term| spread[term] > 1).collect();
        let kept = highest(&repeated, MOST_TERMS, |&term| spread[term] as f32);
        let mut places = vec![u16::MAX; terms];
        (0..).zip(&kept).for_each(|(place, &term)| places[term] = place);
        let shared = |item: &Contents| {
            let place = |cell: &Cell| Cell { column: places[cell.column as usize].into(), ..*cell };
            let mut cells: Vec<Cell> = item.terms.iter().map(place).collect();
            cells.retain(|cell| (cell.column as usize) < kept.len());
            normalize_cells(&mut cells);
            cells
        };
        let matrix: Vec<Vec<Cell>> = sample.iter().map(shared).collect();
        let rows =
            column_vectors::<LATENT>(&matrix, kept.len()).iter().map(TermVector::new).collect();
        let mut space = Self { places, rows, mean: Vec::new() };
        let mut mean = [0.0; WIDTH];
        for item in sample {
            add(&mut mean, 1.0 / (sample.len() as f32 + DOUBT), &space.parts(item));
        }
        space.mean = mean.to_vec();
        space
    }

    /// Whether a decoded space has numbers that can be computed with.
    pub fn is_sound(&self) -> bool {
        self.rows.iter().map(|row| &row.scale).chain(&self.mean).all(|number| number.abs() < 1e6)
    }

    /// A document's vector.
    pub fn place(&self, contents: &Contents) -> Embedding {
        let mut vector = self.parts(contents);
        // The latent part counts as far as it knows the document's words: little, among few items.
        let known = contents.terms.iter().filter(|cell| self.row(cell).is_some());
        let known: f32 = known.map(|cell| cell.value * cell.value).sum();
        let meaning = if contents.subject.has_themes() { MEANING_SHARE } else { GENERAL_SHARE };
        for (range, share) in
            [(0..LATENT, known), (LATENT..MEANING, GENERAL_SHARE), (MEANING..WIDTH, meaning)]
        {
            let mean = self.mean.get(range.clone()).unwrap_or_default();
            let part = &mut vector[range];
            // A part that knows none of the document's words says nothing, not "unlike the rest".
            if part.iter().any(|&value| value != 0.0) {
                part.iter_mut().zip(mean).for_each(|(value, mean)| *value -= mean);
                normalize(part);
                part.iter_mut().for_each(|value| *value *= share.sqrt());
            }
        }
        normalize(&mut vector);
        vector
    }

    fn row(&self, term: &Cell) -> Option<&TermVector> {
        self.rows.get(usize::from(*self.places.get(term.column as usize)?))
    }

    /// The latent, the general and the shared direction, each of length 1 or 0.
    fn parts(&self, contents: &Contents) -> Embedding {
        let mut vector = [0.0; WIDTH];
        let (latent, general) = vector.split_at_mut(LATENT);
        let (themes, meaning) = general.split_at_mut(THEMES);
        for cell in &contents.terms {
            let Some(row) = self.row(cell) else { continue };
            for (sum, &value) in latent.iter_mut().zip(row.values.as_flattened()) {
                *sum += cell.value * row.scale * f32::from(value);
            }
        }
        normalize(latent);
        for (part, rounded) in
            [(themes, &contents.subject.themes[..]), (meaning, contents.subject.meaning())]
        {
            part.iter_mut().zip(rounded).for_each(|(value, &rounded)| *value = rounded.into());
            normalize(part);
        }
        vector
    }
}

impl TermVector {
    fn new(vector: &[f32; LATENT]) -> Self {
        let scale = vector.iter().fold(1e-9, |most, value| value.abs().max(most)) / 127.0;
        let mut values = [[0; 32]; LATENT / 32];
        for (rounded, value) in values.as_flattened_mut().iter_mut().zip(vector) {
            *rounded = (value / scale).round() as i8;
        }
        Self { scale, values }
    }
}

impl Point {
    pub const ORIGIN: Self = Self([[ZERO; 16]; WIDTH / 16]);

    pub fn new(vector: &Embedding) -> Self {
        // One theme can hold all of a vector, which is then a little short.
        let mut point = Self::ORIGIN;
        for (rounded, value) in point.0.as_flattened_mut().iter_mut().zip(vector) {
            *rounded = (value * SCALE + f32::from(ZERO) + 0.5) as u8;
        }
        point
    }

    pub fn vector(&self) -> Embedding {
        std::array::from_fn(|at| (f32::from(self.0.as_flattened()[at]) - f32::from(ZERO)) / SCALE)
    }
}

impl QueryVector {
    /// The length of a rounded query.
    const SCALE: f32 = 4096.0;

    pub fn new(vector: &Embedding) -> Self {
        let rounded = vector.map(|value| (value * Self::SCALE) as i16);
        let eight = |from: usize| i16x8::from_array(std::array::from_fn(|at| rounded[from + at]));
        Self {
            blocks: std::array::from_fn(|block| [eight(block * 16), eight(block * 16 + 8)]),
            bias: rounded.into_iter().map(i32::from).sum::<i32>() * i32::from(ZERO),
        }
    }

    /// The product of the query's vector and the point's.
    #[inline(always)]
    pub fn dot(&self, point: &Point) -> f32 {
        let sum =
            self.blocks.iter().zip(&point.0).fold(i32x4::ZERO, |sum, ([low, high], &block)| {
                let block = u8x16::from_array(block);
                sum + low.dot(i16x8::from_u8x16_low(block))
                    + high.dot(i16x8::from_u8x16_high(block))
            });
        (sum.reduce_add() - self.bias) as f32 * (1.0 / (SCALE * Self::SCALE))
    }
}
