//! The items of one language: adding, removing and storing them.

use super::Profile;
use super::search::Mood;
use super::space::{Contents, Point, Space};
use crate::learn::Cell;
use crate::text::{Key, KeyMap};
use crate::topics::{Share, THEMES};
use crate::{Label, Language};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The space is fitted on at most this many items. On a shelf of no more, each item is also drawn
/// toward its neighbours, which takes time quadratic in their number.
const SAMPLE: usize = 5000;
/// The space is fitted again when one item in so many has been added or removed.
const STALE: usize = 4;

/// Items in slots. A removed item leaves its slot empty until the space is next fitted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shelf {
    pub language: Language,
    entries: Vec<Entry>,
    /// The sentiment of each slot that holds an item.
    pub(super) marks: Vec<Option<Mark>>,
    /// The slots past the last point have just been added, and await [`Shelf::settle`].
    pub(super) points: Vec<Point>,
    /// The lemma of each term.
    lemmas: Vec<Key>,
    pub(super) space: Space,
    /// Additions and removals since the space was fitted.
    changes: u32,
    #[serde(skip)]
    slots: BTreeMap<String, u32>,
    #[serde(skip)]
    pub(super) numbers: KeyMap<u32>,
    #[serde(skip)]
    pub(super) terms: Vec<Term>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub topics: Vec<Share>,
    /// Its terms in ascending order, with their weights.
    bag: Vec<(u32, u8)>,
    /// The length of its weights times their rarities, when it was placed.
    length: f32,
    themes: [i8; THEMES],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub label: Label,
    /// The verdict's score, in hundredths.
    pub score: i8,
}

#[derive(Clone, Debug, Default)]
pub struct Term {
    /// How many items have it.
    pub items: u32,
    /// The slots that have or had it, each with its weight there over that item's length.
    pub postings: Vec<(u32, f32)>,
}

impl Entry {
    pub fn has(&self, term: u32) -> bool {
        self.bag.binary_search_by_key(&term, |&(term, _)| term).is_ok()
    }
}

impl Shelf {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            entries: Vec::new(),
            marks: Vec::new(),
            points: Vec::new(),
            lemmas: Vec::new(),
            space: Space::default(),
            changes: 0,
            slots: BTreeMap::new(),
            numbers: KeyMap::default(),
            terms: Vec::new(),
        }
    }

    /// Checks a decoded shelf and rebuilds what is not stored.
    pub fn restore(&mut self) -> Option<()> {
        let sound = |entry: &Entry| {
            entry.bag.iter().all(|&(term, _)| (term as usize) < self.lemmas.len())
                && entry.bag.is_sorted_by(|first, second| first.0 < second.0)
                && (entry.bag.is_empty() || entry.length > 1e-6)
                && entry.topics.iter().all(|share| (0.0..=1.0).contains(&share.weight))
        };
        let whole = [self.marks.len(), self.points.len()] == [self.entries.len(); 2];
        (whole && self.space.is_sound() && self.entries.iter().all(sound)).then_some(())?;
        self.numbers = self.lemmas.iter().copied().zip(0..).collect();
        self.terms = vec![Term::default(); self.lemmas.len()];
        for slot in (0..self.slots() as u32).filter(|&slot| self.marks[slot as usize].is_some()) {
            let entry = &self.entries[slot as usize];
            self.slots.insert(entry.id.clone(), slot).is_none().then_some(())?;
            entry.bag.iter().for_each(|&(term, _)| self.terms[term as usize].items += 1);
            post(&mut self.terms, slot, entry);
        }
        Some(())
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// How many slots there are.
    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    pub fn slot(&self, id: &str) -> Option<u32> {
        self.slots.get(id).copied()
    }

    pub fn entry(&self, slot: u32) -> &Entry {
        &self.entries[slot as usize]
    }

    /// The label of the item in a slot, if there is one.
    pub fn label(&self, slot: u32) -> Option<Label> {
        self.marks[slot as usize].map(|mark| mark.label)
    }

    /// The inverse document frequency of a term that so many items have.
    pub fn rarity(&self, items: u32) -> f32 {
        libm::logf((self.len() as f32 + 1.0) / (items.max(1) as f32 + 0.5))
    }

    /// Adds an item, which cannot be found before [`Shelf::settle`].
    pub fn push(&mut self, id: String, Profile { verdict, words, themes, topics }: Profile) {
        let mark =
            Mark { label: verdict.label, score: (verdict.score.unwrap_or(0.0) * 100.0) as i8 };
        let entry = Entry { id, topics, themes, ..Entry::default() };
        self.enter(entry, mark, words.iter().map(|word| (word.lemma, word.weight)));
    }

    pub fn remove(&mut self, id: &str) {
        let Some(slot) = self.slots.remove(id).map(|slot| slot as usize) else { return };
        for (term, _) in std::mem::take(&mut self.entries[slot]).bag {
            self.terms[term as usize].items -= 1;
        }
        (self.marks[slot], self.points[slot]) = (None, Point::ORIGIN);
        self.changes = self.changes.saturating_add(1);
    }

    /// Places the new items, after fitting the space again if it is stale.
    pub fn settle(&mut self) {
        let stale = self.changes as usize > self.len() / STALE;
        if stale && !self.points.is_empty() {
            self.compact();
        }
        let first = self.points.len();
        // A few new items are not worth the logarithm of every term.
        let rarities: Vec<f32> = match stale {
            true => self.terms.iter().map(|term| self.rarity(term.items)).collect(),
            false => Vec::new(),
        };
        if stale {
            let sample = self.entries.iter().step_by(self.len().div_ceil(SAMPLE));
            let sample: Vec<_> = sample.map(|entry| self.contents(entry, &rarities).0).collect();
            self.space = Space::fit(&sample, self.terms.len());
            self.changes = 0;
        }
        for slot in first..self.slots() {
            let (contents, length) = self.contents(&self.entries[slot], &rarities);
            self.points.push(Point::new(&self.space.place(&contents)));
            self.entries[slot].length = length;
            post(&mut self.terms, slot as u32, &self.entries[slot]);
        }
        if self.len() <= SAMPLE {
            let drawn = (first..self.slots()).map(|slot| {
                let vector = self.points[slot].vector();
                let terms = self.contents(&self.entries[slot], &rarities).0.terms;
                let overlaps = self.overlaps(terms, &[slot as u32]);
                let nearest = self.scan(&vector, &overlaps, Mood::ANY, self.neighbours());
                Point::new(&self.draw_toward(vector, &nearest, 1.0))
            });
            let drawn: Vec<Point> = drawn.collect();
            self.points[first..].copy_from_slice(&drawn);
        }
    }

    fn enter(&mut self, mut entry: Entry, mark: Mark, words: impl Iterator<Item = (Key, u8)>) {
        let bag = words.map(|(lemma, weight)| {
            let term = *self.numbers.entry(lemma).or_insert_with(|| {
                self.lemmas.push(lemma);
                self.terms.push(Term::default());
                self.terms.len() as u32 - 1
            });
            self.terms[term as usize].items += 1;
            (term, weight)
        });
        entry.bag = bag.collect();
        entry.bag.sort_unstable();
        self.slots.insert(entry.id.clone(), self.entries.len() as u32);
        self.entries.push(entry);
        self.marks.push(Some(mark));
        self.changes = self.changes.saturating_add(1);
    }

    /// Enters the items anew, without the empty slots and the terms that none of them has.
    fn compact(&mut self) {
        let old = std::mem::replace(self, Self::new(self.language));
        for (mut entry, mark) in old.entries.into_iter().zip(old.marks) {
            let bag = std::mem::take(&mut entry.bag).into_iter();
            if let Some(mark) = mark {
                self.enter(
                    entry,
                    mark,
                    bag.map(|(term, weight)| (old.lemmas[term as usize], weight)),
                );
            }
        }
    }

    /// An item's contents, and the length that its terms had before they were scaled.
    fn contents<'a>(&self, entry: &'a Entry, known_rarities: &[f32]) -> (Contents<'a>, f32) {
        let cell = |&(column, weight): &(u32, u8)| {
            let rarity = known_rarities.get(column as usize).copied();
            let rarity = rarity.unwrap_or_else(|| self.rarity(self.terms[column as usize].items));
            Cell { column, value: f32::from(weight) * rarity }
        };
        let mut terms: Vec<Cell> = entry.bag.iter().map(cell).collect();
        let length = terms.iter().map(|cell| cell.value * cell.value).sum::<f32>().sqrt().max(1e-5);
        terms.iter_mut().for_each(|cell| cell.value /= length);
        (Contents { terms, themes: &entry.themes }, length)
    }
}

fn post(terms: &mut [Term], slot: u32, entry: &Entry) {
    for &(term, weight) in &entry.bag {
        terms[term as usize].postings.push((slot, f32::from(weight) / entry.length));
    }
}
