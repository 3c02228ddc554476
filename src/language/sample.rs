//! The words of a text that the detector reads, and the script that most of them are in.

use super::script::Script;
use crate::text::{Case, Document, Kind, Token};

/// A longer text gives this many words, evenly spread.
const MOST_WORDS: usize = 24;

/// Folded words.
pub struct WordSample {
    letters: String,
    /// Where each word ends among the letters, its weight and its script.
    words: Vec<(usize, u32, Script)>,
}

/// How much a word says of its text's language. A capital in mid-sentence may mark a name.
pub fn word_weight(token: &Token) -> u32 {
    if token.case == Case::Title && !token.starts_sentence { 1 } else { 2 }
}

impl WordSample {
    pub fn of(document: &Document) -> Self {
        let tokens = document.tokens();
        let mut letters = String::with_capacity(16 * MOST_WORDS);
        let mut words = Vec::with_capacity(MOST_WORDS);
        let mut folded = String::new();
        for (at, run) in tokens.chunks(tokens.len().div_ceil(MOST_WORDS).max(1)).enumerate() {
            // Each run is entered at another place, or a repeated sentence could give one word alone.
            let (before, from) = run.split_at(at * at / 3 % run.len());
            let is_word = |token: &&Token| token.kind == Kind::Word;
            let Some(word) = from.iter().chain(before).find(is_word) else { continue };
            let start = letters.len();
            letters.push_str(document.folded_in(word, &mut folded));
            words.push((letters.len(), word_weight(word), Script::of(&letters[start..])));
        }
        Self { letters, words }
    }

    /// The words in a script, with their weights.
    pub fn words_in(&self, script: Script) -> impl Iterator<Item = (&str, u32)> {
        let mut start = 0;
        self.words.iter().filter_map(move |&(end, weight, own)| {
            let word = &self.letters[std::mem::replace(&mut start, end)..end];
            (own == script).then_some((word, weight))
        })
    }

    /// The text's script, if it has words. Latin ones count less, since brands and terms bring
    /// them into every language. A script without spaces has long words, which count as several.
    pub fn script(&self) -> Option<Script> {
        let mut scripts = self.words.iter().map(|&(.., script)| script);
        let first = scripts.clone().next()?;
        if scripts.all(|script| script == first) {
            return Some(first);
        }
        let votes = |&script: &Script| -> u32 {
            let vote = |(word, weight): (&str, u32)| match script {
                Script::LATIN => weight * weight,
                _ => 4 * weight * word.len().div_ceil(16) as u32 + 1,
            };
            self.words_in(script).map(vote).sum()
        };
        self.words.iter().map(|&(.., script)| script).max_by_key(votes)
    }
}
