//! The `opinio` command: its arguments, and one module for each subcommand.

mod catalog;
mod earlier;
mod eval;
mod files;
mod host;
mod inputs;
mod lexicon;
mod models;
mod progress;
mod report;
mod source;
mod summarize;
mod tag;
mod train;
mod words;

use clap::{Parser, Subcommand};
use files::say;
use opinio::Result;

/// Tags reviews with their sentiment, on this machine.
#[derive(Parser)]
#[command(name = "opinio", bin_name = "opinio", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Add a verdict to each row of a table
    Tag(tag::Arguments),
    /// Find what reviews praise and complain of, as a table, JSON or a report
    Summarize(summarize::Arguments),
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
}

fn main() {
    let arguments =
        Arguments::try_parse_from(host::arguments()).unwrap_or_else(|fault| host::explain(fault));
    if let Err(error) = run(arguments.command) {
        say!("opinio: {error}");
        host::exit(1);
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Tag(arguments) => tag::run(arguments),
        Command::Summarize(arguments) => summarize::run(arguments),
        Command::Eval(arguments) => eval::run(arguments),
        Command::Train(arguments) => train::run(arguments),
        Command::Index(arguments) => catalog::index(arguments),
        Command::Recommend(arguments) => catalog::recommend(arguments),
        Command::Lexicon(command) => lexicon::run(command),
    }
}
