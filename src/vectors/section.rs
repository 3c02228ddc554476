//! A language's words and their senses, as a pack stores them.

use super::role::Role;
use super::sense::Sense;
use crate::pack::Section;
use serde::{Deserialize, Serialize};

/// The flag of a trouble, whose mere mention is a complaint.
pub(super) const TROUBLE: u8 = 1;
/// The flag of the word by which its language calls its sense.
pub(super) const NAME: u8 = 2;

/// How a language builds its words and terms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grammar {
    /// The endings that inflect a word, separated by spaces. A language with a tagger needs none.
    pub endings: String,
    /// How many endings one word may have.
    pub stacked_endings: u8,
    /// Whether a term's head is its first noun, and not its last.
    pub head_first: bool,
    /// Whether nouns have cases, so that a name should be the plain form.
    pub cases: bool,
    /// Whether two nouns are written as one word.
    pub compounds: bool,
    /// Whether every noun has a capital.
    pub capitals: bool,
}

/// The `vectors` section. Each property is a column, with a value for each word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VectorSection {
    /// Folded words and phrases, front-coded. Phrases hold spaces.
    #[serde(with = "serde_bytes")]
    pub(super) words: Vec<u8>,
    pub(super) roles: Vec<Role>,
    pub(super) flags: Vec<u8>,
    /// In half bits.
    pub(super) rarities: Vec<u8>,
    /// How many senses back from the next new one the word's is: 0 for a new one, or for none.
    pub(super) distances: Vec<u16>,
    pub(super) senses: Vec<Sense>,
    /// For each sense, 0 or the number, from 1, of the kind that it belongs to.
    pub(super) broader: Vec<u8>,
    pub(super) kinds: Vec<Sense>,
    pub(super) grammar: Grammar,
}

impl Section for VectorSection {
    const NAME: &'static str = "vectors";
}

/// A word to store.
#[cfg(feature = "train")]
#[derive(Clone, Debug, PartialEq)]
pub struct WordRecord {
    /// The folded word, or the words of a phrase with spaces between them.
    pub word: String,
    /// What it does.
    pub role: Role,
    /// Its meaning, if its role has one.
    pub sense: Option<Sense>,
    /// What its meaning is a kind or a part of: `food` for `steak`.
    pub broader: Option<Sense>,
    /// In bits, how seldom a word of reviews at large is this one.
    pub rarity: f32,
    /// Whether its mere mention is a complaint.
    pub is_trouble: bool,
    /// Whether its language calls its sense by it.
    pub is_name: bool,
}

#[cfg(feature = "train")]
impl VectorSection {
    /// Stores up to 65,535 distinct words, of up to 255 broader senses.
    pub fn new(mut records: Vec<WordRecord>, grammar: Grammar) -> Self {
        records.sort_by(|a, b| a.word.cmp(&b.word));
        let words = records.iter().map(|record| record.word.as_str());
        let words = crate::collections::front_coding::encode(words);
        let mut section = Self { words, grammar, ..Self::default() };
        let mut places = rustc_hash::FxHashMap::default();
        for record in &records {
            let next = section.senses.len();
            let place = record.sense.map_or(next, |sense| *places.entry(sense).or_insert(next));
            if let Some(sense) = record.sense.filter(|_| place == next) {
                section.senses.push(sense);
                section.broader.push(0);
            }
            if let Some(kind) = record.broader {
                let known = section.kinds.iter().position(|&known| known == kind);
                section.broader[place] = known.unwrap_or(section.kinds.len()) as u8 + 1;
                section.kinds.extend(known.is_none().then_some(kind));
            }
            section.distances.push((next - place) as u16);
            section.roles.push(record.role);
            section.rarities.push((record.rarity * 2.0).round() as u8);
            let flags = u8::from(record.is_trouble) * TROUBLE + u8::from(record.is_name) * NAME;
            section.flags.push(flags);
        }
        section
    }
}
