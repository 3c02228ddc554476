//! Recipes that turn examples into packs and lexicons.

pub mod extraction;
mod language;
pub mod sentiment;

pub use crate::example::{Example, Grade};
pub use crate::lexicon::{OpinionWord, merge_lexicons};
pub use extraction::{ExtractOptions, extract_lexicon};
pub use language::detect_language;
pub use sentiment::{
    Outlook, Recipe, Report, Scorecard, Scores, Start, TellingPhrase, TrainOptions, Trained,
    telling_phrases, train_sentiment,
};
