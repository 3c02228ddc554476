//! The native test suite: one binary, one module for each part of the crate.

mod cli;
mod collect;
mod ensemble;
mod extraction_features;
mod learners;
mod lexicon;
mod meta_features;
mod table;
mod text;
