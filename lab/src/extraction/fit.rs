//! Trains an extractor.

use crate::learn::ensemble::{self, EnsembleSettings};
use crate::learn::logistic;
use opinio::Label;
use opinio::internal::learn::logistic::Logistic;
use opinio::internal::train::extraction::{Domain, Extractor, second_row};

/// What is known of a word that trains an extractor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordLabel {
    /// It carries no opinion.
    Plain,
    /// It is an opinion word with this label, which is neutral if its polarity is not known.
    Opinion(Label),
}

/// Learns from the words of some domains. A word without a lesson is held out.
pub fn fit_extractor(
    domains: &[Domain],
    lesson: impl Fn(&str) -> Option<WordLabel>,
    settings: EnsembleSettings,
) -> Extractor {
    let candidates = || domains.iter().flat_map(|domain| &domain.candidates);
    let lessons: Vec<_> = candidates().map(|candidate| lesson(&candidate.word)).collect();
    let opinion = |lesson| Some(lesson != WordLabel::Plain);
    let (rows, labels) = taught(candidates().map(|one| &one.features[..]), &lessons, opinion);
    let first = logistic::fit(&rows, &labels, settings.ridge);

    let full: Vec<Vec<f32>> = domains
        .iter()
        .flat_map(|domain| (0..domain.candidates.len()).map(second_row(&first, domain)))
        .collect();
    let (rows, labels) = taught(full.iter().map(Vec::as_slice), &lessons, opinion);
    let ensemble = ensemble::fit(&rows, &labels, settings);

    let praise = |lesson| match lesson {
        WordLabel::Opinion(Label::Positive) => Some(true),
        WordLabel::Opinion(Label::Negative) => Some(false),
        _ => None,
    };
    let (rows, labels) = taught(candidates().map(|one| &one.leaning[..]), &lessons, praise);
    Extractor { first, ensemble, polarity: fit_without_bias(&rows, &labels, settings.ridge) }
}

/// Fits each example with its mirror image, so that no evidence gives even odds, although most
/// listed opinion words are negative.
fn fit_without_bias(rows: &[&[f32]], labels: &[bool], ridge: f64) -> Logistic {
    let mirrored: Vec<Vec<f32>> = rows.iter().map(|row| row.iter().map(|x| -x).collect()).collect();
    let rows: Vec<_> = rows.iter().copied().chain(mirrored.iter().map(Vec::as_slice)).collect();
    let labels: Vec<_> = labels.iter().copied().chain(labels.iter().map(|label| !label)).collect();
    logistic::fit(&rows, &labels, ridge)
}

/// The rows whose lessons give a class, and those classes.
fn taught<'a>(
    rows: impl Iterator<Item = &'a [f32]>,
    lessons: &[Option<WordLabel>],
    class: impl Fn(WordLabel) -> Option<bool>,
) -> (Vec<&'a [f32]>, Vec<bool>) {
    rows.zip(lessons).filter_map(|(row, lesson)| Some((row, class((*lesson)?)?))).unzip()
}
