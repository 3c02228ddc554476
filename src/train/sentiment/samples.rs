//! Checks a user's examples, and weighs them and deals them into folds.

use super::design::Sample;
use crate::learn::gated::FOLDS;
use crate::sentiment::linear::head::Pair;
use crate::text::{Key, KeyMap};
use crate::train::{Example, Grade};
use crate::{Code, Error, Label, Result};

/// The fewest positive examples, and the fewest negative ones, that train a model.
pub const LEAST_OF_EACH_CLASS: usize = 5;
/// The most text that trains one model, in bytes: training needs about ten times as much memory.
pub const MAX_TRAINING_BYTES: usize = 256 << 20;

/// A rare class counts for more, but a stray example must not count for hundreds.
const MOST_WEIGHT: f32 = 10.0;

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
        samples.extend((!example.text.trim().is_empty()).then(|| Sample::new(example.text, grade)));
    }
    let plentiful = [Label::Positive, Label::Negative, Label::Neutral]
        .into_iter()
        .filter(|&label| count(&samples, label) >= LEAST_OF_EACH_CLASS);
    // Neutral examples and those of one side can still teach a pack what is neutral.
    if plentiful.count() < 2 {
        require_both_sides(&samples)?;
    }
    balance(&mut samples);
    even_out(&mut samples);
    deal(&mut samples, seed);
    Ok(samples)
}

fn count(samples: &[Sample], label: Label) -> usize {
    samples.iter().filter(|sample| sample.label == label).count()
}

/// Refuses samples that have too little praise or criticism to teach polarity.
pub fn require_both_sides(samples: &[Sample]) -> Result<()> {
    let [positive, negative] = [Label::Positive, Label::Negative].map(|side| count(samples, side));
    if positive.min(negative) >= LEAST_OF_EACH_CLASS {
        return Ok(());
    }
    let message = format!(
        "training needs at least {LEAST_OF_EACH_CLASS} positive and {LEAST_OF_EACH_CLASS} negative \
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
