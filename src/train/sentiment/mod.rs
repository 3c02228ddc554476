//! Trains a sentiment pack on a user's examples.

mod adapt;
mod comparison;
mod design;
mod emphasis;
mod gram_numbers;
pub mod meta;
mod options;
mod phrases;
mod report;
mod samples;
mod scratch;
mod stemmer;
mod training;
mod weights;
mod word_counts;
mod words;

pub use comparison::Outlook;
pub use options::{Recipe, Start, TrainOptions};
pub use phrases::{TellingPhrase, telling_phrases};
pub use report::{Report, Scorecard, Scores};
pub use samples::{LEAST_OF_EACH_CLASS, MAX_TRAINING_BYTES, Sample, balance, each_document};
pub use scratch::{Fitted, Settings, fit};
pub use stemmer::stemmer;
pub use training::{Trained, train_sentiment};
pub use word_counts::WordCounts;
pub use words::{Seeds, Thresholds, Words};
