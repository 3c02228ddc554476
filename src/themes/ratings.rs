//! The reviews' ratings on one scale: their mean, what complaints cost, and contradictions.

use super::digest::Digest;
use super::request::Review;
use super::summary::{MeanRating, Mismatch, Passage};
use crate::collections::ranked;
use crate::scale::evident_scale;
use crate::{Code, Error, Label, Result};

/// A text contradicts a rating at the other end of the scale from this score on.
const CLEAR: f32 = 0.85;

/// Checked ratings.
pub struct ScaledRatings {
    /// Each review's rating, on the scale of `mean`.
    pub values: Vec<Option<f64>>,
    pub mean: Option<MeanRating>,
    /// The scale of the reviews that state none.
    implied: f64,
}

impl ScaledRatings {
    pub fn new(reviews: &[Review]) -> Result<Self> {
        let implied = implied_scale(reviews)?;
        let mut common = None;
        for (index, review) in reviews.iter().enumerate() {
            let (Some(rating), scale) = (review.rating, review.scale.unwrap_or(implied)) else {
                continue;
            };
            if !(scale > 1.0 && scale.is_finite() && (0.0..=scale).contains(&rating)) {
                let message = format!(
                    "reviews[{index}]: the rating {rating} must lie from 0 to its scale, {scale}, which must be above 1"
                );
                return Err(Error::new(Code::InvalidArgument, message));
            }
            common = Some(if common.is_none_or(|common| common == scale) { scale } else { 5.0 });
        }
        let convert = |review: &Review| {
            let (rating, own, scale) = (review.rating?, review.scale.unwrap_or(implied), common?);
            Some(if own == scale { rating } else { 1.0 + (scale - 1.0) * height(rating, own) })
        };
        let values: Vec<_> = reviews.iter().map(convert).collect();
        let (sum, count) =
            (values.iter().flatten().sum::<f64>(), values.iter().flatten().count() as u32);
        let mean = common.map(|scale| MeanRating { mean: sum / f64::from(count), scale, count });
        Ok(Self { values, mean, implied })
    }

    /// How much higher the mean is without the reviews that complain, unless those are all.
    pub fn impact(&self, mentions: &[Passage]) -> Option<f64> {
        let MeanRating { mean, count, .. } = self.mean?;
        let complaints = mentions.iter().filter(|mention| mention.label == Label::Negative);
        let ratings = complaints.filter_map(|mention| self.values[mention.index as usize]);
        let (shortfall, others) =
            ratings.fold((0.0, count), |(sum, others), rating| (sum + (mean - rating), others - 1));
        (others > 0).then(|| shortfall.max(0.0) / f64::from(others))
    }

    /// The reviews with one of the best ratings and clear criticism, or the reverse. A text that has
    /// a remark on its rating's side is mixed, and no contradiction.
    pub fn mismatches(&self, reviews: &[Review], digest: &Digest) -> Vec<Mismatch> {
        let mismatch = |(index, review): (usize, &Review)| {
            let (rating, scale, digested) =
                (review.rating?, review.scale.unwrap_or(self.implied), digest.reviews[index]);
            let rated = match height(rating, scale) {
                ..=0.25 if digested.score >= CLEAR => Label::Negative,
                0.75.. if digested.score <= -CLEAR => Label::Positive,
                _ => return None,
            };
            let rest = &digest.remarks
                [digest.remarks.partition_point(|remark| (remark.review as usize) < index)..];
            let mut remarks = rest.iter().take_while(|remark| remark.review as usize == index);
            let (index, label, score) = (index as u32, digested.label, digested.score.into());
            remarks.all(|remark| remark.label != rated).then_some(Mismatch {
                index,
                rating,
                scale,
                label,
                score,
            })
        };
        let found: Vec<_> = reviews.iter().enumerate().filter_map(mismatch).collect();
        ranked(found.iter().map(|found| found.score.abs() as f32)).map(|at| found[at]).collect()
    }
}

/// The scale of the reviews that state none: 5, unless their ratings show another.
fn implied_scale(reviews: &[Review]) -> Result<f64> {
    let unscaled = reviews.iter().filter(|review| review.scale.is_none());
    let ratings: Vec<_> = unscaled.filter_map(|review| review.rating).collect();
    let highest = ratings.iter().copied().fold(0.0, f64::max);
    let scale = if highest <= 5.0 { Some(5.0) } else { evident_scale(&ratings, true) };
    scale.ok_or_else(|| {
        let message = format!(
            "reviews: the highest rating, {highest}, leaves the scale unclear; give each review its scale"
        );
        Error::new(Code::InvalidArgument, message)
    })
}

/// How far a rating is from one star to the best, from 0 to 1.
fn height(rating: f64, scale: f64) -> f64 {
    ((rating - 1.0) / (scale - 1.0)).max(0.0)
}
