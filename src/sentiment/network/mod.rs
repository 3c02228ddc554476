//! A small recurrent network that reads each word in its context, and how it joins the linear model.

pub mod blend;
mod layer;
mod matrix;
mod reader;
mod section;
mod shape;

pub use matrix::{StoredMatrix, UNIT};
pub use reader::{Network, pooling, stand_in, windows};
pub use section::{NetworkSection, StoredLayer};
pub use shape::{GATES, LAYERS, OUTPUTS, PRODUCTS, READ, STATE, WIDTH, WINDOW};
