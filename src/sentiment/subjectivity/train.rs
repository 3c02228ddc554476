//! Trains a model of subjectivity: an SVM on features scaled by their naive Bayes log-ratios
//! (Wang, Manning 2012), pruned, fitted again and calibrated.

use super::{Stored, Subjectivity, damping, features};
use crate::job::{Pacer, finish};
use crate::learn::newton::{self, Observation};
use crate::learn::svm::Svm;
use crate::learn::{Attribute, Cell, Dataset};
use crate::syntax::Word;
use crate::text::{Key, KeyMap};

const MOST_FEATURES: usize = 26_000;
const COST: f64 = 0.3;
/// What a feature counts beyond its log-ratio.
const LEAST_SCALE: f32 = 0.25;
/// One sentence in so many is held out of the first fit, to calibrate the model.
const HELD_OUT: usize = 16;
/// The largest stored weight.
const LEVELS: f32 = 60.0;

/// A sentence to learn from.
#[derive(Clone, Debug)]
pub struct Sample {
    keys: Vec<Key>,
    value: f32,
    subjective: bool,
}

impl Sample {
    /// A sentence and its class.
    pub fn new(sentence: &[Word], subjective: bool) -> Self {
        let mut keys = Vec::new();
        features(sentence, |key| keys.push(key));
        keys.sort_unstable();
        Self { keys, value: damping(sentence.len()), subjective }
    }
}

#[derive(Clone, Copy)]
struct Feature {
    key: Key,
    scale: f32,
    sentences: f32,
    weight: f32,
}

impl Subjectivity {
    /// Trains a model. The same samples give the same model.
    pub fn train(samples: &[&Sample]) -> Self {
        let part = |held_out: bool| {
            let chosen =
                samples.iter().enumerate().filter(move |(at, _)| (at % HELD_OUT == 0) == held_out);
            chosen.map(|(_, sample)| *sample).collect::<Vec<_>>()
        };
        let first = part(false);
        let mut features = census(&first);
        fit(&mut features, &first);
        let [slope, intercept] = calibrate(&features, &part(true));
        let worth = |feature: &Feature| feature.weight.abs() * feature.sentences.sqrt();
        features.sort_by(|first, second| worth(second).total_cmp(&worth(first)));
        features.truncate(MOST_FEATURES);
        features.sort_by_key(|feature| feature.key);
        fit(&mut features, samples);
        let step =
            features.iter().map(|feature| feature.weight.abs()).fold(1e-6, f32::max) / LEVELS;
        let level = |feature: &Feature| (feature.weight / step).round() as i8;
        features.retain(|feature| level(feature) != 0);
        let stored = Stored {
            weights: features.iter().map(|feature| (feature.key, level(feature))).collect(),
            slope: slope * step,
            intercept,
        };
        stored.try_into().expect("a trained model is sound")
    }
}

/// The features of two sentences or more, in the order of their keys.
fn census(samples: &[&Sample]) -> Vec<Feature> {
    let mut counts = KeyMap::<[f32; 2]>::default();
    let mut totals = [1.0_f64; 2];
    for sample in samples {
        for run in sample.keys.chunk_by(Key::eq) {
            counts.entry(run[0]).or_default()[usize::from(sample.subjective)] += 1.0;
            totals[usize::from(sample.subjective)] += 1.0;
        }
    }
    let feature = |(key, [facts, opinions]): (Key, [f32; 2])| {
        let ratio = (opinions + 1.0) / (facts + 1.0) * (totals[0] / totals[1]) as f32;
        let scale = libm::logf(ratio).abs() + LEAST_SCALE;
        Feature { key, scale, sentences: facts + opinions, weight: 0.0 }
    };
    let mut features: Vec<Feature> = counts.into_iter().map(feature).collect();
    features.retain(|feature| feature.sentences > 1.0);
    features.sort_by_key(|feature| feature.key);
    features
}

fn fit(features: &mut [Feature], samples: &[&Sample]) {
    let columns: KeyMap<u32> = features.iter().map(|feature| feature.key).zip(0..).collect();
    let mut data = Dataset::new(vec![Attribute::Numeric; features.len()]);
    for sample in samples {
        let cell = |run: &[Key]| {
            let column = *columns.get(&run[0])?;
            let value = run.len() as f32 * sample.value * features[column as usize].scale;
            Some(Cell { column, value })
        };
        let cells: Vec<Cell> = sample.keys.chunk_by(Key::eq).filter_map(cell).collect();
        data.push(cells.as_slice(), sample.subjective);
    }
    let svm = finish(Svm::fit(&data, COST, 1, &Pacer::default()));
    for (column, feature) in (0..).zip(features) {
        feature.weight = svm.contribution(Cell { column, value: feature.scale }) as f32;
    }
}

/// The slope and intercept that turn margins into log odds.
fn calibrate(features: &[Feature], samples: &[&Sample]) -> [f32; 2] {
    let weight = |key: &Key| {
        let found = features.binary_search_by_key(key, |feature| feature.key);
        found.map_or(0.0, |at| features[at].weight)
    };
    let observe = |sample: &&Sample| Observation {
        inputs: [sample.value * sample.keys.iter().map(weight).sum::<f32>(), 1.0],
        target: f32::from(sample.subjective),
        weight: 1.0,
    };
    let line = newton::fit(&samples.iter().map(observe).collect::<Vec<_>>(), &[3.0, 0.0], 1.0);
    [line[0], line[1]]
}
