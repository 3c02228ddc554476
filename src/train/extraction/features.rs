//! A word's inputs to the learners. None of them names the word.

use super::measures::{Share, log_weirdness, tfidf};
use super::profile::ExtractionProfile;
use super::ratings::{CATEGORIES, Ratings};
use super::reader::{TokenClass, WordType};
use super::usage::WordUsage;

/// The places in a row of the features that the paper ranks words by alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperFeature {
    /// Frequency in the reviews.
    Frequency,
    /// Frequency in the small collection.
    SmallFrequency,
    /// Document frequency in the reviews.
    DocumentFrequency,
    /// Weirdness of reviews against news, by texts.
    WeirdnessNews,
    /// TFIDF of the small collection and news.
    TfidfSmallNews,
    /// TFIDF of reviews and news.
    TfidfNews,
    /// Dev(w).
    Deviation,
    /// Var(w).
    Variance,
    /// The largest Lhc(w).
    Likelihood,
    /// Weirdness of reviews against descriptions, by texts.
    WeirdnessDescriptions,
    /// Weirdness of the small collection against descriptions, by frequency.
    WeirdnessSmallFrequency,
    /// Weirdness of reviews against descriptions, by frequency.
    WeirdnessFrequency,
    /// TFIDF of the small collection and descriptions.
    TfidfSmallDescriptions,
    /// TFIDF of reviews and descriptions.
    TfidfDescriptions,
}

/// The features of sections 3.3 to 3.5 take this many places at the start of a row.
pub const PAPER_FEATURES: usize = 25 + CATEGORIES;
/// The length of a row.
pub const FEATURES: usize = PAPER_FEATURES + 29 + 2 * TokenClass::COUNT;

/// A word's share of a collection's tokens, and of its texts.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Presence {
    pub tokens: Share,
    pub texts: Share,
}

/// All that is known of a word.
pub(super) struct WordFacts<'a> {
    pub word: &'a WordType,
    pub usage: &'a WordUsage,
    pub reviews: Presence,
    pub small: Share,
    pub descriptions: Option<Presence>,
    pub news: Share,
    pub general: Share,
    pub all_ratings: &'a Ratings,
    pub profile: &'a ExtractionProfile,
}

fn log(count: u32) -> f32 {
    libm::log1pf(count as f32)
}

/// The log of the count that a word's rate `elsewhere` predicts, over its count `here`. Both gain
/// 1, so that, unlike weirdness, it is 0 where `here` is too small to tell.
fn shortfall(here: Share, elsewhere: Share) -> f32 {
    libm::log1pf(here.total as f32 * libm::expf(elsewhere.log())) - log(here.count)
}

impl WordFacts<'_> {
    pub fn row(&self) -> Vec<f32> {
        let mut row = Vec::with_capacity(FEATURES);
        self.add_paper_features(&mut row);
        debug_assert_eq!(row.len(), PAPER_FEATURES);
        self.add_further_features(&mut row);
        debug_assert_eq!(row.len(), FEATURES);
        row
    }

    /// These start in the order of [`PaperFeature`]. Counts and ratios go in as logarithms, which keeps
    /// their order and lets a linear model use them.
    fn add_paper_features(&self, row: &mut Vec<f32>) {
        let Self { word, usage, reviews, small, news, .. } = *self;
        let likelihoods = usage.ratings.likelihoods(self.all_ratings);
        row.extend([
            log(usage.frequency),
            log(small.count),
            log(reviews.texts.count),
            log_weirdness(reviews.texts, news),
            tfidf(small.count, news),
            tfidf(usage.frequency, news),
            usage.ratings.deviation(self.all_ratings),
            usage.ratings.variance(),
            likelihoods.into_iter().fold(f32::MIN, f32::max),
        ]);
        row.extend(self.descriptions.map_or([0.0; 7], |descriptions| {
            [
                log_weirdness(reviews.texts, descriptions.texts),
                log_weirdness(small, descriptions.tokens),
                log_weirdness(reviews.tokens, descriptions.tokens),
                tfidf(small.count, descriptions.texts),
                tfidf(usage.frequency, descriptions.texts),
                log_weirdness(descriptions.texts, news),
                tfidf(descriptions.tokens.count, news),
            ]
        }));
        row.push(usage.capitalized as f32 / usage.frequency as f32);
        row.extend(likelihoods);
        row.push(likelihoods.iter().sum::<f32>() / CATEGORIES as f32);
        let classes =
            [TokenClass::Noun, TokenClass::Verb, TokenClass::Adjective, TokenClass::Adverb];
        row.extend(classes.map(|class| f32::from(usage.class() == class as usize)));
        row.extend([word.ambiguous, word.known, self.has_prefix()].map(f32::from));
    }

    /// How a word is used and how it leans, in terms that mean the same on any scale of ratings.
    fn add_further_features(&self, row: &mut Vec<f32>) {
        let Self { word, usage, reviews, small, news, general, .. } = *self;
        let rate = |count: u32| (count as f32 / (usage.frequency + 2) as f32).sqrt();
        let [plain, negated] = usage.leanings;
        let scatter = usage.ratings.variance() / self.all_ratings.variance().max(1e-6);
        row.extend([
            f32::from(self.descriptions.is_some()),
            self.descriptions
                .map_or(0.0, |descriptions| shortfall(descriptions.tokens, reviews.tokens)),
            log(reviews.tokens.total),
            log(reviews.tokens.total / reviews.texts.total),
            reviews.tokens.log(),
            news.log(),
            general.log(),
            general.log() - news.log(),
            f32::from(general.count == 0),
            reviews.tokens.log() - general.log(),
            log_weirdness(small, reviews.tokens),
            plain.log_ratio(2.0),
            plain.log_ratio(2.0).abs(),
            plain.log_ratio(20.0).abs(),
            libm::log1pf(plain.significance().abs()),
            -negated.log_ratio(2.0) * libm::tanhf(4.0 * plain.log_ratio(2.0)),
            scatter.min(4.0),
            libm::logf(word.spelling.chars().count() as f32),
            f32::from(self.profile.has_suffix(&word.spelling)),
            f32::from(word.spelling.contains('-')),
        ]);
        row.extend([usage.shouted, usage.negated, usage.coordinated].map(rate));
        row.extend(usage.sentences.map(rate));
        row.extend(usage.neighbours.as_flattened().iter().copied().map(rate));
    }

    pub fn has_prefix(&self) -> bool {
        self.profile.without_prefix(&self.word.spelling).is_some()
    }
}
