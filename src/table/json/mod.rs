//! Rows from JSON Lines, from a JSON list, or from the lists that documents hold.

mod flat;
mod frame;
mod nesting;
mod records;
mod value;

pub(super) use records::Records;
pub(super) use value::members;
