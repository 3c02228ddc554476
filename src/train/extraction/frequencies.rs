//! How many texts of a collection hold each word: the paper's news corpus is only such a list.

use super::reader::{Text, WordReader};
use crate::text::Key;
use serde::{Deserialize, Serialize};

/// The counts of one collection, by word number.
#[derive(Clone, Debug, Default)]
pub(super) struct Collection {
    pub texts: u32,
    pub length: u32,
    /// How often each word occurs.
    pub frequency: Vec<u32>,
    /// How many texts hold it.
    pub spread: Vec<u32>,
}

impl Collection {
    pub fn count<'a>(texts: impl IntoIterator<Item = &'a Text>, reader: &WordReader) -> Self {
        let zeros = vec![0; reader.words.len()];
        let mut last_text = zeros.clone();
        let mut counts = Self { frequency: zeros.clone(), spread: zeros, ..Self::default() };
        for text in texts.into_iter().filter(|text| !text.is_empty()) {
            counts.texts += 1;
            for word in text.iter().filter_map(|occurrence| occurrence.word()) {
                let word = word as usize;
                counts.length += 1;
                counts.frequency[word] += 1;
                counts.spread[word] += u32::from(last_text[word] != counts.texts);
                last_text[word] = counts.texts;
            }
        }
        counts
    }
}

/// Document frequencies as a pack stores them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frequencies {
    pub(super) texts: u32,
    /// Each word's 32-bit hash less the one before it, and the number of texts that hold it.
    words: Vec<(u32, u32)>,
}

fn hash(word: &str) -> u32 {
    (Key::of(word).0 >> 32) as u32
}

impl Frequencies {
    /// The list for `texts` texts. A word that is given twice keeps its larger count.
    pub fn new<S: AsRef<str>>(texts: u32, words: impl IntoIterator<Item = (S, u32)>) -> Self {
        let mut words: Vec<_> =
            words.into_iter().map(|(word, count)| (hash(word.as_ref()), count)).collect();
        words.sort_unstable_by_key(|&(hash, count)| (hash, std::cmp::Reverse(count)));
        words.dedup_by_key(|(hash, _)| *hash);
        let mut last = 0;
        words.iter_mut().for_each(|(hash, _)| *hash -= std::mem::replace(&mut last, *hash));
        Self { texts, words }
    }

    /// The list of the words that at least `least` of the texts hold.
    pub fn count(texts: &[Text], least: u32, reader: &WordReader) -> Self {
        let counts = Collection::count(texts, reader);
        let words = reader.words.iter().map(|word| &word.spelling).zip(counts.spread);
        Self::new(counts.texts, words.filter(|&(_, count)| count >= least))
    }

    /// A function from a word to the number of texts that hold it.
    pub(super) fn lookup(&self) -> impl Fn(&str) -> u32 {
        let mut last = 0u32;
        let undo = |&(step, count): &(u32, u32)| {
            last = last.wrapping_add(step);
            (last, count)
        };
        let counts: rustc_hash::FxHashMap<u32, u32> = self.words.iter().map(undo).collect();
        move |word| counts.get(&hash(word)).map_or(0, |&count| count.min(self.texts))
    }
}
