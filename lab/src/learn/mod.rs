//! Learners that only the shipped packs need.

pub mod chain;
pub mod contrastive;
pub mod quantize;
pub mod vectors;
