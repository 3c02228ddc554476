//! A review with its label or its rating.

use crate::{Code, Error, Label, Result};
use serde::{Deserialize, Serialize};

/// A review to learn from: it needs a label, or a rating with its scale.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Example {
    /// The review.
    pub text: String,
    /// Its class. This wins over a rating that disagrees.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub label: Option<Label>,
    /// Its rating, from 0 to `scale`.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub rating: Option<f32>,
    /// The best possible rating.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub scale: Option<f32>,
}

/// An example's checked label and rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// Its class, never [`Label::Unknown`].
    pub label: Label,
    /// Its rating on a scale of 1 to 5, if it has one that agrees with the label.
    pub stars: Option<f32>,
}

impl Example {
    /// An example with a label.
    pub fn labelled(text: impl Into<String>, label: Label) -> Self {
        Self { text: text.into(), label: Some(label), ..Self::default() }
    }

    /// The example's grade. 1 and 2 of 5 are negative, 3 is neutral, 4 and 5 are positive; on a
    /// scale of ten, 1 to 4, 5 and 6, and 7 to 10.
    pub fn grade(&self) -> Result<Grade> {
        let refuse = |message: String| Err(Error::new(Code::BadTrainingData, message));
        let stars = match (self.rating, self.scale) {
            (None, _) => None,
            (Some(_), None) => return refuse("a rating needs its scale, such as 5 or 10".into()),
            (Some(_), Some(scale)) if !(scale.is_finite() && scale >= 2.0) => {
                return refuse(format!("the scale must be at least 2, not {scale}"));
            }
            (Some(rating), Some(scale)) if !(0.0..=scale).contains(&rating) => {
                return refuse(format!("the rating {rating} is outside its scale of 0 to {scale}"));
            }
            (Some(rating), Some(scale)) => {
                Some((1.0 + 4.0 * (rating - 1.0) / (scale - 1.0)).max(1.0))
            }
        };
        let rated = stars.map(|stars| match stars {
            ..2.5 => Label::Negative,
            3.5.. => Label::Positive,
            _ => Label::Neutral,
        });
        match self.label.or(rated) {
            None | Some(Label::Unknown) => {
                refuse("an example needs a label (positive, negative or neutral), or a rating and its scale".into())
            }
            Some(label) => Ok(Grade { label, stars: stars.filter(|_| rated == Some(label)) }),
        }
    }
}
