//! `opinio lexicon`: extraction, and set operations on lexicon files.

mod command;
mod extraction;

pub use command::{Command, run};
