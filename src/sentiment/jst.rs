//! The Joint Sentiment-Topic model (Lin et al. 2012), with a classifier of subjectivity over its
//! sentiment distribution: the gate of Hasna et al. 2014, section 6.2.

use crate::collections::{Fingerprint, Sparse};
use crate::learn::mixture::{Counts, Mixture};
use crate::learn::sigmoid64;
use crate::text::Key;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// Positive, negative and objective, in this order.
const LABELS: usize = 3;
const INPUTS: usize = 4;

/// A fitted model. One that decodes is sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Jst {
    stored: Stored,
    rows: FxHashMap<Fingerprint, u16>,
    mixture: Mixture,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    /// Each word's row of the counts.
    rows: Sparse<u16>,
    counts: Counts,
    coefficients: [f32; INPUTS],
}

impl PartialEq for Jst {
    fn eq(&self, other: &Self) -> bool {
        self.stored == other.stored
    }
}

impl From<Jst> for Stored {
    fn from(model: Jst) -> Self {
        model.stored
    }
}

impl TryFrom<Stored> for Jst {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let rows = stored
            .rows
            .entries()
            .filter(|rows| rows.iter().all(|row| usize::from(row.1) < rows.len()));
        let rows = rows.ok_or("its words do not decode")?;
        let mixture = Mixture::compile(&stored.counts, rows.len())?;
        if usize::from(mixture.prior().labels) != LABELS
            || !stored.coefficients.iter().all(|coefficient| coefficient.abs() < 1e6)
        {
            return Err("its classifier is out of range");
        }
        Ok(Self { stored, rows: rows.into_iter().collect(), mixture })
    }
}

impl Jst {
    /// The shares of the positive, the negative and the objective label in a document.
    pub fn distribution(&self, words: impl Iterator<Item = Key>) -> [f32; LABELS] {
        let row = |word| self.rows.get(&Fingerprint::of(word)).map(|&row| u32::from(row));
        let rows: Vec<u32> = words.filter_map(row).collect();
        let (prior, counts) = (self.mixture.prior(), self.mixture.infer(&rows));
        let mut labels = counts.chunks(prior.topics.into());
        let masses =
            [(); LABELS].map(|()| labels.next().into_iter().flatten().sum::<f32>() + prior.gamma);
        masses.map(|mass| mass / masses.iter().sum::<f32>())
    }

    /// The probability that a document is subjective.
    pub fn subjectivity(&self, words: impl Iterator<Item = Key>) -> f64 {
        sigmoid64(self.log_odds(words))
    }

    /// The log odds of the same.
    pub fn log_odds(&self, words: impl Iterator<Item = Key>) -> f64 {
        let terms = inputs(self.distribution(words)).into_iter().zip(self.stored.coefficients);
        terms.map(|(input, coefficient)| input * coefficient).sum::<f32>().into()
    }
}

/// What the classifier sees of a distribution. It treats praise and criticism alike.
fn inputs([positive, negative, objective]: [f32; LABELS]) -> [f32; INPUTS] {
    [1.0, objective, libm::logf((positive + negative) / objective), (positive - negative).abs()]
}

#[cfg(feature = "train")]
mod train {
    use super::{INPUTS, Jst, Stored, inputs};
    use crate::Label;
    use crate::collections::Fingerprint;
    use crate::job::ProgressReporter;
    use crate::learn::gibbs::{Sampler, Text};
    use crate::learn::mixture::{Counts, Prior};
    use crate::learn::newton::{self, Observation};
    use crate::text::Key;
    use std::collections::BTreeMap;

    const PRIOR: Prior = Prior { labels: 3, topics: 3, alpha: 2.0, gamma: 1.0 };
    const SWEEPS: usize = 60;
    const MOST_WORDS: usize = 8000;
    const POLAR: u64 = 0b011;
    const OBJECTIVE: u64 = 0b100;

    impl Jst {
        /// Fits the model and its classifier on documents, each of which is subjective or not.
        /// A word that `lexicon` calls positive or negative can take only that label, and a
        /// document leans toward the labels of its class.
        pub async fn train(
            documents: &[Vec<Key>],
            subjective: &[bool],
            lexicon: impl Fn(Key) -> Option<Label>,
            seed: u64,
            reporter: &ProgressReporter,
        ) -> Self {
            let vocabulary = commonest(documents);
            let labels: Vec<Option<u8>> = vocabulary
                .iter()
                .map(|&word| match lexicon(word) {
                    Some(Label::Positive) => Some(0),
                    Some(Label::Negative) => Some(1),
                    _ => None,
                })
                .collect();
            let prints: Vec<_> = vocabulary.iter().copied().map(Fingerprint::of).collect();
            let row = |&word: &Key| Some(prints.binary_search(&Fingerprint::of(word)).ok()? as u32);
            let text = |(words, &subjective): (&Vec<Key>, &bool)| Text {
                words: words.iter().filter_map(row).collect(),
                unlikely_labels: if subjective { OBJECTIVE } else { POLAR },
            };
            let texts: Vec<Text> = documents.iter().zip(subjective).map(text).collect();
            let mut sampler = Sampler::new(&texts, &labels, PRIOR, seed);
            for sweep in 0..SWEEPS {
                sampler.sweep();
                reporter.report("sampling", sweep, SWEEPS).await;
            }
            let mut counts = Counts::new(PRIOR);
            (0..prints.len()).for_each(|word| counts.push(sampler.counts(word)));
            let rows = vocabulary.into_iter().zip(0..).collect();
            let mut model = Self::try_from(Stored { rows, counts, coefficients: [0.0; INPUTS] })
                .expect("a fitted model is sound");
            let observe = |(words, &subjective): (&Vec<Key>, &bool)| Observation {
                inputs: inputs(model.distribution(words.iter().copied())),
                target: f32::from(subjective),
                weight: 1.0,
            };
            let observations: Vec<_> = documents.iter().zip(subjective).map(observe).collect();
            let coefficients = newton::fit(&observations, &[0.0; INPUTS], 1.0);
            model.stored.coefficients.copy_from_slice(&coefficients);
            model
        }
    }

    /// The commonest words that occur twice or more, in the order of their fingerprints.
    fn commonest(documents: &[Vec<Key>]) -> Vec<Key> {
        let mut counts = BTreeMap::new();
        for &word in documents.iter().flatten() {
            counts.entry(Fingerprint::of(word)).or_insert((word, 0_u32)).1 += 1;
        }
        let mut words: Vec<_> = counts.into_values().filter(|word| word.1 > 1).collect();
        words.sort_by_key(|word| std::cmp::Reverse(word.1));
        words.truncate(MOST_WORDS);
        words.sort_by_key(|word| Fingerprint::of(word.0));
        words.into_iter().map(|word| word.0).collect()
    }
}
