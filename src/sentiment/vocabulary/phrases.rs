//! Fixed phrases, such as "to die for", which are read as one word.

use super::{Term, WordId};
use crate::collections::{Filter, Table, scramble};
use crate::text::Key;

/// The value of a run of words that only begins a phrase.
const PREFIX: WordId = 1;

/// A trie of word numbers, kept in one hash table.
#[derive(Clone, Debug)]
pub struct Phrases {
    nodes: Table,
    /// The first two words of each phrase.
    starts: Filter<1024>,
}

fn pair(first: WordId, second: WordId) -> u64 {
    scramble(u64::from(first) << 16 | u64::from(second))
}

impl Phrases {
    pub fn new() -> Self {
        Self { nodes: Table::with_capacity(4096), starts: Filter::default() }
    }

    /// Adds a phrase of two words or more.
    pub fn insert(&mut self, words: &[WordId], id: WordId) {
        let [first, rest @ ..] = words else { return };
        let mut path = Key((*first).into());
        for (index, &word) in rest.iter().enumerate() {
            if index == 0 {
                self.starts.insert(pair(*first, word));
            }
            path = path.then(Key(word.into()));
            let key = path.for_table();
            self.nodes.insert(
                key,
                if index + 1 == rest.len() { id } else { self.nodes.get(key).max(PREFIX) },
            );
        }
    }

    /// Whether two words are a phrase, as "One Star" is although "Star" may be a name.
    pub fn holds(&self, first: WordId, second: WordId) -> bool {
        self.nodes.get(Key(first.into()).then(Key(second.into())).for_table()) > PREFIX
    }

    /// Replaces the longest phrase at each place with one term.
    pub fn merge(&self, terms: &mut Vec<Term>) {
        // The terms from `unmoved` on have yet to move back by the `gap` that earlier phrases left.
        let (mut from, mut unmoved, mut gap) = (0, 0, 0);
        while let Some(skipped) = self.next_start(&terms[from..]) {
            let start = from + skipped;
            let (id, length) = self.longest(&terms[start..]);
            from = start + length;
            if length > 1 {
                terms[start].id = id;
                terms.copy_within(unmoved..start + 1, unmoved - gap);
                (unmoved, gap) = (from, gap + length - 1);
            }
        }
        if gap > 0 {
            terms.drain(unmoved - gap..unmoved);
        }
    }

    /// The first place where a phrase may start.
    #[inline(never)]
    fn next_start(&self, terms: &[Term]) -> Option<usize> {
        terms.windows(2).position(|two| self.starts.may_hold(pair(two[0].id, two[1].id)))
    }

    fn longest(&self, terms: &[Term]) -> (WordId, usize) {
        let (mut path, mut found) = (Key(terms[0].id.into()), (terms[0].id, 1));
        for (index, term) in
            terms.iter().enumerate().skip(1).take_while(|(_, term)| !term.starts_sentence)
        {
            path = path.then(Key(term.id.into()));
            match self.nodes.get(path.for_table()) {
                0 => break,
                PREFIX => {}
                id => found = (id, index + 1),
            }
        }
        found
    }
}
