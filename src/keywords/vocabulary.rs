//! What is known of each lemma: how it is used in general text, and its synonyms.

use crate::collections::{Fingerprint, Sparse, SparseTable, prefetch};
use crate::language::Rules;
use crate::text::{Key, KeyMap};
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// How a lemma is spread over general text, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage(u8);

impl Usage {
    /// A lemma too rare to be listed. Such words are names and terms, which come in bursts.
    const UNLISTED: Self = Self(15 << 4 | 3);

    /// The usage of a lemma that this share of documents have, and that those of them mention
    /// `burstiness` times as often as chance would have it.
    pub fn new(share: f64, burstiness: f64) -> Self {
        let rarity = (-libm::log2(share)).round().clamp(0.0, 15.0) as u8;
        let bursts = (4.0 * libm::log2(burstiness)).round().clamp(0.0, 7.0) as u8;
        Self(rarity << 4 | bursts)
    }

    /// The inverse document frequency, in bits.
    pub fn idf(self) -> f32 {
        f32::from(self.0 >> 4)
    }

    /// In bits, how much more a document repeats the lemma than chance would have it. Words that
    /// name a subject are repeated, and words of any subject are not (Church and Gale 1995).
    pub fn burstiness(self) -> f32 {
        f32::from(self.0 & 15) / 4.0
    }
}

/// A [`Vocabulary`] as a pack stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredVocabulary {
    /// The usage of each common lemma.
    pub usages: Sparse<Usage>,
    /// For each noun that has synonyms, the number of their group, from 1.
    pub synonyms: Sparse<u16>,
    /// The word lists of `data/*/keywords.txt`.
    pub lists: String,
}

/// The list that a lemma is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Empty,
    Skipped,
    Vague,
    Links,
}

/// A language's lemmas, ready to be looked up.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    /// The bits in which each usage differs from an unlisted lemma's.
    usages: SparseTable,
    synonyms: SparseTable,
    lists: KeyMap<List>,
    /// The endings of a noun's dependents, in a language in which they follow it.
    pub(super) genitives: Vec<String>,
}

impl Vocabulary {
    /// The vocabulary, unless its tables are damaged.
    pub fn compile(stored: &StoredVocabulary) -> Option<Self> {
        let mut lists = KeyMap::default();
        for (name, list) in [
            ("empty", List::Empty),
            ("vague", List::Vague),
            ("skipped", List::Skipped),
            ("links", List::Links),
        ] {
            lists.extend(Rules::list(&stored.lists, name).map(|lemma| (Key::of(lemma), list)));
        }
        Some(Self {
            usages: SparseTable::compile(&stored.usages, |_, usage| {
                (usage.0 ^ Usage::UNLISTED.0).into()
            })?,
            synonyms: SparseTable::compile(&stored.synonyms, |_, group| group)?,
            lists,
            genitives: Rules::list(&stored.lists, "genitives").map(Into::into).collect(),
        })
    }

    /// Makes the look-ups of some lemmas quick.
    #[inline(never)]
    pub(super) fn prefetch(&self, lemmas: impl Iterator<Item = Key>) {
        let both = |lemma| self.usages.get(lemma) | self.synonyms.get(lemma);
        prefetch(lemmas.map(|lemma| both(Fingerprint::of(lemma)).into()));
    }

    /// How a lemma is used in general text.
    #[inline]
    pub fn usage(&self, lemma: Key) -> Usage {
        Usage(self.usages.get(Fingerprint::of(lemma)) as u8 ^ Usage::UNLISTED.0)
    }

    /// The list that a lemma is on.
    #[inline]
    pub(super) fn list(&self, lemma: Key) -> Option<List> {
        self.lists.get(&lemma).copied()
    }

    /// One key for a lemma and its synonyms.
    #[inline]
    pub(super) fn representative(&self, lemma: Key) -> Key {
        let group = self.synonyms.get(Fingerprint::of(lemma));
        select_unpredictable(group == 0, lemma, Key(0).then(Key(group.into())))
    }
}
