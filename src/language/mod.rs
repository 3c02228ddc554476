//! Languages: their codes, their scripts, their names for unknown text, and their rules.

mod code;
mod identify;
mod rules;
mod script;

pub use code::Language;
pub use identify::identify;
pub use rules::Rules;
pub use script::Script;
