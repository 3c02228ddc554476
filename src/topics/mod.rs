//! What a text is about: topics by latent Dirichlet allocation, and a vector in a space of themes.

mod corpus;
mod model;
mod themes;

pub use corpus::Corpus;
pub use model::{MAX_TOPICS, Share, Topic, TopicModel};
pub use themes::{THEMES, WordThemes};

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
