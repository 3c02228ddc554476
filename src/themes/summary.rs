//! What a summary holds.

use super::request::Review;
use crate::Label;
use crate::text::to_utf16;
use serde::Serialize;

/// What many reviews say.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Summary {
    /// How many reviews have each label.
    pub counts: LabelCounts,
    /// The mean rating, if any review has one.
    #[cfg_attr(feature = "wasm", tsify(type = "MeanRating | null"))]
    pub rating: Option<MeanRating>,
    /// The aspects, merged by their keys, the most mentioned first.
    pub aspects: Vec<AspectSummary>,
    /// The themes, the most mentioned first.
    pub themes: Vec<Theme>,
    /// How all this changed, if any review has a date.
    #[cfg_attr(feature = "wasm", tsify(type = "Trend | null"))]
    pub trend: Option<Trend>,
    /// The groups, the largest first.
    pub groups: Vec<Group>,
    /// The reviews whose ratings clearly contradict their texts, the clearest first.
    pub mismatches: Vec<Mismatch>,
}

/// A number of reviews for each label.
#[derive(Clone, Copy, Default, Eq, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LabelCounts {
    /// Praise.
    pub positive: u32,
    /// Criticism.
    pub negative: u32,
    /// No opinion, or a lukewarm one.
    pub neutral: u32,
    /// In a language that no loaded pack serves.
    pub unknown: u32,
}

/// The mean of the ratings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MeanRating {
    /// The mean.
    pub mean: f64,
    /// The scale of every rating in the summary: the reviews' own, or 5 if they have several.
    pub scale: f64,
    /// How many reviews have a rating.
    pub count: u32,
}

/// What many reviews say of one aspect. A review counts once, however often it names it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AspectSummary {
    /// The plainest spelling that the reviews have.
    pub term: String,
    /// The key of its aspects.
    pub key: String,
    /// How many reviews mention it: the sum of the next three.
    pub count: u32,
    /// How many of them praise it.
    pub positive: u32,
    /// How many criticize it.
    pub negative: u32,
    /// How many do neither.
    pub neutral: u32,
    /// The mean of their scores for it.
    pub score: f64,
    /// The clearest sentences, up to two of each label: praise, then criticism, then neither.
    pub examples: Vec<AspectExample>,
}

/// A sentence that mentions an aspect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AspectExample {
    /// The index of its review.
    pub index: u32,
    /// The sentence or, if it is very long, the passage of it that has the term.
    pub sentence: String,
    /// What it says of the aspect.
    pub label: Label,
}

/// One thing that reviews talk about, under whatever name and in whatever language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Theme {
    /// What it is called. No two themes have one name.
    pub name: String,
    /// Whether it was asked for, and not found.
    pub own: bool,
    /// Its terms as reviewers spell them, the commonest first.
    pub terms: Vec<String>,
    /// How many reviews mention it: the sum of the next three.
    pub count: u32,
    /// How many of them praise it.
    pub positive: u32,
    /// How many complain of it.
    pub negative: u32,
    /// How many do neither.
    pub neutral: u32,
    /// The clearest passage of each of those reviews, in their order.
    pub mentions: Vec<Passage>,
    /// A few passages that are specific, typical and unlike each other.
    pub quotes: Vec<Quote>,
    /// How much higher the mean rating is without the reviews that complain of it, or 0.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub impact: Option<f64>,
}

/// The part of a review that speaks of a theme.
#[derive(Clone, Copy, Eq, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Passage {
    /// The index of its review.
    pub index: u32,
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What it says of the theme.
    pub label: Label,
}

/// A passage with its text.
#[derive(Clone, Eq, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Quote {
    /// The index of its review.
    pub index: u32,
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What it says of the theme.
    pub label: Label,
    /// Its text.
    pub text: String,
}

/// The figures of some of the reviews.
#[derive(Clone, Default, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tally {
    /// How many there are.
    pub count: u32,
    /// How many of them are praise.
    pub positive: u32,
    /// How many are criticism.
    pub negative: u32,
    /// How many are neither.
    pub neutral: u32,
    /// Their mean rating.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub rating: Option<f64>,
    /// The counts for each theme, in the order of the summary's themes.
    pub themes: Vec<ThemeCounts>,
}

/// What some of the reviews say of one theme.
#[derive(Clone, Copy, Default, Eq, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ThemeCounts {
    /// How many mention it.
    pub count: u32,
    /// How many praise it.
    pub positive: u32,
    /// How many complain of it.
    pub negative: u32,
}

/// The reviews by date.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Trend {
    /// The length of a period.
    pub unit: TimeUnit,
    /// How many reviews have no date that could be read.
    pub undated: u32,
    /// Every period from the first review to the last.
    pub periods: Vec<Period>,
    /// What rose or fell by more than chance, the surest first.
    pub changes: Vec<Change>,
}

/// The length of a period.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TimeUnit {
    /// A day.
    Day,
    /// A week, from Monday.
    Week,
    /// A month.
    Month,
    /// Three months.
    Quarter,
    /// A year.
    Year,
}

/// The reviews of one period.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Period {
    /// Its first day, as `2024-03-01`.
    pub start: String,
    /// Its figures.
    #[serde(flatten)]
    pub tally: Tally,
}

/// A lasting change in how many reviews praise a theme, or complain of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Change {
    /// The theme's name.
    pub theme: String,
    /// Positive for praise, negative for complaints.
    pub label: Label,
    /// Which way their share went.
    pub direction: Direction,
    /// The start of the first period after the change.
    pub since: String,
    /// Their share of the reviews before that, from 0 to 1.
    pub before: f64,
    /// Their share from then on.
    pub after: f64,
}

/// Which way a share went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up.
    Rose,
    /// Down.
    Fell,
}

/// The reviews of one product, version or other group.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Group {
    /// Its name.
    pub name: String,
    /// Its figures.
    #[serde(flatten)]
    pub tally: Tally,
    /// Where it differs from the other groups by more than chance, the surest first.
    pub differences: Vec<Difference>,
}

/// Praise or complaints that are commoner or rarer in one group than in the others.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Difference {
    /// The theme's name.
    pub theme: String,
    /// Positive for praise, negative for complaints.
    pub label: Label,
    /// Their share of the group's reviews, from 0 to 1.
    pub share: f64,
    /// Their share of the other groups' reviews.
    pub others: f64,
}

/// A review whose rating clearly contradicts its text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Mismatch {
    /// Its index.
    pub index: u32,
    /// Its rating.
    pub rating: f64,
    /// That rating's scale.
    pub scale: f64,
    /// The class of its text.
    pub label: Label,
    /// The score of its text.
    pub score: f64,
}

impl Summary {
    /// Rewrites the offsets, which count the bytes of the reviews' texts, to count UTF-16 units.
    pub fn to_utf16(&mut self, reviews: &[Review]) {
        let convert =
            |index: u32, ends: [&mut u32; 2]| to_utf16(&reviews[index as usize].text, ends);
        for theme in &mut self.themes {
            for Passage { index, start, end, .. } in &mut theme.mentions {
                convert(*index, [start, end]);
            }
            for Quote { index, start, end, .. } in &mut theme.quotes {
                convert(*index, [start, end]);
            }
        }
    }
}
