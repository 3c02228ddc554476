//! Turns the classifier's margin and the gate's judgement into a distribution over the labels.

use crate::Probabilities;
use crate::learn::sigmoid64;
use serde::{Deserialize, Serialize};

/// A logistic curve, fitted to held-out texts (Platt 1999).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Curve {
    pub slope: f32,
    pub intercept: f32,
}

impl Curve {
    pub fn probability(self, margin: f64) -> f64 {
        sigmoid64(f64::from(self.slope) * margin + f64::from(self.intercept))
    }
}

/// What the two classifiers say of a text that has a word of the lexicon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MetaMargins {
    pub praise: f64,
    /// Nothing where there is no gate.
    pub subjectivity: Option<f64>,
}

/// A curve for each of the [`MetaMargins`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Calibration {
    pub praise: Curve,
    pub subjectivity: Curve,
}

impl Calibration {
    pub fn probabilities(self, margins: Option<MetaMargins>) -> Probabilities {
        let Some(margins) = margins else { return Probabilities::NEUTRAL };
        let praise = self.praise.probability(margins.praise);
        let opinion = margins.subjectivity.map_or(1.0, |odds| self.subjectivity.probability(odds));
        Probabilities {
            positive: opinion * praise,
            negative: opinion * (1.0 - praise),
            neutral: 1.0 - opinion,
        }
    }

    pub fn is_finite(self) -> bool {
        let curves = [self.praise, self.subjectivity];
        curves.iter().all(|curve| curve.slope.is_finite() && curve.intercept.is_finite())
    }
}
