//! Sentiment lexicons: words with polarities, and their set algebra. Hasna et al. 2014, section 5.1.

#[cfg(all(feature = "table", feature = "train"))]
mod extracted_tsv;
mod hu_liu;
mod lines;
#[cfg(feature = "train")]
mod merge;
#[cfg(feature = "train")]
mod opinion_word;
mod polarity;
mod sentiwordnet;
#[cfg(feature = "table")]
mod tsv;
mod words;

#[cfg(all(feature = "table", feature = "train"))]
pub use extracted_tsv::{read_extracted, write_extracted};
#[cfg(feature = "train")]
pub use merge::merge_lexicons;
#[cfg(feature = "train")]
pub use opinion_word::OpinionWord;
pub use polarity::Polarity;
pub use sentiwordnet::SentiWordNet;
pub use words::Lexicon;
