//! The default recipe from scratch: fit, prune, refit, calibrate on held-out folds, quantize.

use super::design::{Design, Sample};
use super::weights::Weights;
use crate::job::Pacer;
use crate::learn::gated::{FOLDS, Gated, Schedule};
use crate::learn::newton::{self, Observation};
use crate::pack::Section;
use crate::sentiment::linear::SentimentSection;
use crate::sentiment::linear::features::mark;
use crate::sentiment::linear::head::{GATES, Head, Margins, Pair};
use crate::sentiment::vocabulary::{StoredVocabulary, Vocabulary};
use crate::{Label, Probabilities, Result, knob};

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
}

/// A trained section, and what the recipe says of each sample when its fold is held out.
pub struct Fitted {
    /// The section.
    pub section: SentimentSection,
    /// For each sample in one of the folds, its probabilities from the model that did not see it.
    pub held_out: Vec<Option<Probabilities>>,
}

/// Compiles a vocabulary that training built.
pub(super) fn compile(stored: &StoredVocabulary) -> Result<Vocabulary> {
    Vocabulary::compile(stored).ok_or_else(|| SentimentSection::damaged("its words do not decode"))
}

/// Trains a model over a vocabulary.
pub async fn fit(
    samples: &[Sample],
    stored: StoredVocabulary,
    settings: Settings,
    pacer: &Pacer,
) -> Result<Fitted> {
    let vocabulary = compile(&stored)?;
    let mut design =
        Design::new(samples, &vocabulary, settings.least_count, &pacer.part(0.0, 0.4)).await?;
    fit_design(samples, stored, &vocabulary, &mut design, settings, pacer).await
}

#[allow(missing_docs)]
pub async fn fit_design(
    samples: &[Sample],
    stored: StoredVocabulary,
    vocabulary: &Vocabulary,
    design: &mut Design,
    settings: Settings,
    pacer: &Pacer,
) -> Result<Fitted> {
    design.terms = Vec::new();
    let prior = neutral_log_odds(samples);
    design.data.instances.iter_mut().for_each(|instance| instance.offsets[1] = prior);
    let mut model =
        Gated::new(&design.data, design.dimension(), &[[1.0; 2]; GATES], &pacer.part(0.4, 0.5))
            .await;
    model.fit(&design.data, settings.fit, &pacer.part(0.5, 0.85)).await;
    model.prune(design.first_gram, settings.grams, |feature| {
        design.grams[feature - design.first_gram].parts()[0] != mark::DOMAIN
    });
    model.fit(&design.data, settings.refit, &pacer.part(0.85, 0.97)).await;

    let margins = design.data.instances.iter().zip(&design.sizes).map(|(instance, &size)| {
        let [polarity, neutrality] =
            (instance.fold < FOLDS).then(|| model.held_out_margins(&design.data, instance))?;
        Some(Margins { sums: Pair { polarity, neutrality }, size })
    });
    let margins: Vec<Option<Margins>> = margins.collect();
    pacer.report("calibrating", 98, 100).await;
    let head = calibrate(
        samples,
        &margins,
        &Head { polarity: [1.0, 0.0], neutrality: [prior, 1.0, 0.0, 0.0, 0.0, 0.0] },
        knob("CAL", 5.0).into(),
    );
    let held_out =
        margins.iter().map(|margins| margins.map(|margins| head.probabilities(margins))).collect();
    let section = Weights::learned(&model, design, vocabulary.rows()).into_section(
        stored,
        head,
        settings.levels,
    );
    Ok(Fitted { section, held_out })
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

/// Fits a head to held-out margins, starting from and held towards another.
pub(super) fn calibrate(
    samples: &[Sample],
    margins: &[Option<Margins>],
    prior: &Head,
    strength: f64,
) -> Head {
    let held_out =
        || samples.iter().zip(margins).filter_map(|(sample, margins)| Some((sample, (*margins)?)));
    let polar =
        held_out().filter(|(sample, _)| sample.label != Label::Neutral).map(|(sample, margins)| {
            Observation {
                inputs: margins.polarity_inputs(),
                target: f32::from(sample.label == Label::Positive),
                weight: sample.weight.polarity,
            }
        });
    let all = held_out().map(|(sample, margins)| Observation {
        inputs: margins.neutrality_inputs(),
        target: f32::from(sample.label == Label::Neutral),
        weight: sample.weight.neutrality,
    });
    let mut head = prior.clone();
    head.polarity.copy_from_slice(&newton::fit(
        &polar.collect::<Vec<_>>(),
        &prior.polarity,
        strength,
    ));
    head.neutrality.copy_from_slice(&newton::fit(
        &all.collect::<Vec<_>>(),
        &prior.neutrality,
        strength,
    ));
    head
}
