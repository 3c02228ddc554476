//! The senses of WordNet's words, for synonyms and for classes of meaning.

use super::corpus::Corpora;
use super::lexicons::member;
use opinio::Result;
use opinio::internal::syntax::Tag;
use opinio::internal::text::Key;
use std::collections::BTreeMap;

/// One meaning of a word.
#[derive(Clone, Copy, Debug)]
pub struct Sense {
    /// Its place among the word's senses, from 1 for the commonest.
    pub rank: u32,
    /// The synset, which synonyms share.
    pub synset: u32,
    /// The lexicographer's file, a broad class: 13 is food, for example.
    pub class: usize,
    /// How often it is tagged in SemCor.
    pub uses: u32,
}

/// The senses of each lemma of one word, in each part of speech, the commonest first.
pub struct Senses(pub BTreeMap<(Tag, Key), Vec<Sense>>);

impl Senses {
    /// Reads WordNet's index of senses.
    pub fn read(corpora: &Corpora) -> Result<Self> {
        let mut senses: BTreeMap<_, Vec<Sense>> = BTreeMap::new();
        let index = member(corpora, "en/lexicons/wordnet-3.0.tar.xz", "index.sense")?;
        for (word, sense) in index.lines().filter_map(parse) {
            senses.entry(word).or_default().push(sense);
        }
        senses.values_mut().for_each(|senses| senses.sort_by_key(|sense| sense.rank));
        Ok(Self(senses))
    }

    /// A lemma's senses.
    pub fn of(&self, tag: Tag, lemma: Key) -> &[Sense] {
        self.0.get(&(tag, lemma)).map_or(&[], Vec::as_slice)
    }
}

/// Reads a line such as `film%1:10:01:: 06613686 1 39`.
fn parse(line: &str) -> Option<((Tag, Key), Sense)> {
    let (lemma, rest) = line
        .split_once('%')
        .filter(|(lemma, _)| lemma.bytes().all(|byte| byte.is_ascii_lowercase()))?;
    let [key, synset, rank, uses] = rest.split(' ').collect::<Vec<_>>()[..] else { return None };
    let tag = match key.get(..1)? {
        "1" => Tag::Noun,
        "2" => Tag::Verb,
        "4" => Tag::Adverb,
        _ => Tag::Adjective,
    };
    let sense = Sense {
        rank: rank.parse().ok()?,
        synset: synset.parse().ok()?,
        class: key.get(2..4)?.parse().ok()?,
        uses: uses.parse().ok()?,
    };
    Some(((tag, Key::of(lemma)), sense))
}
