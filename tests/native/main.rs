//! The native test suite: one binary, one module for each part of the crate.

mod collect;
mod learners;
mod lexicon;
mod meta_features;
mod text;
