//! Checks a user's examples, and weighs them and deals them into folds.

use crate::example::{Example, Grade};
use crate::job::ProgressReporter;
use crate::learn::gated::FOLDS;
use crate::sentiment::linear::head::Pair;
use crate::sentiment::vocabulary::WordId;
use crate::text::{Document, Key, KeyMap};
use crate::{Code, Error, Label, Result};

/// The fewest positive examples, and the fewest negative ones, that train a model from scratch.
pub const LEAST_OF_EACH_CLASS: usize = 5;
/// The most text that trains one model, in bytes: training needs about ten times as much memory.
pub const MAX_TRAINING_BYTES: usize = 256 << 20;

/// A rare class counts for more, but a stray example must not count for hundreds.
const MOST_WEIGHT: f32 = 10.0;

/// How many bytes of text are read between two reports of progress.
const STEP: usize = 1 << 18;

/// A text to learn from.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The text.
    pub text: String,
    /// Its class.
    pub label: Label,
    /// How positive it is, from 0 to 1.
    pub positivity: f32,
    /// How much it counts towards each of the model's two judgements.
    pub weight: Pair<f32>,
    /// The fold that holds it out.
    pub fold: usize,
    /// Its domain, or 0. A domain gets its own copy of each word's weights, which soaks up what
    /// holds only there and is dropped after training (Daumé 2007).
    pub domain: WordId,
    /// Whether a user gave its label as such, and not only a rating.
    pub is_labelled: bool,
}

/// Calls `visit` with each sample's document, and reports progress.
pub async fn each_document(
    samples: &[Sample],
    stage: &'static str,
    reporter: &ProgressReporter,
    mut visit: impl FnMut(&Document),
) -> Result<()> {
    let (mut buffer, mut bytes) = (Vec::new(), 0);
    for (index, sample) in samples.iter().enumerate() {
        let document = Document::with_buffer(&sample.text, buffer)
            .map_err(|error| error.at(format_args!("examples[{index}]")))?;
        visit(&document);
        (buffer, bytes) = (document.into_buffer(), bytes + sample.text.len());
        if bytes > STEP {
            bytes = 0;
            reporter.report(stage, index, samples.len()).await;
        }
    }
    Ok(())
}

impl Sample {
    /// A sample of weight 1 that is never held out. Two and four stars are softer targets than one and five.
    pub fn new(text: String, Grade { label, stars }: Grade) -> Self {
        let positivity = match (label, stars) {
            (Label::Neutral, _) => 0.5,
            (Label::Positive, Some(..4.5)) => 0.95,
            (Label::Negative, Some(1.5..)) => 0.05,
            _ => f32::from(label == Label::Positive),
        };
        let polarity = if label == Label::Neutral { 0.2 } else { 1.0 };
        Self {
            text,
            label,
            positivity,
            weight: Pair { polarity, neutrality: 1.0 },
            fold: FOLDS,
            domain: 0,
            is_labelled: false,
        }
    }
}

/// Makes praise and criticism count equally, so that a model does not lean to the commoner.
pub fn balance(samples: &mut [Sample]) {
    let counts = [Label::Positive, Label::Negative].map(|side| count(samples, side).max(1) as f32);
    for sample in samples {
        if let Some(count) = counts.get(sample.label as usize) {
            sample.weight.polarity *= ((counts[0] + counts[1]) / 2.0 / count).min(MOST_WEIGHT);
        }
    }
}

/// The samples for a user's examples. Those with no text are left out.
pub fn prepare(examples: Vec<Example>, seed: u64) -> Result<Vec<Sample>> {
    let bytes: usize = examples.iter().map(|example| example.text.len()).sum();
    if bytes > MAX_TRAINING_BYTES {
        let message = format!(
            "the examples hold {bytes} bytes of text and the limit is {MAX_TRAINING_BYTES}; train on a sample"
        );
        return Err(Error::new(Code::TooLarge, message));
    }
    let mut samples = Vec::with_capacity(examples.len());
    for (index, example) in examples.into_iter().enumerate() {
        let grade = example.grade().map_err(|error| error.at(format_args!("examples[{index}]")))?;
        if !example.text.trim().is_empty() {
            let is_labelled = example.label.is_some();
            samples.push(Sample { is_labelled, ..Sample::new(example.text, grade) });
        }
    }
    if samples.is_empty() {
        return Err(Error::new(
            Code::BadTrainingData,
            "training needs an example with text, and there is none",
        ));
    }
    balance(&mut samples);
    even_out(&mut samples);
    deal(&mut samples, seed);
    Ok(samples)
}

/// How many samples have a label.
pub fn count(samples: &[Sample], label: Label) -> usize {
    samples.iter().filter(|sample| sample.label == label).count()
}

/// Refuses samples that have too little praise or criticism to teach polarity.
pub fn require_both_sides(samples: &[Sample]) -> Result<()> {
    let [positive, negative] = [Label::Positive, Label::Negative].map(|side| count(samples, side));
    if positive.min(negative) >= LEAST_OF_EACH_CLASS {
        return Ok(());
    }
    let message = format!(
        "training from scratch needs at least {LEAST_OF_EACH_CLASS} positive and {LEAST_OF_EACH_CLASS} negative \
         examples with text, and there are {positive} positive and {negative} negative"
    );
    Err(Error::new(Code::BadTrainingData, message))
}

/// Where one side is too rare to be weighed up to the other, weighs the other down.
fn even_out(samples: &mut [Sample]) {
    let mass = |side| {
        let weights = samples.iter().filter(|sample| sample.label == side);
        weights.map(|sample| sample.weight.polarity).sum::<f32>().max(1.0)
    };
    let masses = [mass(Label::Positive), mass(Label::Negative)];
    for sample in samples {
        if let Some(mass) = masses.get(sample.label as usize) {
            sample.weight.polarity *= masses[0].min(masses[1]) / mass;
        }
    }
}

/// Deals each class evenly into the folds. Copies of a text share a fold, or they would flatter the report.
fn deal(samples: &mut [Sample], seed: u64) {
    let mut order: Vec<(Key, usize)> = samples
        .iter()
        .enumerate()
        .map(|(at, sample)| (Key(seed).then(Key::of(sample.text.trim())), at))
        .collect();
    order.sort_unstable();
    let (mut folds, mut dealt) = (KeyMap::default(), [0; 3]);
    for (key, at) in order {
        let sample = &mut samples[at];
        sample.fold = *folds.entry(key).or_insert_with(|| {
            dealt[sample.label as usize] += 1;
            dealt[sample.label as usize] % FOLDS
        });
    }
}
