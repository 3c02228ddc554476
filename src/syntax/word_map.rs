//! A map from folded words to small numbers, stored as a front-coded list.

use crate::text::{Key, KeyMap};
use serde::{Deserialize, Serialize, Serializer};

/// Words hold no control characters, so a byte below this starts the next word of a list.
const FIRST_LETTER: u8 = b' ';

/// Sorted words, each as the count of bytes that it shares with the one before, then its other bytes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct List {
    #[serde(with = "serde_bytes")]
    words: Vec<u8>,
    values: Vec<u16>,
}

/// Numbers by the keys of words.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "List")]
pub struct WordMap {
    list: List,
    by_key: KeyMap<u16>,
}

impl WordMap {
    /// The number of a word.
    #[inline]
    pub fn get(&self, key: Key) -> Option<u16> {
        self.by_key.get(&key).copied()
    }

    /// Whether every number is an index into a list of this length.
    pub fn indexes(&self, length: usize) -> bool {
        self.list.values.iter().all(|&value| usize::from(value) < length)
    }
}

impl From<List> for WordMap {
    fn from(list: List) -> Self {
        let mut by_key = KeyMap::default();
        by_key.reserve(list.values.len());
        let mut word = Vec::new();
        let entries = list.words.chunk_by(|_, &next| next >= FIRST_LETTER);
        for (entry, &value) in entries.zip(&list.values) {
            word.truncate(entry[0].into());
            word.extend_from_slice(&entry[1..]);
            by_key.insert(Key::of_bytes(&word), value);
        }
        Self { list, by_key }
    }
}

impl Serialize for WordMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

#[cfg(feature = "cli")]
impl<S: AsRef<str>> FromIterator<(S, u16)> for WordMap {
    fn from_iter<I: IntoIterator<Item = (S, u16)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by(|a, b| a.0.as_ref().cmp(b.0.as_ref()));
        let (mut list, mut last) = (List::default(), &[][..]);
        for (word, value) in &entries {
            let word = word.as_ref().as_bytes();
            let shared = word.iter().zip(last).take_while(|(a, b)| a == b).count();
            let shared = shared.min(usize::from(FIRST_LETTER) - 1);
            list.words.push(shared as u8);
            list.words.extend_from_slice(&word[shared..]);
            list.values.push(*value);
            last = word;
        }
        list.into()
    }
}
