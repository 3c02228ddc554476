//! What many reviews say: their themes, with trends, groups and what complaints cost.
//!
//! Reading gives a [`Digest`] for any run of reviews, and digests join in order. All else is
//! worked out from the whole digest, so the result is the same however the reading was split.

mod aspects;
mod comparison;
mod digest;
mod edits;
mod grouping;
mod inflections;
mod languages;
mod limits;
mod numbering;
mod own;
mod quotes;
mod ratings;
mod request;
mod summarize;
mod summary;
mod topical;
mod trend;
mod wording;

pub use digest::Digest;
pub use languages::{Languages, Seed};
pub use request::{Review, SummarizeOptions};
pub use summarize::summarize;
pub use summary::{
    AspectExample, AspectSummary, Change, Difference, Direction, Group, LabelCounts, MeanRating,
    Mismatch, Passage, Period, Quote, Summary, Tally, Theme, ThemeCounts, TimeUnit, Trend,
};
