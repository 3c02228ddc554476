//! Places new items in their language's space, and fits that space again when it is stale.

use super::filter::SentimentFilter;
use super::language_index::LanguageIndex;
use super::search::{draw_toward, neighbours, overlaps, scan};
use super::space::{Point, Space};

/// The space is fitted on at most this many items. Among no more, each item is also drawn toward
/// its neighbours, which takes time quadratic in their number.
const SAMPLE: usize = 5000;
/// The space is fitted again when one item in so many has been added or removed.
const STALE: usize = 4;

/// Makes every item of an index findable.
pub fn settle(index: &mut LanguageIndex) {
    let stale = index.changes as usize > index.len() / STALE;
    if stale && !index.points.is_empty() {
        index.compact();
    }
    let new = index.points.len()..index.items.len();
    // A few new items are not worth the logarithm of every term.
    let mut rarities = Vec::new();
    if stale {
        rarities.extend(index.terms.iter().map(|term| index.rarity(term.items)));
        let sample = new.clone().step_by(index.len().div_ceil(SAMPLE));
        let sample: Vec<_> = sample.map(|slot| index.contents(slot, &rarities).0).collect();
        index.space = Space::fit(&sample, index.terms.len());
        index.changes = 0;
        index.terms.iter_mut().for_each(|term| term.postings.reserve_exact(term.items as usize));
    }
    for slot in new.clone() {
        let (contents, length) = index.contents(slot, &rarities);
        index.points.push(Point::new(&index.space.place(&contents)));
        index.items[slot].length = length;
        index.post(slot);
    }
    if index.len() <= SAMPLE {
        let drawn = new.clone().map(|slot| {
            let vector = index.points[slot].vector();
            let overlaps =
                overlaps(index, &index.contents(slot, &rarities).0.terms, &[slot as u32]);
            let nearest = scan(index, &vector, &overlaps, SentimentFilter::ANY, neighbours(index));
            Point::new(&draw_toward(index, vector, &nearest, 1.0))
        });
        let drawn: Vec<Point> = drawn.collect();
        index.points[new].copy_from_slice(&drawn);
    }
}
