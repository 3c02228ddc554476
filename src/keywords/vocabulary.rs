//! What is known of each lemma: how it is used in general text, and its synonyms.

use crate::collections::{Fingerprint, Sparse};
use crate::language::Rules;
use crate::text::Key;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, Debug)]
pub(super) struct LemmaTraits {
    pub usage: Usage,
    pub list: Option<List>,
    synonyms: u16,
}

impl LemmaTraits {
    const UNLISTED: Self = Self { usage: Usage::UNLISTED, list: None, synonyms: 0 };

    /// One key for a lemma and its synonyms.
    pub fn representative(self, lemma: Key) -> Key {
        if self.synonyms == 0 { lemma } else { Key(0).then(Key(self.synonyms.into())) }
    }
}

/// A language's lemmas, ready to be looked up.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    entries: FxHashMap<Fingerprint, LemmaTraits>,
    /// The endings of a noun's dependents, in a language in which they follow it.
    pub(super) genitives: Vec<String>,
}

impl Vocabulary {
    /// The vocabulary, unless its tables are damaged.
    pub fn compile(stored: &StoredVocabulary) -> Option<Self> {
        let usages = stored.usages.entries()?.into_iter();
        let mut entries: FxHashMap<_, _> = usages
            .map(|(lemma, usage)| (lemma, LemmaTraits { usage, ..LemmaTraits::UNLISTED }))
            .collect();
        for (lemma, group) in stored.synonyms.entries()? {
            entries.entry(lemma).or_insert(LemmaTraits::UNLISTED).synonyms = group;
        }
        for (name, list) in [
            ("empty", List::Empty),
            ("vague", List::Vague),
            ("skipped", List::Skipped),
            ("links", List::Links),
        ] {
            for lemma in Rules::list(&stored.lists, name).map(Key::of) {
                entries.entry(Fingerprint::of(lemma)).or_insert(LemmaTraits::UNLISTED).list =
                    Some(list);
            }
        }
        Some(Self {
            entries,
            genitives: Rules::list(&stored.lists, "genitives").map(Into::into).collect(),
        })
    }

    /// How a lemma is used in general text.
    pub fn usage(&self, lemma: Key) -> Usage {
        self.entry(lemma).usage
    }

    #[inline]
    pub(super) fn entry(&self, lemma: Key) -> LemmaTraits {
        self.entries.get(&Fingerprint::of(lemma)).copied().unwrap_or(LemmaTraits::UNLISTED)
    }
}
