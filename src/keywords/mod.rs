//! The Keyword Extractor: the phrases that say what a text is about. Hasna et al. 2014, section 6.3.

mod candidates;
mod chunks;
mod extractor;
mod features;
mod nouns;
mod vocabulary;

pub use candidates::{Candidate, Candidates, Places};
pub use extractor::{Keyword, KeywordExtractor, KeywordSection};
pub use features::{FEATURES, Features, PaperFeatures};
pub use nouns::noun_phrases;
pub use vocabulary::{StoredVocabulary, Usage, Vocabulary};
