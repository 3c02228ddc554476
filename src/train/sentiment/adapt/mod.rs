//! Adapts a trained model to a user's examples, and does no harm whichever examples those are.
//!
//! It learns a linear update, and cross-validates ever smaller doses of it through the whole model.
//! If none is safe, the examples may have been picked for being mistakes. It then learns only what
//! that choice cannot explain, or nothing. Labels that are still missed are remembered text by text.

mod base;
mod dose;
mod memory;
mod update;

pub use base::Sections;
pub use memory::remember;

use super::comparison::Comparison;
use super::samples::{LEAST_OF_EACH_CLASS, Sample, count};
use crate::job::ProgressReporter;
use crate::learn::gated::Schedule;
use crate::sentiment::vocabulary::StoredVocabulary;
use crate::{Label, Probabilities, Result};
use base::Base;
use dose::Dose;
use update::Update;

/// The shares of a fitted dose that are tried, in this order.
const STEPS: [f32; 3] = [1.0, 0.6, 0.3];
/// The fewest examples of each side that show what sets them apart.
const LEAST_TO_CONTRAST: usize = 3;

/// Adapts a model, whose vocabulary `stored` extends, and gives its cross-validated probabilities
/// for the samples. It gives nothing if no change is safe. `before` has the model's own.
pub async fn adapt(
    samples: &[Sample],
    before: &[Probabilities],
    sections: &Sections,
    stored: StoredVocabulary,
    schedule: Schedule,
    reporter: &ProgressReporter,
) -> Result<Option<(Sections, Vec<Probabilities>)>> {
    let fewest = count(samples, Label::Positive).min(count(samples, Label::Negative));
    if fewest < LEAST_TO_CONTRAST {
        return Ok(None);
    }
    let mut base = Base::new(samples, sections, stored, &reporter.part(0.0, 0.3)).await?;
    let unchanged = Comparison::new(samples, before, before);
    let could_be_random = fewest >= LEAST_OF_EACH_CLASS && unchanged.beats_chance();
    // Examples of two classes say nothing of what is neutral, and picked ones mislead about how much is.
    let learns_neutral = count(samples, Label::Neutral) > 0 && !unchanged.looks_picked();
    let least_explained = if unchanged.shows_breakage() { 0.0 } else { 0.5 };
    for (is_random, reporter) in [(true, reporter.part(0.3, 0.8)), (false, reporter.part(0.8, 1.0))]
    {
        if is_random && !could_be_random {
            continue;
        }
        let offsets =
            if is_random { base.head_starts() } else { base.explained_by_verdicts(before) };
        let update = Update::fit(&mut base, &offsets, schedule, &reporter.part(0.0, 0.7)).await;
        let dose = match is_random {
            true => {
                Some(Dose::free(&base, &update, learns_neutral, &reporter.part(0.7, 0.85)).await)
            }
            false => Dose::additive(&base, &update, &offsets, least_explained),
        };
        for (index, dose) in
            dose.iter().flat_map(|dose| STEPS.map(|step| dose.scaled(step, &base))).enumerate()
        {
            let reporter = reporter.part(0.85, 1.0);
            let after = dose.held_out(&base, &update, &reporter.nth(index, STEPS.len())).await;
            if Comparison::new(samples, before, &after).is_safe() {
                return Ok(Some((dose.apply(base, &update), after)));
            }
        }
    }
    Ok(None)
}
