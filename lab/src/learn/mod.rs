//! Learners that only the shipped packs need.

pub mod chain;
pub mod contrastive;
pub mod ensemble;
pub mod forest;
pub mod logistic;
pub mod logit_boost;
pub mod quantize;
pub mod tree;
pub mod vectors;
