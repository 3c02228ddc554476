//! What the extractor's packs, measures and experiments share: the public domains, read into words,
//! and the lists that judge an extraction.

mod fit;
mod folds;
mod gold;
mod sources;

pub use fit::fit_extractor;
pub use folds::{cross_validate, cross_validate_paper};
pub use gold::{GoldLexicon, ranked};
pub use sources::{RUSSIAN_DOMAINS, Source, Study};

use super::Lab;
use crate::learn::ensemble::EnsembleSettings;
use crate::learn::forest::ForestSettings;
use crate::learn::logit_boost::BoostSettings;
use crate::learn::tree::Growth;
use opinio::Result;
use opinio::internal::lexicon::read_extracted;
use opinio::internal::text::fold;
use opinio::internal::train::OpinionWord;

/// The settings of the shipped extractors. Large leaves keep a tree from remembering single words.
pub const SETTINGS: EnsembleSettings = EnsembleSettings {
    ridge: 10.0,
    boost: BoostSettings {
        rounds: 200,
        shrinkage: 0.1,
        example_share: 0.5,
        growth: Growth { depth: 4, least_leaf: 50, input_share: 0.2 },
    },
    forest: ForestSettings {
        trees: 50,
        most_examples: 20_000,
        growth: Growth { depth: 14, least_leaf: 15, input_share: 0.2 },
    },
};

/// The published Russian lexicon, as it stands now.
pub fn shipped_lexicon(lab: &Lab) -> Result<Vec<OpinionWord>> {
    read_extracted(&std::fs::read(lab.packs.join("ru.lexicon.tsv"))?)
}

/// ProductSentiRus, the list that the paper's authors published. It has no polarities.
pub fn released_lexicon(lab: &Lab) -> Result<Vec<OpinionWord>> {
    let word = |line: &str| {
        let (word, probability) = line.split_once('\t')?;
        Some(OpinionWord {
            word: fold(word),
            probability: probability.parse().ok()?,
            polarity: 0.0,
        })
    };
    Ok(lab.corpora().text("ru/lexicons/productsentirus.tsv")?.lines().filter_map(word).collect())
}
