//! The sentiment that a query asks for.

use super::options::Wanted;
use super::profile::{Interest, Opinion};
use crate::{Label, Probabilities};

/// What an item loses for each unit between its score and the wanted one.
const DOUBT: f32 = 0.15;
/// A text that is less subjective than this reports facts, however good or bad they are.
const SUBJECTIVE: f64 = 0.45;
/// The probability of its label that makes an opinion clear. A search phrase
/// needs more, and so does a text whose subjectivity is unknown.
const CLEAR: f64 = 0.5;
const CLEAR_IF_DOUBTFUL: f64 = 0.75;
const CLEAR_IF_PHRASE: f64 = 0.85;

/// The label that items must have, and the score that they had better be near.
#[derive(Clone, Copy, Debug)]
pub struct SentimentFilter {
    label: Option<Label>,
    score: Option<f32>,
}

impl SentimentFilter {
    pub const ANY: Self = Self { label: None, score: None };

    /// The context's own sentiment filters only if it is a clear opinion.
    pub fn new(wanted: Wanted, context: &[Interest]) -> Self {
        if wanted != Wanted::Same {
            return Self::strict(wanted, context);
        }
        let (mut positive, mut negative, mut lean) = (0.0, 0.0, 0.0);
        for interest in context
            .iter()
            .filter(|interest| interest.subjectivity.is_none_or(|share| share >= SUBJECTIVE))
        {
            let Some(own) = interest.probabilities else { continue };
            let is_phrase = interest.profile.is_phrase;
            let least = match interest.subjectivity {
                _ if is_phrase => CLEAR_IF_PHRASE,
                None => CLEAR_IF_DOUBTFUL,
                Some(_) => CLEAR,
            };
            positive += if own.positive >= least { interest.weight } else { 0.0 };
            negative += if own.negative >= least { interest.weight } else { 0.0 };
            lean += if is_phrase { 0.0 } else { interest.weight * own.score() as f32 };
        }
        match positive - negative {
            0.5.. => Self::of(Label::Positive),
            ..=-0.5 => Self::of(Label::Negative),
            _ => Self { label: None, score: (lean.abs() >= 0.1).then_some(lean.signum()) },
        }
    }

    /// The context's own sentiment always filters, unless no pack serves its languages.
    pub fn strict(wanted: Wanted, context: &[Interest]) -> Self {
        match wanted {
            Wanted::Any => Self::ANY,
            Wanted::Positive => Self::of(Label::Positive),
            Wanted::Negative => Self::of(Label::Negative),
            Wanted::Neutral => Self::of(Label::Neutral),
            Wanted::Same => {
                let own = context.first().and_then(|interest| interest.probabilities);
                own.map(Probabilities::label).map_or(Self::ANY, Self::of)
            }
        }
    }

    fn of(label: Label) -> Self {
        Self { label: Some(label), score: Some(f32::from(Opinion::given(label).score) * 0.01) }
    }

    #[inline(always)]
    pub fn admits(self, opinion: Opinion) -> bool {
        self.label.is_none_or(|label| label == opinion.label)
    }

    /// What an item loses on the shortlist, so that clear cases come first.
    #[inline(always)]
    pub fn doubt(self, opinion: Opinion) -> f32 {
        self.score.map_or(0.0, |score| DOUBT * (f32::from(opinion.score) * 0.01 - score).abs())
    }
}
