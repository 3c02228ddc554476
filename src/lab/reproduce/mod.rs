//! The papers' experiments. Each prints its tables as Markdown, and its progress on standard error.

mod output;
mod sentiment;

use super::Lab;
use crate::Result;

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
}

/// Runs an experiment.
pub fn run(experiment: Experiment, lab: &Lab) -> Result<()> {
    match experiment {
        Experiment::Lexicons => sentiment::lexicons(lab),
        Experiment::Features => sentiment::features(lab),
        Experiment::InDomain => sentiment::in_domain(lab),
        Experiment::CrossDomain => sentiment::cross_domain(lab),
        Experiment::HoldOneOut => sentiment::hold_one_out(lab),
        Experiment::Learners => sentiment::learners(lab),
    }
}
