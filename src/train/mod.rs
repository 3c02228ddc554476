//! Recipes that turn examples into packs and lexicons.

pub mod extraction;
pub mod sentiment;

pub use crate::example::{Example, Grade};
pub use extraction::{ExtractOptions, OpinionWord, extract_lexicon, merge_lexicons};
pub use sentiment::{Recipe, Report, Scores, Start, Tally, TrainOptions, Trained, train_sentiment};
