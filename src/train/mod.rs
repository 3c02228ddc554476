//! Recipes that turn examples into packs and lexicons.

mod example;

pub use example::{Example, Grade};
