//! How well a model does on labelled texts, and what it leans on.

use crate::sentiment::linear::SentimentSection;
use crate::sentiment::linear::features::Gram;
use crate::sentiment::vocabulary::{FIRST_WORD, NUMBER};
use crate::{Label, Verdict};
use serde::Serialize;

/// How many of the strongest features of each sign a report lists.
pub(super) const LISTED: usize = 15;

/// What training or evaluation found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The scores of the loaded pack on the examples, if one serves their language.
    pub before: Option<Scores>,
    /// The scores of the new pack's recipe, by three-fold cross-validation.
    pub after: Scores,
    /// The strongest features, or those that adapting changed most: first those for praise, best
    /// first, and then those for criticism.
    pub strongest: Vec<Feature>,
}

/// A word or phrase with its weight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Feature {
    /// The words, as the model spells them.
    pub feature: String,
    /// Above zero for praise, below for criticism.
    pub weight: f32,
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
pub struct Tally {
    confusion: [[u32; 4]; 3],
    right_signs: f64,
}

impl Tally {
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

impl<'a> FromIterator<(Label, &'a Verdict)> for Tally {
    fn from_iter<I: IntoIterator<Item = (Label, &'a Verdict)>>(pairs: I) -> Self {
        let mut tally = Self::default();
        pairs.into_iter().for_each(|(truth, verdict)| tally.add(truth, verdict));
        tally
    }
}

/// The strongest words and word n-grams of a model.
pub fn strongest_features(section: &SentimentSection) -> Vec<Feature> {
    let words = section
        .plain
        .polarity
        .iter()
        .enumerate()
        .map(|(id, &weight)| (Gram::new(0, 0, id as u16), weight));
    let grams = section
        .grams
        .iter()
        .into_iter()
        .flatten()
        .map(|(gram, weights)| (gram, weights.polarity.into()));
    let unit = section.gates[0].polarity;
    name_strongest(
        section,
        words.chain(grams).map(|(gram, weight)| (gram, f32::from(weight) * unit)).collect(),
    )
}

/// Names the strongest of some grams, leaving out those that hold placeholders.
fn name_strongest(section: &SentimentSection, mut grams: Vec<(Gram, f32)>) -> Vec<Feature> {
    let entries = section.vocabulary.entries().unwrap_or_default();
    let words = |gram: Gram| gram.parts().into_iter().skip_while(|&id| id == 0);
    grams.retain(|&(gram, weight)| {
        weight != 0.0
            && words(gram).all(|id| id > NUMBER && usize::from(id - FIRST_WORD) < entries.len())
    });
    grams.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let praise = grams.iter().take(LISTED).filter(|(_, weight)| *weight > 0.0);
    let criticism = grams.iter().rev().take(LISTED).filter(|(_, weight)| *weight < 0.0);
    // A stem reads badly, so a word is named by its first form where that extends it.
    let name = |id: u16| {
        let spellings = &entries[usize::from(id - FIRST_WORD)].spellings;
        spellings
            .get(1)
            .filter(|form| form.starts_with(&spellings[0]) && spellings[0].len() > 2)
            .unwrap_or(&spellings[0])
            .as_str()
    };
    praise
        .chain(criticism)
        .map(|&(gram, weight)| Feature {
            feature: words(gram).map(name).collect::<Vec<_>>().join(" "),
            weight,
        })
        .collect()
}
