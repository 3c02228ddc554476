//! The `meta` section of a pack.

use super::calibration::Calibration;
use super::scorer::Scorer;
use super::tagging::Entries;
use crate::learn::Cell;
use crate::lexicon::{Lexicon, Polarity};
use crate::pack::Section;
use crate::sentiment::jst::Jst;
use serde::{Deserialize, Serialize};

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
