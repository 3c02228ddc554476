//! The words that explain a recommendation.

use super::language_index::LanguageIndex;
use super::profile::{Interest, UNIT};
use crate::collections::{ascending, highest};
use crate::text::{Key, KeySet};
use std::cell::LazyCell;

/// How many shared words are given.
const MOST: usize = 5;

/// What an item must have for a word of the context to be a reason.
#[derive(Clone, Copy, Debug)]
enum Counterpart {
    Term(u32),
    /// A translation.
    Sense(u32),
}

/// A context's words that an item may have, with their spellings, most telling first.
pub struct Reasons<'a>(Vec<(Counterpart, &'a str)>);

impl<'a> Reasons<'a> {
    pub fn new(index: &LanguageIndex, context: &[Interest<'a>]) -> Self {
        let mut words = Vec::new();
        for Interest { text, profile, weight, .. } in context {
            // An adverb or a number that stands once is no reason.
            let telling = profile.words.iter().filter(|word| f32::from(word.weight) > UNIT / 2.0);
            for word in telling.filter(|word| !word.is_generic) {
                let (counterpart, rarity) = match index.term(word) {
                    _ if profile.language != index.language && word.sense != 0 => {
                        (Counterpart::Sense(word.sense), f32::from(word.specificity) / 16.0)
                    }
                    Some(term) => {
                        (Counterpart::Term(term), index.rarity(index.terms[term as usize].items))
                    }
                    None => continue,
                };
                // Rarity counts for little: a catalog of tents should still say "tent".
                words.push((
                    weight * f32::from(word.weight) * (rarity + 2.0),
                    counterpart,
                    word,
                    *text,
                ));
            }
        }
        // Words that are as telling come in the order of the text.
        let words = ascending(&ascending(&words, |word| word.2.span.end), |word| word.2.span.start);
        let mut words = highest(&words, usize::MAX, |word| word.0);
        let mut seen = KeySet::default();
        words.retain(|(_, _, word, _)| seen.insert(word.lemma));
        Self(
            words
                .into_iter()
                .map(|(_, counterpart, word, text)| (counterpart, &text[word.span.range()]))
                .collect(),
        )
    }

    /// Those that an item has.
    pub fn shared_with(&self, index: &LanguageIndex, slot: u32) -> Vec<String> {
        let bag = &index.items[slot as usize].bag;
        let lemma = |term: u32| index.terms[term as usize].lemma;
        let senses = LazyCell::new(|| {
            index.words(slot).map(|word| Key(word.sense.into())).collect::<KeySet>()
        });
        let shared = self.0.iter().filter(|(counterpart, _)| match *counterpart {
            Counterpart::Term(term) => {
                bag.binary_search_by_key(&lemma(term), |&(own, _)| lemma(own)).is_ok()
            }
            Counterpart::Sense(sense) => senses.contains(&Key(sense.into())),
        });
        shared.take(MOST).map(|&(_, spelling)| spelling.into()).collect()
    }
}
