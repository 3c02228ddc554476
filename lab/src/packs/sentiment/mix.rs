//! The training mix of a shipped sentiment pack: sources, each cleaned, balanced and weighed.

use crate::corpus::{Corpora, Record, TextSet};
use crate::network::course::Lesson;
use crate::written::Written;
use opinio::internal::learn::gated::FOLDS;
use opinio::internal::sentiment::linear::head::Pair;
use opinio::internal::train::sentiment::{Sample, balance};
use opinio::internal::train::{Example, Grade};
use opinio::{Label, Probabilities, Result};
use std::ops::Range;

/// The names of the sources of model-written sentences, and of templates and graded words.
pub const WRITTEN: &str = "written";
/// See [`WRITTEN`].
pub const TEMPLATES: &str = "templates";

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

/// For the network, a three-star review counts so many times more, or few would be called neutral.
const LUKEWARM: f32 = 2.0;

/// The network sees about so many reviews of one source in a pass.
const REVIEWS_IN_A_PASS: f32 = 12_000.0;

/// One source's part of the samples.
pub struct Source {
    /// Its name.
    pub name: String,
    /// Its samples.
    pub range: Range<usize>,
    /// How often the network sees each in a pass, on average.
    pub rate: f32,
    /// Whether they are rated reviews.
    pub reviews: bool,
}

/// The samples so far.
pub struct Mix {
    /// All the samples.
    pub samples: Vec<Sample>,
    /// Their sources, in order.
    pub sources: Vec<Source>,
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
    /// An empty mix that refuses the benchmark samples and the test cases.
    pub fn new(corpora: &Corpora) -> Result<Self> {
        let mut seen = corpora.benchmark_texts()?;
        for case in crate::cases::all() {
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
        let range = start..self.samples.len();
        let rate =
            if part.reviews { (REVIEWS_IN_A_PASS / range.len() as f32).min(1.0) } else { 1.0 };
        self.sources.push(Source { name: name.into(), range, rate, reviews: part.reviews });
    }

    /// The samples of the source that was added last.
    pub fn last(&mut self) -> &mut [Sample] {
        let start = self.sources.last().map_or(0, |source| source.range.start);
        &mut self.samples[start..]
    }

    /// Sets how often the network sees each sample of the last source in a pass.
    pub fn show(&mut self, rate: f32) {
        self.sources.iter_mut().rev().take(1).for_each(|source| source.rate = rate);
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
        self.show(0.4);
    }

    /// Adds the model-labelled sentences with this weight, the templates, and each graded word or
    /// phrase as a text of its own.
    pub fn add_written(&mut self, written: &Written, weight: f32) {
        let sample = |(label, text): (Label, &str)| labelled(text, label);
        self.add("validation", Part::sentences(0, 0.0), written.validation().map(sample));
        self.deal(1);
        self.add("held out", Part::sentences(0, 0.0), written.held_out().map(sample));
        self.deal(1);
        self.add(WRITTEN, Part::sentences(0, weight), written.reviews().map(sample));
        self.deal(1);
        self.show(4.0);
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
        let range = start..self.samples.len();
        self.sources.push(Source { name: TEMPLATES.into(), range, rate: 0.7, reviews: false });
    }

    /// The samples as the network's lessons, given what the linear model made of those that it
    /// held out. The network holds out an eighth of those, but none that it is to see many times.
    pub fn into_lessons(self, held_out: &[Option<Probabilities>]) -> Vec<Lesson> {
        let log_odds = |held_out: Probabilities| Pair {
            polarity: libm::log(held_out.positive / held_out.negative) as f32,
            neutrality: libm::log(held_out.neutral / (1.0 - held_out.neutral)) as f32,
        };
        let mut lessons = Vec::new();
        for source in self.sources.iter().filter(|source| source.rate > 0.0) {
            for at in source.range.clone() {
                let Sample { ref text, label, positivity, mut weight, .. } = self.samples[at];
                let trains = weight != Pair::default()
                    && !(held_out[at].is_some() && source.rate < 2.0 && at % 8 == 0);
                if weight == Pair::default() {
                    weight = Pair { polarity: 3.0, neutrality: 3.0 };
                }
                if source.reviews && label == Label::Neutral {
                    weight.neutrality *= LUKEWARM;
                }
                lessons.push(Lesson {
                    text: text.clone(),
                    chances: Pair {
                        polarity: positivity,
                        neutrality: f32::from(label == Label::Neutral),
                    },
                    weight,
                    rate: if trains { source.rate } else { 0.0 },
                    source: source.name.clone(),
                    linear: held_out[at].map(log_odds),
                });
            }
        }
        lessons
    }
}

/// Joins sentences into passages of each of some lengths, so that each sentence is in several.
pub fn passages(sentences: &[String], lengths: &[usize]) -> Vec<String> {
    // Each passage ends with another sentence, since copies are known by their endings.
    let ends = (1..=sentences.len()).zip(lengths.iter().cycle());
    ends.map(|(end, &length)| sentences[end.saturating_sub(length)..end].join(" ")).collect()
}
