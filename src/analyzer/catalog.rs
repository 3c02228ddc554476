//! A catalog: the items to recommend from, kept whole so that they can be indexed again.

use super::input::Content;
use super::{Analyzer, ContextItem, Item, each};
use crate::recommend::{Choice, Index, Interest, RecommendOptions, Recommendation, Rule, Topics};
use crate::text::Document;
use crate::topics::{Corpus, MAX_TOPICS, TopicModel};
use crate::{Code, Error, Language, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most items that a catalog holds.
pub const MAX_ITEMS: usize = 1_000_000;
/// The most text that a catalog holds, in UTF-8 bytes: ids, texts, and the main text of pages.
pub const MAX_CATALOG_BYTES: usize = 512 << 20;

/// Topics are fitted on at most this many items of a language.
const TOPIC_SAMPLE: usize = 5000;
const TOPIC_WORDS: usize = 10_000;
const TOPIC_SWEEPS: usize = 150;

/// Items to recommend from. It holds a clone of the analyzer that made it.
#[derive(Clone, Debug)]
pub struct Catalog {
    pub(super) analyzer: Analyzer,
    pub(super) contents: BTreeMap<String, Content<'static>>,
    /// The size of `contents`.
    pub(super) bytes: usize,
    pub(super) own_topics: Option<OwnTopics>,
    pub(super) index: Index,
}

/// Topics that are fitted on a catalog's items.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct OwnTopics {
    pub count: u16,
    /// How many items have been added since they were fitted, and how many there were then.
    added: u32,
    fitted_on: u32,
    models: Vec<(Language, TopicModel)>,
}

impl Catalog {
    pub(super) fn new(analyzer: Analyzer, topics: Topics) -> Result<Self> {
        let own_topics = match topics {
            Topics::Shipped => None,
            Topics::Fit(count @ 1..=MAX_TOPICS) => {
                Some(OwnTopics { count: count as u16, added: 0, fitted_on: 0, models: Vec::new() })
            }
            Topics::Fit(count) => {
                let message = format!(
                    "topics must be \"shipped\" or a number from 1 to {MAX_TOPICS}, not {count}"
                );
                return Err(Error::new(Code::InvalidArgument, message));
            }
        };
        Ok(Self {
            analyzer,
            contents: BTreeMap::new(),
            bytes: 0,
            own_topics,
            index: Index::default(),
        })
    }

    /// How many items it holds.
    pub fn len(&self) -> usize {
        self.contents.len()
    }

    /// Whether it holds no item.
    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }

    /// The languages of its items, served or not.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.index.languages()
    }

    /// The text of an item, or of its page.
    pub fn text(&self, id: &str) -> Option<&str> {
        self.contents.get(id).map(|content| &*content.text)
    }

    /// Adds items. After an error, none of them has been added.
    pub fn add(&mut self, items: &[Item]) -> Result<()> {
        self.check_ids(items)?;
        let mut bytes = self.bytes;
        let contents = each("items", items, |item| {
            let content = item.input()?.content()?;
            bytes += item.id.len() + content.size();
            check_size(bytes, MAX_CATALOG_BYTES, "bytes of text")?;
            Document::check_length(&content.text)?;
            Ok(content)
        })?;
        let new_language = |content: &Content| {
            let served = self.language_of(content);
            served.is_some_and(|language| self.topic_model(language).is_none())
        };
        let outgrown = self.own_topics.as_ref().is_some_and(|own| {
            own.added as usize + items.len() > own.fitted_on as usize
                || contents.iter().any(new_language)
        });
        if !outgrown {
            let profiles = each("items", &contents, |content| {
                self.analyzer.profile(content, |language| self.topic_model(language))
            })?;
            self.index.add(items.iter().map(|item| item.id.clone()).zip(profiles));
        }
        self.bytes = bytes;
        let owned = contents.into_iter().map(Content::into_owned);
        self.contents.extend(items.iter().map(|item| item.id.clone()).zip(owned));
        if let Some(own) = &mut self.own_topics {
            own.added = own.added.saturating_add(items.len() as u32);
        }
        if outgrown {
            self.fit_topics()?;
            self.index_again()?;
        }
        Ok(())
    }

    /// Removes items, and says how many of them it held.
    pub fn remove<S: AsRef<str>>(&mut self, ids: &[S]) -> usize {
        let before = self.len();
        for (id, content) in ids.iter().filter_map(|id| self.contents.remove_entry(id.as_ref())) {
            self.bytes -= id.len() + content.size();
        }
        self.index.remove(ids.iter().map(S::as_ref));
        before - self.len()
    }

    /// The items that are closest to a context, best first.
    pub fn recommend(
        &self,
        context: &[ContextItem],
        options: &RecommendOptions,
    ) -> Result<Vec<Recommendation>> {
        let documents = each("context", context, |item| {
            let (weight, content) = (item.checked_weight()?, item.input()?.content()?);
            let profile = self.analyzer.profile(&content, |language| self.topic_model(language))?;
            if options.rule == Rule::Paper {
                self.check_topics(profile.verdict.language)?;
            }
            Ok((weight, content, profile))
        })?;
        // The sum of finite weights can be infinite.
        let largest = documents.iter().map(|document| document.0).fold(f64::MIN_POSITIVE, f64::max);
        let counted =
            documents.iter().filter(|document| document.0 > 0.0 && !document.2.words.is_empty());
        let total: f64 = counted.clone().map(|document| document.0 / largest).sum();
        let interests = counted.map(|(weight, content, profile)| Interest {
            text: &content.text,
            profile,
            weight: (weight / largest / total.max(f64::MIN_POSITIVE)) as f32,
        });
        let name = |Choice { recommendation, language, topic }| {
            let words =
                self.topic_model(language).zip(topic).map(|(model, topic)| model.words(topic));
            Recommendation { shared_topic: words.unwrap_or_default().to_vec(), ..recommendation }
        };
        Ok(self
            .index
            .recommend(&interests.collect::<Vec<_>>(), options)
            .into_iter()
            .map(name)
            .collect())
    }

    /// Builds the index from the items' texts.
    pub(super) fn index_again(&mut self) -> Result<()> {
        let profile = |(id, content): (&String, &Content)| {
            Ok((id.clone(), self.analyzer.profile(content, |language| self.topic_model(language))?))
        };
        let profiles = self.contents.iter().map(profile).collect::<Result<Vec<_>>>()?;
        self.index = Index::default();
        self.index.add(profiles);
        Ok(())
    }

    fn topic_model(&self, language: Language) -> Option<&TopicModel> {
        match &self.own_topics {
            Some(own) => own.models.iter().find(|model| model.0 == language).map(|model| &model.1),
            None => self.analyzer.stages(language)?.topic_model(),
        }
    }

    /// A text's language, if it is served.
    fn language_of(&self, content: &Content) -> Option<Language> {
        let document = Document::new(&content.text).ok()?;
        self.analyzer.read(&document, None).1.map(|stages| stages.language)
    }

    fn fit_topics(&mut self) -> Result<()> {
        let Some(count) = self.own_topics.as_ref().map(|own| own.count) else { return Ok(()) };
        let mut texts = BTreeMap::<Language, Vec<&str>>::new();
        for content in self.contents.values() {
            if let Some(language) = self.language_of(content) {
                texts.entry(language).or_default().push(&content.text);
            }
        }
        let mut models = Vec::new();
        for (language, stages) in self.analyzer.stages.iter() {
            let Some(texts) = texts.get(language) else { continue };
            let mut corpus = Corpus::default();
            for text in texts.iter().step_by(texts.len().div_ceil(TOPIC_SAMPLE)) {
                let document = Document::new(text)?;
                corpus.add(&document, &stages.syntax.parse(&document), &stages.syntax);
            }
            models.push((stages.language, corpus.fit(count, TOPIC_WORDS, TOPIC_SWEEPS)));
        }
        self.own_topics = Some(OwnTopics { count, added: 0, fitted_on: self.len() as u32, models });
        Ok(())
    }

    fn check_ids(&self, items: &[Item]) -> Result<()> {
        check_size(self.len() + items.len(), MAX_ITEMS, "items")?;
        let mut seen = BTreeMap::new();
        for (index, Item { id, .. }) in items.iter().enumerate() {
            let fault = match seen.insert(id, index) {
                Some(first) => format!("is also the id of items[{first}]"),
                None if self.contents.contains_key(id) => {
                    "is already in the catalog; remove it first to replace it".into()
                }
                None => continue,
            };
            return Err(Error::new(
                Code::DuplicateId,
                format!("items[{index}]: the id \"{id}\" {fault}"),
            ));
        }
        Ok(())
    }

    fn check_topics(&self, language: Language) -> Result<()> {
        let served = self.analyzer.stages(language).is_some();
        if served && self.own_topics.is_none() && self.topic_model(language).is_none() {
            let message = format!(
                "the paper's rule needs topics, and no loaded pack has them for the language \"{language}\"; index with a number of topics to fit"
            );
            return Err(Error::new(Code::MissingPack, message));
        }
        Ok(())
    }
}

fn check_size(size: usize, limit: usize, unit: &str) -> Result<()> {
    if size > limit {
        let message =
            format!("the catalog would hold {size} {unit} and the limit is {limit}; split it");
        return Err(Error::new(Code::TooLarge, message));
    }
    Ok(())
}
