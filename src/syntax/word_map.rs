//! A map from folded words to small numbers, stored as a front-coded list.

use crate::collections::{Table, front_coding};
use crate::text::Key;
use serde::{Deserialize, Serialize, Serializer};

/// Front-coded words, and the number of each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct List {
    #[serde(with = "serde_bytes")]
    words: Vec<u8>,
    values: Vec<u16>,
}

/// Numbers by the keys of words.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "List")]
pub struct WordMap {
    list: List,
    /// Each number plus 1, since the table gives 0 for what it lacks.
    table: Table,
}

impl WordMap {
    /// The number of a word.
    #[inline]
    pub fn get(&self, key: Key) -> Option<u16> {
        self.table.get(key.for_table()).checked_sub(1)
    }

    /// Makes the look-ups of some words quick.
    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = Key>) {
        self.table.prefetch(keys.map(Key::for_table));
    }

    /// Whether every number is an index into a list of this length.
    pub fn indexes(&self, length: usize) -> bool {
        self.list.values.iter().all(|&value| usize::from(value) < length)
    }
}

impl Default for WordMap {
    fn default() -> Self {
        List::default().into()
    }
}

impl From<List> for WordMap {
    fn from(list: List) -> Self {
        // A table that is a third full is quick to refuse a word.
        let mut table = Table::with_capacity(list.values.len() * 3 / 2);
        front_coding::decode(&list.words, |index, word| {
            let value = list.values.get(index).map_or(0, |value| value.wrapping_add(1));
            table.insert(Key::of_bytes(word).for_table(), value);
        });
        Self { list, table }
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
        let words = front_coding::encode(entries.iter().map(|entry| entry.0.as_ref()));
        List { words, values: entries.iter().map(|entry| entry.1).collect() }.into()
    }
}
