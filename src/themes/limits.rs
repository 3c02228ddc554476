//! The largest summaries that are made.

use crate::{Code, Error, Result};

/// The most reviews, and the most text in them, in UTF-8 bytes.
pub const MAX_REVIEWS: usize = 2_000_000;
pub const MAX_REVIEW_BYTES: usize = 512 << 20;
/// The most names, seeds and words in the options, and the longest of them in UTF-8 bytes.
pub const MAX_OPTION_PHRASES: usize = 10_000;
pub const MAX_PHRASE_BYTES: usize = 1000;
/// The most groups, or periods, times themes: each has its counts of each.
pub const MAX_THEME_COUNTS: usize = 5_000_000;

/// Refuses a count of something that is past its limit.
pub fn within(count: usize, limit: usize, what: &str, advice: &str) -> Result<()> {
    if count > limit {
        let message = format!("a summary takes at most {limit} {what}, not {count}; {advice}");
        return Err(Error::new(Code::TooLarge, message));
    }
    Ok(())
}
