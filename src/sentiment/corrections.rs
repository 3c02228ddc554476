//! The `corrections` section: reviews whose labels a user gave, and no general rule explains.

use crate::pack::Section;
use crate::text::{Document, Key, Kind};
use crate::{Label, Probabilities};
use serde::{Deserialize, Serialize};

/// The share of a verdict that a correction decides. The model keeps the rest.
const AUTHORITY: f64 = 0.8;

/// Labels for whole texts. It holds a hash of each text, and none of its words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CorrectionsSection {
    /// Sorted by [`CorrectionsSection::fingerprint`].
    labels: Vec<(Key, Label)>,
}

impl Section for CorrectionsSection {
    const NAME: &'static str = "corrections";
}

impl CorrectionsSection {
    /// What the copies of a text share, whatever their capitals, spaces and punctuation.
    pub fn fingerprint(document: &Document) -> Key {
        let words = document.tokens().iter().filter(|token| token.kind != Kind::Punctuation);
        let words = words.map(|token| token.key).reduce(Key::then);
        words.unwrap_or_else(|| Key::of(document.text().trim()))
    }

    /// The label that a text was given.
    #[inline]
    pub fn label(&self, document: &Document) -> Option<Label> {
        if self.labels.is_empty() {
            return None;
        }
        let found = self.labels.binary_search_by_key(&Self::fingerprint(document), |&(key, _)| key);
        Some(self.labels[found.ok()?].1)
    }

    /// Each fingerprint with its label.
    #[cfg(feature = "train")]
    pub fn to_map(&self) -> std::collections::BTreeMap<Key, Label> {
        self.labels.iter().copied().collect()
    }

    /// The reverse of [`CorrectionsSection::to_map`].
    #[cfg(feature = "train")]
    pub fn from_map(labels: std::collections::BTreeMap<Key, Label>) -> Self {
        Self { labels: labels.into_iter().collect() }
    }
}

/// A model's probabilities, moved to the label that the text was given unless they have it.
#[inline]
pub(super) fn corrected(own: Probabilities, given: Option<Label>) -> Probabilities {
    let Some(given) = given.filter(|&given| given != Label::Unknown && given != own.label()) else {
        return own;
    };
    let mix = |own: f64, label| (1.0 - AUTHORITY) * own + AUTHORITY * f64::from(label == given);
    Probabilities {
        positive: mix(own.positive, Label::Positive),
        negative: mix(own.negative, Label::Negative),
        neutral: mix(own.neutral, Label::Neutral),
    }
}
