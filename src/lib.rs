//! Sentiment, evidence, aspects, keywords, topics and recommendations for reviews, with no server.

#[cfg(feature = "analyze")]
mod analyzer;
#[cfg(feature = "analyze")]
mod aspects;
#[cfg(feature = "analyze")]
mod collect;
mod collections;
mod error;
#[cfg(any(feature = "table", feature = "train"))]
mod example;
#[cfg(feature = "train")]
mod job;
#[cfg(feature = "analyze")]
mod keywords;
mod language;
#[cfg(feature = "analyze")]
mod learn;
#[cfg(feature = "analyze")]
mod lexicon;
mod pack;
#[cfg(feature = "analyze")]
mod recommend;
mod sentiment;
#[cfg(feature = "analyze")]
mod subjectivity;
#[cfg(feature = "analyze")]
mod syntax;
#[cfg(feature = "table")]
mod table;
mod text;
#[cfg(feature = "analyze")]
mod topics;
#[cfg(feature = "train")]
mod train;
mod verdict;
#[cfg(feature = "wasm")]
mod wasm;

#[doc(hidden)]
pub mod internal;

#[cfg(feature = "analyze")]
pub use analyzer::{Analysis, Analyzer, Catalog};
pub use error::{Code, Error, Result};
pub use language::Language;
pub use pack::{Method, ModelSize, Pack, Packs, Selection};
pub use sentiment::{Classifier, Explanation};
pub use verdict::{Label, Probabilities, Verdict};
