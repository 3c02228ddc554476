//! Looks up words, their inflected forms and phrases.

use super::role::Role;
use super::section::{Grammar, NAME, TROUBLE, VectorSection};
use super::sense::{Sense, Vector};
use crate::Result;
use crate::collections::{Filter, Table, front_coding, prefetch};
use crate::pack::Section;
use crate::syntax::Word;
use crate::text::{Key, KeyMap, KeySet, Kind, Span};

/// The fewest letters that an ending may leave.
const SHORTEST_STEM: usize = 3;
/// The most letters in an ending.
const LONGEST_ENDING: usize = 8;

/// A word or phrase of a language's vocabulary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KnownWord {
    /// The key of its spelling.
    pub key: Key,
    /// What it does.
    pub role: Role,
    flags: u8,
    rarity: u8,
    sense: u16,
    spelling: Span,
}

impl KnownWord {
    /// In bits, how seldom a word of reviews at large is this one.
    pub fn rarity(&self) -> f32 {
        f32::from(self.rarity) / 2.0
    }

    /// Whether its mere mention is a complaint.
    pub fn is_trouble(&self) -> bool {
        self.flags & TROUBLE != 0
    }
}

/// What stands under a key.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Slot {
    /// A copy, which saves a cache miss.
    word: Option<KnownWord>,
    /// The most words in a phrase that starts so.
    longest: u8,
}

/// One language's words. The default knows none.
#[derive(Clone, Debug, Default)]
pub struct WordVectors {
    section: VectorSection,
    spellings: String,
    words: Vec<KnownWord>,
    /// Each key's place among the slots, of which the first stands for none.
    places: Table,
    slots: Vec<Slot>,
    /// The keys of the phrases.
    phrases: Filter<512>,
    /// For each word less an ending, the likeliest of the words that have that stem.
    stems: KeyMap<u16>,
    endings: KeySet,
}

impl WordVectors {
    /// Checks a section and makes it ready.
    pub fn compile(section: VectorSection) -> Result<Self> {
        let endings = section.grammar.endings.split_whitespace().map(Key::of).collect();
        let mut vectors = Self { endings, ..Self::default() };
        let count = section.roles.len();
        let mut is_sound = count <= usize::from(u16::MAX)
            && [section.flags.len(), section.rarities.len(), section.distances.len()] == [count; 3]
            && section.broader.len() == section.senses.len()
            && section.broader.iter().all(|&kind| usize::from(kind) <= section.kinds.len());
        vectors.places = Table::with_capacity(count);
        let mut next = 0_u16;
        front_coding::decode(&section.words, |index, spelling| {
            is_sound &= index < count;
            let (true, Ok(spelling)) = (is_sound, str::from_utf8(spelling)) else { return };
            let (role, distance) = (section.roles[index], section.distances[index]);
            let sense = next.wrapping_sub(distance);
            next += u16::from(role.has_sense() && distance == 0);
            is_sound = !role.has_sense() || usize::from(sense) < section.senses.len();
            vectors.add(spelling, role, section.flags[index], section.rarities[index], sense);
        });
        if !is_sound || vectors.words.len() != count || vectors.slots.len() > 1 << 16 {
            return Err(VectorSection::damaged("its columns do not fit together"));
        }
        Ok(Self { section, ..vectors })
    }

    fn add(&mut self, spelling: &str, role: Role, flags: u8, rarity: u8, sense: u16) {
        let (index, start) = (self.words.len() as u16, self.spellings.len() as u32);
        self.spellings.push_str(spelling);
        let key = spelling.split(' ').map(Key::of).reduce(Key::then).unwrap_or_default();
        let span = Span { start, end: self.spellings.len() as u32 };
        self.words.push(KnownWord { key, role, flags, rarity, sense, spelling: span });
        self.slot_mut(key).word = self.words.last().copied();
        if let Some((first, rest)) = spelling.split_once(' ') {
            self.phrases.insert(key.0);
            let longest = &mut self.slot_mut(Key::of(first)).longest;
            *longest = (*longest).max(1 + rest.split(' ').count().min(4) as u8);
        } else if role.has_sense() && !self.endings.is_empty() {
            let rank = |word: &KnownWord| (!word.role.is_thing(), word.rarity);
            for stem in stems(&self.endings, spelling).chain([spelling]) {
                let best = self.stems.entry(Key::of(stem)).or_insert(index);
                if rank(&self.words[usize::from(index)]) < rank(&self.words[usize::from(*best)]) {
                    *best = index;
                }
            }
        }
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &Slot {
        let place = usize::from(self.places.get(key.for_table()));
        self.slots.get(place).unwrap_or(&Slot { word: None, longest: 0 })
    }

    fn slot_mut(&mut self, key: Key) -> &mut Slot {
        if self.places.get(key.for_table()) == 0 {
            let place = self.slots.len().max(1);
            self.places.insert(key.for_table(), place as u16);
            self.slots.resize(place + 1, Slot::default());
        }
        &mut self.slots[usize::from(self.places.get(key.for_table()))]
    }

    /// Makes [`WordVectors::at`] quick for some words.
    #[inline(never)]
    pub fn prefetch(&self, words: &[Word]) {
        self.places.prefetch(words.iter().map(|word| word.key.for_table()));
        let slot =
            |word: &Word| self.slots.get(usize::from(self.places.get_near(word.lemma.for_table())));
        prefetch(words.iter().map(|word| slot(word).map_or(0, |slot| slot.longest.into())));
    }

    /// Whether it knows no word.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// How the language builds its words and terms.
    pub fn grammar(&self) -> &Grammar {
        &self.section.grammar
    }

    /// Whether some letters are one of the endings that inflect its words.
    pub fn is_ending(&self, letters: &str) -> bool {
        self.endings.contains(&Key::of(letters))
    }

    /// The word or phrase that has a key. A parsed word is found by its lemma.
    #[inline]
    pub fn get(&self, key: Key) -> Option<&KnownWord> {
        self.slot(key).word.as_ref()
    }

    /// The word that a folded one is, or is a form of.
    pub fn find(&self, folded: &str) -> Option<&KnownWord> {
        let inflected = || self.inflected(folded, self.grammar().stacked_endings.min(3));
        self.get(Key::of(folded)).or_else(inflected)
    }

    fn inflected(&self, form: &str, endings: u8) -> Option<&KnownWord> {
        let deeper = endings.checked_sub(1)?;
        let mut near = [form].into_iter().chain(stems(&self.endings, form));
        near.find_map(|stem| self.words.get(usize::from(*self.stems.get(&Key::of(stem))?)))
            .or_else(|| stems(&self.endings, form).find_map(|stem| self.inflected(stem, deeper)))
    }

    /// The longest known word or phrase that some words start with, and how many it takes.
    #[inline]
    pub fn at(&self, words: &[Word]) -> Option<(&KnownWord, usize)> {
        let first = words.first().filter(|word| word.is_word())?;
        let form = self.slot(first.key);
        let lemma = if first.lemma == first.key { form } else { self.slot(first.lemma) };
        let longest = form.longest.max(lemma.longest);
        let phrase = if longest > 1 { self.phrase(words, longest) } else { None };
        // A form such as `delayed` says more than its lemma only if the thesaurus has it.
        let listed = form.word.as_ref().filter(|word| word.role > Role::Noun);
        phrase.or_else(|| Some((listed.or(lemma.word.as_ref()).or(form.word.as_ref())?, 1)))
    }

    /// Hyphens between a phrase's words count for nothing.
    fn phrase(&self, words: &[Word], longest: u8) -> Option<(&KnownWord, usize)> {
        let (mut forms, mut lemmas, mut found) = (words[0].key, words[0].lemma, None);
        let rest = words.iter().enumerate().skip(1).take(2 * usize::from(longest));
        for (index, word) in
            rest.filter(|(_, word)| word.key != Key::HYPHEN).take(longest as usize - 1)
        {
            if !matches!(word.kind, Kind::Word | Kind::Number) {
                break;
            }
            let keys = [forms.then(word.key), forms.then(word.lemma), lemmas.then(word.lemma)];
            let known = keys
                .into_iter()
                .filter(|key| self.phrases.may_hold(key.0))
                .find_map(|key| self.get(key));
            found = known.map(|known| (known, index + 1)).or(found);
            (forms, lemmas) = (keys[0], keys[2]);
        }
        found
    }

    /// A word as it is stored.
    pub fn spelling(&self, word: &KnownWord) -> &str {
        &self.spellings[word.spelling.range()]
    }

    /// A word's meaning. A function word has none.
    pub fn sense(&self, word: &KnownWord) -> Option<Sense> {
        word.role.has_sense().then(|| self.section.senses[usize::from(word.sense)])
    }

    /// A word's vector. A function word has none.
    pub fn vector(&self, word: &KnownWord) -> Option<Vector> {
        self.sense(word).map(Sense::vector)
    }

    /// What a word's meaning is a kind or a part of: `food` for `steak`.
    pub fn broader(&self, word: &KnownWord) -> Option<Sense> {
        let kind = word.role.has_sense().then(|| self.section.broader[usize::from(word.sense)])?;
        Some(self.section.kinds[usize::from(kind.checked_sub(1)?)])
    }

    /// What the language calls a sense of the thesaurus.
    pub fn name(&self, sense: Sense) -> Option<&str> {
        let mut names = self.words.iter().filter(|word| word.flags & NAME != 0);
        names.find(|word| self.sense(word) == Some(sense)).map(|word| self.spelling(word))
    }
}

/// A word less each of the endings that it could have, the shortest ending first.
pub fn stems<'a>(endings: &'a KeySet, word: &'a str) -> impl Iterator<Item = &'a str> {
    let room = word.chars().count().saturating_sub(SHORTEST_STEM).min(LONGEST_ENDING);
    let cuts = word.char_indices().rev().take(room).map(|(cut, _)| word.split_at(cut));
    cuts.filter(|(_, ending)| endings.contains(&Key::of(ending))).map(|(stem, _)| stem)
}
