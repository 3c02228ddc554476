//! Finds the heads that are forms of one noun, in the languages that have no tagger.
//!
//! Their vocabularies keep some forms apart (`Preis`, `Preise`), and know no change of stem
//! (`Vertrag`, `Verträge`; `prijs`, `prijzen`).

use crate::Language;
use crate::collections::ranked;
use crate::text::{Key, KeyMap};
use crate::vectors::{Role, WordVectors, cosine};

/// The fewest letters that two forms share, unless those are all of one, and the most after them.
const SHORTEST_STEM: usize = 4;
const LONGEST_ENDING: usize = 3;
/// The cosine that two words need if one listed ending replaces another (`avviso`, `avvisi`, but
/// not `puerto`, `puerta`), and if the stem changes too.
const ALIKE_IF_REGULAR: f32 = 0.3;
const ALIKE: f32 = 0.7;
/// Vowels whose marks come and go with an ending, each with its plain form.
const VOWELS: [(char, char); 9] = [
    ('ä', 'a'),
    ('ö', 'o'),
    ('ü', 'u'),
    ('á', 'a'),
    ('é', 'e'),
    ('ê', 'e'),
    ('í', 'i'),
    ('ó', 'o'),
    ('ú', 'u'),
];

/// A word that heads terms.
pub struct HeadWord<'a> {
    pub key: Key,
    /// Folded; empty for a phrase.
    pub text: &'a str,
    pub language: Language,
    pub vectors: &'a WordVectors,
    pub mentions: u32,
}

impl HeadWord<'_> {
    fn role(&self) -> Option<Role> {
        Some(self.vectors.get(self.key)?.role)
    }

    /// Whether it is a form of a word with which it shares its first `stem` letters.
    fn is_form_of(&self, main: &Self, stem: usize) -> bool {
        let [(shared, own), (_, other)] = [self, main].map(|word| {
            word.text
                .split_at(word.text.char_indices().nth(stem).map_or(word.text.len(), |at| at.0))
        });
        let endings = [own, other];
        let is_ending = |letters: &str| letters.is_empty() || self.vectors.is_ending(letters);
        let is_regular = endings.into_iter().all(is_ending);
        // The stem's last letter may change, and its vowel be doubled: `verhaal`, `verhalen`.
        let follows_change = |letters: &str| {
            let single = shared.chars().last().and_then(|last| letters.strip_prefix(last));
            let mut rest = single.unwrap_or(letters).chars();
            is_ending(rest.as_str()) || rest.next().is_some() && is_ending(rest.as_str())
        };
        // An added ending needs no likeness: a vocabulary keeps such a form for its unlike vector.
        let is_extended =
            endings[1].is_empty() || endings[0].is_empty() && main.role() == self.role();
        let vector = |word: &Self| self.vectors.vector(self.vectors.get(word.key)?);
        let likeness =
            vector(self).zip(vector(main)).map_or(0.0, |(own, other)| cosine(&own, &other));
        match (is_regular, stem >= SHORTEST_STEM) {
            (true, true) => is_extended || likeness >= ALIKE_IF_REGULAR,
            (true, false) => is_extended && likeness >= ALIKE_IF_REGULAR,
            (false, is_long) => {
                is_long && likeness >= ALIKE && endings.into_iter().all(follows_change)
            }
        }
    }
}

/// For each word, the index of the one that it is a form of, or else its own.
pub fn main_forms(words: &[HeadWord]) -> Vec<usize> {
    let mut mains: Vec<_> = (0..words.len()).collect();
    // The words of the thesaurus come first, then the other known ones, each by their mentions.
    let rank = |word: &HeadWord| {
        let class = word.role().map_or(0.0, |role| if role == Role::Noun { 1.0 } else { 2.0 });
        class - 1.0 / (word.mentions + 1) as f32
    };
    let mut first_with = KeyMap::<u32>::default();
    for index in ranked(words.iter().map(rank)) {
        let (word, role) = (&words[index], words[index].role());
        let is_noun = role.is_none_or(|role| (Role::Vague..=Role::Event).contains(&role));
        if !is_noun || word.vectors.grammar().endings.is_empty() {
            continue;
        }
        let stems = stems(word);
        let main = stems.iter().rev().find_map(|&(key, length)| {
            let main = *first_with.get(&key)? as usize;
            (matches!(role, None | Some(Role::Noun)) && word.is_form_of(&words[main], length))
                .then_some(main)
        });
        match main {
            Some(main) => mains[index] = main,
            None => {
                stems.iter().for_each(|&(key, _)| _ = first_with.entry(key).or_insert(index as u32))
            }
        }
    }
    mains
}

/// The key and the length of each start of a word that may be its stem, the shortest first.
fn stems(word: &HeadWord) -> Vec<(Key, usize)> {
    let length = word.text.chars().count();
    let shortest = length.saturating_sub(LONGEST_ENDING).max(SHORTEST_STEM).min(length);
    let (mut key, mut stems) = (Key::of(word.language.as_str()), Vec::new());
    for (count, letter) in (1..).zip(word.text.chars()) {
        let plain = VOWELS.iter().find(|vowel| vowel.0 == letter).map_or(letter, |vowel| vowel.1);
        key = key.then(Key(plain.into()));
        // A word of three letters is the stem of its plural.
        if count >= shortest || count == SHORTEST_STEM - 1 && count + 2 >= length {
            stems.push((key, count));
        }
    }
    stems
}
