//! The method's verdicts.

use super::calibration::{Calibration, MetaMargins};
use super::features::{Family, Featurizer, HISTOGRAM_STEPS, MetaFeatures};
use super::scorer::Scorer;
use super::section::{Ceilings, MetaSection};
use super::tagging::Tagged;
use crate::learn::Cell;
use crate::pack::Section;
use crate::sentiment::jst::Jst;
use crate::syntax::{Parse, Word};
use crate::text::Key;
use crate::{Language, Probabilities, Result, Verdict};

/// The method, ready to judge texts of one language.
#[derive(Clone, Debug)]
pub struct MetaModel {
    pub(super) featurizer: Featurizer,
    ceilings: Ceilings,
    pub(super) scorer: Scorer,
    pub(super) calibration: Calibration,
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

    pub(super) fn row(&self, tagged: &[Tagged]) -> Vec<Cell> {
        let mut row = self.featurizer.count(tagged);
        self.ceilings.apply(&mut row);
        row
    }

    pub(super) fn probabilities(&self, words: &[Word]) -> Probabilities {
        self.judge(words, &self.row(&self.featurizer.tagger.tag(words)))
    }

    pub(super) fn judge(&self, words: &[Word], row: &[Cell]) -> Probabilities {
        self.calibration.probabilities(self.featurizer.has_lexicon_word(row).then(|| MetaMargins {
            praise: self.scorer.margin(row),
            subjectivity: self.gate.as_ref().map(|gate| gate.log_odds(gate_words(words))),
        }))
    }
}

/// The words by which the gate judges a text.
pub fn gate_words(words: &[Word]) -> impl Iterator<Item = Key> {
    words.iter().filter(|word| word.is_word()).map(|word| word.lemma)
}
