//! Counts the words of the training texts, and judges from the counts which are names and which mark the language.

use crate::language::Script;
use crate::text::{Case, Document, Key, KeyMap, Kind, Token};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const LONGEST_WORD: usize = 64;
/// Rarer letters, such as the é of English and the ъ of Russian, mark other languages better than this one.
const RAREST_LETTER: f64 = 0.0005;

/// How often a word occurs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    /// In all.
    pub all: u32,
    /// In mid-sentence, in texts that use capitals.
    inside: u32,
    /// There, with a capital.
    capitalized: u32,
}

impl Count {
    pub(super) fn add(&mut self, other: Self) {
        *self = Self {
            all: self.all + other.all,
            inside: self.inside + other.inside,
            capitalized: self.capitalized + other.capitalized,
        };
    }

    /// Names say nothing of a new text, and would carry prejudice into it.
    pub(super) fn is_name(self) -> bool {
        self.capitalized >= 2 && self.capitalized * 5 > self.inside * 3
    }

    pub(super) fn is_often_a_name(self) -> bool {
        self.capitalized * 20 >= self.inside
    }
}

/// The words of some texts.
#[derive(Clone, Debug, Default)]
pub struct WordCounts {
    words: KeyMap<(Count, u32)>,
    spellings: Vec<String>,
    total: u64,
}

impl WordCounts {
    /// Counts a document's tokens.
    pub fn add(&mut self, document: &Document) {
        let cased = document.tokens().iter().any(|token| token.case == Case::Title);
        for token in document.tokens().iter().filter(|token| is_countable(document, token)) {
            let (count, _) = self.words.entry(token.key).or_insert_with(|| {
                self.spellings.push(document.folded(token));
                (Count::default(), self.spellings.len() as u32 - 1)
            });
            let inside = cased && !token.starts_sentence && token.case != Case::Upper;
            count.add(Count {
                all: 1,
                inside: inside.into(),
                capitalized: (inside && token.case == Case::Title).into(),
            });
            self.total += 1;
        }
    }

    /// Counts a folded word so many times more.
    pub fn add_word(&mut self, word: &str, times: u32) {
        let (count, _) = self.words.entry(Key::of(word)).or_insert_with(|| {
            self.spellings.push(word.into());
            (Count::default(), self.spellings.len() as u32 - 1)
        });
        count.all += times;
        self.total += u64::from(times);
    }

    /// Whether the texts give nouns a capital, as German does. Then a capital marks no name.
    fn capitalizes_nouns(&self) -> bool {
        let sum = |part: fn(&Count) -> u32| -> u64 {
            self.words.values().map(|(count, _)| u64::from(part(count))).sum()
        };
        sum(|count| count.capitalized) * 8 > sum(|count| count.inside)
    }

    /// Each folded form with its count, commonest first.
    pub fn forms(&self) -> Vec<(&str, Count)> {
        let mut forms: Vec<_> = self.words.values().copied().collect();
        forms.sort_unstable_by_key(|(count, spelling)| (Reverse(count.all), *spelling));
        if self.capitalizes_nouns() {
            forms.iter_mut().for_each(|(count, _)| count.capitalized = 0);
        }
        forms
            .into_iter()
            .map(|(count, spelling)| (self.spellings[spelling as usize].as_str(), count))
            .collect()
    }

    /// The usual letters, commonest first.
    pub(super) fn alphabet(&self) -> String {
        let mut counts = BTreeMap::<char, u64>::new();
        for (count, spelling) in self.words.values() {
            let letters = self.spellings[*spelling as usize]
                .chars()
                .filter(|letter| letter.is_alphabetic() || !letter.is_ascii());
            letters.for_each(|letter| *counts.entry(letter).or_default() += u64::from(count.all));
        }
        let least = counts.values().sum::<u64>() as f64 * RAREST_LETTER;
        let mut letters: Vec<_> =
            counts.into_iter().filter(|&(_, count)| count as f64 >= least).collect();
        letters.sort_by_key(|&(_, count)| Reverse(count));
        letters.into_iter().map(|(letter, _)| letter).collect()
    }

    /// The log ratio, in half nats, of a word's frequency here to a guess at its frequency in
    /// other languages, where it may be borrowed, be common, or arise by chance if it is short.
    pub(super) fn fit(&self, word: &str, count: Count, script: Script, foreign: bool) -> i8 {
        if !word.starts_with(char::is_alphabetic)
            || word.contains(' ')
            || Script::of(word) != script
        {
            return 0;
        }
        let here = f64::from(count.all + 5) / self.total.max(1) as f64;
        // The few languages of another script are mostly close relatives.
        let (borrowed, common) =
            if script == Script::LATIN { (0.05, 0.003) } else { (0.25, here.max(0.001)) };
        let chance = 0.25 * libm::pow(14.0, -(word.chars().count() as f64));
        let ratio = here / (chance + borrowed * here + if foreign { common } else { 0.0 });
        (2.0 * libm::log(ratio)).round().clamp(if foreign { -6.0 } else { 0.0 }, 8.0) as i8
    }
}

/// Large numbers are all one word, and hyphens and single quotes are skipped in reading.
fn is_countable(document: &Document, token: &Token) -> bool {
    match token.kind {
        Kind::Word => token.span.range().len() <= LONGEST_WORD,
        Kind::Number => matches!(document.slice(token.span).as_bytes(), [_] | b"10"),
        _ => token.key != Key::HYPHEN && token.key != Key::APOSTROPHE,
    }
}
