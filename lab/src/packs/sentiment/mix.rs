//! The training mix of a shipped sentiment pack: sources, each cleaned, balanced and weighed.

use super::written::Written;
use crate::corpus::{Corpora, Record, TextSet};
use opinio::internal::learn::gated::FOLDS;
use opinio::internal::sentiment::linear::head::Pair;
use opinio::internal::train::sentiment::{Sample, balance};
use opinio::internal::train::{Example, Grade};
use opinio::{Label, Result};
use std::ops::Range;

/// A source that no fold holds out.
pub const ALWAYS: usize = FOLDS;

/// How a source takes part.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// The fold that holds the whole source out, so that settings and calibration suit unseen domains.
    pub fold: usize,
    /// How much each text counts.
    pub weight: f32,
    /// Whether these are rated reviews of one domain, whose neutral ones are lukewarm.
    pub reviews: bool,
}

impl Part {
    /// Reviews of one domain.
    pub fn reviews(fold: usize, weight: f32) -> Self {
        Self { fold, weight, reviews: true }
    }

    /// Labelled sentences.
    pub fn sentences(fold: usize, weight: f32) -> Self {
        Self { fold, weight, reviews: false }
    }
}

/// The samples so far.
pub struct Mix {
    /// All the samples.
    pub samples: Vec<Sample>,
    /// Each source's name and its part of the samples.
    pub sources: Vec<(String, Range<usize>)>,
    /// The texts that must stay out, and those already in.
    seen: TextSet,
}

/// A record's text and grade, if it has a label.
pub fn graded(record: Record) -> Option<(String, Grade)> {
    let example = Example::from(record);
    example.grade().ok().map(|grade| (example.text, grade))
}

/// A text with a bare label.
pub fn labelled(text: impl Into<String>, label: Label) -> (String, Grade) {
    (text.into(), Grade { label, stars: None })
}

impl Mix {
    /// An empty mix that refuses the benchmark samples and the hard cases.
    pub fn new(corpora: &Corpora) -> Result<Self> {
        let mut seen = corpora.benchmark_texts()?;
        for case in crate::measure::hard_cases() {
            seen.insert(&case.text);
        }
        Ok(Self { samples: Vec::new(), sources: Vec::new(), seen })
    }

    /// Adds a source, without the texts that were seen before.
    pub fn add(
        &mut self,
        name: &str,
        part: Part,
        texts: impl IntoIterator<Item = (String, Grade)>,
    ) {
        let start = self.samples.len();
        let fresh =
            texts.into_iter().filter(|(text, _)| !text.trim().is_empty() && self.seen.insert(text));
        self.samples.extend(fresh.map(|(text, grade)| Sample::new(text, grade)));
        let samples = &mut self.samples[start..];
        balance(samples);
        let neutral = samples.iter().filter(|sample| sample.label == Label::Neutral).count();
        // Sources sample three-star reviews at very different rates; about one review in ten is one.
        let lukewarm = (0.1 * samples.len() as f32 / neutral.max(1) as f32).min(1.0);
        let domain = if part.reviews { self.sources.len() as u16 + 1 } else { 0 };
        for sample in samples {
            let neutrality =
                if sample.label == Label::Neutral && part.reviews { lukewarm } else { 1.0 };
            sample.weight = Pair {
                polarity: sample.weight.polarity * part.weight,
                neutrality: neutrality * part.weight,
            };
            (sample.fold, sample.domain) = (part.fold, domain);
        }
        self.sources.push((name.into(), start..self.samples.len()));
    }

    /// The samples of the source that was added last.
    pub fn last(&mut self) -> &mut [Sample] {
        let start = self.sources.last().map_or(0, |(_, range)| range.start);
        &mut self.samples[start..]
    }

    /// Deals the last source into the folds in runs of `run` samples, instead of holding it out whole.
    pub fn deal(&mut self, run: usize) {
        self.last()
            .iter_mut()
            .enumerate()
            .for_each(|(index, sample)| sample.fold = index / run % FOLDS);
    }

    /// Adds texts that hold no opinion. Bad news is no complaint, but its words are still bad ones,
    /// so these teach neutrality and hardly any polarity.
    pub fn add_facts(&mut self, name: &str, weight: f32, texts: impl IntoIterator<Item = String>) {
        let part = Part { fold: ALWAYS, weight, reviews: false };
        self.add(name, part, texts.into_iter().map(|text| labelled(text, Label::Neutral)));
        self.last().iter_mut().for_each(|sample| sample.weight.polarity = 0.02);
        let run = self.last().len().div_ceil(4 * FOLDS).max(1);
        self.deal(run);
    }

    /// Adds the model-labelled sentences, and each graded word or phrase as a text of its own.
    pub fn add_written(&mut self, written: &Written) {
        self.add(
            "validation",
            Part::sentences(0, 0.0),
            written.validation().map(|(label, text)| labelled(text, label)),
        );
        self.deal(1);
        let start = self.samples.len();
        for (label, sentences) in written.sentences(8) {
            let weight = 4.0 / (sentences.len() as f32).sqrt();
            for (text, grade) in sentences
                .into_iter()
                .filter(|text| !self.seen.contains(text))
                .map(|text| labelled(text, label))
            {
                let polarity = if label == Label::Neutral { weight * 0.5 } else { weight };
                self.samples.push(Sample {
                    weight: Pair { polarity, neutrality: weight },
                    ..Sample::new(text, grade)
                });
            }
        }
        for (item, weight) in written
            .polarities()
            .into_iter()
            .filter(|(item, weight)| weight.abs() > 1 && !self.seen.contains(item))
        {
            let (text, grade) =
                labelled(item, if weight > 0 { Label::Positive } else { Label::Negative });
            let weight = 0.5 * f32::from(weight.abs() - 1);
            self.samples.push(Sample {
                weight: Pair { polarity: weight, neutrality: weight },
                ..Sample::new(text, grade)
            });
        }
        self.sources.push(("templates".into(), start..self.samples.len()));
    }
}

/// Joins sentences into passages of each of some lengths, so that each sentence is in several.
pub fn passages(sentences: &[String], lengths: &[usize]) -> Vec<String> {
    // Each passage ends with another sentence, since copies are known by their endings.
    let ends = (1..=sentences.len()).zip(lengths.iter().cycle());
    ends.map(|(end, &length)| sentences[end.saturating_sub(length)..end].join(" ")).collect()
}
