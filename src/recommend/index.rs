//! The profiles of a catalog's items, ready to be searched.

use super::best::Hit;
use super::filter::SentimentFilter;
use super::language_index::LanguageIndex;
use super::options::{RecommendOptions, Recommendation};
use super::profile::{Interest, Profile};
use super::reasons::Reasons;
use super::similarity::similarity;
use super::{paper, placement, search};
use crate::collections::highest;
use crate::text::Key;
use crate::topics::Share;
use crate::{Label, Language};
use serde::{Deserialize, Serialize};

/// A shortlist has at least so many items, so that a lower limit only cuts the same list.
const SHORTLIST: usize = 10;

/// An index for each language.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Index {
    /// In the order of their languages; none is empty.
    languages: Vec<LanguageIndex>,
}

impl Index {
    /// The index in some bytes, if they hold a sound one of exactly these ids.
    pub fn from_bytes<'a>(
        bytes: &[u8],
        mut ids: impl ExactSizeIterator<Item = &'a str>,
    ) -> Option<Self> {
        let mut languages = postcard::from_bytes::<Self>(bytes).ok()?.languages;
        languages.iter_mut().try_for_each(LanguageIndex::restore)?;
        let whole = languages.iter().map(LanguageIndex::len).sum::<usize>() == ids.len()
            && languages.iter().all(|index| index.len() > 0)
            && languages.is_sorted_by(|first, second| first.language < second.language)
            && ids.all(|id| languages.iter().any(|index| index.slot(id).is_some()));
        whole.then_some(Self { languages })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("an index has sequences of known length")
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.languages.iter().map(|index| index.language)
    }

    /// The ids of each language's items.
    pub fn ids(&self) -> impl Iterator<Item = (Language, impl Iterator<Item = &str>)> {
        self.languages.iter().map(|index| (index.language, index.ids()))
    }

    /// The language of an item.
    pub fn language_of(&self, id: &str) -> Option<Language> {
        self.languages.iter().find(|index| index.slot(id).is_some()).map(|index| index.language)
    }

    /// Takes out the languages that are served by other models than read them, and gives their items' ids.
    pub fn take_stale(&mut self, models: impl Fn(Language) -> Option<Key>) -> Vec<String> {
        let is_stale = |index: &mut LanguageIndex| {
            models(index.language).is_some_and(|now| index.models != Some(now))
        };
        let stale: Vec<_> = self.languages.extract_if(.., is_stale).collect();
        stale.iter().flat_map(LanguageIndex::ids).map(String::from).collect()
    }

    /// Adds items whose ids are new.
    pub fn add(&mut self, items: impl IntoIterator<Item = (String, Profile)>) {
        for (id, profile) in items {
            let at = self.languages.partition_point(|index| index.language < profile.language);
            if self.languages.get(at).is_none_or(|index| index.language != profile.language) {
                self.languages.insert(at, LanguageIndex::new(profile.language, profile.models));
            }
            self.languages[at].push(id, &profile);
        }
        self.languages.iter_mut().for_each(placement::settle);
    }

    pub fn remove<'a>(&mut self, ids: impl Iterator<Item = &'a str>) {
        for id in ids {
            self.languages.iter_mut().for_each(|index| index.remove(id));
        }
        self.languages.retain(|index| index.len() > 0);
        self.languages.iter_mut().for_each(placement::settle);
    }

    /// The best items for a context whose weights are above 0 and sum to 1, without their topics.
    pub fn recommend(
        &self,
        context: &[Interest],
        options: &RecommendOptions,
    ) -> Vec<Recommendation> {
        let filter = SentimentFilter::new(options.sentiment, context);
        let heaviest = context.iter().map(|interest| interest.weight).fold(0.0, f32::max);
        let length = options.limit.max(SHORTLIST);
        self.choose(context, options, &|index, excluded| {
            let related = |hit: Hit| {
                let each = context.iter().filter_map(|&Interest { profile, weight, .. }| {
                    let is_abroad = self.languages().all(|own| own != profile.language);
                    Some(weight / heaviest * similarity(profile, is_abroad, index, hit.slot)?)
                });
                Some(Hit { score: each.reduce(f32::max)?, ..hit })
            };
            let shortlist = search::candidates(index, context, filter, excluded, length);
            shortlist.into_iter().filter_map(related).take(length).collect()
        })
    }

    /// The same by the paper's rule, for one document with its topics.
    pub fn recommend_by_topics<'a>(
        &self,
        (interest, topics): (&Interest, &[Share]),
        topics_of: impl Fn(&str) -> &'a [Share],
        options: &RecommendOptions,
    ) -> Vec<Recommendation> {
        let context = std::slice::from_ref(interest);
        let filter = SentimentFilter::strict(options.sentiment, context);
        self.choose(context, options, &|index, excluded| match index.language
            == interest.profile.language
        {
            true => paper::search(index, topics, &topics_of, filter, excluded, options.limit),
            false => Vec::new(),
        })
    }

    /// The best of the hits that `search` finds in each language, given the excluded slots.
    fn choose(
        &self,
        context: &[Interest],
        options: &RecommendOptions,
        search: &dyn Fn(&LanguageIndex, &[u32]) -> Vec<Hit>,
    ) -> Vec<Recommendation> {
        if options.limit == 0 || context.is_empty() {
            return Vec::new();
        }
        let mut hits = Vec::new();
        for (at, index) in self.languages.iter().enumerate() {
            let excluded: Vec<u32> =
                options.exclude.iter().filter_map(|id| index.slot(id)).collect();
            hits.extend(search(index, &excluded).into_iter().map(|hit| (hit, at)));
        }
        let hits = highest(&hits, options.limit, |(hit, _)| hit.score);
        let reasons: Vec<_> =
            self.languages.iter().map(|index| Reasons::new(index, context)).collect();
        let describe = |(Hit { score, slot }, at): (Hit, usize)| {
            let index = &self.languages[at];
            Recommendation {
                id: index.items[slot as usize].id.clone(),
                similarity: score.clamp(0.0, 1.0).into(),
                label: index.opinions[slot as usize]
                    .map_or(Label::Unknown, |opinion| opinion.label),
                shared_keywords: reasons[at].shared_with(index, slot),
                shared_topic: Vec::new(),
            }
        };
        hits.into_iter().map(describe).collect()
    }
}
