//! Ranking by topics alone: Hasna et al. 2014, section 6.3.

use super::best::{Best, Hit};
use super::search::Mood;
use super::shelf::Shelf;
use super::{Interest, Profile};
use crate::Language;
use crate::topics::Share;

/// The threshold τ of equation 18.
const TAU: f32 = 0.7;

/// Equation 17: the document of the highest priority, or the first of several.
pub fn heaviest<'a, 'b>(context: &'a [Interest<'b>]) -> &'a [Interest<'b>] {
    let best =
        context.iter().reduce(|best, next| if next.weight > best.weight { next } else { best });
    best.map_or(&[], std::slice::from_ref)
}

/// Equation 18, nearest first. A hit's score is 1 less its distance.
pub fn search(
    shelf: &Shelf,
    wanted: &Profile,
    mood: Mood,
    excluded: &[u32],
    limit: usize,
) -> Vec<Hit> {
    if shelf.language != wanted.verdict.language {
        return Vec::new();
    }
    let mut open = vec![true; shelf.slots()];
    excluded.iter().for_each(|&slot| open[slot as usize] = false);
    let mut best = Best::new(limit, 0.0);
    for (slot, _) in (0..).zip(open).filter(|&(slot, open)| open && mood.admits(shelf.label(slot)))
    {
        let distance = hellinger(&wanted.topics, &shelf.entry(slot).topics);
        if distance < TAU {
            best.offer(Hit { score: 1.0 - distance, slot });
        }
    }
    best.finish()
}

/// The topic that is strongest in both an item and a document of the context.
pub fn shared_topic(context: &[Interest], language: Language, topics: &[Share]) -> Option<u8> {
    let context = context.iter().filter(|interest| interest.profile.verdict.language == language);
    let shared = context.flat_map(|interest| {
        overlaps(&interest.profile.topics, topics)
            .map(|(topic, both)| (topic, both * interest.weight))
    });
    shared.max_by(|first, second| first.1.total_cmp(&second.1)).map(|(topic, _)| topic)
}

fn hellinger(first: &[Share], second: &[Share]) -> f32 {
    (1.0 - overlaps(first, second).map(|(_, both)| both).sum::<f32>()).max(0.0).sqrt()
}

/// The geometric mean of the two shares of each common topic.
fn overlaps(first: &[Share], second: &[Share]) -> impl Iterator<Item = (u8, f32)> {
    first.iter().filter_map(|one| {
        let other = second.iter().find(|other| other.topic == one.topic)?;
        Some((one.topic, (one.weight * other.weight).sqrt()))
    })
}
