//! Learns each common word's emphasis, from texts that the model under it did not see.
//!
//! The log odds are linear in the emphases: a word's feature is the polarity that follows it in its
//! sentence, fading with distance.

use super::samples::Sample;
use crate::Label;
use crate::learn::sigmoid;
use crate::sentiment::linear::LinearModel;
use crate::sentiment::linear::emphasis::{FADING, PLAIN};
use crate::sentiment::vocabulary::{Term, WordId};
use rustc_hash::FxHashMap;

/// A rarer word would learn the habits of one domain.
const LEAST_COUNT: f32 = 1000.0;
/// No domain counts for more than this many texts.
const LARGEST_DOMAIN: f32 = 4000.0;
/// The strength of the pull towards no emphasis.
const RIDGE: f32 = 60.0;
const EPOCHS: usize = 4;

/// A held-out text.
pub struct HeldOutText<'a> {
    sample: &'a Sample,
    log_odds: f32,
    /// Each word, and the polarity that follows it.
    features: Vec<(WordId, f32)>,
}

impl<'a> HeldOutText<'a> {
    /// A text as a model without emphases reads it, unless it is neutral.
    pub fn new(sample: &'a Sample, terms: &[Term], model: &LinearModel) -> Option<Self> {
        let trace = (sample.label != Label::Neutral).then(|| model.trace(terms))?;
        let (mut log_odds, mut following) = (0.0, 0.0);
        let features = terms.iter().enumerate().rev().map(|(index, term)| {
            let (feature, own) = ((term.id, following), trace.contribution(index));
            log_odds += own;
            following = if term.starts_sentence { 0.0 } else { own + FADING * following };
            feature
        });
        let features = features.collect();
        Some(Self { sample, log_odds, features })
    }
}

/// The emphasis of each of `words` words, from the cases outside one fold.
pub fn learn(cases: &[HeldOutText], words: usize, without_fold: usize) -> Vec<i8> {
    let mut totals = FxHashMap::<WordId, f32>::default();
    for HeldOutText { sample, .. } in cases {
        *totals.entry(sample.domain).or_default() += sample.weight.polarity;
    }
    let weight = |sample: &Sample| {
        sample.weight.polarity * (LARGEST_DOMAIN / totals[&sample.domain]).min(1.0)
    };
    let mut cases: Vec<_> = cases.iter().filter(|case| case.sample.fold != without_fold).collect();
    let (mut counts, mut curvatures) = (vec![0.0_f32; words], vec![RIDGE; words]);
    for HeldOutText { sample, features, .. } in &cases {
        let weight = weight(sample);
        for &(id, value) in features {
            counts[usize::from(id)] += 1.0;
            curvatures[usize::from(id)] += 0.1 * weight * value * value;
        }
    }
    let (mut emphases, mut random) = (vec![0.0_f32; words], fastrand::Rng::with_seed(1));
    for epoch in 0..EPOCHS {
        random.shuffle(&mut cases);
        let rate = 1.0 - epoch as f32 / EPOCHS as f32;
        for HeldOutText { sample, log_odds, features } in &cases {
            let shifts = features.iter().map(|&(id, value)| emphases[usize::from(id)] * value);
            let predicted = sigmoid(log_odds + shifts.sum::<f32>());
            let error = weight(sample) * (f32::from(sample.label == Label::Positive) - predicted);
            for (id, value) in features.iter().map(|&(id, value)| (usize::from(id), value)) {
                if counts[id] >= LEAST_COUNT {
                    let slope = error * value - RIDGE * emphases[id] / counts[id];
                    emphases[id] += rate * slope / curvatures[id];
                }
            }
        }
    }
    emphases.into_iter().map(|emphasis| (emphasis * PLAIN as f32).round() as i8).collect()
}
