//! Aspects: the things that a review talks about, each with its own sentiment.

mod finder;
pub mod polarity;
mod summary;

pub mod terms;
mod view;
mod weights;

pub use finder::{Aspect, AspectFinder, AspectSection};
pub use summary::{AspectExample, AspectSummary, LabelCounts, Summarizer, Summary};
pub use view::{Joints, View};
pub use weights::{Sink, StoredWeights};
