//! The analyzer: every stage of the pipeline, over one tokenization of a text or page.

mod analysis;
mod catalog;
mod digest;
mod input;
mod item;
mod own_topics;
#[cfg(all(feature = "wasm", not(feature = "html")))]
mod page_reader;
mod pipeline;
mod profile;
mod query;
mod stages;
mod stored;
mod summarizing;

pub use analysis::{Analysis, Collected};
pub use catalog::{Catalog, MAX_CATALOG_BYTES, MAX_ITEMS};
pub use digest::ItemDigest;
pub use input::{AnalyzeOptions, AnalyzerOptions, Input};
pub use item::{ContextItem, Item};
pub use pipeline::Analyzer;
