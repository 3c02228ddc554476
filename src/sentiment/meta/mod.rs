//! The meta-feature method: the Sentiment Polarity Identifier of Hasna et al. 2014, section 6.2.

mod explanation;
mod features;
mod scorer;
mod tagging;

pub use features::{Family, Featurizer, HISTOGRAM_STEPS, MetaFeatures};
pub use scorer::{Scorer, damped};

use super::jst::Jst;
use crate::learn::Cell;
use crate::lexicon::{Lexicon, Polarity};
use crate::pack::Section;
use crate::syntax::{Parse, Word};
use crate::text::Key;
use crate::{Language, Probabilities, Result, Verdict};
use serde::{Deserialize, Serialize};

/// The method as a pack stores it, with its own lexicon and negators.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MetaSection {
    /// The lexicon's words, in its order.
    pub(crate) words: Vec<String>,
    pub(crate) polarities: Vec<Polarity>,
    pub(crate) negators: Vec<String>,
    pub(crate) scorer: Scorer,
    pub(crate) calibration: Calibration,
    /// Training on no neutral examples makes no gate, and then every text is subjective.
    pub(crate) gate: Option<Jst>,
}

impl Section for MetaSection {
    const NAME: &'static str = "meta";
}

impl MetaSection {
    /// The lexicon whose words are the features.
    pub fn lexicon(&self) -> Lexicon {
        self.words.iter().zip(self.polarities.iter().copied()).collect()
    }
}

/// Turns a scorer's margin into the log odds of praise (Platt 1999).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Calibration {
    pub slope: f32,
    pub intercept: f32,
}

impl Calibration {
    /// The distribution for a text with this margin, which is subjective with this probability.
    pub fn probabilities(self, margin: f64, subjectivity: f64) -> Probabilities {
        let log_odds = f64::from(self.slope) * margin + f64::from(self.intercept);
        let praise = 1.0 / (1.0 + libm::exp(-log_odds));
        Probabilities {
            positive: subjectivity * praise,
            negative: subjectivity * (1.0 - praise),
            neutral: 1.0 - subjectivity,
        }
    }
}

/// The method, ready to judge texts of one language.
#[derive(Clone, Debug)]
pub struct MetaModel {
    featurizer: Featurizer,
    scorer: Scorer,
    calibration: Calibration,
    gate: Option<Jst>,
}

impl MetaModel {
    /// Checks a section and compiles it.
    pub fn compile(section: &MetaSection) -> Result<Self> {
        let featurizer = Featurizer::new(&section.lexicon(), &section.negators, HISTOGRAM_STEPS);
        let columns = featurizer.columns(Family::Words).end;
        section.scorer.check(columns).map_err(MetaSection::damaged)?;
        let calibration = section.calibration;
        if !(calibration.slope.is_finite() && calibration.intercept.is_finite()) {
            return Err(MetaSection::damaged("its calibration is not finite"));
        }
        let (scorer, gate) = (section.scorer.clone(), section.gate.clone());
        Ok(Self { featurizer, scorer, calibration, gate })
    }

    /// The verdict on a parsed text. An objective text is neutral.
    pub fn verdict(&self, parse: &Parse, language: Language) -> Verdict {
        let row = self.featurizer.row(parse.words());
        Verdict::new(self.probabilities(parse.words(), &row), language)
    }

    /// The gate's probability that a parsed text is subjective, if the section has a gate.
    pub fn subjectivity(&self, parse: &Parse) -> Option<f64> {
        self.gate.as_ref().map(|gate| gate.subjectivity(gate_words(parse.words())))
    }

    /// The feature vector of a parsed text.
    pub fn meta_features(&self, parse: &Parse) -> MetaFeatures {
        self.featurizer.features(parse.words())
    }

    fn probabilities(&self, words: &[Word], row: &[Cell]) -> Probabilities {
        if !self.featurizer.has_lexicon_word(row) {
            return Probabilities::NEUTRAL;
        }
        let subjectivity =
            self.gate.as_ref().map_or(1.0, |gate| gate.subjectivity(gate_words(words)));
        self.calibration.probabilities(self.scorer.margin(row), subjectivity)
    }
}

/// The words by which the gate judges a text.
pub(crate) fn gate_words(words: &[Word]) -> impl Iterator<Item = Key> {
    words.iter().filter(|word| word.is_word()).map(|word| word.lemma)
}
