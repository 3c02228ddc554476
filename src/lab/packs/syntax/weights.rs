//! Fits the tagger's weights: a softmax over each word's readings, by AdaGrad (Duchi et al. 2011).

use super::tune;
use crate::Result;
use crate::lab::treebank::Sentence;
use crate::syntax::dictionary::{Dictionary, Label, Reading};
use crate::syntax::split::Splitter;
use crate::syntax::tagger::{Context, FEATURES, Features, Tagger, WEIGHTS, outline};
use crate::text::{Case, Document};

/// A word with several readings, one of them right.
pub struct Choice<'a> {
    features: Features,
    readings: &'a [Reading],
    right: usize,
}

/// Adds the choices that the tagger faces in some sentences, read as it will read users' text.
pub fn collect<'a>(
    sentences: impl Iterator<Item = Sentence>,
    dictionary: &'a Dictionary,
    choices: &mut Vec<Choice<'a>>,
) -> Result<()> {
    let outlines: Vec<u32> = dictionary.classes.iter().map(outline).collect();
    let mut context = Context::default();
    for Sentence { text, words: annotations } in sentences {
        let document = Document::new(&text)?;
        let mut splitter = Splitter::new(dictionary, &document);
        for tokens in document.sentences() {
            let first = splitter.sentence(tokens);
            let (words, found) = (&splitter.words[first..], &splitter.found);
            context.read(&text, words, found, dictionary, &outlines);
            for (index, (word, &found)) in words.iter().zip(found).enumerate() {
                let readings = dictionary.class(found).readings(word.case != Case::Lower);
                let at = annotations.partition_point(|other| other.span.start < word.span.start);
                let Some(annotation) = annotations.get(at) else { continue };
                let label = Label { tag: annotation.tag, penn: annotation.penn };
                let labels = || readings.iter().map(|reading| dictionary.label(reading));
                let right = labels()
                    .position(|other| other == label)
                    .or_else(|| labels().position(|other| other.tag == label.tag))
                    .filter(|_| annotation.span.start == word.span.start);
                if let (Some(right), [_, _, ..]) = (right, readings) {
                    choices.push(Choice { features: context.features(index), readings, right });
                    context.settle(index, &readings[right]);
                }
            }
        }
    }
    Ok(())
}

/// The tagger that makes these choices.
pub fn fit(mut choices: Vec<Choice>) -> Tagger {
    let (rate, damping, dropout) = (tune("rate", 0.15), tune("damp", 0.5), tune("drop", 0.1));
    let mut random = fastrand::Rng::with_seed(1);
    let (mut weights, mut squares) = (vec![0.0_f32; WEIGHTS], vec![damping; WEIGHTS]);
    let mut odds = Vec::new();
    for _ in 0..tune("epochs", 6.0) as u32 {
        random.shuffle(&mut choices);
        for Choice { features, readings, right } in &choices {
            let kept: [bool; FEATURES] = std::array::from_fn(|_| random.f32() >= dropout);
            let active = |reading| {
                features
                    .weights(reading)
                    .into_iter()
                    .zip(kept)
                    .filter_map(|(at, kept)| kept.then_some(at))
            };
            odds.clear();
            odds.extend(readings.iter().map(|reading| {
                libm::expf(active(reading).map(|at| weights[at]).sum::<f32>().clamp(-40.0, 40.0))
            }));
            let total: f32 = odds.iter().sum();
            for (index, (reading, odds)) in readings.iter().zip(&odds).enumerate() {
                let error = f32::from(index == *right) - odds / total;
                for at in active(reading).filter(|_| error.abs() > 0.003) {
                    squares[at] += error * error;
                    weights[at] += rate * error / squares[at].sqrt();
                }
            }
        }
    }
    let (step, least) = (tune("step", 0.1), tune("least", 0.1));
    let quantize =
        |&weight: &f32| if weight.abs() < least { 0 } else { (weight / step).round() as i8 as u8 };
    Tagger { weights: weights.iter().map(quantize).collect() }
}
