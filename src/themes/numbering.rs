//! Numbers things in the order in which they first come.

use crate::text::{Key, KeyMap};

/// The numbers of some keys, from 0.
#[derive(Default)]
pub struct Numbering(KeyMap<u32>);

impl Numbering {
    /// A key's number. A new key gets the next.
    #[inline(never)]
    pub fn number(&mut self, key: Key) -> usize {
        let next = self.0.len() as u32;
        *self.0.entry(key).or_insert(next) as usize
    }

    /// The same for a list that holds a value for each key, to which `new` adds that of a new one.
    pub fn place<T>(&mut self, key: Key, values: &mut Vec<T>, new: impl FnOnce() -> T) -> usize {
        let number = self.number(key);
        if number == values.len() {
            values.push(new());
        }
        number
    }
}
