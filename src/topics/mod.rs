//! What a text is about: topics by latent Dirichlet allocation, and a vector in a space of themes.

mod corpus;
mod inference;
mod model;
mod section;
mod themes;

pub use corpus::Corpus;
pub(crate) use inference::KEYWORDS;
pub use inference::TextTopics;
pub(crate) use model::shared_topic;
pub use model::{MAX_TOPICS, Share, Topic, TopicModel};
pub use section::TopicSection;
pub use themes::{THEMES, WordThemes};
