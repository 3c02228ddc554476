//! Vectors for symbols from the company that they keep: positive pointwise mutual information with
//! their contexts (Levy, Goldberg and Dagan 2015), reduced by subspace iteration.

use opinio::internal::learn::Cell;
use opinio::internal::learn::subspace::{normalize, normalize_cells, row_vectors};

/// How many of the commonest symbols are contexts at each offset up to 2.
const ORDERED: usize = 1500;
/// How many of the commonest are contexts anywhere in the window.
const UNORDERED: usize = 5000;
const WINDOW: isize = 6;
const CONTEXTS: usize = 4 * ORDERED + UNORDERED;

/// Marks the end of a sentence.
pub const END: u32 = u32::MAX;

/// A vector of length 1 for each of the symbols below `count`, or of zeros if it has no context.
/// Symbols are numbered from the commonest, and those from `count` on only take up room.
pub fn fit<const WIDTH: usize>(corpus: &[u32], count: usize) -> Vec<[f32; WIDTH]> {
    let mut vectors = row_vectors::<WIDTH>(&information(counts(corpus, count)), CONTEXTS);
    vectors.iter_mut().for_each(|vector| _ = normalize(vector));
    vectors
}

/// How often each symbol has each context.
fn counts(corpus: &[u32], count: usize) -> Vec<Vec<Cell>> {
    let mut places = vec![Vec::new(); count];
    for (place, &symbol) in (0u32..).zip(corpus).filter(|(_, symbol)| (**symbol as usize) < count) {
        places[symbol as usize].push(place);
    }
    let row = |places: &Vec<u32>| {
        let mut row = vec![0.0; CONTEXTS];
        for (&place, direction) in places.iter().flat_map(|place| [(place, -1), (place, 1)]) {
            for distance in 1..=WINDOW {
                let other = corpus.get((place as usize).wrapping_add_signed(direction * distance));
                let Some(other) = other.filter(|&&other| other != END).map(|&other| other as usize)
                else {
                    break;
                };
                if distance <= 2 && other < ORDERED {
                    row[(direction + distance) as usize * ORDERED + other] += 1.0;
                }
                if other < UNORDERED {
                    row[4 * ORDERED + other] += 0.5;
                }
            }
        }
        opinio::internal::learn::AttributeValues::cells(&row[..]).collect()
    };
    places.iter().map(row).collect()
}

/// Turns counts into positive mutual information, in rows of length 1.
fn information(mut rows: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let mut contexts = vec![0.0f64; CONTEXTS];
    rows.iter().flatten().for_each(|cell| contexts[cell.column as usize] += f64::from(cell.value));
    contexts.iter_mut().for_each(|count| *count = libm::pow(*count, 0.75));
    let total: f64 = contexts.iter().sum();
    for row in &mut rows {
        let sum: f64 = row.iter().map(|cell| f64::from(cell.value)).sum();
        row.retain_mut(|cell| {
            let ratio = f64::from(cell.value) / sum * total / contexts[cell.column as usize];
            // One meeting is weak evidence.
            cell.value = libm::logf(ratio as f32) * cell.value / (cell.value + 1.0);
            cell.value > 0.0
        });
        normalize_cells(row);
    }
    rows
}
