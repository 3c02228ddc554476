//! Counts a text's candidates: its noun phrases and their parts, merged by lemma and synonym.

use super::chunks::{Chunker, Class, Unit};
use super::vocabulary::Vocabulary;
use crate::collect::Sources;
use crate::syntax::{Parse, Word};
use crate::text::{Case, Document, Key, KeyMap};
use std::ops::Range;

/// The most units in a candidate.
const LONGEST: usize = 5;

/// For each word of a page's source tags, one bit for each of [`Sources::texts`] that has it.
#[derive(Clone, Debug, Default)]
pub struct Places(KeyMap<u8>);

impl Places {
    /// The places of a page's words. A plain text has none.
    pub fn new(sources: Option<&Sources>) -> Self {
        let mut places = KeyMap::default();
        for (place, text) in sources.iter().flat_map(|sources| sources.texts()).enumerate() {
            for token in Document::new(text).iter().flat_map(Document::tokens) {
                *places.entry(token.key).or_default() |= 1 << place;
            }
        }
        Self(places)
    }

    /// The places that have all of some words, each in its form or as its lemma.
    pub fn of(&self, words: &[Word]) -> u8 {
        if self.0.is_empty() {
            return 0;
        }
        let of = |key| self.0.get(&key).copied().unwrap_or(0);
        let words = words.iter().filter(|word| word.is_word());
        words.map(|word| of(word.key) | of(word.lemma)).reduce(|all, next| all & next).unwrap_or(0)
    }
}

/// A phrase with all its occurrences.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The units of its first occurrence.
    pub(super) first: Range<u32>,
    /// The unit at which its last occurrence starts.
    pub(super) last: u32,
    /// The unit at which its plainest spelling starts, and how far from plain that is.
    plainest: (u32, u8),
    /// How often it occurs.
    pub(super) count: u32,
    /// How often it is a whole noun phrase, or a whole name within one.
    pub(super) whole: u32,
    /// How often it is written as a name.
    pub(super) named: u32,
    pub(super) has_capitals: bool,
    /// Whether it can be a keyword by itself: an adjective is only counted.
    pub(super) is_phrase: bool,
    pub(super) places: u8,
}

/// The candidates of one text.
pub struct Candidates<'a> {
    pub(super) words: &'a [Word],
    pub(super) units: Vec<Unit>,
    /// For each unit, the index of the candidate that is that unit alone.
    pub(super) singles: Vec<u32>,
    pub(super) all: Vec<Candidate>,
    /// Whether a phrase's head is its first noun, and not its last.
    pub(super) head_first: bool,
    indices: KeyMap<u32>,
}

impl<'a> Candidates<'a> {
    /// Finds and counts the candidates.
    pub fn new(
        vocabulary: &Vocabulary,
        document: &Document,
        parse: &'a Parse,
        sources: Option<&Sources>,
    ) -> Self {
        let (words, places) = (parse.words(), Places::new(sources));
        let units = Chunker { vocabulary, document, words }.units();
        let room = (units.len() * 3 / 2).min(1 << 14);
        let mut candidates = Self {
            words,
            singles: Vec::with_capacity(units.len()),
            units,
            all: Vec::with_capacity(room),
            head_first: !vocabulary.genitives.is_empty(),
            indices: KeyMap::with_capacity_and_hasher(room, Default::default()),
        };
        let mut start = 0;
        while start < candidates.units.len() {
            let rest = candidates.units[start + 1..].iter().take_while(|unit| unit.continues);
            let end = start + 1 + rest.count();
            candidates.count_chunk(start..end, &places);
            start = end;
        }
        candidates
    }

    /// Counts every run of units in a chunk that is one unit or could be a phrase.
    fn count_chunk(&mut self, chunk: Range<usize>, places: &Places) {
        let ends_phrase = |unit: &Unit| matches!(unit.class, Class::Noun | Class::Number);
        let last = chunk.clone().rfind(|&unit| ends_phrase(&self.units[unit]));
        for start in chunk.clone() {
            let opens = !matches!(self.units[start].class, Class::Link | Class::Number);
            let opens_name = start == chunk.start || !self.units[start - 1].is_name;
            let (mut key, mut is_name) = (Key(0), true);
            for end in start..chunk.end.min(start + if opens { LONGEST } else { 1 }) {
                let unit = &self.units[end];
                key = key.then(unit.key);
                is_name &= unit.is_name || matches!(unit.class, Class::Link | Class::Number);
                let is_phrase = opens && ends_phrase(unit);
                if !is_phrase && end > start {
                    continue;
                }
                let is_all =
                    Some(end) == last && (start == chunk.start || end - start + 1 == LONGEST);
                let closes_name =
                    Some(end) == last || self.units.get(end + 1).is_some_and(|next| !next.is_name);
                let whole = is_phrase && (is_all || is_name && opens_name && closes_name);
                let index = self.count(key, start..end + 1, places);
                let candidate = &mut self.all[index as usize];
                candidate.whole += u32::from(whole);
                candidate.named += u32::from(is_name);
                candidate.is_phrase |= is_phrase;
                if end == start {
                    self.singles.push(index);
                }
            }
        }
    }

    /// Counts one occurrence, and gives its candidate's index.
    fn count(&mut self, key: Key, units: Range<usize>, places: &Places) -> u32 {
        let units = units.start as u32..units.end as u32;
        let words = &self.words[self.word_range(units.clone())];
        let has_capitals = words.iter().any(|word| word.case != Case::Lower);
        let head = &words[if self.head_first { 0 } else { words.len() - 1 }];
        let oddness =
            2 * u8::from(self.head_first && head.key != head.lemma) + u8::from(has_capitals);
        let index = *self.indices.entry(key).or_insert(self.all.len() as u32);
        if index as usize == self.all.len() {
            self.all.push(Candidate {
                first: units.clone(),
                last: 0,
                plainest: (0, u8::MAX),
                count: 0,
                whole: 0,
                named: 0,
                has_capitals: false,
                is_phrase: false,
                places: 0,
            });
        }
        let candidate = &mut self.all[index as usize];
        if oddness < candidate.plainest.1 && units.len() == candidate.first.len() {
            candidate.plainest = (units.start, oddness);
        }
        candidate.last = units.start;
        candidate.count += 1;
        candidate.has_capitals |= has_capitals;
        candidate.places |= places.of(words);
        index
    }

    pub(super) fn word_range(&self, units: Range<u32>) -> Range<usize> {
        let (first, last) =
            (&self.units[units.start as usize], &self.units[units.end as usize - 1]);
        first.words.start as usize..last.words.end as usize
    }

    /// Whether a candidate is one vague noun or one letter.
    pub(super) fn is_empty_talk(&self, candidate: &Candidate) -> bool {
        let unit = &self.units[candidate.first.start as usize];
        let is_letter =
            unit.words.len() == 1 && self.words[unit.words.start as usize].span.range().len() == 1;
        candidate.first.len() == 1 && (unit.is_vague || is_letter)
    }

    /// A candidate's plainest spelling: without capitals or a case ending, if the text has it so.
    /// One space stands for whatever lies between two of its words.
    pub fn term(&self, document: &Document, candidate: &Candidate) -> String {
        let start = candidate.plainest.0;
        let words = &self.words[self.word_range(start..start + candidate.first.len() as u32)];
        let mut term =
            String::with_capacity(words.iter().map(|word| word.span.range().len() + 1).sum());
        for (index, word) in words.iter().enumerate() {
            if index > 0 && words[index - 1].span.end < word.span.start {
                term.push(' ');
            }
            term.push_str(document.slice(word.span));
        }
        term
    }

    /// Whether a candidate says nothing that a better one has not: one of them never occurs outside
    /// the other, or it is a part of the better one's name.
    pub(super) fn repeats(&self, better: &Candidate, worse: &Candidate) -> bool {
        let is_part = worse.first.len() < better.first.len();
        let (short, long) = if is_part { (worse, better) } else { (better, worse) };
        let singles =
            |of: &Candidate| &self.singles[of.first.start as usize..of.first.end as usize];
        (short.count <= long.count
            || is_part && long.named == long.count && short.named == short.count)
            && singles(long).windows(short.first.len()).any(|part| part == singles(short))
    }
}
