//! Sentiment: verdicts, and the evidence behind them.

#[cfg(feature = "analyze")]
pub mod aspects;
mod classifier;
mod explanation;
mod filter;
#[cfg(feature = "analyze")]
pub mod jst;
pub mod linear;
#[cfg(feature = "analyze")]
pub mod meta;
#[cfg(feature = "analyze")]
pub mod subjectivity;
mod table;
mod verdict;
pub mod vocabulary;
#[cfg(feature = "analyze")]
mod weight_table;

pub use classifier::{Classifier, Reading};
pub use explanation::{Evidence, Explanation, Sentence};
pub use linear::SentimentSection;
pub use verdict::{Label, Probabilities, Verdict};
