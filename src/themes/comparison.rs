//! Counts parts of the reviews, and tells which parts differ by more than chance.

use super::digest::Digest;
use super::limits::{MAX_THEME_COUNTS, within};
use super::numbering::Numbering;
use super::request::Review;
use super::summary::{Difference, Group, Tally, Theme, ThemeCounts};
use crate::collections::ranked;
use crate::text::{Key, fold};
use crate::{Label, Result};

/// How likely it may be that anything in a whole list of findings is mere chance.
const RISK: f64 = 0.05;
/// A share must be this many times another to be worth telling.
const NOTABLE: f64 = 1.25;
/// The two sides of a theme.
const SIDES: [Label; 2] = [Label::Negative, Label::Positive];

/// What is known of every review.
pub struct Population<'a> {
    pub digest: &'a Digest,
    pub ratings: &'a [Option<f64>],
    pub themes: &'a [Theme],
}

/// How many of some reviews say something.
#[derive(Clone, Copy, Debug, Default)]
pub struct Proportion {
    hits: f64,
    reviews: f64,
}

impl Proportion {
    /// The reviews that take one side on a theme, of those that could be read.
    pub fn of(tally: &Tally, theme: usize, side: Label) -> Self {
        let counts = tally.themes[theme];
        let hits = if side == Label::Positive { counts.positive } else { counts.negative };
        Self {
            hits: hits.into(),
            reviews: (tally.positive + tally.negative + tally.neutral).into(),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { hits: self.hits + other.hits, reviews: self.reviews + other.reviews }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { hits: self.hits - other.hits, reviews: self.reviews - other.reviews }
    }

    pub fn share(self) -> f64 {
        self.hits / self.reviews
    }

    /// The G statistic of two proportions (Dunning 1993), if they differ notably and by more than
    /// chance would have it in any of a number of tests (Bonferroni's bound).
    pub fn surprise(self, other: Self, tests: usize) -> Option<f32> {
        let (a, b) = (self.share(), other.share());
        let fit = |part: Self| {
            let term = |count: f64| {
                if count > 0.0 { count * libm::log(count / part.reviews) } else { 0.0 }
            };
            term(part.hits) + term(part.reviews - part.hits)
        };
        if self.reviews.min(other.reviews) < 5.0 || a.max(b) < NOTABLE * a.min(b) {
            return None;
        }
        let g = 2.0 * (fit(self) + fit(other) - fit(self.plus(other)));
        (libm::erfc((g / 2.0).sqrt()) * (tests as f64) < RISK).then_some(g as f32)
    }
}

impl Population<'_> {
    /// The figures of each of `count` parts, given the part that each review is in.
    pub fn tallies(&self, parts: &[Option<usize>], count: usize) -> Result<Vec<Tally>> {
        let (size, advice) = (count.saturating_mul(self.themes.len()), "ask for fewer of either");
        within(size, MAX_THEME_COUNTS, "groups or periods times themes", advice)?;
        let empty =
            Tally { themes: vec![ThemeCounts::default(); self.themes.len()], ..Tally::default() };
        let (mut tallies, mut rated) = (vec![empty; count], vec![0.0; count]);
        for ((part, digested), rating) in parts.iter().zip(&self.digest.reviews).zip(self.ratings) {
            let Some(part) = *part else { continue };
            let tally = &mut tallies[part];
            tally.count += 1;
            tally.positive += u32::from(digested.label == Label::Positive);
            tally.negative += u32::from(digested.label == Label::Negative);
            tally.neutral += u32::from(digested.label == Label::Neutral);
            if let Some(rating) = rating {
                *tally.rating.get_or_insert(0.0) += rating;
                rated[part] += 1.0;
            }
        }
        for (tally, rated) in tallies.iter_mut().zip(rated) {
            tally.rating = tally.rating.map(|sum| sum / rated);
        }
        for (index, theme) in self.themes.iter().enumerate() {
            for mention in &theme.mentions {
                let Some(part) = parts[mention.index as usize] else { continue };
                let counts = &mut tallies[part].themes[index];
                counts.count += 1;
                counts.positive += u32::from(mention.label == Label::Positive);
                counts.negative += u32::from(mention.label == Label::Negative);
            }
        }
        Ok(tallies)
    }

    /// Each side of each theme, with its proportion in some tallies together.
    pub fn totals(&self, tallies: &[Tally]) -> Vec<(usize, Label, Proportion)> {
        let total = |theme, side| {
            let parts = tallies.iter().map(|tally| Proportion::of(tally, theme, side));
            (theme, side, parts.fold(Proportion::default(), Proportion::plus))
        };
        (0..self.themes.len()).flat_map(|theme| SIDES.map(|side| total(theme, side))).collect()
    }

    /// The reviews' groups, the largest first. Names that read alike are one, as first spelled.
    pub fn groups(&self, reviews: &[Review]) -> Result<Vec<Group>> {
        let key = |name: &str| {
            name.split_whitespace().fold(Key::default(), |key, word| key.then(Key::of(&fold(word))))
        };
        let (mut names, mut numbering, mut parts) = (Vec::new(), Numbering::default(), Vec::new());
        for review in reviews {
            let name = review.group.as_deref().map(str::trim).filter(|name| !name.is_empty());
            parts.push(name.map(|name| numbering.place(key(name), &mut names, || name)));
        }
        let tallies = self.tallies(&parts, names.len())?;
        let totals = self.totals(&tallies);
        let tests = totals.len() * tallies.iter().filter(|tally| tally.count >= 5).count();
        let group = |index: usize| {
            let (tally, mut found) = (tallies[index].clone(), Vec::new());
            for &(theme, label, total) in &totals {
                let own = Proportion::of(&tally, theme, label);
                if let Some(surprise) = own.surprise(total.minus(own), tests) {
                    let (theme, others) =
                        (self.themes[theme].name.clone(), total.minus(own).share());
                    found.push((surprise, Difference { theme, label, share: own.share(), others }));
                }
            }
            let differences =
                ranked(found.iter().map(|found| found.0)).map(|at| found[at].1.clone()).collect();
            Group { name: names[index].into(), tally, differences }
        };
        Ok(ranked(tallies.iter().map(|tally| tally.count as f32)).map(group).collect())
    }
}
