//! Sentiment, evidence, aspects, keywords, topics and recommendations for reviews, in English and
//! Russian, with no server.

#[cfg(feature = "analyze")]
pub mod analyzer;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "analyze")]
pub mod collect;
mod error;
#[cfg(feature = "train")]
pub mod job;
#[cfg(feature = "analyze")]
pub mod keywords;
#[cfg(feature = "cli")]
pub mod lab;
pub mod language;
#[cfg(feature = "analyze")]
pub mod learn;
#[cfg(feature = "analyze")]
pub mod lexicon;
pub mod pack;
#[cfg(feature = "analyze")]
pub mod recommend;
pub mod sentiment;
#[cfg(feature = "analyze")]
pub mod syntax;
#[cfg(feature = "table")]
pub mod table;
pub mod text;
#[cfg(feature = "analyze")]
pub mod topics;
#[cfg(feature = "train")]
pub mod train;
#[cfg(feature = "wasm")]
mod wasm;

#[cfg(feature = "analyze")]
pub use analyzer::{Analysis, Analyzer, Catalog};
pub use error::{Code, Error, Result};
pub use language::Language;
pub use pack::{Pack, Packs};
pub use sentiment::{Classifier, Explanation, Label, Probabilities, Verdict};
