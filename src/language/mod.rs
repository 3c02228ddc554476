//! Languages: their codes, their scripts, their rules, and the detector that names a text's.

mod code;
mod detector;
mod ngrams;
mod rules;
mod sample;
mod script;

pub use code::Language;
pub use detector::{DIMENSIONS, Detector, Guesses, LanguageProfile, UNIT, identify};
pub use ngrams::each_ngram;
pub use rules::Rules;
pub use sample::word_weight;
pub use script::Script;
