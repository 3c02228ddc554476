//! Adapts a trained model: learns a correction to it, and keeps as much of the correction as
//! cross-validation bears out, so that a few examples help and do no harm.

use super::design::{Design, Sample};
use super::report::strongest_features;
use super::samples::require_both_sides;
use super::scratch::{Fitted, calibrate, compile};
use super::weights::Weights;
use crate::job::ProgressReporter;
use crate::learn::gated::{FOLDS, Gated, Schedule};
use crate::learn::newton::{self, Observation};
use crate::sentiment::linear::head::{Margins, Pair};
use crate::sentiment::linear::{LinearModel, SentimentSection};
use crate::sentiment::vocabulary::StoredVocabulary;
use crate::{Label, Result};

/// At most this many grams are added to the base model.
const MOST_GRAMS: usize = 100_000;
/// The correction learns from this share of the base model's margins, so that it also learns from
/// the examples that the base gets right.
const HEAD_START: f32 = 0.6;
/// The correction's first step size.
const RATE: f32 = 0.4;

/// Adapts `base`, whose vocabulary `stored` extends.
pub async fn adapt(
    samples: &[Sample],
    base: &SentimentSection,
    stored: StoredVocabulary,
    schedule: Schedule,
    reporter: &ProgressReporter,
) -> Result<Fitted> {
    let vocabulary = compile(&stored)?;
    let mut weights = Weights::stored(base)?;
    weights.words.resize(2 * vocabulary.rows().len(), [0.0; 3]);
    // The base model as it reads the texts with the new words.
    let extended = LinearModel::compile(&weights.clone().into_section(
        stored.clone(),
        base.head.clone(),
        [127.0; 2],
    ))?;
    let mut design = Design::new(samples, &vocabulary, 2, &reporter.part(0.0, 0.3)).await?;
    let before: Vec<Margins> = design.terms.iter().map(|terms| extended.margins(terms)).collect();
    for (instance, margins) in design.data.instances.iter_mut().zip(&before) {
        let neutral = base.head.probabilities(*margins).neutral as f32;
        instance.offsets = [
            margins.sums.polarity * HEAD_START,
            libm::logf(neutral / (1.0 - neutral)).clamp(-12.0, 12.0),
        ];
    }
    let mut model = Gated::new(
        &design.data,
        design.dimension(),
        &weights.gates,
        schedule,
        &reporter.part(0.3, 0.4),
    )
    .await;
    // A strong word may mean nothing in the new domain, as "pain" does in medicine, and must be free to fall.
    for (feature, [polarity, ..]) in weights.words.iter().enumerate() {
        model.loosen(feature, [0.05 * polarity * polarity, 0.0]);
    }
    model
        .fit(
            &design.data,
            Schedule { gate_rate: 0.0, rate: RATE, ..schedule },
            &reporter.part(0.4, 0.95),
        )
        .await;
    model.prune(design.first_gram, MOST_GRAMS, |_| true);

    let corrections: Vec<[f32; 2]> = design
        .data
        .instances
        .iter()
        .map(|instance| model.held_out_margins(&design.data, instance))
        .collect();
    let polar = samples
        .iter()
        .zip(&before)
        .zip(&corrections)
        .filter(|((sample, _), _)| sample.label != Label::Neutral);
    let polar = polar.map(|((sample, margins), correction)| Observation {
        inputs: [margins.sums.polarity, correction[0]]
            .map(|margin| margin * base.head.temperature(margins.size)),
        target: f32::from(sample.label == Label::Positive),
        weight: sample.weight.polarity,
    });
    let shares = newton::fit(&polar.collect::<Vec<_>>(), &[1.0, 0.4], 20.0);
    let learns_polarity = require_both_sides(samples).is_ok();
    let shares = if learns_polarity { shares } else { vec![1.0, 0.0] };
    // Examples of two classes say nothing of what is neutral.
    let learns_neutral = samples.iter().any(|sample| sample.label == Label::Neutral);
    let (own, others) =
        ([shares[0].max(0.0), 1.0], [shares[1].max(0.0), if learns_neutral { 0.5 } else { 0.0 }]);

    let blended = before.iter().zip(&corrections).map(|(margins, correction)| {
        let Pair { polarity, neutrality } = margins.sums;
        let sums = Pair {
            polarity: polarity * own[0] + correction[0] * others[0],
            neutrality: neutrality + correction[1] * others[1],
        };
        Some(Margins { sums, ..*margins })
    });
    let blended: Vec<_> = blended.collect();
    let mut head = calibrate(samples, &blended, &base.head, [20.0, 200.0], true);
    if !learns_polarity {
        head.polarity = base.head.polarity;
    }
    if !learns_neutral {
        head.neutrality = base.head.neutrality;
    }
    let held_out =
        blended.iter().map(|margins| margins.map(|margins| head.probabilities(margins))).collect();
    let correction = Weights::learned(&model, &design, vocabulary.rows(), FOLDS);
    weights.blend(own, &correction, others);
    let strongest =
        strongest_features(&correction.into_section(stored.clone(), head.clone(), [127.0; 2]));
    Ok(Fitted { section: weights.into_section(stored, head, [127.0; 2]), held_out, strongest })
}
