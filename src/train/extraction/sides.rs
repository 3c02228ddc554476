//! Gives each extracted word its side: the model's, unless the reviews clearly say otherwise.

use super::domain::{Candidate, Domain};
use crate::Result;
use crate::lexicon::OpinionWord;
use crate::sentiment::linear::LinearModel;

/// The standard errors by which the ratings of a word's reviews must lean to give it a side.
const TO_GIVE: f32 = 3.0;
/// Those by which they must lean to turn the side that the model knows.
const TO_TURN: f32 = 3.5;
/// The score between praise and criticism.
const MIDDLE: f32 = 5.5;

/// Replaces polarities that rest on the reviews alone, where those say too little.
pub fn settle(
    words: &mut [OpinionWord],
    domain: &Domain,
    model: Option<&LinearModel>,
) -> Result<()> {
    for word in words {
        let known = model.map_or(Ok(0.0), |model| model.strength(&word.word))?;
        let place = domain.candidates.partition_point(|candidate| candidate.word < word.word);
        if !is_borne_out(word.polarity, known, &domain.candidates[place]) {
            word.polarity = known;
        }
    }
    Ok(())
}

fn is_borne_out(found: f32, known: f32, candidate: &Candidate) -> bool {
    let leaning = candidate.standard_errors * found.signum();
    if known == 0.0 {
        return leaning >= TO_GIVE;
    }
    // Among raves, "good" marks the lower ratings and is still no criticism.
    found * known < 0.0 && leaning >= TO_TURN && (candidate.mean_score - MIDDLE) * found > 0.0
}
