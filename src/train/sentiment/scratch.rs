//! The default recipe from scratch: fit, prune, refit, calibrate on held-out folds, quantize.

use super::design::{Commonness, Design};
use super::emphasis::{self, HeldOutText};
use super::samples::Sample;
use super::weights::Weights;
use crate::job::ProgressReporter;
use crate::learn::gated::{FOLDS, Gated, Schedule};
use crate::learn::newton::{self, Observation};
use crate::sentiment::linear::features::mark;
use crate::sentiment::linear::head::{GATES, Head, KNOTS, Margins, Pair};
use crate::sentiment::linear::{LinearModel, SentimentSection};
use crate::sentiment::vocabulary::{StoredVocabulary, Vocabulary};
use crate::{Label, Probabilities, Result};

/// The settings of the recipe.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How often a gram must occur.
    pub least_count: u8,
    /// How many grams are kept.
    pub grams: usize,
    /// The first fit.
    pub fit: Schedule,
    /// The fit after pruning.
    pub refit: Schedule,
    /// The levels to which the weights of polarity and of neutrality are rounded, at most 127.
    pub levels: [f32; 2],
    /// Whether to learn emphases, which takes a hundred thousand held-out texts of many domains.
    pub emphasis: bool,
    /// Whether a text without evidence may lean to one side. A lean does not carry over to other domains.
    pub lean: bool,
}

/// A trained section, and what the recipe says of each sample when its fold is held out.
pub struct Fitted<S = SentimentSection> {
    /// The section.
    pub section: S,
    /// For each sample in one of the folds, its probabilities from the model that did not see it.
    pub held_out: Vec<Option<Probabilities>>,
}

/// Trains a model over a vocabulary.
pub async fn fit(
    samples: &[Sample],
    stored: StoredVocabulary,
    settings: Settings,
    reporter: &ProgressReporter,
) -> Result<Fitted> {
    fit_counting(|_| true, samples, stored, settings, reporter).await
}

/// [`fit`], with the grams counted only in some of the samples.
pub(super) async fn fit_counting(
    counted: fn(&Sample) -> bool,
    samples: &[Sample],
    stored: StoredVocabulary,
    settings: Settings,
    reporter: &ProgressReporter,
) -> Result<Fitted> {
    let (vocabulary, commonness) =
        (Vocabulary::compile(&stored)?, Commonness { least: settings.least_count, counted });
    let mut design =
        Design::new(samples, &vocabulary, commonness, &reporter.part(0.0, 0.4)).await?;
    let prior = neutral_log_odds(samples);
    design.data.instances.iter_mut().for_each(|instance| instance.offsets[1] = prior);
    let mut model = Gated::new(
        &design.data,
        design.dimension(),
        &[[1.0; 2]; GATES],
        settings.fit,
        &reporter.part(0.4, 0.5),
    )
    .await;
    model.fit(&design.data, settings.fit, &reporter.part(0.5, 0.85)).await;
    model.prune(design.first_gram, settings.grams, |feature| {
        design.grams[feature - design.first_gram].parts()[0] != mark::DOMAIN
    });
    model.fit(&design.data, settings.refit, &reporter.part(0.85, 0.97)).await;

    let margins = design.data.instances.iter().zip(&design.sizes).map(|(instance, &size)| {
        let [polarity, neutrality] =
            (instance.fold < FOLDS).then(|| model.held_out_margins(&design.data, instance))?;
        Some(Margins { sums: Pair { polarity, neutrality }, size })
    });
    let mut margins: Vec<Option<Margins>> = margins.collect();
    reporter.report("calibrating", 98, 100).await;
    let start =
        Head { polarity: [1.0, 0.0, 0.0, 0.0], neutrality: [[prior, 1.0, 0.0, 0.0]; KNOTS] };
    let calibrated = |margins: &[_]| calibrate(samples, margins, &start, [5.0; 2], settings.lean);
    let head = calibrated(&margins);
    let without = |fold| {
        let weights = Weights::learned(&model, &design, vocabulary.rows(), fold);
        weights.into_section(stored.clone(), head.clone(), settings.levels)
    };
    let mut section = without(FOLDS);
    if settings.emphasis {
        section.emphases = emphasize(samples, &design, std::array::from_fn(without), &mut margins)?;
        section.head = calibrated(&margins);
    }
    let probabilities = |margins| section.head.probabilities(margins);
    let held_out = margins.iter().map(|margins| margins.map(probabilities)).collect();
    Ok(Fitted { section, held_out })
}

/// Learns emphases over the models that held each fold out, and updates the held-out margins.
fn emphasize(
    samples: &[Sample],
    design: &Design,
    sections: [SentimentSection; FOLDS],
    margins: &mut [Option<Margins>],
) -> Result<Vec<i8>> {
    let held_out = |fold| (0..samples.len()).filter(move |&at| samples[at].fold == fold);
    let (mut cases, words) = (Vec::new(), sections[0].emphases.len());
    for (fold, section) in sections.iter().enumerate() {
        let model = LinearModel::compile(section)?;
        let case = |at: usize| HeldOutText::new(&samples[at], &design.terms[at], &model);
        cases.extend(held_out(fold).filter_map(case));
    }
    for (fold, section) in sections.into_iter().enumerate() {
        let emphases = emphasis::learn(&cases, words, fold);
        let model = LinearModel::compile(&SentimentSection { emphases, ..section })?;
        held_out(fold).for_each(|at| margins[at] = Some(model.margins(&design.terms[at])));
    }
    Ok(emphasis::learn(&cases, words, FOLDS))
}

/// The log odds of a neutral sample. Without any, they are too low for neutral ever to win.
fn neutral_log_odds(samples: &[Sample]) -> f32 {
    let neutral = samples.iter().filter(|sample| sample.label == Label::Neutral).count();
    if neutral == 0 {
        -12.0
    } else {
        libm::logf(neutral as f32 / (samples.len() - neutral).max(1) as f32)
    }
}

/// Fits a head to held-out margins, starting from and held towards another with a strength
/// for each regression.
pub(super) fn calibrate(
    samples: &[Sample],
    margins: &[Option<Margins>],
    prior: &Head,
    [polarity, neutrality]: [f64; 2],
    lean: bool,
) -> Head {
    let held_out =
        || samples.iter().zip(margins).filter_map(|(sample, margins)| Some((sample, (*margins)?)));
    let polar =
        held_out().filter(|(sample, _)| sample.label != Label::Neutral).map(|(sample, margins)| {
            let [sum, by_size, ..] = margins.polarity_inputs();
            Observation {
                inputs: if lean { margins.polarity_inputs() } else { [sum, by_size, 0.0, 0.0] },
                target: f32::from(sample.label == Label::Positive),
                weight: sample.weight.polarity,
            }
        });
    let all = held_out().map(|(sample, margins)| Observation {
        inputs: margins.neutrality_inputs().concat(),
        target: f32::from(sample.label == Label::Neutral),
        weight: sample.weight.neutrality,
    });
    let mut head = prior.clone();
    head.polarity.copy_from_slice(&newton::fit(
        &polar.collect::<Vec<_>>(),
        &prior.polarity,
        polarity,
    ));
    head.neutrality.as_flattened_mut().copy_from_slice(&newton::fit(
        &all.collect::<Vec<_>>(),
        prior.neutrality.as_flattened(),
        neutrality,
    ));
    head
}
