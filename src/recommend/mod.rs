//! The ranker: finds the items that are closest to what a reader has read or written.
//!
//! It sees [`Profile`]s, never text. Each language has a shelf of its own, on which an item is its
//! words, in an inverted index, and a short vector of its themes.

mod best;
mod options;
mod paper;
mod profile;
mod search;
mod shelf;
mod space;

pub use options::{RecommendOptions, Recommendation, Rule, Topics, Wanted};
pub(crate) use profile::{Interest, Profile};

use crate::{Label, Language};
use best::Hit;
use search::Mood;
use serde::{Deserialize, Serialize};
use shelf::Shelf;

/// How many shared words explain a recommendation.
const REASONS: usize = 5;

/// The profiles of a catalog's items, ready to be searched.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Index {
    /// In the order of their languages; none is empty.
    shelves: Vec<Shelf>,
}

/// A recommendation, and the topic behind it that is yet to be named.
pub(crate) struct Choice {
    pub recommendation: Recommendation,
    pub language: Language,
    pub topic: Option<u8>,
}

impl Index {
    /// The index in some bytes, if they hold a sound one of exactly these ids.
    pub fn from_bytes<'a>(
        bytes: &[u8],
        mut ids: impl ExactSizeIterator<Item = &'a str>,
    ) -> Option<Self> {
        let mut index: Self = postcard::from_bytes(bytes).ok()?;
        index.shelves.iter_mut().try_for_each(Shelf::restore)?;
        let whole = index.shelves.iter().map(Shelf::len).sum::<usize>() == ids.len()
            && index.shelves.is_sorted_by(|first, second| first.language < second.language)
            && ids.all(|id| index.shelves.iter().any(|shelf| shelf.slot(id).is_some()));
        whole.then_some(index)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("an index has sequences of known length")
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.shelves.iter().map(|shelf| shelf.language)
    }

    /// Adds items whose ids are new.
    pub fn add(&mut self, items: impl IntoIterator<Item = (String, Profile)>) {
        for (id, profile) in items {
            let language = profile.verdict.language;
            let at = self.shelves.partition_point(|shelf| shelf.language < language);
            if self.shelves.get(at).is_none_or(|shelf| shelf.language != language) {
                self.shelves.insert(at, Shelf::new(language));
            }
            self.shelves[at].push(id, profile);
        }
        self.shelves.iter_mut().for_each(Shelf::settle);
    }

    pub fn remove<'a>(&mut self, ids: impl Iterator<Item = &'a str>) {
        for id in ids {
            self.shelves.iter_mut().for_each(|shelf| shelf.remove(id));
        }
        self.shelves.retain(|shelf| shelf.len() > 0);
        self.shelves.iter_mut().for_each(Shelf::settle);
    }

    /// The best items for a context whose weights are above 0 and sum to 1.
    pub fn recommend(&self, context: &[Interest], options: &RecommendOptions) -> Vec<Choice> {
        let context = match options.rule {
            Rule::Default => context,
            Rule::Paper => paper::heaviest(context),
        };
        if options.limit == 0 || context.is_empty() {
            return Vec::new();
        }
        let mood = Mood::new(options.sentiment, context);
        let mut hits: Vec<(Hit, &Shelf)> = Vec::new();
        for shelf in &self.shelves {
            let excluded: Vec<u32> =
                options.exclude.iter().filter_map(|id| shelf.slot(id)).collect();
            let found = match options.rule {
                Rule::Default => shelf.search(context, mood, &excluded, options.limit),
                Rule::Paper => {
                    paper::search(shelf, context[0].profile, mood, &excluded, options.limit)
                }
            };
            hits.extend(found.into_iter().map(|hit| (hit, shelf)));
        }
        hits.sort_by(|first, second| second.0.score.total_cmp(&first.0.score));
        hits.truncate(options.limit);
        let reasons: Vec<_> =
            self.shelves.iter().map(|shelf| shelf.telling_words(context)).collect();
        let choose = |(hit, shelf): (Hit, &Shelf)| {
            let entry = shelf.entry(hit.slot);
            let at = self.shelves.partition_point(|other| other.language < shelf.language);
            let shared = reasons[at].iter().filter(|(term, _)| entry.has(*term)).take(REASONS);
            let recommendation = Recommendation {
                id: entry.id.clone(),
                similarity: hit.score.clamp(0.0, 1.0).into(),
                label: shelf.label(hit.slot).unwrap_or(Label::Unknown),
                shared_keywords: shared.map(|&(_, spelling)| spelling.into()).collect(),
                shared_topic: Vec::new(),
            };
            let topic = paper::shared_topic(context, shelf.language, &entry.topics);
            Choice { recommendation, language: shelf.language, topic }
        };
        hits.into_iter().map(choose).collect()
    }
}
