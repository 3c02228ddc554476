//! The experiments of Chetviorkin and Loukachevitch 2012.

mod meta_domain;
mod plot;
mod tables;
mod transfer;

pub use meta_domain::meta_domain;
pub use tables::extraction;
pub use transfer::transfer;

use crate::extraction::{GoldLexicon, cross_validate, ranked};
use opinio::internal::train::OpinionWord;
use opinio::internal::train::extraction::Domain;

/// The paper cross-validates in ten folds.
const FOLDS: usize = 10;

/// Each domain's list, from extractors that learned the other words' labels in the first domain.
fn held_out_lists(domains: &[Domain], labels: &GoldLexicon) -> Vec<Vec<OpinionWord>> {
    eprintln!("cross-validating");
    lists(domains, &cross_validate(domains, labels, FOLDS))
}

/// Each domain's list, by the mean of the three learners.
fn lists(domains: &[Domain], probabilities: &[Vec<[f32; 4]>]) -> Vec<Vec<OpinionWord>> {
    let list = |(domain, judged): (_, &Vec<[f32; 4]>)| {
        ranked(domain, judged.iter().map(|[.., mean]| *mean))
    };
    domains.iter().zip(probabilities).map(list).collect()
}

/// A table's row of a name and some numbers.
fn row(name: &str, decimals: usize, values: impl IntoIterator<Item = f64>) -> String {
    values.into_iter().fold(name.into(), |row, value| format!("{row} | {value:.decimals$}"))
}
