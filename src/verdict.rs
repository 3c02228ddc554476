//! What a classifier says about a text.

use crate::Language;
use serde::{Deserialize, Serialize};

/// The class of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Label {
    /// Praise.
    Positive,
    /// Criticism.
    Negative,
    /// No opinion, or a lukewarm one.
    Neutral,
    /// No pack is loaded for the text's language.
    Unknown,
}

impl Label {
    /// The label in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Positive => "positive",
            Self::Negative => "negative",
            Self::Neutral => "neutral",
            Self::Unknown => "unknown",
        }
    }
}

/// A calibrated distribution over the three classes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Probabilities {
    /// The probability of praise.
    pub positive: f64,
    /// The probability of criticism.
    pub negative: f64,
    /// The probability of no opinion, or a lukewarm one.
    pub neutral: f64,
}

impl Probabilities {
    /// Certainly neutral.
    pub const NEUTRAL: Self = Self { positive: 0.0, negative: 0.0, neutral: 1.0 };

    /// The likeliest class; a tie is neutral.
    pub fn label(self) -> Label {
        if self.neutral >= self.positive.max(self.negative) || self.positive == self.negative {
            Label::Neutral
        } else if self.positive > self.negative {
            Label::Positive
        } else {
            Label::Negative
        }
    }

    /// P(positive) - P(negative).
    pub fn score(self) -> f64 {
        self.positive - self.negative
    }
}

/// The sentiment of a text. The numbers are `None` exactly when the label is [`Label::Unknown`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The likeliest class.
    pub label: Label,
    /// P(positive) - P(negative).
    pub score: Option<f64>,
    /// The probability of each class.
    pub probabilities: Option<Probabilities>,
    /// The expected rating, from 1 to 5.
    pub stars: Option<f64>,
    /// The text's language.
    pub language: Language,
}

impl Verdict {
    /// The verdict that follows from a distribution.
    pub fn new(probabilities: Probabilities, language: Language) -> Self {
        // On a five-star scale, praise averages 4.7 and criticism 1.4.
        let stars = 3.0 + 1.7 * probabilities.positive - 1.6 * probabilities.negative;
        Self {
            label: probabilities.label(),
            score: Some(probabilities.score()),
            probabilities: Some(probabilities),
            stars: Some(stars),
            language,
        }
    }

    /// The verdict on a text in a language that no loaded pack serves.
    pub fn unknown(language: Language) -> Self {
        Self { label: Label::Unknown, score: None, probabilities: None, stars: None, language }
    }
}
