//! Aspects: the things that a review talks about, each with its own sentiment.

mod finder;
mod mention;
mod models;
mod passages;
pub mod polarity;
pub mod terms;
mod things;
mod view;
mod weights;

pub use finder::{AspectFinder, CutSentence};
pub use mention::{Aspect, Mention};
pub use models::{AspectModels, AspectSection};
pub use view::{Joints, View};
pub use weights::{Sink, StoredWeights};
