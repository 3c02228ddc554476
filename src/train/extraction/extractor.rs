//! The trained model that judges a domain's words, and the pack section that holds it.

use super::domain::{Domain, LEANINGS};
use super::features::FEATURES;
use super::profile::ExtractionProfile;
use super::relations::RELATIONS;
use crate::Result;
use crate::job::ProgressReporter;
use crate::learn::ensemble::Ensemble;
use crate::learn::logistic::Logistic;
use crate::lexicon::OpinionWord;
use crate::pack::Section;
use serde::{Deserialize, Serialize};

/// The log odds of praise that give a word three quarters of full strength. A smaller number makes
/// mild words as strong as any, and a classifier that takes them less accurate.
const STRONG_LOG_ODDS: f32 = 4.0;

/// The section of a pack that extracts lexicons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExtractorSection {
    /// What it knows of the language.
    pub profile: ExtractionProfile,
    /// Its model.
    pub extractor: Extractor,
}

impl Section for ExtractorSection {
    const NAME: &'static str = "extractor";
}

impl ExtractorSection {
    /// The section, if its models fit the features.
    pub fn checked(self) -> Result<Self> {
        let Extractor { first, ensemble, polarity } = &self.extractor;
        let valid = first.is_valid(FEATURES)
            && ensemble.is_valid(FEATURES + 1 + RELATIONS)
            && polarity.is_valid(LEANINGS);
        valid.then_some(self).ok_or_else(|| Self::damaged("a model does not fit the features"))
    }
}

/// Tells opinion words from others in two stages, and then praise from blame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extractor {
    /// Judges each word alone, so that the ensemble can see what is believed of its relatives.
    pub first: Logistic,
    /// Gives the probability of an opinion.
    pub ensemble: Ensemble,
    /// Gives the log odds of praise.
    pub polarity: Logistic,
}

impl Extractor {
    /// A function from a candidate's place to the probabilities of the three learners and their mean.
    pub fn judge(&self, domain: &Domain) -> impl Fn(usize) -> [f32; 4] {
        let row = second_row(&self.first, domain);
        move |place| self.ensemble.probabilities(&row(place))
    }

    /// All of a domain's candidates but its negators and the like, best first.
    pub async fn rank(&self, domain: &Domain, reporter: &ProgressReporter) -> Vec<OpinionWord> {
        let mut words = Vec::with_capacity(domain.candidates.len());
        let judge = self.judge(domain);
        for (index, candidate) in domain.candidates.iter().enumerate() {
            if index % 512 == 0 {
                reporter.report("judging", index, domain.candidates.len()).await;
            }
            if !candidate.is_influencer {
                let [.., probability] = judge(index);
                let praise = self.polarity.log_odds(&candidate.leaning);
                let polarity = probability * libm::tanhf(praise / STRONG_LOG_ODDS);
                words.push(OpinionWord { word: candidate.word.clone(), probability, polarity });
            }
        }
        words.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        words
    }
}

/// A function from a candidate's place to its features, with the first stage's log odds for it and
/// for its relatives.
pub fn second_row(first: &Logistic, domain: &Domain) -> impl Fn(usize) -> Vec<f32> {
    let beliefs: Vec<f32> =
        domain.candidates.iter().map(|candidate| first.probability(&candidate.features)).collect();
    let relatives = domain.relations.spread(&beliefs);
    let log_odds = |belief: f32| libm::logf((belief + 1e-3) / (1.001 - belief));
    move |place| {
        let beliefs = [beliefs[place]].into_iter().chain(relatives[place]).map(log_odds);
        domain.candidates[place].features.iter().copied().chain(beliefs).collect()
    }
}
