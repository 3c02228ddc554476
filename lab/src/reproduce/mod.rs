//! The papers' experiments. Each prints its tables as Markdown, and its progress on standard error.

mod extraction;
mod keywords;
mod output;
mod references;
mod sentiment;

use super::Lab;
use opinio::Result;
use std::path::Path;

/// An experiment of one of the papers.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Experiment {
    /// Meta-features, Tables 2 to 4: lexicons and their combinations
    Lexicons,
    /// Meta-features, Table 5: the three feature families
    Features,
    /// Meta-features, Table 6: training and testing on one domain
    InDomain,
    /// Meta-features, Table 8: training on one domain and testing on the others
    CrossDomain,
    /// Meta-features, Table 9: training on all domains but one
    HoldOneOut,
    /// Meta-features: naive Bayes, the SVM and C4.5 beside Weka and LIBLINEAR
    Learners,
    /// Meta-features, Table 10: keyword classifiers, and the ranking of their features
    Keywords,
    /// Extraction, Tables 1, 2 and 4: opinion words of films and of other domains
    Extraction,
    /// Extraction, Figure 1: the merged lexicon of five domains
    MetaDomain,
    /// Extraction, Tables 5 and 6, Figures 2 and 3: moving a classifier between domains
    Transfer,
}

/// Runs an experiment. One that has plots writes them into the folder `figures`.
pub fn run(experiment: Experiment, lab: &Lab, figures: Option<&Path>) -> Result<()> {
    match experiment {
        Experiment::Lexicons => sentiment::lexicons(lab),
        Experiment::Features => sentiment::features(lab),
        Experiment::InDomain => sentiment::in_domain(lab),
        Experiment::CrossDomain => sentiment::cross_domain(lab),
        Experiment::HoldOneOut => sentiment::hold_one_out(lab),
        Experiment::Learners => sentiment::learners(lab),
        Experiment::Keywords => keywords::keywords(lab),
        Experiment::Extraction => extraction::extraction(lab),
        Experiment::MetaDomain => extraction::meta_domain(lab, figures),
        Experiment::Transfer => extraction::transfer(lab, figures),
    }
}
