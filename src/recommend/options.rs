//! What a catalog is asked, and what it answers.

use crate::Label;
use serde::{Deserialize, Serialize};

/// Where a catalog's topics come from. JavaScript writes `"shipped"` or a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topics {
    /// The general model of each language's pack.
    #[default]
    Shipped,
    /// This many topics, fitted on the catalog's own items.
    Fit(u32),
}

/// Which sentiment the recommended items must have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    /// The context's, if it holds a clear opinion.
    #[default]
    Same,
    /// Any.
    Any,
    /// Praise.
    Positive,
    /// Criticism.
    Negative,
    /// No opinion, or a lukewarm one.
    Neutral,
}

/// How items are chosen and ordered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// By words, latent themes and sentiment, from the whole weighted context.
    #[default]
    Default,
    /// By topics, from the context's heaviest document: Hasna et al. 2014, equations 17 and 18.
    Paper,
}

/// Options of [`Catalog::recommend`](crate::Catalog::recommend).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct RecommendOptions {
    /// The most items to return; 10 by default.
    pub limit: usize,
    /// Which sentiment they must have.
    pub sentiment: Wanted,
    /// Ids that are not to be returned.
    pub exclude: Vec<String>,
    /// How they are chosen and ordered.
    pub rule: Rule,
}

impl Default for RecommendOptions {
    fn default() -> Self {
        Self { limit: 10, sentiment: Wanted::Same, exclude: Vec::new(), rule: Rule::Default }
    }
}

/// A recommended item, and why it was chosen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Recommendation {
    /// The item's id.
    pub id: String,
    /// How close it is to the context, from 0 to 1, whatever else the catalog holds. The list is in this order.
    pub similarity: f64,
    /// The item's sentiment.
    pub label: Label,
    /// The most telling words that it shares with the context, as the context spells them.
    pub shared_keywords: Vec<String>,
    /// The words that it or the context has of the strongest topic that fits both, if there is one.
    pub shared_topic: Vec<String>,
}
