//! Languages: their codes, their detection and their rules.

mod code;
mod rules;

pub use code::Language;
pub use rules::Rules;
