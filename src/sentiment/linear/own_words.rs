//! Gives a user's own words their weights.

use super::LinearModel;
use super::head::{Margins, Pair};
use crate::Result;
use crate::sentiment::vocabulary::{Term, UNKNOWN, grade};
use crate::text::Document;

/// The log odds of a four-term text that holds one own word of full strength.
const FULL_STRENGTH: f32 = 6.0;
/// Negation turns a word round and weakens it: "not great" is short of "awful".
const NEGATION: f32 = -0.7;
/// The log odds of such a word alone.
const FULL_STRENGTH_ALONE: f32 = 10.0;
/// A weaker word has no side, unless the lexicons agree with it.
const FAINT: f32 = 0.1;
/// A strength that differs by less than this share from what the model knows tells it nothing new.
const TOLERANCE: f32 = 0.2;

impl LinearModel {
    /// What the model knows of a word or phrase, as a strength from -1 to 1, or 0 for no side.
    pub fn strength(&self, word: &str) -> Result<f32> {
        let terms = self.vocabulary.read(&Document::new(word)?).terms;
        let margins = self.margins(&terms);
        let log_odds = margins.sums.polarity * self.head.temperature(margins.size);
        let strength = (log_odds / FULL_STRENGTH_ALONE).clamp(-1.0, 1.0);
        let agrees = |term: &Term| {
            let traits = self.vocabulary.rows()[usize::from(term.id)];
            traits.is_opinion() && f32::from(traits.grade) * strength > FAINT / 2.0
        };
        let is_known = terms.iter().all(|term| term.id != UNKNOWN);
        let has_side = strength.abs() >= FAINT || terms.iter().all(agrees);
        Ok(if is_known && has_side { strength } else { 0.0 })
    }

    /// Replaces what the model knows of some words and phrases with strengths from -1 to 1. A word
    /// that has its strength already keeps what was learned of it in phrases and by the network.
    #[inline(never)]
    pub fn define(&mut self, given: &[(&str, f32)]) -> Result<()> {
        let mut words = Vec::new();
        for &(word, strength) in given {
            if (strength - self.strength(word)?).abs() > TOLERANCE * strength.abs() {
                words.push((word, strength));
            }
        }
        let graded: Vec<_> =
            words.iter().map(|&(word, strength)| (word, grade(strength))).collect();
        let ids = self.vocabulary.define(&graded)?;
        self.words.resize(self.vocabulary.rows().len(), Default::default());
        let (size, damping) = Margins::size_and_damping(4);
        let unit = FULL_STRENGTH / damping;
        let gate = self.gates[0];
        for (id, (_, strength)) in ids.into_iter().zip(words) {
            let Some(id) = id else { continue };
            let polarity = strength * unit / (gate.polarity * self.head.temperature(size));
            let neutrality = (-strength.abs() * unit / gate.neutrality / 2.0) as i16;
            self.words[usize::from(id)].weights = [1.0, NEGATION]
                .map(|factor| Pair { polarity: (factor * polarity) as i16, neutrality });
        }
        Ok(())
    }
}
