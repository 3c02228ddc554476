//! Learns what the last letters of a rare word say about its readings (after Brants 2000).

use super::classes::{Codes, Role, Tally};
use opinio::internal::syntax::dictionary::{LONGEST_GUESS, WordClass};
use std::collections::BTreeMap;

/// How many words the shorter ending counts for in a longer one's estimate.
const SMOOTHING: f32 = 4.0;

/// The readings of unknown words, by their last letters. The empty ending stands for all words.
#[derive(Clone, Debug)]
pub struct Guesses(BTreeMap<String, Tally>);

/// A word's endings, the shortest first, that leave two letters before them.
fn endings(word: &str) -> impl Iterator<Item = &str> {
    let letters = word.chars().count().saturating_sub(2).min(LONGEST_GUESS);
    std::iter::once("").chain(word.char_indices().rev().take(letters).map(|(at, _)| &word[at..]))
}

impl Guesses {
    /// Keeps each ending that reads at least `least_gain` words better than the next shorter one.
    pub fn learn<'a>(words: impl Iterator<Item = (&'a str, Tally)>, least_gain: f32) -> Self {
        let mut tallies = BTreeMap::<(usize, &str), Tally>::new();
        for (word, tally) in words {
            let total = tally.total();
            for (letters, ending) in endings(word).enumerate() {
                let sum = tallies.entry((letters, ending)).or_default();
                // A guess cuts only letters that it has seen, or the one before them.
                let fitting = tally.readings().filter(|(reading, _)| {
                    usize::from(reading.edit.cut) <= letters + usize::from(letters > 1)
                });
                fitting.for_each(|(reading, weight)| sum.add(reading, weight / total));
            }
        }
        let mut guesses = Self(BTreeMap::new());
        for ((_, ending), mut tally) in tallies {
            let mut shorter =
                ending.char_indices().map(|(at, letter)| &ending[at + letter.len_utf8()..]);
            if let Some(shorter) = shorter.find_map(|ending| guesses.0.get(ending)) {
                if gain(&tally, shorter) < least_gain {
                    continue;
                }
                tally.blend(shorter, SMOOTHING);
            }
            guesses.0.insert(ending.into(), tally);
        }
        guesses
    }

    /// The readings that a word's last letters suggest.
    pub fn of(&self, word: &str) -> &Tally {
        endings(word)
            .filter_map(|ending| self.0.get(ending))
            .last()
            .expect("the empty ending is kept")
    }

    /// Each ending with its class.
    pub fn classes(&self, codes: &mut Codes) -> Vec<(String, WordClass)> {
        let class =
            |(ending, tally): (&String, _)| (ending.clone(), codes.class(tally, Role::Guess));
        self.0.iter().map(class).collect()
    }
}

/// How many words' worth of weight lies on readings beyond what another tally gives them, and how
/// many lemmas that tally would get wrong.
fn gain(tally: &Tally, shorter: &Tally) -> f32 {
    let (expected, total) = (shorter.shares(), tally.total());
    let gain_of = |&(reading, share): &(_, f32)| {
        let same = expected.iter().find(|other| other.0 == reading);
        let excess = share - same.map_or(0.0, |other| other.1);
        excess.max(0.0).powi(2) / share
    };
    tally.shares().iter().map(gain_of).sum::<f32>() * total
}
