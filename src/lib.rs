//! Sentiment, evidence, aspects, keywords, topics and recommendations for reviews, in English and
//! Russian, with no server.

#[cfg(feature = "cli")]
pub mod cli;
mod error;
#[cfg(feature = "train")]
pub mod job;
#[cfg(feature = "cli")]
pub mod lab;
pub mod language;
#[cfg(feature = "analyze")]
pub mod learn;
pub mod pack;
pub mod sentiment;
pub mod text;
#[cfg(feature = "train")]
pub mod train;

pub use error::{Code, Error, Result};
pub use language::Language;
pub use pack::{Pack, Packs};
pub use sentiment::{Label, Probabilities, Verdict};
