//! The `opinio` command: its arguments, and one module for each subcommand.

mod catalog;
mod eval;
mod extraction;
pub mod files;
mod lexicon;
mod models;
pub mod progress;
mod report;
pub mod source;
mod tag;
mod train;

use crate::Result;
use crate::lab::{self, Lab};
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Tags reviews with their sentiment, on this machine.
#[derive(Parser)]
#[command(name = "opinio", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Add a verdict to each row of a table
    Tag(tag::Arguments),
    /// Score the packs against a table's labels or ratings
    Eval(eval::Arguments),
    /// Adapt a pack to a table's labels or ratings, or train a new one
    Train(train::Arguments),
    /// Make a catalog of texts and pages to recommend from
    Index(catalog::Index),
    /// List the items of a catalog that are like a context, and of its sentiment
    Recommend(catalog::Recommend),
    /// Combine sentiment lexicons, or extract one from reviews
    #[command(subcommand)]
    Lexicon(lexicon::Command),
    /// Run one of the papers' experiments on the public corpora
    Reproduce {
        experiment: lab::reproduce::Experiment,
        /// The folder to write the experiment's plots into
        #[arg(long, value_name = "DIR")]
        figures: Option<std::path::PathBuf>,
        #[command(flatten)]
        lab: Lab,
    },
    /// Measure the shipped packs on the public corpora
    Measure {
        /// Run only the measures whose names contain this
        only: Option<String>,
        #[command(flatten)]
        lab: Lab,
    },
    /// Rebuild the shipped packs from the public corpora
    Packs {
        /// Build only the packs whose names contain this, such as "en.sentiment"
        only: Option<String>,
        #[command(flatten)]
        lab: Lab,
    },
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    run(Arguments::parse().command).unwrap_or_else(|error| {
        eprintln!("opinio: {error}");
        ExitCode::FAILURE
    })
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Tag(arguments) => tag::run(arguments)?,
        Command::Eval(arguments) => eval::run(arguments)?,
        Command::Train(arguments) => train::run(arguments)?,
        Command::Index(arguments) => catalog::index(arguments)?,
        Command::Recommend(arguments) => catalog::recommend(arguments)?,
        Command::Reproduce { experiment, figures, lab } => {
            lab::reproduce::run(experiment, &lab, figures.as_deref())?
        }
        Command::Lexicon(command) => lexicon::run(command)?,
        Command::Measure { only, lab } => {
            if !lab::measure::run(&lab, &only.unwrap_or_default())? {
                return Ok(ExitCode::FAILURE);
            }
        }
        Command::Packs { only, lab } => lab::packs::build(&lab, &only.unwrap_or_default())?,
    }
    Ok(ExitCode::SUCCESS)
}
