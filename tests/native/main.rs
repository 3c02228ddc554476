//! The native test suite: one binary, one module for each part of the crate.

mod aspects;
mod cli;
mod collect;
mod ensemble;
mod extraction;
mod extraction_features;
mod keywords;
mod learners;
mod lexicon;
mod meta_features;
mod syntax;
mod table;
mod text;
