//! What a summary is asked for: reviews, and options.

use super::limits::{MAX_OPTION_PHRASES, MAX_PHRASE_BYTES, MAX_REVIEW_BYTES, MAX_REVIEWS, within};
use crate::date::DateOrder;
use crate::{Label, Result};
use serde::Deserialize;

/// A review, with whatever is known of it beside its text.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Review {
    /// Its text.
    pub text: String,
    /// Its rating, from 0 to `scale`.
    pub rating: Option<f64>,
    /// The best possible rating. By default it is 5, or 10 or 100 if the ratings come near that.
    pub scale: Option<f64>,
    /// Its date, as people write one.
    pub date: Option<String>,
    /// Its product, version, shop or other group.
    pub group: Option<String>,
    /// Its class, if you know better than the model.
    pub label: Option<Label>,
}

impl From<&str> for Review {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl AsRef<str> for Review {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// Options of [`Analyzer::summarize`](crate::Analyzer::summarize).
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SummarizeOptions {
    /// Own themes: a name, and a few seed words or phrases. Without any, the name is the seed.
    pub themes: Vec<(String, Vec<String>)>,
    /// Words and phrases that are no theme and belong to none.
    pub ignore: Vec<String>,
    /// Themes' names, each with its new one. Themes that end with one name are merged.
    pub rename: Vec<(String, String)>,
    /// The names, old or new, of themes to leave out.
    pub hide: Vec<String>,
    /// The most themes, unless there are more own ones; 30 by default.
    pub limit: usize,
    /// The order of day and month, where the dates do not tell.
    pub date_order: Option<DateOrder>,
}

impl SummarizeOptions {
    /// Refuses options or reviews that are past a limit. Summarizing does too, but only once the
    /// reviews have been read.
    pub fn check(&self, reviews: &[Review]) -> Result<()> {
        let bytes = reviews.iter().map(|review| review.text.len()).sum();
        within(reviews.len(), MAX_REVIEWS, "reviews", "split them")?;
        within(bytes, MAX_REVIEW_BYTES, "bytes of text", "split the reviews")?;
        let themes = self.themes.iter().flat_map(|(name, seeds)| seeds.iter().chain([name]));
        let renamed = self.rename.iter().flat_map(|(old, new)| [old, new]);
        let phrases: Vec<_> = themes.chain(renamed).chain(&self.ignore).chain(&self.hide).collect();
        let longest = phrases.iter().map(|phrase| phrase.len()).max().unwrap_or(0);
        let options = "shorten themes, rename, ignore and hide";
        within(phrases.len(), MAX_OPTION_PHRASES, "names, seeds and words", options)?;
        within(longest, MAX_PHRASE_BYTES, "bytes in a name, seed or word", options)
    }
}

impl Default for SummarizeOptions {
    fn default() -> Self {
        let (themes, ignore, rename, hide) = Default::default();
        Self { themes, ignore, rename, hide, limit: 30, date_order: None }
    }
}
