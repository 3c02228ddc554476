//! Gives a user's own words their weights.

use super::LinearModel;
use super::head::{Margins, Pair};
use crate::Result;
use crate::sentiment::vocabulary::grade;

/// The log odds of a four-term text that holds one own word of full strength.
const FULL_STRENGTH: f32 = 6.0;
/// Negation turns a word round and weakens it: "not great" is short of "awful".
const NEGATION: f32 = -0.7;

impl LinearModel {
    /// Replaces what the model knows of some words and phrases with strengths from -1 to 1.
    #[inline(never)]
    pub fn define(&mut self, words: &[(&str, f32)]) -> Result<()> {
        let graded: Vec<_> =
            words.iter().map(|&(word, strength)| (word, grade(strength))).collect();
        let ids = self.vocabulary.define(&graded)?;
        self.words.resize(self.vocabulary.rows().len(), Default::default());
        let (size, damping) = Margins::size_and_damping(4);
        let unit = FULL_STRENGTH / damping;
        let gate = self.gates[0];
        for (id, &(_, strength)) in ids.into_iter().zip(words) {
            let Some(id) = id else { continue };
            let polarity = strength * unit / (gate.polarity * self.head.temperature(size));
            let neutrality = (-strength.abs() * unit / gate.neutrality / 2.0) as i16;
            self.words[usize::from(id)].weights = [1.0, NEGATION]
                .map(|factor| Pair { polarity: (factor * polarity) as i16, neutrality });
        }
        Ok(())
    }
}
