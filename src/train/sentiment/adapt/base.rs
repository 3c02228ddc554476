//! The model to adapt, and what it makes of the samples.

use crate::job::ProgressReporter;
use crate::learn::newton::{self, Observation};
use crate::sentiment::linear::head::{Margins, Pair};
use crate::sentiment::model::Model;
use crate::sentiment::vocabulary::StoredVocabulary;
use crate::sentiment::vocabulary::Vocabulary;
use crate::sentiment::{NetworkSection, SentimentSection};
use crate::train::sentiment::design::{Commonness, Design};
use crate::train::sentiment::samples::Sample;
use crate::train::sentiment::weights::Weights;
use crate::{Label, Probabilities, Result};
use std::cell::OnceCell;

/// An update learns from this share of the model's margins, so that it also learns from the
/// examples that the model gets right.
const HEAD_START: f32 = 0.6;
/// The levels to which adapted weights are rounded.
pub const LEVELS: [f32; 2] = [127.0; 2];
/// How many samples are judged between two reports of progress.
pub const STEP: usize = 256;

/// A model's sections.
pub struct Sections {
    /// The linear part.
    pub linear: SentimentSection,
    /// The network, if there is one.
    pub network: Option<NetworkSection>,
}

impl Sections {
    /// The same model over a vocabulary that extends its own, and its weights.
    pub fn extended(&self, stored: StoredVocabulary) -> Result<(Self, Weights)> {
        let mut weights = Weights::stored(&self.linear)?;
        weights.words.resize(2 * Vocabulary::compile(&stored)?.rows().len(), [0.0; 3]);
        let linear = weights.clone().into_section(stored, self.linear.head.clone(), LEVELS);
        Ok((self.with_linear(linear), weights))
    }

    /// Another linear part, whose vocabulary extends this one's, with the same network.
    pub(super) fn with_linear(&self, linear: SentimentSection) -> Self {
        let fits =
            |network: &&NetworkSection| network.vocabulary == self.linear.vocabulary.checksum();
        let vocabulary = linear.vocabulary.checksum();
        let network = self.network.as_ref().filter(fits);
        Self {
            network: network.map(|network| NetworkSection { vocabulary, ..network.clone() }),
            linear,
        }
    }
}

/// A model as it reads the samples, with their words added.
pub struct Base<'a> {
    pub samples: &'a [Sample],
    pub sections: Sections,
    pub weights: Weights,
    pub model: Model,
    pub design: Design,
    /// The linear part's sums for each sample.
    pub margins: Vec<Margins>,
    /// The network is slow, and most long texts never need it.
    asked: Vec<OnceCell<Option<Pair<f32>>>>,
}

impl<'a> Base<'a> {
    pub async fn new(
        samples: &'a [Sample],
        sections: &Sections,
        stored: StoredVocabulary,
        reporter: &ProgressReporter,
    ) -> Result<Self> {
        let (sections, weights) = sections.extended(stored)?;
        let model = Model::compile(&sections.linear, sections.network.as_ref())?;
        let design = Design::new(
            samples,
            model.vocabulary(),
            Commonness { least: 2, counted: |_| true },
            &reporter.part(0.0, 0.8),
        )
        .await?;
        let mut margins = Vec::with_capacity(samples.len());
        for chunk in design.terms.chunks(STEP) {
            margins.extend(chunk.iter().map(|terms| model.linear().margins(terms)));
            reporter.part(0.8, 1.0).report("judging", margins.len(), samples.len()).await;
        }
        let asked = vec![OnceCell::new(); samples.len()];
        Ok(Self { samples, sections, weights, model, design, margins, asked })
    }

    /// The network's log odds for a sample.
    pub fn network(&self, sample: usize) -> Option<Pair<f32>> {
        let ask =
            || self.model.network_log_odds(&self.design.terms[sample], self.margins[sample].size);
        *self.asked[sample].get_or_init(ask)
    }

    /// The log odds of praise from which an update starts, if the samples were drawn at random.
    pub fn head_starts(&self) -> Vec<f32> {
        self.margins.iter().map(|margins| margins.sums.polarity * HEAD_START).collect()
    }

    /// The log odds of praise that follow, in these samples, from the model's verdicts alone. If
    /// the samples were picked by verdict and label, all the bias of that choice lies here, and
    /// what is learned on top holds for any text (Fithian and Hastie 2014).
    pub fn explained_by_verdicts(&self, verdicts: &[Probabilities]) -> Vec<f32> {
        let observe = |(sample, verdict): (&Sample, &Probabilities)| {
            let score = verdict.score() as f32;
            let side = f32::from(score > 0.0) - f32::from(score < 0.0);
            let clear = f32::from(verdict.label() != Label::Neutral) * side;
            Observation {
                inputs: [1.0, side, clear, score],
                target: sample.positivity,
                weight: f32::from(sample.label != Label::Neutral) * sample.weight.polarity,
            }
        };
        let observations: Vec<_> = self.samples.iter().zip(verdicts).map(observe).collect();
        let fitted = newton::fit(&observations, &[0.0; 4], 0.1);
        let apply = |inputs: [f32; 4]| inputs.iter().zip(&fitted).map(|(a, b)| a * b).sum();
        observations.iter().map(|observation| apply(observation.inputs)).collect()
    }
}
