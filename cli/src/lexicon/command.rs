//! The subcommands of `opinio lexicon`, and the set operations among them.

use super::extraction::{Extract, Merge};
use crate::files;
use crate::words::read;
use opinio::{Lexicon, Result};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the opinion words of some reviews, with their polarities
    Extract(Box<Extract>),
    /// Merge extracted lexicons, favouring the words that stand high in many
    Merge(Merge),
    /// The words of any of the lexicons; where they disagree, the earlier one wins
    Union(Operands),
    /// The words of all the lexicons, with the polarities of the first
    Intersect(Operands),
    /// The words of the first lexicon that none of the others has
    Subtract(Operands),
}

#[derive(clap::Args)]
pub struct Operands {
    /// A lexicon, with a word and its strength, or its positive and negative shares, on each line;
    /// - is standard input
    first: PathBuf,
    /// More lexicons, by falling priority
    #[arg(required = true)]
    others: Vec<PathBuf>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The lexicons' encoding, such as windows-1252 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Extract(arguments) => arguments.run(),
        Command::Merge(arguments) => arguments.run(),
        Command::Union(operands) => operands.combine(Lexicon::union),
        Command::Intersect(operands) => operands.combine(Lexicon::intersection),
        Command::Subtract(operands) => operands.combine(Lexicon::difference),
    }
}

impl Operands {
    fn combine(self, operation: fn(&Lexicon, &Lexicon) -> Lexicon) -> Result<()> {
        let mut result = read(&self.first, self.encoding.as_deref())?;
        for path in &self.others {
            result = operation(&result, &read(path, self.encoding.as_deref())?);
        }
        files::write(self.output.as_deref(), &result.to_tsv())
    }
}
