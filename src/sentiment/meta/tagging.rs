//! Negation detection and polarity tagging: the words that all three feature families read.
//! Hasna et al. 2014, section 6.2.

use crate::lexicon::Polarity;
use crate::syntax::{Tag, Word};
use crate::text::{Document, Key, KeyMap, Span, fold};
use serde::{Deserialize, Serialize};

/// How many words may stand between a negator and the word that it governs.
const REACH: usize = 4;
/// Longer entries of a lexicon never match, which keeps tagging linear in the text.
const LONGEST_PHRASE: usize = 8;

/// What a lexicon lists, and so how a text's words are looked up in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entries {
    /// Words as they are written, as in the paper: Hu and Liu list each inflection.
    Forms,
    /// Dictionary forms, which stand for every form that is not listed itself.
    Lemmas,
}

/// A word or a lexicon's phrase, with its polarity. A negator is part of the word that it governs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tagged {
    /// Its index in the lexicon.
    pub entry: Option<u32>,
    /// The lexicon's polarity, whether or not the word is negated.
    pub polarity: Polarity,
    pub negated: bool,
    pub tag: Tag,
    pub sentence: u32,
    /// From its negator, if it has one.
    pub span: Span,
}

/// What is known of a word, or of the first words of a phrase.
#[derive(Clone, Copy, Debug, Default)]
struct Known {
    entry: Option<u32>,
    polarity: Polarity,
    starts_phrase: bool,
    negates: bool,
}

/// A lexicon and a list of negators, compiled.
#[derive(Clone, Debug)]
pub(super) struct PolarityTagger {
    known: KeyMap<Known>,
    entries: Entries,
}

impl PolarityTagger {
    pub fn new(lexicon: &[(&str, Polarity)], entries: Entries, negators: &[String]) -> Self {
        let mut known = KeyMap::<Known>::default();
        for (entry, (word, polarity)) in (0..).zip(lexicon.iter().copied()) {
            let Ok(phrase) = Document::new(word) else { continue };
            let mut keys = phrase.tokens().iter().map(|token| token.key);
            let Some(first) = keys.next().filter(|_| keys.len() < LONGEST_PHRASE) else { continue };
            let whole = keys.fold(first, |start, next| {
                known.entry(start).or_default().starts_phrase = true;
                start.then(next)
            });
            // The parser keeps some hyphenated words in one piece.
            for key in [whole, Key::of(&fold(word))] {
                let slot = known.entry(key).or_default();
                (slot.entry, slot.polarity) = (Some(entry), polarity);
            }
        }
        for negator in negators {
            known.entry(Key::of(negator)).or_default().negates = true;
        }
        Self { known, entries }
    }

    /// The words that pass the non-word filter, in order.
    pub fn tag(&self, words: &[Word]) -> Vec<Tagged> {
        let mut tagged = Vec::with_capacity(words.len());
        // The index of a word that is yet to be negated, and where its negator stands.
        let mut negation: Option<(usize, Span)> = None;
        let mut index = 0;
        while let Some(word) = words.get(index) {
            if !word.is_word() {
                index += 1;
                continue;
            }
            let (known, length) = self.longest_match(&words[index..]);
            let (known, length) = match self.is_toned_down_negation(&words[index..], length) {
                true => (self.look_up(word), 1),
                false => (known, length),
            };
            let own = word.span.through(words[index + length - 1].span);
            index += length;
            let negator = negation.take_if(|(governed, _)| *governed < index);
            if known.negates
                && let Some(distance) = self.governed(word.sentence, &words[index..])
            {
                negation = Some((index + distance, own));
                continue;
            }
            tagged.push(Tagged {
                entry: known.entry,
                polarity: known.polarity,
                negated: negator.is_some(),
                tag: if length == 1 { word.tag } else { Tag::Adjective },
                sentence: word.sentence,
                span: negator.map_or(own, |(_, span)| span.through(own)),
            });
        }
        tagged
    }

    /// Whether a phrase of this length is a negator and words of degree, before an opinion word.
    /// "Не очень" is criticism by itself, but in "не очень вкусно" it negates.
    fn is_toned_down_negation(&self, words: &[Word], length: usize) -> bool {
        let after = &words[1..];
        length > 1
            && self.look_up(&words[0]).negates
            && !after[..length - 1].iter().any(|word| self.is_listed(word))
            && (self.governed(words[0].sentence, after))
                .is_some_and(|at| at >= length - 1 && self.is_listed(&after[at]))
    }

    /// Which of the words after a negator it governs: the first of its clause that can hold an
    /// opinion, and is no adverb that only modifies the next, as in "not very good".
    fn governed(&self, sentence: u32, after: &[Word]) -> Option<usize> {
        // A hyphen ends no clause where it attaches a particle, as in "не очень-то".
        let attaches = |at: usize| {
            after[at].key == Key::HYPHEN
                && after.get(at + 1).is_some_and(|next| next.tag == Tag::Particle)
        };
        let in_clause = |&(at, word): &(usize, &Word)| {
            word.sentence == sentence
                && (!matches!(word.tag, Tag::Punctuation | Tag::Conjunction) || attaches(at))
        };
        let clause =
            &after[..after.iter().enumerate().take(REACH + 2).take_while(in_clause).count()];
        clause.iter().enumerate().take(REACH + 1).position(|(index, word)| match word.tag {
            _ if !word.is_word() => false,
            Tag::Adverb => !self.only_modifies(clause, index),
            tag => can_hold_opinion(tag),
        })
    }

    /// Whether the adverb at an index of a negated clause passes the negation on.
    fn only_modifies(&self, clause: &[Word], index: usize) -> bool {
        let is_listed = self.is_listed(&clause[index]);
        // A word of degree reaches over particles: "не так уж хорош".
        let is_filler =
            |word: &&Word| !is_listed && matches!(word.tag, Tag::Particle | Tag::Punctuation);
        let mut following = clause[index + 1..].iter().skip_while(is_filler).map(|word| word.tag);
        match following.next() {
            // In "not very well made" it is the manner that is denied.
            Some(Tag::Verb) => !(is_listed && index > 0 && clause[index - 1].tag == Tag::Adverb),
            Some(Tag::Pronoun) => !is_listed && following.next() == Some(Tag::Verb),
            next => matches!(next, Some(Tag::Adjective | Tag::Adverb | Tag::Determiner)),
        }
    }

    fn is_listed(&self, word: &Word) -> bool {
        self.look_up(word).entry.is_some()
    }

    /// What is known of a word as it is written, or else of its lemma.
    fn look_up(&self, word: &Word) -> Known {
        let form = self.known.get(&word.key).copied().unwrap_or_default();
        if form.entry.is_some() || form.negates || word.lemma == word.key {
            return form;
        }
        let lemma = self.known.get(&word.lemma).copied().unwrap_or_default();
        match self.entries {
            Entries::Forms => Known { negates: lemma.negates, ..form },
            Entries::Lemmas => Known { starts_phrase: form.starts_phrase, ..lemma },
        }
    }

    /// The longest entry at the start of some words, and how many of them it takes.
    fn longest_match(&self, words: &[Word]) -> (Known, usize) {
        let mut best = (self.look_up(&words[0]), 1);
        // "Like" is an opinion as a verb, and none as a preposition.
        if !can_hold_opinion(words[0].tag) {
            (best.0.entry, best.0.polarity) = (None, Polarity::OBJECTIVE);
        }
        let (mut key, mut goes_on) = (words[0].key, best.0.starts_phrase);
        for (length, word) in (2..).zip(&words[1..]) {
            if !goes_on || word.sentence != words[0].sentence {
                break;
            }
            key = key.then(word.key);
            let Some(&known) = self.known.get(&key) else { break };
            if known.entry.is_some() {
                best = (known, length);
            }
            goes_on = known.starts_phrase;
        }
        best
    }
}

fn can_hold_opinion(tag: Tag) -> bool {
    tag.is_content() || matches!(tag, Tag::Interjection | Tag::Other)
}
