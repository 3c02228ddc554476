//! The meta-feature method: the Sentiment Polarity Identifier of Hasna et al. 2014, section 6.2.

mod calibration;
mod explanation;
mod features;
mod scorer;
mod tagging;

#[cfg(feature = "train")]
pub(crate) use calibration::Curve;
pub(crate) use calibration::{Calibration, Margins};
pub use features::{Family, Featurizer, HISTOGRAM_STEPS, MetaFeatures};
pub use scorer::{Scorer, damped};
pub use tagging::Entries;

use super::jst::Jst;
use crate::learn::Cell;
use crate::lexicon::{Lexicon, Polarity};
use crate::pack::Section;
use crate::syntax::{Parse, Word};
use crate::text::Key;
use crate::{Language, Probabilities, Result, Verdict};
use serde::{Deserialize, Serialize};
use tagging::Tagged;

/// The method as a pack stores it, with its own lexicon and negators.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MetaSection {
    /// The lexicon's words, in its order.
    pub(crate) words: Vec<String>,
    pub(crate) polarities: Vec<Polarity>,
    pub(crate) entries: Entries,
    pub(crate) negators: Vec<String>,
    pub(crate) ceilings: Ceilings,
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

/// The greatest value of each count. Far beyond the training texts a kernel density is all but
/// zero, and the ratio of two would decide a long text's verdict at random.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ceilings(pub Vec<u32>);

impl Ceilings {
    pub fn apply(&self, row: &mut [Cell]) {
        for cell in row {
            let Some(&ceiling) = self.0.get(cell.column as usize) else { break };
            cell.value = cell.value.min(ceiling as f32);
        }
    }
}

/// The method, ready to judge texts of one language.
#[derive(Clone, Debug)]
pub struct MetaModel {
    featurizer: Featurizer,
    ceilings: Ceilings,
    scorer: Scorer,
    calibration: Calibration,
    gate: Option<Jst>,
}

impl MetaModel {
    /// Checks a section and compiles it.
    pub fn compile(section: &MetaSection) -> Result<Self> {
        let lexicon =
            section.words.iter().map(String::as_str).zip(section.polarities.iter().copied());
        let featurizer = Featurizer::of_words(
            &lexicon.collect::<Vec<_>>(),
            section.entries,
            &section.negators,
            HISTOGRAM_STEPS,
        );
        let columns = featurizer.columns(Family::Words).end;
        section.scorer.check(columns).map_err(MetaSection::damaged)?;
        let calibration = section.calibration;
        if !calibration.is_finite() {
            return Err(MetaSection::damaged("its calibration is not finite"));
        }
        let (scorer, gate) = (section.scorer.clone(), section.gate.clone());
        Ok(Self { featurizer, ceilings: section.ceilings.clone(), scorer, calibration, gate })
    }

    /// The verdict on a parsed text. An objective text is neutral.
    pub fn verdict(&self, parse: &Parse, language: Language) -> Verdict {
        Verdict::new(self.probabilities(parse.words()), language)
    }

    /// The gate's probability that a parsed text is subjective, if the section has a gate.
    pub fn subjectivity(&self, parse: &Parse) -> Option<f64> {
        let margin = self.gate.as_ref()?.log_odds(gate_words(parse.words()));
        Some(self.calibration.subjectivity.probability(margin))
    }

    /// The feature vector of a parsed text.
    pub fn meta_features(&self, parse: &Parse) -> MetaFeatures {
        self.featurizer.features(parse.words())
    }

    fn row(&self, tagged: &[Tagged]) -> Vec<Cell> {
        let mut row = self.featurizer.count(tagged);
        self.ceilings.apply(&mut row);
        row
    }

    fn probabilities(&self, words: &[Word]) -> Probabilities {
        self.judge(words, &self.row(&self.featurizer.tagger.tag(words)))
    }

    fn judge(&self, words: &[Word], row: &[Cell]) -> Probabilities {
        self.calibration.probabilities(self.featurizer.has_lexicon_word(row).then(|| Margins {
            praise: self.scorer.margin(row),
            subjectivity: self.gate.as_ref().map(|gate| gate.log_odds(gate_words(words))),
        }))
    }
}

/// The words by which the gate judges a text.
pub fn gate_words(words: &[Word]) -> impl Iterator<Item = Key> {
    words.iter().filter(|word| word.is_word()).map(|word| word.lemma)
}
