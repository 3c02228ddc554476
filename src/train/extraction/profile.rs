//! What extraction knows of a language before it sees any review.

use super::frequencies::Frequencies;
use super::reader::WordReader;
use crate::language::{Rules, Script};
use crate::syntax::Syntax;
use serde::{Deserialize, Serialize};

/// What is left of a word without an affix has at least this many letters.
const LEAST_STEM: usize = 3;

/// A language's word lists and general word frequencies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExtractionProfile {
    /// Whether words are lemmas. Where a language inflects little, its forms serve better.
    pub lemmatize: bool,
    /// Its negators, intensifiers, diminishers and contrasts.
    pub rules: Rules,
    /// The prefixes that negate a word.
    pub prefixes: Vec<String>,
    /// The endings that add a judgement to a word.
    pub suffixes: Vec<String>,
    /// Document frequencies in news.
    pub news: Frequencies,
    /// Document frequencies in a corpus of many genres.
    pub general: Frequencies,
}

impl ExtractionProfile {
    /// A reader for texts in this language.
    pub fn reader<'a>(&self, syntax: &'a Syntax) -> WordReader<'a> {
        WordReader::new(syntax, &self.rules, self.lemmatize)
    }

    /// The script of the language, which its negators show.
    pub(super) fn script(&self) -> Script {
        self.rules.words("negators").next().map_or(Script::LATIN, Script::of)
    }

    /// The rest of a word after its negating prefix, if it has one.
    pub(super) fn without_prefix<'a>(&self, word: &'a str) -> Option<&'a str> {
        let mut rests = self.prefixes.iter().filter_map(|prefix| word.strip_prefix(prefix));
        rests.find(|rest| rest.chars().count() >= LEAST_STEM)
    }

    pub(super) fn has_suffix(&self, word: &str) -> bool {
        let mut rests = self.suffixes.iter().filter_map(|suffix| word.strip_suffix(suffix));
        rests.any(|rest| rest.chars().count() >= LEAST_STEM)
    }
}
