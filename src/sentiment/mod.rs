//! Sentiment: verdicts, and the evidence behind them.

mod classifier;
mod corrections;
mod explanation;
#[cfg(feature = "analyze")]
pub mod jst;
pub mod linear;
#[cfg(feature = "analyze")]
pub mod meta;
pub mod model;
pub mod network;
mod reading;
mod routing;
pub mod vocabulary;

pub use crate::verdict::{Label, Probabilities, Verdict};
pub use classifier::Classifier;
pub use corrections::CorrectionsSection;
pub use explanation::{Evidence, Explanation, Sentence};
pub use linear::SentimentSection;
pub use network::NetworkSection;
pub use reading::{Judged, Reading};
