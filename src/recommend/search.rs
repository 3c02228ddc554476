//! The default rule: the cosine of themes plus the cosine of words, less doubt about the sentiment.

use super::best::{Best, Hit};
use super::shelf::{Mark, Shelf};
use super::space::{Contents, Probe, Vector, WIDTH};
use super::{Interest, Profile, Wanted};
use crate::learn::Cell;
use crate::learn::subspace::{add, normalize};
use crate::text::KeySet;
use crate::{Label, Probabilities};

/// The share of a similarity that comes from words; the rest comes from themes.
const WORD_SHARE: f32 = 0.5;
/// What an item loses for each unit between its score and the wanted one.
const DOUBT: f32 = 0.15;
/// How much a vector's neighbours together count beside it.
const PULL: f32 = 3.0;
const MOST_NEIGHBOURS: usize = 16;
/// A vector has a neighbour for every so many items.
const ITEMS_TO_A_NEIGHBOUR: usize = 12;
/// How many items are scored again after the context has been drawn toward its neighbours.
const POOL: usize = 300;
/// A query reads this many postings, those of its rarest words. The themes stand in for the others.
const MOST_POSTINGS: u32 = 100_000;

/// The sentiment that a query asks for.
#[derive(Clone, Copy, Debug)]
pub struct Mood {
    label: Option<Label>,
    score: f32,
}

impl Mood {
    pub const ANY: Self = Self { label: None, score: 0.0 };

    /// A context in languages that no pack serves has no sentiment to match.
    pub fn new(wanted: Wanted, context: &[Interest]) -> Self {
        let (mut sum, mut total) =
            (Probabilities { positive: 0.0, negative: 0.0, neutral: 0.0 }, 0.0);
        for Interest { profile, weight, .. } in context {
            let (Some(own), weight) = (profile.verdict.probabilities, f64::from(*weight)) else {
                continue;
            };
            sum.positive += weight * own.positive;
            sum.negative += weight * own.negative;
            sum.neutral += weight * own.neutral;
            total += weight;
        }
        let (label, lean) = match wanted {
            Wanted::Same if total > 0.0 => (sum.label(), (sum.score() / total) as f32),
            Wanted::Same | Wanted::Any => return Self::ANY,
            Wanted::Positive => (Label::Positive, 0.0),
            Wanted::Negative => (Label::Negative, 0.0),
            Wanted::Neutral => (Label::Neutral, 0.0),
        };
        let score = match label {
            Label::Positive => 1.0,
            Label::Negative => -1.0,
            _ => lean,
        };
        Self { label: Some(label), score }
    }

    /// Whether a slot holds an item with the wanted label.
    #[inline(always)]
    pub fn admits(self, label: Option<Label>) -> bool {
        label.is_some() && (self.label.is_none() || self.label == label)
    }

    #[inline(always)]
    fn doubt(self, mark: Mark) -> f32 {
        self.label.map_or(0.0, |_| DOUBT * (f32::from(mark.score) * 0.01 - self.score).abs())
    }
}

impl Shelf {
    /// The best items for a context. Only shared words relate a document to another language's items.
    pub fn search(
        &self,
        context: &[Interest],
        mood: Mood,
        excluded: &[u32],
        limit: usize,
    ) -> Vec<Hit> {
        let (mut vector, mut terms) = ([0.0; WIDTH], Vec::new());
        let mut focus = 0.0;
        for Interest { profile, weight, .. } in context {
            let contents = Contents { terms: self.known_terms(profile), themes: &profile.themes };
            if profile.verdict.language == self.language {
                add(&mut vector, *weight, &self.space.place(&contents));
            }
            terms.extend(
                contents.terms.iter().map(|cell| Cell { value: cell.value * weight, ..*cell }),
            );
            focus += weight * weight;
        }
        terms.sort_by_key(|cell| cell.column);
        let merge =
            |run: &[Cell]| Cell { value: run.iter().map(|cell| cell.value).sum(), ..run[0] };
        let terms =
            terms.chunk_by(|first, second| first.column == second.column).map(merge).collect();
        let mut overlaps = self.overlaps(terms, excluded);
        if context.iter().all(|interest| interest.profile.verdict.language != self.language)
            || vector == [0.0; WIDTH]
        {
            overlaps.iter_mut().filter(|sum| **sum == 0.0).for_each(|sum| *sum = f32::NEG_INFINITY);
            return self.scan(&vector, &overlaps, mood, limit);
        }
        let mut pool = self.scan(&vector, &overlaps, mood, POOL.max(limit));
        // Several documents say enough, and their nearest items would favour one of them.
        let length = normalize(&mut vector);
        let nearest = &pool[..self.neighbours().min(pool.len())];
        let probe =
            Probe::new(&self.draw_toward(vector, nearest, focus).map(|value| value * length));
        pool.sort_unstable_by_key(|hit| hit.slot);
        let mut best = Best::new(limit, f32::NEG_INFINITY);
        pool.iter()
            .filter_map(|hit| self.hit(hit.slot, &probe, &overlaps, mood))
            .for_each(|hit| best.offer(hit));
        best.finish()
    }

    /// The context's words that are on the shelf, as terms with their spellings, most telling first.
    pub fn telling_words<'a>(&self, context: &[Interest<'a>]) -> Vec<(u32, &'a str)> {
        let mut words = Vec::new();
        for Interest { text, profile, weight } in context {
            for word in &profile.words {
                let Some(&term) = self.numbers.get(&word.lemma) else { continue };
                // Rarity counts for little: a catalog of tents should still say "tent".
                let rarity = self.rarity(self.terms[term as usize].items) + 2.0;
                words.push((weight * f32::from(word.weight) * rarity, term, word, *text));
            }
        }
        words.sort_by(|first, second| {
            second.0.total_cmp(&first.0).then(first.2.span.cmp(&second.2.span))
        });
        let mut seen = KeySet::default();
        words.retain(|(_, _, word, _)| seen.insert(word.lemma));
        words.into_iter().map(|(_, term, word, text)| (term, &text[word.span.range()])).collect()
    }

    /// A document's weights, scaled to length 1, without the words that no item has.
    fn known_terms(&self, profile: &Profile) -> Vec<Cell> {
        let (mut terms, mut square) = (Vec::new(), 0.0);
        for word in &profile.words {
            let column = self.numbers.get(&word.lemma).copied();
            let items = column.map_or(0, |column| self.terms[column as usize].items);
            let value = f32::from(word.weight) * self.rarity(items);
            square += value * value;
            terms.extend(column.filter(|_| items > 0).map(|column| Cell { column, value }));
        }
        terms.iter_mut().for_each(|cell| cell.value /= square.sqrt());
        terms
    }

    /// The cosine of some weights with each slot's, or minus infinity where a slot is excluded.
    pub(super) fn overlaps(&self, mut terms: Vec<Cell>, excluded: &[u32]) -> Vec<f32> {
        let mut sums = vec![0.0; self.slots()];
        terms.sort_by_key(|cell| self.terms[cell.column as usize].items);
        let mut read = 0;
        for cell in terms {
            if read > MOST_POSTINGS {
                break;
            }
            let term = &self.terms[cell.column as usize];
            let factor = cell.value * self.rarity(term.items);
            term.postings.iter().for_each(|&(slot, weight)| sums[slot as usize] += factor * weight);
            read += term.items;
        }
        excluded.iter().for_each(|&slot| sums[slot as usize] = f32::NEG_INFINITY);
        sums
    }

    /// The best `count` items, or the best one.
    pub(super) fn scan(
        &self,
        vector: &Vector,
        overlaps: &[f32],
        mood: Mood,
        count: usize,
    ) -> Vec<Hit> {
        let (probe, mut best) = (Probe::new(vector), Best::new(count.max(1), f32::NEG_INFINITY));
        for slot in 0..self.slots() as u32 {
            if let Some(hit) = self.hit(slot, &probe, overlaps, mood) {
                best.offer(hit);
            }
        }
        best.finish()
    }

    #[inline(always)]
    fn hit(&self, slot: u32, probe: &Probe, overlaps: &[f32], mood: Mood) -> Option<Hit> {
        let mark = self.marks[slot as usize].filter(|mark| mood.admits(Some(mark.label)))?;
        let themes = probe.dot(&self.points[slot as usize]);
        let score = WORD_SHARE * overlaps[slot as usize] + (1.0 - WORD_SHARE) * themes;
        Some(Hit { score: score - mood.doubt(mark), slot })
    }

    /// How many neighbours a vector is drawn toward.
    pub(super) fn neighbours(&self) -> usize {
        (self.len() / ITEMS_TO_A_NEIGHBOUR).min(MOST_NEIGHBOURS)
    }

    /// A vector with its neighbours' mixed in, since one short text is a noisy sample of its subject.
    pub(super) fn draw_toward(&self, mut vector: Vector, nearest: &[Hit], strength: f32) -> Vector {
        let factor = strength * PULL / (self.neighbours() as f32 + 2.0);
        for hit in nearest.iter().take(self.neighbours()).filter(|hit| hit.score > 0.0) {
            add(&mut vector, factor, &self.points[hit.slot as usize].vector());
        }
        normalize(&mut vector);
        vector
    }
}
