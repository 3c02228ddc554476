//! How well a model does on labelled texts.

use super::comparison::Outlook;
use super::phrases::TellingPhrase;
use crate::{Label, Verdict};
use serde::Serialize;

/// What training found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The scores of the loaded model on the examples, if one serves their language. Beside a
    /// model from scratch on more than 12 MB of text, it judges a third of them.
    pub before: Option<Scores>,
    /// The scores of the new model on each example when it was not learned from, by three-fold
    /// cross-validation.
    pub after: Scores,
    /// What the difference between them means for new reviews.
    pub change: Outlook,
    /// How many texts the pack holds a label for, since no general rule gives it.
    pub remembered: u32,
    /// The phrases that set the positive examples apart from the negative ones.
    pub strongest: Vec<TellingPhrase>,
}

/// Verdicts against true labels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scores {
    /// How many texts were judged.
    pub examples: u32,
    /// The share of right labels.
    pub accuracy: f64,
    /// The share of positive and negative texts whose score has the right sign; no score, or zero, counts half.
    pub sign_accuracy: f64,
    /// The mean F1 of the classes that occur.
    pub macro_f1: f64,
    /// Counts by true label (positive, negative, neutral) and then by verdict (the same, and unknown).
    pub confusion: [[u32; 4]; 3],
}

/// Counts verdicts against true labels, one text at a time.
#[derive(Clone, Debug, Default)]
pub struct Scorecard {
    confusion: [[u32; 4]; 3],
    right_signs: f64,
}

impl Scorecard {
    /// Counts one text. One whose true label is unknown is skipped.
    pub fn add(&mut self, truth: Label, verdict: &Verdict) {
        let Some(row) = self.confusion.get_mut(truth as usize) else { return };
        row[verdict.label as usize] += 1;
        self.right_signs += match verdict.score.unwrap_or(0.0) {
            _ if truth == Label::Neutral => 0.0,
            0.0 => 0.5,
            score => f64::from((score > 0.0) == (truth == Label::Positive)),
        };
    }

    /// The scores so far.
    pub fn scores(&self) -> Scores {
        let confusion = self.confusion;
        let truths = confusion.map(|row| row.iter().sum::<u32>());
        let share = |part: f64, whole: u32| part / f64::from(whole.max(1));
        let occurring = || (0..3).filter(|&class| truths[class] > 0);
        let f1 = |class: usize| {
            share(
                2.0 * f64::from(confusion[class][class]),
                truths[class] + confusion.iter().map(|row| row[class]).sum::<u32>(),
            )
        };
        Scores {
            examples: truths.iter().sum(),
            accuracy: share(
                (0..3).map(|class| f64::from(confusion[class][class])).sum(),
                truths.iter().sum(),
            ),
            sign_accuracy: share(self.right_signs, truths[0] + truths[1]),
            macro_f1: share(occurring().map(f1).sum(), occurring().count() as u32),
            confusion,
        }
    }
}

impl<'a> FromIterator<(Label, &'a Verdict)> for Scorecard {
    fn from_iter<I: IntoIterator<Item = (Label, &'a Verdict)>>(pairs: I) -> Self {
        let mut scorecard = Self::default();
        pairs.into_iter().for_each(|(truth, verdict)| scorecard.add(truth, verdict));
        scorecard
    }
}
