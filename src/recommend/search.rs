//! Draws up a shortlist: by the cosine of themes plus the cosine of words, less doubt about the sentiment.

use super::best::{Hit, TopHits};
use super::filter::SentimentFilter;
use super::language_index::LanguageIndex;
use super::profile::{Interest, Profile};
use super::space::{Contents, Embedding, QueryVector, WIDTH};
use crate::collections::ascending;
use crate::learn::Cell;
use crate::learn::subspace::{add, normalize};

/// The share of a score that comes from words; the rest comes from themes.
const WORD_SHARE: f32 = 0.4;
/// How much a vector's neighbours together count beside it.
const PULL: f32 = 3.0;
const MOST_NEIGHBOURS: usize = 16;
/// A vector has a neighbour for every so many items.
const ITEMS_TO_A_NEIGHBOUR: usize = 12;
/// How many items are scored again after the context has been drawn toward its neighbours.
const POOL: usize = 300;
/// A query reads this many postings, those of its rarest words. The themes stand in for the others.
const MOST_POSTINGS: u32 = 100_000;

/// The likeliest items for a context, best first: at least `limit`, if there are so many.
pub fn candidates(
    index: &LanguageIndex,
    context: &[Interest],
    filter: SentimentFilter,
    excluded: &[u32],
    limit: usize,
) -> Vec<Hit> {
    let (mut vector, mut terms) = ([0.0; WIDTH], Vec::new());
    let mut focus = 0.0;
    for Interest { profile, weight, .. } in context {
        let mut contents =
            Contents { terms: known_terms(index, profile), subject: profile.subject };
        // A language's themes are its own. The neighbours that the meaning finds bring theirs.
        if profile.language != index.language {
            contents.subject.themes.fill(0);
        }
        add(&mut vector, *weight, &index.space.place(&contents));
        terms
            .extend(contents.terms.iter().map(|cell| Cell { value: cell.value * weight, ..*cell }));
        focus += weight * weight;
    }
    let terms = ascending(&terms, |cell| cell.column);
    let merge = |run: &[Cell]| Cell { value: run.iter().map(|cell| cell.value).sum(), ..run[0] };
    let terms: Vec<_> =
        terms.chunk_by(|first, second| first.column == second.column).map(merge).collect();
    let mut overlaps = overlaps(index, &terms, excluded);
    if vector == [0.0; WIDTH] {
        overlaps.iter_mut().filter(|sum| **sum == 0.0).for_each(|sum| *sum = f32::NEG_INFINITY);
        return scan(index, &vector, &overlaps, filter, POOL.max(limit));
    }
    let pool = scan(index, &vector, &overlaps, filter, POOL.max(limit));
    // Several documents say enough, and their nearest items would favour one of them.
    let length = normalize(&mut vector);
    let nearest = &pool[..neighbours(index).min(pool.len())];
    let query =
        QueryVector::new(&draw_toward(index, vector, nearest, focus).map(|value| value * length));
    let mut best = TopHits::new(POOL.max(limit), f32::NEG_INFINITY);
    ascending(&pool, |hit| hit.slot)
        .iter()
        .filter_map(|pooled| hit(index, pooled.slot, &query, &overlaps, filter))
        .for_each(|hit| best.offer(hit));
    best.finish()
}

/// A document's weights, scaled to length 1, without the words that no item has.
fn known_terms(index: &LanguageIndex, profile: &Profile) -> Vec<Cell> {
    let (mut terms, mut square) = (Vec::new(), 0.0);
    for word in &profile.words {
        let column = index.term(word);
        let items = column.map_or(0, |column| index.terms[column as usize].items);
        let value = f32::from(word.weight) * index.rarity(items);
        square += value * value;
        terms.extend(column.map(|column| Cell { column, value }));
    }
    terms.iter_mut().for_each(|cell| cell.value /= square.sqrt());
    terms
}

/// The cosine of some weights with each slot's, or minus infinity where a slot is excluded.
pub fn overlaps(index: &LanguageIndex, terms: &[Cell], excluded: &[u32]) -> Vec<f32> {
    let mut sums = vec![0.0; index.items.len()];
    let mut read = 0;
    for cell in ascending(terms, |cell| index.terms[cell.column as usize].items) {
        if read > MOST_POSTINGS {
            break;
        }
        let term = &index.terms[cell.column as usize];
        let factor = cell.value * index.rarity(term.items);
        term.postings.iter().for_each(|&(slot, weight)| sums[slot as usize] += factor * weight);
        read += term.items;
    }
    excluded.iter().for_each(|&slot| sums[slot as usize] = f32::NEG_INFINITY);
    sums
}

/// The best `count` items, or the best one.
pub fn scan(
    index: &LanguageIndex,
    vector: &Embedding,
    overlaps: &[f32],
    filter: SentimentFilter,
    count: usize,
) -> Vec<Hit> {
    let (query, mut best) =
        (QueryVector::new(vector), TopHits::new(count.max(1), f32::NEG_INFINITY));
    for slot in 0..index.items.len() as u32 {
        if let Some(hit) = hit(index, slot, &query, overlaps, filter) {
            best.offer(hit);
        }
    }
    best.finish()
}

#[inline(always)]
fn hit(
    index: &LanguageIndex,
    slot: u32,
    query: &QueryVector,
    overlaps: &[f32],
    filter: SentimentFilter,
) -> Option<Hit> {
    let opinion = index.opinions[slot as usize].filter(|&opinion| filter.admits(opinion))?;
    let themes = query.dot(&index.points[slot as usize]);
    let score = WORD_SHARE * overlaps[slot as usize] + (1.0 - WORD_SHARE) * themes;
    Some(Hit { score: score - filter.doubt(opinion), slot })
}

/// How many neighbours a vector is drawn toward.
pub fn neighbours(index: &LanguageIndex) -> usize {
    (index.len() / ITEMS_TO_A_NEIGHBOUR).min(MOST_NEIGHBOURS)
}

/// A vector with its neighbours' mixed in, since one short text is a noisy sample of its subject.
pub fn draw_toward(
    index: &LanguageIndex,
    mut vector: Embedding,
    nearest: &[Hit],
    strength: f32,
) -> Embedding {
    let factor = strength * PULL / (neighbours(index) as f32 + 2.0);
    for hit in nearest.iter().take(neighbours(index)).filter(|hit| hit.score > 0.0) {
        add(&mut vector, factor, &index.points[hit.slot as usize].vector());
    }
    normalize(&mut vector);
    vector
}
