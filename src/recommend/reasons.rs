//! The words that explain a recommendation.

use super::language_index::LanguageIndex;
use super::profile::{Interest, UNIT};
use crate::text::KeySet;

/// How many shared words are given.
const MOST: usize = 5;

/// A context's words that some item has, as terms with their spellings, most telling first.
pub struct Reasons<'a>(Vec<(u32, &'a str)>);

impl<'a> Reasons<'a> {
    pub fn new(index: &LanguageIndex, context: &[Interest<'a>]) -> Self {
        let mut words = Vec::new();
        for Interest { text, profile, weight, .. } in context {
            // An adverb or a number that stands once is no reason.
            for word in profile.words.iter().filter(|word| f32::from(word.weight) > UNIT / 2.0) {
                let Some(term) = index.term(word.lemma) else { continue };
                // Rarity counts for little: a catalog of tents should still say "tent".
                let rarity = index.rarity(index.terms[term as usize].items) + 2.0;
                words.push((weight * f32::from(word.weight) * rarity, term, word, *text));
            }
        }
        words.sort_by(|first, second| {
            second.0.total_cmp(&first.0).then(first.2.span.cmp(&second.2.span))
        });
        let mut seen = KeySet::default();
        words.retain(|(_, _, word, _)| seen.insert(word.lemma));
        Self(
            words
                .into_iter()
                .map(|(_, term, word, text)| (term, &text[word.span.range()]))
                .collect(),
        )
    }

    /// Those that an item has.
    pub fn shared_with(&self, index: &LanguageIndex, slot: u32) -> Vec<String> {
        let bag = &index.items[slot as usize].bag;
        let lemma = |term: u32| index.terms[term as usize].lemma;
        let has =
            |term: u32| bag.binary_search_by_key(&lemma(term), |&(own, _)| lemma(own)).is_ok();
        self.0
            .iter()
            .filter(|(term, _)| has(*term))
            .take(MOST)
            .map(|&(_, spelling)| spelling.into())
            .collect()
    }
}
