//! Training the network. `packs::network` has the recipes.

pub mod blend;
mod body;
pub mod course;
mod pass;
pub mod train;
pub mod weights;
pub mod words;
