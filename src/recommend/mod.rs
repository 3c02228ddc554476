//! The ranker: finds the items that are closest to what a reader has read or written.
//!
//! It sees [`Profile`]s, never text. A search draws up a shortlist with all that the catalog knows
//! of its own words, and then orders it by a similarity that depends on the two texts alone.

mod best;
mod filter;
mod index;
mod language_index;
mod options;
mod paper;
mod placement;
mod profile;
mod reasons;
mod search;
mod similarity;
mod space;

pub(crate) use index::Index;
pub use options::{RecommendOptions, Recommendation, Rule, Topics, Wanted};
pub(crate) use profile::{Interest, Knowledge, Opinion, Profile};
