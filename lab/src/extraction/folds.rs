//! Cross-validation by word: whichever domain a word is judged in, its model never saw its label.

use super::fit::fit_extractor;
use super::{GoldLexicon, SETTINGS};
use crate::learn::ensemble::{self, EnsembleSettings};
use opinio::internal::learn::ensemble::Ensemble;
use opinio::internal::text::Key;
use opinio::internal::train::extraction::{Candidate, Domain, Extractor, PAPER_FEATURES};
use rayon::prelude::*;

fn fold_of(word: &str, folds: usize) -> usize {
    ((Key::of(word).0 >> 32) % folds as u64) as usize
}

/// Learns from the first domain and judges all of them. For each candidate of each domain, it gives
/// the probabilities of the three learners and their mean.
pub fn cross_validate(
    domains: &[Domain],
    labels: &GoldLexicon,
    folds: usize,
) -> Vec<Vec<[f32; 4]>> {
    let fit = |fold| {
        let lesson = |word: &str| (fold_of(word, folds) != fold).then(|| labels.lesson(word));
        fit_extractor(&domains[..1], lesson, SETTINGS)
    };
    let extractors: Vec<Extractor> = (0..folds).into_par_iter().map(fit).collect();
    let judge = |domain: &Domain| {
        let mut held_out = vec![[0.0; 4]; domain.candidates.len()];
        for (fold, extractor) in extractors.iter().enumerate() {
            let judge = extractor.judge(domain);
            for (place, candidate) in domain.candidates.iter().enumerate() {
                if fold_of(&candidate.word, folds) == fold {
                    held_out[place] = judge(place);
                }
            }
        }
        held_out
    };
    domains.iter().map(judge).collect()
}

/// The same with the paper's features alone, in one stage.
pub fn cross_validate_paper(
    domains: &[Domain],
    labels: &GoldLexicon,
    folds: usize,
    settings: EnsembleSettings,
) -> Vec<Vec<[f32; 4]>> {
    let fit = |fold| {
        let taught = domains[0].candidates.iter().filter(|one| fold_of(&one.word, folds) != fold);
        let (rows, labels): (Vec<_>, Vec<_>) =
            taught.map(|one| (&one.features[..PAPER_FEATURES], labels.holds(&one.word))).unzip();
        ensemble::fit(&rows, &labels, settings)
    };
    let ensembles: Vec<Ensemble> = (0..folds).into_par_iter().map(fit).collect();
    let judge = |one: &Candidate| ensembles[fold_of(&one.word, folds)].probabilities(&one.features);
    domains.iter().map(|domain| domain.candidates.iter().map(judge).collect()).collect()
}
