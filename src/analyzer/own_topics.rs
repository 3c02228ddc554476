//! Topics that are fitted on a catalog's own items.

use super::pipeline::Analyzer;
use crate::text::Document;
use crate::topics::{Corpus, MAX_TOPICS, TopicModel};
use crate::{Code, Error, Language, Result};
use serde::{Deserialize, Serialize};

/// Topics are fitted on at most this many items of a language.
const SAMPLE: usize = 5000;
const WORDS: usize = 10_000;
const SWEEPS: usize = 150;

/// A model for each language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnTopics {
    count: u16,
    /// How many items have been added since they were fitted, and how many there were then.
    added: u32,
    fitted_on: u32,
    models: Vec<(Language, TopicModel)>,
}

impl OwnTopics {
    pub fn new(count: u32) -> Result<Self> {
        if !(1..=MAX_TOPICS).contains(&count) {
            let message = format!(
                "topics must be \"shipped\" or a number from 1 to {MAX_TOPICS}, not {count}"
            );
            return Err(Error::new(Code::InvalidArgument, message));
        }
        Ok(Self { count: count as u16, added: 0, fitted_on: 0, models: Vec::new() })
    }

    pub fn is_sound(&self) -> bool {
        (1..=MAX_TOPICS).contains(&self.count.into())
    }

    pub fn model(&self, language: Language) -> Option<&TopicModel> {
        self.models.iter().find(|model| model.0 == language).map(|model| &model.1)
    }

    /// Counts new items, and says whether the catalog has doubled or has a served language with no model.
    pub fn is_outgrown(
        &mut self,
        added: usize,
        mut served: impl Iterator<Item = Language>,
    ) -> bool {
        self.added = self.added.saturating_add(added as u32);
        self.added > self.fitted_on || served.any(|language| self.model(language).is_none())
    }

    /// Fits a model to the texts of each served language. The others keep theirs.
    pub fn fit(&mut self, analyzer: &Analyzer, texts: &[(Language, Vec<&str>)]) {
        for (language, texts) in texts {
            let Some(stages) = analyzer.stages(*language) else { continue };
            let mut corpus = Corpus::default();
            for document in texts
                .iter()
                .step_by(texts.len().div_ceil(SAMPLE))
                .flat_map(|text| Document::new(text))
            {
                corpus.add(&document, &stages.parse(&document), &stages.syntax);
            }
            self.models.retain(|model| model.0 != *language);
            self.models.push((*language, corpus.fit(self.count, WORDS, SWEEPS)));
        }
        (self.added, self.fitted_on) = (0, texts.iter().map(|(_, texts)| texts.len() as u32).sum());
    }
}
