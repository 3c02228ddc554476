//! Cuts a text into noun phrases without their articles, pronouns and empty modifiers.

use super::vocabulary::{List, Usage, Vocabulary};
use crate::syntax::{Penn, Tag, Word};
use crate::text::{Case, Document, Key, Kind};
use std::ops::Range;

/// The most words and hyphens in a compound.
const LONGEST_COMPOUND: usize = 9;
/// Longer words than this, in bytes, are noise.
const LONGEST_WORD: usize = 80;

/// What a unit can be in a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Noun,
    Adjective,
    Participle,
    /// The number of `Windows 7`, which may only end a phrase.
    Number,
    /// The `of` of `Bank of England`.
    Link,
}

/// A word, or a compound such as `real-time`.
#[derive(Clone, Debug)]
pub struct Unit {
    pub words: Range<u32>,
    /// The same for its forms and its synonyms.
    pub key: Key,
    pub class: Class,
    /// That of its rarest word.
    pub usage: Usage,
    pub is_vague: bool,
    /// Whether it has a capital that the start of a sentence does not explain.
    pub is_name: bool,
    /// Whether it continues the phrase of the unit before it.
    pub continues: bool,
}

/// Reads a text's units.
pub struct Chunker<'a> {
    pub vocabulary: &'a Vocabulary,
    pub document: &'a Document<'a>,
    pub words: &'a [Word],
}

impl Chunker<'_> {
    pub fn units(&self) -> Vec<Unit> {
        let mut units: Vec<Unit> = Vec::with_capacity(self.words.len() / 2);
        let (mut start, mut has_noun) = (0, false);
        self.vocabulary.prefetch(self.words.iter().map(|word| word.lemma));
        while start < self.words.len() {
            let end = self.compound_end(start);
            let before = units
                .last()
                .filter(|last| last.words.end as usize == start && !self.starts_sentence(start));
            if let Some(mut unit) = self.unit(start..end, before) {
                unit.continues = before.is_some_and(|before| {
                    before.class != Class::Number && (!has_noun || self.may_follow_noun(&unit))
                });
                has_noun = unit.class == Class::Noun || unit.continues && has_noun;
                units.push(unit);
            }
            start = end;
        }
        units
    }

    fn starts_sentence(&self, word: usize) -> bool {
        word == 0 || self.words[word - 1].sentence != self.words[word].sentence
    }

    fn compound_end(&self, start: usize) -> usize {
        let is_part = |word: &Word| matches!(word.kind, Kind::Word | Kind::Number);
        let mut last = start;
        while let [left, hyphen, right, ..] = &self.words[last..]
            && hyphen.key == Key::HYPHEN
            && (left.span.end, right.span.start) == (hyphen.span.start, hyphen.span.start + 1)
            && is_part(left)
            && is_part(right)
        {
            last += 2;
        }
        last + 1
    }

    /// The unit that some words make, if any. `before` is the unit that touches them.
    #[inline]
    fn unit(&self, range: Range<usize>, before: Option<&Unit>) -> Option<Unit> {
        let word = &self.words[range.start];
        let class = match range.len() {
            1 => self.class(range.start, before)?,
            ..=LONGEST_COMPOUND => compound_class(&self.words[range.clone()])?,
            _ => return None,
        };
        let (vocabulary, list) = (self.vocabulary, self.vocabulary.list(word.lemma));
        let is_name = match word.case {
            Case::Lower => false,
            Case::Title if self.starts_sentence(range.start) => word.tag == Tag::ProperNoun,
            Case::Title | Case::Upper => true,
        };
        let mut unit = Unit {
            words: range.start as u32..range.end as u32,
            key: if class == Class::Noun {
                vocabulary.representative(word.lemma)
            } else {
                word.lemma
            },
            class,
            usage: vocabulary.usage(word.lemma),
            is_vague: list == Some(List::Vague),
            is_name,
            continues: false,
        };
        if range.len() == 1 {
            return self.is_wanted(range.start, class, list).then_some(unit);
        }
        (unit.key, unit.is_vague) = (word.lemma, false);
        for part in self.words[range].iter().step_by(2).skip(1) {
            let usage = self.vocabulary.usage(part.lemma);
            unit.key = unit.key.then(part.lemma);
            if usage.idf() > unit.usage.idf() {
                unit.usage = usage;
            }
        }
        Some(unit)
    }

    #[inline]
    fn class(&self, index: usize, before: Option<&Unit>) -> Option<Class> {
        let word = &self.words[index];
        let after_name = before.is_some_and(|before| before.is_name && before.class == Class::Noun);
        let next = self.words.get(index + 1);
        match word.tag {
            Tag::Adposition if after_name && next?.case != Case::Lower => Some(Class::Link),
            _ if word.kind == Kind::Number => {
                let ends = next.is_none_or(|next| !next.tag.is_noun() && next.tag != Tag::Symbol);
                (after_name && ends && word.span.range().len() <= 4).then_some(Class::Number)
            }
            _ if word.is_stop || word.span.range().len() > LONGEST_WORD => None,
            Tag::Noun | Tag::ProperNoun | Tag::Other => Some(Class::Noun),
            Tag::Adjective => Some(Class::Adjective),
            Tag::Verb => self.verb_class(index, before),
            _ => None,
        }
    }

    /// A participle belongs to a phrase where it cannot be the clause's verb.
    fn verb_class(&self, index: usize, before: Option<&Unit>) -> Option<Class> {
        let previous = (!self.starts_sentence(index)).then(|| self.words[index - 1].tag);
        let attributive = matches!(previous, Some(Tag::Determiner | Tag::Adjective));
        let next = self.words.get(index + 1).map(|next| next.tag);
        match self.words[index].penn? {
            Penn::Vbn => {
                let verbal = matches!(
                    previous,
                    Some(Tag::Auxiliary | Tag::Adverb | Tag::Pronoun | Tag::Particle)
                );
                (!verbal).then_some(Class::Participle)
            }
            Penn::Vbg if attributive && next.is_some_and(Tag::is_noun) => Some(Class::Participle),
            Penn::Vbg if before.is_some() => {
                let ends = matches!(
                    next,
                    None | Some(Tag::Punctuation | Tag::Auxiliary | Tag::Conjunction)
                );
                ends.then_some(Class::Noun)
            }
            _ => None,
        }
    }

    fn is_wanted(&self, index: usize, class: Class, list: Option<List>) -> bool {
        let (word, next) = (&self.words[index], self.words.get(index + 1));
        match list {
            _ if class == Class::Link => list == Some(List::Links),
            Some(List::Skipped) => false,
            // `New York` keeps its first word, and `Great Tent` does not.
            Some(List::Empty) => {
                word.case == Case::Title
                    && (word.tag == Tag::ProperNoun || !self.starts_sentence(index))
                    && next.is_some_and(|next| next.tag == Tag::ProperNoun)
            }
            _ => true,
        }
    }

    fn may_follow_noun(&self, unit: &Unit) -> bool {
        let genitives = &self.vocabulary.genitives;
        if genitives.is_empty() || unit.is_name {
            return true;
        }
        let word = &self.words[unit.words.end as usize - 1];
        let written = self.document.slice(word.span);
        written.is_ascii()
            || word.key != word.lemma && genitives.iter().any(|ending| written.ends_with(ending))
    }
}

fn compound_class(words: &[Word]) -> Option<Class> {
    let (first, last) = (words.first()?, words.last()?);
    if first.kind == Kind::Number && last.kind == Kind::Number
        || words.iter().any(|word| word.span.range().len() > LONGEST_WORD)
    {
        return None;
    }
    let is_noun = last.tag.is_noun()
        || last.kind == Kind::Number
        || last.penn == Some(Penn::Vbg) && first.tag.is_noun()
        || matches!(last.tag, Tag::Adposition | Tag::Particle);
    Some(if is_noun { Class::Noun } else { Class::Adjective })
}
