//! The lab's command: `cargo lab packs`, `detector`, `measure` and `reproduce`.

use clap::{Parser, Subcommand};
use opinio::Result;
use opinio_lab::{Lab, detector, measure, packs, reproduce};
use std::path::PathBuf;
use std::process::ExitCode;

/// Work on the public corpora.
#[derive(Parser)]
#[command(name = "cargo lab")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    lab: Lab,
}

#[derive(Subcommand)]
enum Command {
    /// Rebuild the shipped packs
    Packs {
        /// Build only the packs whose names contain this, such as "en.sentiment"
        only: Option<String>,
    },
    /// Retrain the language detector
    Detector,
    /// Measure the shipped packs
    Measure {
        /// Run only the measures whose names contain this
        only: Option<String>,
    },
    /// Run one of the papers' experiments
    Reproduce {
        experiment: reproduce::Experiment,
        /// The folder to write the experiment's plots into
        #[arg(long, value_name = "DIR")]
        figures: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let Arguments { command, lab } = Arguments::parse();
    run(command, &lab).unwrap_or_else(|error| {
        eprintln!("lab: {error}");
        ExitCode::FAILURE
    })
}

fn run(command: Command, lab: &Lab) -> Result<ExitCode> {
    match command {
        Command::Packs { only } => packs::build(lab, &only.unwrap_or_default())?,
        Command::Detector => detector::build(lab)?,
        Command::Measure { only } => {
            if !measure::run(lab, &only.unwrap_or_default())? {
                return Ok(ExitCode::FAILURE);
            }
        }
        Command::Reproduce { experiment, figures } => {
            reproduce::run(experiment, lab, figures.as_deref())?
        }
    }
    Ok(ExitCode::SUCCESS)
}
