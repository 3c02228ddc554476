//! Recipes that turn examples into packs and lexicons.

mod example;
pub mod sentiment;

pub use example::{Example, Grade};
pub use sentiment::{Recipe, Report, Scores, Start, Tally, TrainOptions, Trained, train_sentiment};
