//! The keyword classifiers of Hasna et al. 2014, section 7.2, and the choice of the shipped ranker.

mod classifiers;
mod instances;
mod rankers;

use crate::Lab;
use opinio::internal::keywords::KeywordExtractor;
use opinio::{Language, Result};

/// Prints Table 10, the features by information gain, C4.5 beside J48, and the rankers of phrases.
pub fn keywords(lab: &Lab) -> Result<()> {
    let packs = lab.packs()?;
    let syntax = packs.require(Language::ENGLISH)?;
    let extractor = KeywordExtractor::compile(&packs.require(Language::ENGLISH)?)?;
    rankers::compare(&lab.corpora(), &syntax, extractor.vocabulary())?;
    let experiments = instances::experiments(&lab.corpora(), &syntax, extractor.vocabulary())?;
    classifiers::cross_validate(&experiments);
    classifiers::rank_features(&experiments);
    classifiers::compare_with_weka(&experiments)
}
