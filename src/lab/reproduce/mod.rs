//! The papers' experiments. Each prints its tables as Markdown, and its progress on standard error.

use super::Lab;
use crate::Result;

/// An experiment of one of the papers.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Experiment {}

/// Runs an experiment.
pub fn run(experiment: Experiment, _lab: &Lab) -> Result<()> {
    match experiment {}
}
