//! The pack section of topics.

use super::model::TopicModel;
use super::themes::WordThemes;
use crate::pack::Section;
use serde::{Deserialize, Serialize};

/// A language's general models of subject matter. One that decodes is sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TopicSection {
    /// The topics that people read.
    pub model: TopicModel,
    /// The vectors that the ranker compares.
    pub themes: WordThemes,
}

impl Section for TopicSection {
    const NAME: &'static str = "topics";
}
