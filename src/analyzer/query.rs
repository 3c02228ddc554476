//! Asks a catalog for recommendations.

use super::catalog::Catalog;
use super::input::Content;
use super::item::ContextItem;
use super::profile::{self, Stance};
use crate::error::each;
use crate::recommend::{Interest, Profile, RecommendOptions, Recommendation, Rule};
use crate::text::Document;
use crate::topics::{KEYWORDS, TextTopics, shared_topic};
use crate::{Code, Error, Language, Result};

/// A document of a context, read.
struct ContextDocument<'a> {
    content: Content<'a>,
    weight: f64,
    profile: Profile,
    stance: Stance,
    topics: TextTopics,
}

impl Catalog {
    /// The items that are closest to a context, best first. Unrelated items are left out.
    pub fn recommend(
        &self,
        context: &[ContextItem],
        options: &RecommendOptions,
    ) -> Result<Vec<Recommendation>> {
        let mut documents = each("context", context, |item| self.read_context(item, options.rule))?;
        documents.retain(|document| document.weight > 0.0 && !document.profile.words.is_empty());
        if options.rule == Rule::Paper {
            // Equation 17: the document of the highest priority, or the first of several.
            let heaviest = documents.into_iter().rev().max_by(|a, b| a.weight.total_cmp(&b.weight));
            documents = heaviest.into_iter().collect();
        }
        let mut options = options.clone();
        options.exclude.extend(context.iter().filter_map(|item| item.id.clone()));
        let interests = interests(&documents);
        let mut found = match (options.rule, documents.first()) {
            (Rule::Paper, Some(document)) => {
                let language = document.profile.language;
                let topics_of = |id: &str| self.topics_of_item(id, language).shares.as_slice();
                self.index.recommend_by_topics(
                    (&interests[0], &document.topics.shares),
                    topics_of,
                    &options,
                )
            }
            _ => self.index.recommend(&interests, &options),
        };
        for recommendation in &mut found {
            let Some(language) = self.index.language_of(&recommendation.id) else { continue };
            let alike = documents.iter().zip(&interests).filter(|(document, _)| {
                document.profile.language == language && !document.topics.fitting.is_empty()
            });
            let mut alike = alike
                .map(|(document, interest)| (document.topics.fitting.as_slice(), interest.weight))
                .peekable();
            if alike.peek().is_some() {
                recommendation.shared_topic =
                    shared_topic(alike, &self.topics_of_item(&recommendation.id, language).fitting);
            }
        }
        Ok(found)
    }

    fn read_context<'a>(
        &'a self,
        item: &'a ContextItem,
        rule: Rule,
    ) -> Result<ContextDocument<'a>> {
        let weight = item.checked_weight()?;
        let (content, label) = match &item.id {
            None => (item.input()?.content()?, item.label),
            Some(_) if item.text.is_some() || item.html.is_some() => {
                return Err(Error::new(Code::InvalidArgument, "give either id, text or html"));
            }
            Some(id) => {
                let held = self.items.get(id).ok_or_else(|| {
                    Error::new(
                        Code::InvalidArgument,
                        format!("the catalog has no item with the id \"{id}\""),
                    )
                })?;
                (held.content.clone(), item.label.or(held.label))
            }
        };
        let (profile, stance) = profile::of_context(&self.analyzer, &content, label)?;
        if rule == Rule::Paper {
            self.check_topics(profile.language)?;
        }
        let topics = self.topics_of(&content, profile.language).unwrap_or_default();
        Ok(ContextDocument { content, weight, profile, stance, topics })
    }

    fn topics_of_item(&self, id: &str, language: Language) -> &TextTopics {
        let item = &self.items[id];
        item.topics
            .get_or_init(|| Box::new(self.topics_of(&item.content, language).unwrap_or_default()))
    }

    fn topics_of(&self, content: &Content, language: Language) -> Option<TextTopics> {
        let stages = self.analyzer.stages(language)?;
        let (model, themes) = match &self.own_topics {
            Some(own) => (own.model(language)?, None),
            None => {
                stages.topic_section().map(|section| (&section.model, Some(&section.themes)))?
            }
        };
        let document = Document::new(&content.text).ok()?;
        let parse = stages.parse(&document);
        let keywords = stages.keywords(&document, &parse, content.sources.as_deref(), KEYWORDS);
        Some(TextTopics::new(
            model,
            themes,
            &parse,
            keywords.into_iter().map(|keyword| keyword.words),
        ))
    }

    fn check_topics(&self, language: Language) -> Result<()> {
        let lacks_them =
            self.analyzer.stages(language).is_some_and(|stages| stages.topic_section().is_none());
        if lacks_them && self.own_topics.is_none() {
            let message = format!(
                "the paper's rule needs topics, and no loaded pack has them for the language \"{language}\"; index with a number of topics to fit"
            );
            return Err(Error::new(Code::MissingPack, message));
        }
        Ok(())
    }
}

/// The documents with weights that sum to 1.
fn interests<'a>(documents: &'a [ContextDocument]) -> Vec<Interest<'a>> {
    // The sum of finite weights can be infinite.
    let largest =
        documents.iter().map(|document| document.weight).fold(f64::MIN_POSITIVE, f64::max);
    let total: f64 = documents.iter().map(|document| document.weight / largest).sum();
    let interest = |document: &'a ContextDocument| Interest {
        text: &document.content.text,
        profile: &document.profile,
        probabilities: document.stance.probabilities,
        subjectivity: document.stance.subjectivity,
        weight: (document.weight / largest / total.max(f64::MIN_POSITIVE)) as f32,
    };
    documents.iter().map(interest).collect()
}
