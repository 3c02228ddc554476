//! Trains a model of subjectivity: logistic regression that is shrunk toward naive Bayes, after
//! Wang and Manning 2012, then pruned, fitted again and calibrated.

use super::{Stored, Subjectivity, damping, features};
use crate::learn::newton::{self, Observation};
use crate::learn::sigmoid;
use crate::syntax::Word;
use crate::text::{Key, KeyMap};

const MOST_FEATURES: usize = 32_000;
/// A feature's weight is drawn toward this multiple of its naive Bayes log-ratio.
const TRUST_IN_BAYES: f32 = 0.7;
/// How strongly it is drawn there.
const PENALTY: f32 = 3.0;
/// What a feature of tags counts beside one of words, since tags repeat one another's evidence.
const TAG_SCALE: f32 = 0.4;
const EPOCHS: usize = 6;
const RATE: f32 = 0.15;
/// One sentence in so many is held out of the first fit, to calibrate the model.
const HELD_OUT: usize = 16;
/// The largest stored weight.
const LEVELS: f32 = 40.0;

/// A sentence to learn from.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Each feature, and whether it is made of tags.
    features: Vec<(Key, bool)>,
    value: f32,
    subjective: bool,
    weight: f32,
}

impl Sample {
    /// A sentence, its class, and how much it counts.
    pub fn new(sentence: &[Word], subjective: bool, weight: f32) -> Self {
        let mut found = Vec::new();
        features(sentence, |own| found.extend((!own.is_repeat).then_some((own.key, own.of_tags))));
        Self { features: found, value: damping(sentence.len()), subjective, weight }
    }
}

struct Count {
    /// The smoothed weight of the facts and of the opinions that have the feature.
    masses: [f32; 2],
    sentences: u32,
    of_tags: bool,
}

#[derive(Clone, Copy)]
struct Feature {
    key: Key,
    sentences: u32,
    prior: f32,
    /// The standard deviation of the weight about its prior, but for the penalty.
    freedom: f32,
    weight: f32,
}

impl Subjectivity {
    /// Trains a model. The same samples give the same model.
    pub fn train(samples: &[&Sample]) -> Self {
        let part = |held_out: bool| {
            let chosen =
                samples.iter().enumerate().filter(|(at, _)| (at % HELD_OUT == 0) == held_out);
            chosen.map(|(_, sample)| *sample).collect::<Vec<_>>()
        };
        let first = part(false);
        let [slope, intercept] = calibrate(&fit(census(&first), &first), &part(true));
        let mut features = fit(census(samples), samples);
        let worth = |feature: &Feature| feature.weight.abs() * (feature.sentences as f32).sqrt();
        features.sort_by(|first, second| worth(second).total_cmp(&worth(first)));
        features.truncate(MOST_FEATURES);
        let features = fit(features, samples);
        let step =
            features.iter().map(|feature| feature.weight.abs()).fold(1e-6, f32::max) / LEVELS;
        let levels =
            features.iter().map(|feature| (feature.key, (feature.weight / step).round() as i8));
        let weights = levels.filter(|&(_, level)| level != 0).collect();
        Stored { weights, slope: slope * step, intercept }
            .try_into()
            .expect("a trained model is sound")
    }
}

/// The features of two sentences or more, in the order of their keys.
fn census(samples: &[&Sample]) -> Vec<Feature> {
    let mut counts = KeyMap::<Count>::default();
    let mut totals = [1.0_f64; 2];
    for sample in samples {
        let class = usize::from(sample.subjective);
        for &(key, of_tags) in &sample.features {
            let count =
                counts.entry(key).or_insert(Count { masses: [1.0; 2], sentences: 0, of_tags });
            count.masses[class] += sample.weight;
            count.sentences += 1;
        }
        totals[class] += f64::from(sample.weight) * sample.features.len() as f64;
    }
    let feature = |(key, Count { masses: [facts, opinions], sentences, of_tags })| {
        let ratio = libm::logf(opinions / facts * (totals[0] / totals[1]) as f32);
        let scale = if of_tags { TAG_SCALE } else { 1.0 };
        let prior = TRUST_IN_BAYES * ratio * scale;
        Feature { key, sentences, prior, freedom: (ratio.abs() + 1.0) * scale, weight: prior }
    };
    let mut features: Vec<Feature> =
        counts.into_iter().filter(|count| count.1.sentences > 1).map(feature).collect();
    features.sort_by_key(|feature| feature.key);
    features
}

/// AdaGrad. Each of a feature's sentences bears an equal part of its penalty.
fn fit(mut features: Vec<Feature>, samples: &[&Sample]) -> Vec<Feature> {
    let columns: KeyMap<usize> = features.iter().map(|feature| feature.key).zip(0..).collect();
    let row = |sample: &Sample| {
        sample.features.iter().filter_map(|(key, _)| columns.get(key).copied()).collect()
    };
    let mut rows: Vec<(Vec<usize>, &Sample)> =
        samples.iter().map(|&sample| (row(sample), sample)).collect();
    let mut squares = vec![0.1_f32; features.len()];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..EPOCHS {
        random.shuffle(&mut rows);
        for (row, sample) in &rows {
            let margin =
                sample.value * row.iter().map(|&column| features[column].weight).sum::<f32>();
            let error = sigmoid(margin) - f32::from(sample.subjective);
            for &column in row {
                let Feature { sentences, prior, freedom, weight, .. } = &mut features[column];
                let gradient = sample.weight * error * sample.value * *freedom
                    + PENALTY * (*weight - *prior) / (*freedom * *sentences as f32);
                squares[column] += gradient * gradient;
                *weight -= RATE * *freedom * gradient / squares[column].sqrt();
            }
        }
    }
    features
}

/// The slope and intercept that turn margins into log odds.
fn calibrate(features: &[Feature], samples: &[&Sample]) -> [f32; 2] {
    let weight = |(key, _): &(Key, bool)| {
        let found = features.binary_search_by_key(key, |feature| feature.key);
        found.map_or(0.0, |at| features[at].weight)
    };
    let observe = |sample: &&Sample| Observation {
        inputs: [sample.value * sample.features.iter().map(weight).sum::<f32>(), 1.0],
        target: f32::from(sample.subjective),
        weight: sample.weight,
    };
    let line = newton::fit(&samples.iter().map(observe).collect::<Vec<_>>(), &[1.0, 0.0], 10.0);
    [line[0], line[1]]
}
