//! A map from folded words to small numbers, stored as a front-coded list.

use crate::text::Key;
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
    /// Open addressing, a third full: a key's first 48 bits and its number, or 0.
    slots: Vec<u64>,
}

impl WordMap {
    /// The number of a word.
    #[inline]
    pub fn get(&self, key: Key) -> Option<u16> {
        let slot = *self.slots.get(slot_of(&self.slots, key))?;
        (slot != 0).then_some(slot as u16)
    }

    /// Whether every number is an index into a list of this length.
    pub fn indexes(&self, length: usize) -> bool {
        self.list.values.iter().all(|&value| usize::from(value) < length)
    }
}

/// The bits of a key that a slot holds. They are never all 0, even for the empty word.
#[inline(always)]
fn mark(key: Key) -> u64 {
    key.0 >> 16 | 1
}

/// The slot that holds a key, or the empty one where it would go.
#[inline(always)]
fn slot_of(slots: &[u64], key: Key) -> usize {
    let mut index = (((key.0 >> 32) * slots.len() as u64) >> 32) as usize;
    while slots.get(index).is_some_and(|&slot| (slot >> 16 ^ mark(key)).min(slot) != 0) {
        index = index.checked_sub(1).unwrap_or(slots.len() - 1);
    }
    index
}

impl From<List> for WordMap {
    fn from(list: List) -> Self {
        let mut slots = vec![0; list.values.len() * 3 + 1];
        let mut word = Vec::new();
        let entries = list.words.chunk_by(|_, &next| next >= FIRST_LETTER);
        for (entry, &value) in entries.zip(&list.values) {
            word.truncate(entry[0].into());
            word.extend_from_slice(&entry[1..]);
            let key = Key::of_bytes(&word);
            let index = slot_of(&slots, key);
            slots[index] = mark(key) << 16 | u64::from(value);
        }
        Self { list, slots }
    }
}

impl Serialize for WordMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

#[cfg(feature = "train")]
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
