//! A fitted topic model with its words, and the topics of a document.

use crate::collections::{highest, ranked};
use crate::learn::mixture::{Counts, MAX_CELLS, Mixture};
use crate::text::{Key, KeyMap, KeySet};
use serde::{Deserialize, Serialize};

/// The most topics that a model can have.
pub const MAX_TOPICS: u32 = MAX_CELLS as u32;

/// How many words name a topic.
const NAMING_WORDS: usize = 6;
/// A topic fits a text that has two of so many of its likeliest words.
const TELLING_WORDS: usize = 30;
/// One naming word is enough in a text of so few nouns.
const FEW_NOUNS: usize = 3;
/// A document has at most this many topics.
const MOST_SHARES: usize = 5;
/// A topic that holds less than this share of a document is noise.
const LEAST_SHARE: f32 = 0.08;

/// A topic of a text or of a catalog.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Topic {
    /// Its number in its model.
    pub id: u32,
    /// The likeliest of its words that the text has.
    pub words: Vec<String>,
    /// Its share of the text. The shares sum to 1.
    pub weight: f64,
}

/// A topic's share of a document.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// The topic's number.
    pub topic: u8,
    /// Its share, above 0 and at most 1.
    pub weight: f32,
}

/// Latent Dirichlet allocation over lemmas. One that decodes is sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredTopics", into = "StoredTopics")]
pub struct TopicModel {
    stored: StoredTopics,
    rows: KeyMap<u32>,
    mixture: Mixture,
    /// The likeliest words of each topic, and their keys.
    telling: Vec<(Vec<String>, Vec<Key>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredTopics {
    /// The lemmas, one to a line.
    pub words: String,
    pub counts: Counts,
}

impl From<TopicModel> for StoredTopics {
    fn from(model: TopicModel) -> Self {
        model.stored
    }
}

impl TryFrom<StoredTopics> for TopicModel {
    type Error = &'static str;

    fn try_from(stored: StoredTopics) -> Result<Self, Self::Error> {
        let mixture = Mixture::compile(&stored.counts, stored.words.lines().count())?;
        let mut best: Vec<Vec<(f32, &str)>> = vec![Vec::new(); mixture.prior().cells()];
        for (word, row) in stored.words.lines().zip(0..) {
            for entry in mixture.entries(row) {
                let best = &mut best[usize::from(entry.cell)];
                let place = best.partition_point(|word| word.0 >= entry.chance);
                if place < TELLING_WORDS {
                    best.insert(place, (entry.chance, word));
                    best.truncate(TELLING_WORDS);
                }
            }
        }
        let telling = best
            .iter()
            .map(|best| best.iter().map(|&(_, word)| (word.to_owned(), Key::of(word))).unzip())
            .collect();
        let rows = stored.words.lines().map(Key::of).zip(0..).collect();
        Ok(Self { stored, rows, mixture, telling })
    }
}

impl TopicModel {
    /// The main topics of some lemmas, largest first. There are none if it knows none of them.
    pub fn infer(&self, lemmas: impl Iterator<Item = Key>) -> Vec<Share> {
        let rows: Vec<u32> = lemmas.filter_map(|lemma| self.rows.get(&lemma).copied()).collect();
        let counts = self.mixture.infer(&rows);
        let largest =
            f32::from_bits(counts.iter().map(|count| count.abs().to_bits()).max().unwrap_or(0));
        let least = largest.min(LEAST_SHARE * rows.len() as f32).max(f32::MIN_POSITIVE);
        let shares = (0..=u8::MAX).zip(counts).map(|(topic, weight)| Share { topic, weight });
        let large: Vec<Share> = shares.filter(|share| share.weight >= least).collect();
        let mut shares = highest(&large, MOST_SHARES, |share| share.weight);
        let total: f32 = shares.iter().map(|share| share.weight).sum();
        shares.iter_mut().for_each(|share| share.weight /= total);
        shares
    }

    /// The words that name a topic, or none if the model has no such topic.
    pub fn words(&self, topic: u8) -> &[String] {
        let (telling, _) = self.telling_words(topic);
        &telling[..telling.len().min(NAMING_WORDS)]
    }

    /// The topics that fit a text with these nouns, and whose naming words are near its subject.
    /// Inference gives every text some topics, however far its subject is from all of them, so each
    /// is named only by words that the text has.
    pub fn fitting(
        &self,
        shares: &[Share],
        nouns: &KeySet,
        is_near: impl Fn(&[Key]) -> bool,
    ) -> Vec<Topic> {
        let topics = shares.iter().filter_map(|&Share { topic, weight }| {
            let (words, keys) = self.telling_words(topic);
            let own = words.iter().zip(keys).filter(|(_, key)| nouns.contains(key));
            let words: Vec<String> = own.take(NAMING_WORDS).map(|(word, _)| word.clone()).collect();
            let fits = words.len() >= 2
                || nouns.len() <= FEW_NOUNS && self.words(topic).contains(words.first()?);
            let fits = fits && is_near(&keys[..self.words(topic).len()]);
            fits.then(|| Topic { id: topic.into(), words, weight: weight.into() })
        });
        let mut topics: Vec<Topic> = topics.collect();
        let total: f64 = topics.iter().map(|topic| topic.weight).sum();
        topics.iter_mut().for_each(|topic| topic.weight /= total);
        topics
    }

    fn telling_words(&self, topic: u8) -> (&[String], &[Key]) {
        self.telling.get(usize::from(topic)).map_or((&[], &[]), |(words, keys)| (words, keys))
    }
}

/// The words of the strongest topic that fits both an item and a document of a weighted context.
pub fn shared_topic<'a>(
    context: impl Iterator<Item = (&'a [Topic], f32)>,
    item: &[Topic],
) -> Vec<String> {
    let pairs = context.flat_map(|(topics, weight)| {
        topics.iter().filter_map(move |wanted| {
            let own = item.iter().find(|own| own.id == wanted.id)?;
            Some((f64::from(weight) * (wanted.weight * own.weight).sqrt(), wanted, own))
        })
    });
    let Some((_, wanted, own)) = pairs.max_by(|first, second| first.0.total_cmp(&second.0)) else {
        return Vec::new();
    };
    let mut words = own.words.clone();
    words.extend(wanted.words.iter().filter(|word| !own.words.contains(word)).cloned());
    let is_shared = |word| f32::from(own.words.contains(word) && wanted.words.contains(word));
    ranked(words.iter().map(is_shared)).take(NAMING_WORDS).map(|at| words[at].clone()).collect()
}
