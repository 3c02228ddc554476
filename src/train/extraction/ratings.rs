//! The rating-based features. Chetviorkin and Loukachevitch 2012, section 3.4.

use crate::example::Example;
use crate::{Label, Result};

/// The rating categories, 1 to 10.
pub const CATEGORIES: usize = 10;

/// A review's score on the ten-point scale. A bare label takes the middle of its range.
pub fn score(review: &Example) -> Result<f32> {
    let grade = review.grade()?;
    let middle = match grade.label {
        Label::Negative => 2.5,
        Label::Positive => 8.5,
        _ => 5.5,
    };
    Ok(grade.stars.map_or(middle, score_of_stars))
}

/// The score for a rating from 1 to 5.
pub fn score_of_stars(stars: f32) -> f32 {
    1.0 + (stars - 1.0) * 2.25
}

/// The scores of the reviews in which a word occurs, or in which any word does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ratings {
    counts: [u32; CATEGORIES],
    sum: f64,
    squares: f64,
}

impl Ratings {
    /// Counts occurrences in a review with this score.
    pub fn add(&mut self, score: f32, occurrences: u32) {
        self.counts[((score + 0.5) as usize).clamp(1, CATEGORIES) - 1] += occurrences;
        let sum = f64::from(score) * f64::from(occurrences);
        self.sum += sum;
        self.squares += sum * f64::from(score);
    }

    fn total(&self) -> f64 {
        f64::from(self.counts.iter().sum::<u32>().max(1))
    }

    /// The expected category, E(c | w).
    pub fn expected(&self) -> f32 {
        (self.sum / self.total()) as f32
    }

    /// Dev(w): the distance of the expected category from that of `all` words.
    pub fn deviation(&self, all: &Self) -> f32 {
        (self.expected() - all.expected()).abs()
    }

    /// Var(w).
    pub fn variance(&self) -> f32 {
        let mean = self.sum / self.total();
        (self.squares / self.total() - mean * mean).max(0.0) as f32
    }

    /// Lhc(w) = log P(w | c) / P(w) for each category: the log of the word's count there over the
    /// count that chance would give. Both gain 1, so that an empty category gives 0.
    pub fn likelihoods(&self, all: &Self) -> [f32; CATEGORIES] {
        let share = self.total() / all.total();
        std::array::from_fn(|category| {
            let by_chance = f64::from(all.counts[category]) * share;
            libm::logf(((f64::from(self.counts[category]) + 1.0) / (by_chance + 1.0)) as f32)
        })
    }
}
