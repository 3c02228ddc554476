//! `opinio summarize`: what some reviews say, as a table, as JSON or as a report.

mod column;
mod command;
mod documents;
mod options;
mod parallel;
mod terminal;
mod theme_file;

pub use column::ThemeColumn;
pub use command::{Arguments, run};
