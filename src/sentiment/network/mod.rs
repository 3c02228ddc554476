//! A small recurrent network that reads each word in its context, and how it joins the linear model.

pub mod blend;
mod matrix;
mod reader;
mod section;

pub use matrix::{StoredMatrix, UNIT};
pub use reader::{GATES, LAYERS, MIXED, Network, OUTPUTS, READ, STATE, WIDTH, WINDOW};
pub use reader::{pooling, stand_in, windows};
pub use section::{NetworkSection, StoredLayer};
