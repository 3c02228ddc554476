//! Which way the ratings of a word lean: the evidence for its polarity, which the paper leaves out.

use super::reader::{NumberedToken, Review, TokenClass};

/// A negator reaches this many tokens ahead, within its clause.
const NEGATION_REACH: usize = 3;

/// How far the reviews of a word lie above the mean score, and how far below.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Leaning {
    above: f32,
    below: f32,
    squares: f32,
    last_review: u32,
}

impl Leaning {
    /// Counts a review, numbered from 1, unless it was the last to be counted.
    pub fn add(&mut self, review: u32, pull: f32) {
        if std::mem::replace(&mut self.last_review, review) != review {
            self.above += pull.max(0.0);
            self.below -= pull.min(0.0);
            self.squares += pull * pull;
        }
    }

    /// The log ratio of the two sides, shrunk by `prior` on each.
    pub fn log_ratio(self, prior: f32) -> f32 {
        libm::logf((self.above + prior) / (self.below + prior))
    }

    /// Their difference in standard errors, which a few reviews of a rare rating cannot inflate.
    pub fn standard_errors(self) -> f32 {
        (self.above - self.below) / (self.squares + 1.0).sqrt()
    }

    /// Their difference over the root of their sum, as the extractors were trained on it.
    pub fn significance(self) -> f32 {
        (self.above - self.below) / (self.above + self.below + 1.0).sqrt()
    }
}

/// Turns a review's score into its pull on each of its words: the pulls of all tokens sum to 0 and
/// have a mean size of 1. A word of a short review says more about the score than one of a long one.
#[derive(Clone, Copy)]
pub(super) struct Pull {
    mean: f64,
    unit: f64,
}

impl Pull {
    pub fn new(reviews: &[&Review]) -> Self {
        let sum = |term: &dyn Fn(&Review) -> f64| -> f64 {
            reviews.iter().map(|review| term(review) * review.text.len() as f64).sum()
        };
        let weight = sum(&Self::weight);
        let mean = sum(&|review| Self::weight(review) * f64::from(review.score)) / weight;
        let distance = sum(&|review| Self { mean, unit: 1.0 }.of(review).abs());
        // Where nearly all scores agree, the few others must not count for hundreds of reviews.
        Self { mean, unit: distance.max(weight) / sum(&|_| 1.0) }
    }

    fn weight(review: &Review) -> f64 {
        1.0 / (review.text.len() as f64 + 10.0).sqrt()
    }

    pub fn of(self, review: &Review) -> f64 {
        Self::weight(review) * (f64::from(review.score) - self.mean) / self.unit
    }
}

/// For each token of a sentence, whether it is negated.
pub(super) fn negations(sentence: &[NumberedToken]) -> impl Iterator<Item = bool> {
    sentence.iter().scan(0, |reach: &mut usize, token| {
        let negated = *reach > 0;
        *reach = match token.class {
            TokenClass::Negator => NEGATION_REACH,
            TokenClass::Conjunction | TokenClass::Contrast => 0,
            class if class.is_word() => reach.saturating_sub(1),
            _ => 0,
        };
        Some(negated)
    })
}

/// How the other words lean in each candidate's clauses. A rating covers a whole review, and a
/// clause shows whether a word stands in its praise or in its complaints.
pub(super) struct Company<'a> {
    places: &'a [u32],
    /// For each candidate: its own leaning, the sum over its clauses, and their number.
    words: Vec<[f32; 3]>,
}

impl<'a> Company<'a> {
    pub fn new(places: &'a [u32], leanings: impl Iterator<Item = Leaning>) -> Self {
        Self { places, words: leanings.map(|own| [own.log_ratio(5.0), 0.0, 0.0]).collect() }
    }

    pub fn add(&mut self, review: &Review) {
        let goes_on = |_: &_, next: &NumberedToken| {
            !next.starts_sentence && next.class != TokenClass::Contrast
        };
        for clause in review.text.chunk_by(goes_on) {
            let places = clause.iter().map(|token| self.places[token.word as usize] as usize);
            let own = |place: usize| self.words.get(place).map_or(0.0, |[own, ..]| *own);
            let total: f32 = places.clone().map(own).sum();
            let scale = 1.0 / (clause.len() as f32).sqrt();
            for (place, negated) in places.zip(negations(clause)) {
                if let (Some([own, sum, count]), false) = (self.words.get_mut(place), negated) {
                    let others = (total - *own) * scale;
                    *sum += others / (1.0 + others.abs());
                    *count += 1.0;
                }
            }
        }
    }

    /// Each candidate's mean, less that of all words, shrunk toward 0.
    pub fn means(&self) -> Vec<f32> {
        let total = |at: usize| self.words.iter().map(|word| f64::from(word[at])).sum::<f64>();
        let usual = (total(1) / total(2).max(1.0)) as f32;
        self.words.iter().map(|[_, sum, count]| (sum - usual * count) / (count + 3.0)).collect()
    }
}
