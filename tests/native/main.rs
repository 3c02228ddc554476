//! The native test suite: one binary, one module for each part of the crate.

mod analyzer;
mod aspects;
mod catalog;
mod collect;
mod extraction;
mod extraction_features;
mod keywords;
mod languages;
mod learners;
mod lexicon;
mod meta_features;
mod meta_method;
mod network;
#[path = "../support/rated.rs"]
mod rated;
mod routing;
mod sentiment;
mod stored_catalog;
mod stored_pack;
mod syntax;
mod table;
mod text;
mod themes;
mod topics;
mod training;
#[path = "../support/workbook.rs"]
mod workbook;
