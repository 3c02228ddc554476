//! Fits the tagger's weights: a softmax over each word's readings, by AdaGrad (Duchi et al. 2011).

use crate::treebank::Sentence;
use opinio::Result;
use opinio::internal::syntax::dictionary::{Dictionary, Interpretation, MOST_READINGS, TagPair};
use opinio::internal::syntax::outline::Outlines;
use opinio::internal::syntax::split::Splitter;
use opinio::internal::syntax::tagger::{Context, FEATURES, Features, Tagger, WEIGHTS};
use opinio::internal::text::{Case, Document};

const RATE: f32 = 0.08;
/// What the sums of squared gradients start at, so that a rare feature's first step is short.
const DAMPING: f32 = 0.5;
/// The share of features that each step leaves out.
const DROPOUT: f32 = 0.1;
/// Smaller errors are not worth a step.
const LEAST_ERROR: f32 = 0.003;
const LOOSE_EPOCHS: usize = 2;
/// The share of the weights learnt from loose choices that is kept.
const LOOSE_TRUST: f32 = 0.75;
/// The worth of one unit of a stored weight.
const STEP: f32 = 0.1;
/// Smaller weights are stored as zero, which compresses.
const LEAST_WEIGHT: f32 = 0.21;

/// A word with right and wrong readings.
pub struct Choice<'a> {
    features: Features,
    readings: &'a [Interpretation],
    /// The right readings, as bits.
    right: u8,
}

/// A test of whether a reading's label agrees with a treebank's.
pub type Agreement = fn(TagPair, TagPair) -> bool;

/// Adds the choices that the tagger faces in some sentences, read as it will read users' text.
/// The right readings are those that pass the first test of agreement that any reading passes.
pub fn collect<'a>(
    sentences: impl Iterator<Item = Sentence>,
    (dictionary, agreement): (&'a Dictionary, &[Agreement]),
    choices: &mut Vec<Choice<'a>>,
) -> Result<()> {
    let outlines = Outlines::new(dictionary);
    let mut context = Context::default();
    for Sentence { text, words: annotations } in sentences {
        let document = Document::new(&text)?;
        let mut splitter = Splitter::new(dictionary, &document);
        for tokens in document.sentences() {
            let first = splitter.sentence(tokens);
            let (words, found) = (&splitter.words[first..], &splitter.found);
            context.read(&text, words, found, &outlines);
            for (index, (word, &found)) in words.iter().zip(found).enumerate() {
                let readings = dictionary.class(found).readings(word.case != Case::Lower);
                let at = annotations.partition_point(|other| other.span.start < word.span.start);
                let Some(annotation) = annotations.get(at) else { continue };
                let label = TagPair { tag: annotation.tag, penn: annotation.penn };
                let agreeing = |agrees: &Agreement| {
                    let verdicts =
                        readings.iter().map(|reading| agrees(dictionary.label(reading), label));
                    verdicts.rfold(0_u8, |bits, is_right| bits << 1 | u8::from(is_right))
                };
                let right = agreement.iter().map(agreeing).find(|&bits| bits != 0);
                if let Some(right) = right.filter(|_| annotation.span.start == word.span.start) {
                    if (right.count_ones() as usize) < readings.len() {
                        choices.push(Choice { features: context.features(index), readings, right });
                    }
                    context.settle(index, &readings[right.trailing_zeros() as usize]);
                }
            }
        }
    }
    Ok(())
}

/// Weights in training.
struct Learner {
    weights: Vec<f32>,
    /// The sum of each weight's squared gradients.
    squares: Vec<f32>,
    random: fastrand::Rng,
}

impl Learner {
    /// Passes over some choices, with AdaGrad's steps at their full length again.
    fn learn(&mut self, mut choices: Vec<Choice>, epochs: usize) {
        self.squares = vec![DAMPING; WEIGHTS];
        for _ in 0..epochs {
            self.random.shuffle(&mut choices);
            choices.iter().for_each(|choice| self.step(choice));
        }
    }

    fn step(&mut self, Choice { features, readings, right }: &Choice) {
        let kept: [bool; FEATURES] = std::array::from_fn(|_| self.random.f32() >= DROPOUT);
        let active = |reading| {
            let weights = features.weights(reading).zip(kept);
            weights.filter_map(|(at, kept)| kept.then_some(at))
        };
        let (mut odds, mut right_odds) = ([0.0; MOST_READINGS], [0.0; MOST_READINGS]);
        for (index, reading) in readings.iter().enumerate() {
            let score: f32 = active(reading).map(|at| self.weights[at]).sum();
            odds[index] = libm::expf(score.clamp(-40.0, 40.0));
            right_odds[index] = odds[index] * f32::from(right >> index & 1);
        }
        let [total, right_total] = [odds, right_odds].map(|odds| odds.iter().sum::<f32>());
        for (index, reading) in readings.iter().enumerate() {
            let error = right_odds[index] / right_total - odds[index] / total;
            for at in active(reading).filter(|_| error.abs() > LEAST_ERROR) {
                self.squares[at] += error * error;
                self.weights[at] += RATE * error / self.squares[at].sqrt();
            }
        }
    }
}

/// The tagger that starts on some loose choices and then learns the exact ones.
pub fn fit(loose: Vec<Choice>, exact: Vec<Choice>, epochs: usize) -> Tagger {
    let random = fastrand::Rng::with_seed(1);
    let mut learner = Learner { weights: vec![0.0; WEIGHTS], squares: Vec::new(), random };
    learner.learn(loose, LOOSE_EPOCHS);
    learner.weights.iter_mut().for_each(|weight| *weight *= LOOSE_TRUST);
    learner.learn(exact, epochs);
    let quantize = |weight: &f32| {
        if weight.abs() < LEAST_WEIGHT { 0 } else { (weight / STEP).round() as i8 as u8 }
    };
    Tagger { weights: learner.weights.iter().map(quantize).collect() }
}
