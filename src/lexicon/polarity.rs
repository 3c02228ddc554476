//! The polarity of a word. Hasna et al. 2014, sections 3 and 5.1.

use crate::Label;
use serde::{Deserialize, Serialize};

/// Shares are whole thousandths, so that ties and histogram cells are exact.
const WHOLE: u16 = 1000;

/// A distribution over positive, negative and objective.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u16; 2]", into = "[u16; 2]")]
pub struct Polarity {
    positive: u16,
    negative: u16,
}

impl Polarity {
    /// A word that carries no opinion.
    pub const OBJECTIVE: Self = Self { positive: 0, negative: 0 };
    /// A word from a plain list of positive words.
    pub const POSITIVE: Self = Self { positive: 900, negative: 50 };
    /// A word from a plain list of negative words.
    pub const NEGATIVE: Self = Self::POSITIVE.inverse();

    /// The polarity with these shares, to three decimals, unless one is below 0 or their sum above 1.
    pub fn new(positive: f64, negative: f64) -> Option<Self> {
        let whole = f64::from(WHOLE);
        (positive >= 0.0 && negative >= 0.0 && positive + negative <= 1.0 + 1e-6).then(|| {
            let positive = (positive * whole).round() as u16;
            Self { positive, negative: ((negative * whole).round() as u16).min(WHOLE - positive) }
        })
    }

    /// The polarity with this [`strength`](Self::strength) and no share on the other side, unless
    /// it lies outside -1 to 1.
    pub fn from_strength(strength: f64) -> Option<Self> {
        if strength < 0.0 { Self::new(0.0, -strength) } else { Self::new(strength, 0.0) }
    }

    /// The positive share.
    pub fn positive(self) -> f64 {
        f64::from(self.positive) / f64::from(WHOLE)
    }

    /// The negative share.
    pub fn negative(self) -> f64 {
        f64::from(self.negative) / f64::from(WHOLE)
    }

    /// The positive share less the negative one, from -1 to 1.
    pub fn strength(self) -> f64 {
        (f64::from(self.positive) - f64::from(self.negative)) / f64::from(WHOLE)
    }

    /// The polarity of the same word under negation.
    pub const fn inverse(self) -> Self {
        Self { positive: self.negative, negative: self.positive }
    }

    /// Positive or negative if that share is larger than both others, which the paper calls
    /// distinguishable, and otherwise neutral.
    pub fn orientation(self) -> Label {
        let objective = WHOLE - self.positive - self.negative;
        if self.positive > self.negative.max(objective) {
            Label::Positive
        } else if self.negative > self.positive.max(objective) {
            Label::Negative
        } else {
            Label::Neutral
        }
    }

    /// The mixture of `tenths` tenths of this polarity with the rest of another. Section 5.2.
    pub(crate) fn blend(self, other: Self, tenths: u16) -> Self {
        let mix = |own: u16, others: u16| (own * tenths + others * (10 - tenths)) / 10;
        Self {
            positive: mix(self.positive, other.positive),
            negative: mix(self.negative, other.negative),
        }
    }

    /// How many whole steps of `1 / steps` fit in the positive share, and in the negative one.
    pub(crate) fn cell(self, steps: usize) -> [usize; 2] {
        [self.positive, self.negative].map(|share| usize::from(share) * steps / usize::from(WHOLE))
    }
}

impl From<Polarity> for [u16; 2] {
    fn from(polarity: Polarity) -> Self {
        [polarity.positive, polarity.negative]
    }
}

impl TryFrom<[u16; 2]> for Polarity {
    type Error = &'static str;

    fn try_from([positive, negative]: [u16; 2]) -> Result<Self, Self::Error> {
        let fits = positive.saturating_add(negative) <= WHOLE;
        fits.then_some(Self { positive, negative }).ok_or("a polarity's shares exceed 1")
    }
}
