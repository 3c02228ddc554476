//! What extraction says of one word.

use crate::{Code, Error, Result};
use serde::{Deserialize, Serialize};

/// A word of an extracted lexicon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OpinionWord {
    /// The word, in lower case: a lemma in Russian, a form in English.
    pub word: String,
    /// The probability that it carries an opinion, from 0 to 1.
    pub probability: f32,
    /// Its strength, from -1 for blame to 1 for praise. It is 0 where neither the model nor the reviews show a side.
    pub polarity: f32,
}

impl OpinionWord {
    /// Refuses a blank word, or a number outside its range.
    pub fn check(&self) -> Result<()> {
        let fault = if self.word.trim().is_empty() {
            "the word is blank".into()
        } else if !(0.0..=1.0).contains(&self.probability) {
            format!("the probability must be from 0 to 1, not {}", self.probability)
        } else if !(-1.0..=1.0).contains(&self.polarity) {
            format!("the polarity must be from -1 to 1, not {}", self.polarity)
        } else {
            return Ok(());
        };
        Err(Error::new(Code::InvalidArgument, fault))
    }
}
