//! Ranking by topics alone: Hasna et al. 2014, section 6.3.

use super::best::{Hit, TopHits};
use super::filter::SentimentFilter;
use super::language_index::LanguageIndex;
use crate::topics::Share;

/// The threshold τ of equation 18.
const TAU: f32 = 0.7;

/// Equation 18, nearest first. A hit's score is 1 less its distance.
pub fn search<'a>(
    index: &LanguageIndex,
    wanted: &[Share],
    topics_of: impl Fn(&str) -> &'a [Share],
    filter: SentimentFilter,
    excluded: &[u32],
    limit: usize,
) -> Vec<Hit> {
    let mut open: Vec<bool> = index
        .opinions
        .iter()
        .map(|opinion| opinion.is_some_and(|opinion| filter.admits(opinion)))
        .collect();
    excluded.iter().for_each(|&slot| open[slot as usize] = false);
    let mut best = TopHits::new(limit, 0.0);
    for (slot, _) in (0..).zip(open).filter(|&(_, open)| open) {
        let distance = hellinger(wanted, topics_of(&index.items[slot as usize].id));
        if distance < TAU {
            best.offer(Hit { score: 1.0 - distance, slot });
        }
    }
    best.finish()
}

fn hellinger(first: &[Share], second: &[Share]) -> f32 {
    let overlaps = first.iter().filter_map(|one| {
        let other = second.iter().find(|other| other.topic == one.topic)?;
        Some((one.weight * other.weight).sqrt())
    });
    (1.0 - overlaps.sum::<f32>()).max(0.0).sqrt()
}
