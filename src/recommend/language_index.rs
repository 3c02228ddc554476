//! The items of one language, with an inverted index of their words.

use super::profile::{ContentWord, Opinion, Profile, Subject};
use super::space::{Contents, Point, Space};
use crate::Language;
use crate::learn::Cell;
use crate::text::{Key, KeyMap, Span};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Items in slots. A removed item leaves its slot empty until the space is next fitted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LanguageIndex {
    pub language: Language,
    /// The fingerprint of the models that read all of its items, if there is one.
    pub models: Option<Key>,
    pub items: Vec<IndexedItem>,
    /// The sentiment of each slot that holds an item.
    pub opinions: Vec<Option<Opinion>>,
    /// The slots past the last point have just been added, and are yet to be placed.
    pub points: Vec<Point>,
    pub terms: Vec<IndexTerm>,
    pub space: Space,
    /// Additions and removals since the space was fitted.
    pub changes: u32,
    #[serde(skip)]
    slots: BTreeMap<String, u32>,
    #[serde(skip)]
    numbers: KeyMap<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct IndexedItem {
    pub id: String,
    /// Its terms with their weights, in the order of their lemmas' keys.
    pub bag: Vec<(u32, u8)>,
    /// The length of its weights times their rarities, when it was placed.
    pub length: f32,
    pub subject: Subject,
}

/// A lemma that some item has or had.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct IndexTerm {
    pub lemma: Key,
    pub specificity: u8,
    pub sense: u32,
    /// How many items have it.
    #[serde(skip)]
    pub items: u32,
    /// The slots that have or had it, each with its weight there over that item's length.
    #[serde(skip)]
    pub postings: Vec<(u32, f32)>,
}

impl LanguageIndex {
    pub fn new(language: Language, models: Option<Key>) -> Self {
        Self {
            language,
            models,
            items: Vec::new(),
            opinions: Vec::new(),
            points: Vec::new(),
            terms: Vec::new(),
            space: Space::default(),
            changes: 0,
            slots: BTreeMap::new(),
            numbers: KeyMap::default(),
        }
    }

    /// Checks a decoded index and rebuilds what is not stored.
    pub fn restore(&mut self) -> Option<()> {
        let sound = |item: &IndexedItem| {
            item.bag.iter().all(|&(term, _)| (term as usize) < self.terms.len())
                && (item.bag.is_empty() || item.length > 1e-6)
        };
        let whole = [self.opinions.len(), self.points.len()] == [self.items.len(); 2];
        (whole && self.space.is_sound() && self.items.iter().all(sound)).then_some(())?;
        self.numbers = self.terms.iter().map(|term| term.lemma).zip(0..).collect();
        for slot in 0..self.items.len() {
            if self.opinions[slot].is_some() {
                let item = &self.items[slot];
                self.slots.insert(item.id.clone(), slot as u32).is_none().then_some(())?;
                item.bag.iter().for_each(|&(term, _)| self.terms[term as usize].items += 1);
                self.post(slot);
            }
        }
        Some(())
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.slots.keys().map(String::as_str)
    }

    pub fn slot(&self, id: &str) -> Option<u32> {
        self.slots.get(id).copied()
    }

    /// The number of a word that some item has.
    pub fn term(&self, word: &ContentWord) -> Option<u32> {
        let is_held = |term: &IndexTerm| term.items > 0 && word.agrees_with(term.sense);
        self.numbers.get(&word.lemma).copied().filter(|&term| is_held(&self.terms[term as usize]))
    }

    /// An item's words, in the order of their keys.
    pub fn words(&self, slot: u32) -> impl Iterator<Item = ContentWord> {
        self.items[slot as usize].bag.iter().map(|&(term, weight)| {
            let IndexTerm { lemma, specificity, sense, .. } = self.terms[term as usize];
            ContentWord {
                lemma,
                weight,
                specificity,
                sense,
                span: Span::default(),
                is_generic: false,
            }
        })
    }

    /// The inverse document frequency of a term that so many items have.
    pub fn rarity(&self, items: u32) -> f32 {
        libm::logf((self.len() as f32 + 1.0) / (items.max(1) as f32 + 0.5))
    }

    /// Adds an item, which cannot be found before it is placed.
    pub fn push(&mut self, id: String, profile: &Profile) {
        self.models = self.models.filter(|_| self.models == profile.models);
        let item = IndexedItem { id, subject: profile.subject, ..IndexedItem::default() };
        self.enter(item, profile.opinion, profile.words.iter().copied());
    }

    pub fn remove(&mut self, id: &str) {
        let Some(slot) = self.slots.remove(id).map(|slot| slot as usize) else { return };
        for (term, _) in std::mem::take(&mut self.items[slot]).bag {
            self.terms[term as usize].items -= 1;
        }
        (self.opinions[slot], self.points[slot]) = (None, Point::ORIGIN);
        self.changes = self.changes.saturating_add(1);
    }

    /// Enters the items anew, without the empty slots and the terms that none of them has.
    pub fn compact(&mut self) {
        let old = std::mem::replace(self, Self::new(self.language, self.models));
        for (slot, (item, opinion)) in (0..).zip(old.items.iter().zip(&old.opinions)) {
            if let Some(opinion) = *opinion {
                let item = IndexedItem { id: item.id.clone(), bag: Vec::new(), ..*item };
                self.enter(item, opinion, old.words(slot));
            }
        }
    }

    /// An item's contents, and the length that its terms had before they were scaled.
    pub fn contents(&self, slot: usize, known_rarities: &[f32]) -> (Contents, f32) {
        let item = &self.items[slot];
        let cell = |&(column, weight): &(u32, u8)| {
            let rarity = known_rarities.get(column as usize).copied();
            let rarity = rarity.unwrap_or_else(|| self.rarity(self.terms[column as usize].items));
            Cell { column, value: f32::from(weight) * rarity }
        };
        let mut terms: Vec<Cell> = item.bag.iter().map(cell).collect();
        let length = terms.iter().map(|cell| cell.value * cell.value).sum::<f32>().sqrt().max(1e-5);
        terms.iter_mut().for_each(|cell| cell.value /= length);
        (Contents { terms, subject: item.subject }, length)
    }

    /// Lists a slot under each of its terms.
    pub fn post(&mut self, slot: usize) {
        let item = &self.items[slot];
        for &(term, weight) in &item.bag {
            self.terms[term as usize].postings.push((slot as u32, f32::from(weight) / item.length));
        }
    }

    fn enter(
        &mut self,
        mut item: IndexedItem,
        opinion: Opinion,
        words: impl Iterator<Item = ContentWord>,
    ) {
        let bag = words.map(|ContentWord { lemma, weight, specificity, sense, .. }| {
            let term = *self.numbers.entry(lemma).or_insert_with(|| {
                self.terms.push(IndexTerm { lemma, specificity, sense, ..IndexTerm::default() });
                self.terms.len() as u32 - 1
            });
            self.terms[term as usize].items += 1;
            (term, weight)
        });
        item.bag = bag.collect();
        self.slots.insert(item.id.clone(), self.items.len() as u32);
        self.items.push(item);
        self.opinions.push(Some(opinion));
        self.changes = self.changes.saturating_add(1);
    }
}
