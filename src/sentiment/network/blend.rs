//! When the network is asked, and how its answer joins the linear model's.

use crate::sentiment::linear::head::{KNOTS, Pair, knots};
use crate::sentiment::vocabulary::Term;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The network's part grows from none to all of it over this range of the log odds of doubt, so
/// that a verdict does not jump where the network starts to be asked.
pub const RAMP: f32 = 0.5;
/// The integer that stands for 1 among the words' doubts.
pub const DOUBT_UNIT: f32 = 16.0;

/// The coefficients of a regression, which change with the size of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BySize<C>(pub [C; KNOTS]);

impl<const N: usize> BySize<[f32; N]> {
    /// The coefficients at one size.
    #[inline]
    pub fn at(&self, size: f32) -> [f32; N] {
        let (below, [lower, upper]) = knots(size);
        std::array::from_fn(|at| self.0[below][at] * lower + self.0[below + 1][at] * upper)
    }

    /// The regression's result.
    #[inline]
    pub fn apply(&self, size: f32, inputs: [f32; N]) -> f32 {
        self.at(size).iter().zip(inputs).map(|(coefficient, input)| coefficient * input).sum()
    }
}

/// Three logistic regressions, fitted on texts that the linear part did not learn from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blend {
    /// Over both parts' log odds of praise, the linear one's first.
    pub polarity: BySize<[f32; 2]>,
    /// Over [`Blend::neutrality_inputs`].
    pub neutrality: BySize<[f32; 4]>,
    /// Over [`Blend::doubt_inputs`]: whether the network is likely enough to change the verdict.
    pub doubt: BySize<[f32; 5]>,
    /// Signed bytes: how much each of the commonest words, such as "would" or "until", adds to the doubt.
    pub word_doubts: ByteBuf,
}

impl Blend {
    pub(super) fn is_sound(&self) -> bool {
        let Self { polarity, neutrality, doubt, .. } = self;
        let all = [polarity.0.as_flattened(), neutrality.0.as_flattened(), doubt.0.as_flattened()];
        all.into_iter().flatten().all(|number| number.abs() < 1e3)
    }

    /// What the joint neutrality follows from.
    pub fn neutrality_inputs(linear: Pair<f32>, network: Pair<f32>, polarity: f32) -> [f32; 4] {
        [1.0, linear.neutrality, network.neutrality, polarity.abs().clamp(0.0, 6.0)]
    }

    /// How much a word's doubt counts in a text of so many terms and this size.
    #[inline]
    pub fn doubt_per_word(terms: usize, size: f32) -> f32 {
        size * size / (8 * terms.max(1)) as f32
    }

    /// How far the linear model is from the other sign and from the edge of neutral, and the words' doubts.
    #[inline]
    pub fn doubt_inputs(&self, terms: &[Term], linear: Pair<f32>, size: f32) -> [f32; 5] {
        let doubt =
            |term: &Term| self.word_doubts.get(usize::from(term.id)).map_or(0, |&d| d as i8);
        let words: i32 = terms.iter().map(doubt).map(i32::from).sum();
        let (sign, edge) = (
            linear.polarity.abs().clamp(0.0, 12.0),
            (linear.neutrality + 0.3).abs().clamp(0.0, 8.0),
        );
        let words = words as f32 / DOUBT_UNIT * Self::doubt_per_word(terms.len(), size);
        [1.0, sign, edge, sign.min(edge), words]
    }

    /// How much more doubt it takes to ask about a part of a text of so many terms. A long text has
    /// many parts, and says things several times.
    pub fn reluctance(terms: usize) -> f32 {
        ((terms as f32 - 40.0) / 40.0).clamp(0.0, 1.0)
    }

    /// How far the network takes part, from 0 to 1, with the log odds of doubt less `reluctance`.
    #[inline]
    pub fn doubt(&self, terms: &[Term], linear: Pair<f32>, size: f32, reluctance: f32) -> f32 {
        let log_odds = self.doubt.apply(size, self.doubt_inputs(terms, linear, size));
        ((log_odds - reluctance) / RAMP).clamp(0.0, 1.0)
    }

    /// The joint log odds, and the factor by which each part's polarity counts in them.
    pub fn join(
        &self,
        linear: Pair<f32>,
        network: Pair<f32>,
        size: f32,
        doubt: f32,
    ) -> (Pair<f32>, [f32; 2]) {
        let [of_linear, of_network] = self.polarity.at(size);
        let full = of_linear * linear.polarity + of_network * network.polarity;
        let neutrality =
            self.neutrality.apply(size, Self::neutrality_inputs(linear, network, full));
        let part = |alone: f32, full: f32| alone + doubt * (full - alone);
        let joint = Pair {
            polarity: part(linear.polarity, full),
            neutrality: part(linear.neutrality, neutrality),
        };
        (joint, [part(1.0, of_linear), part(0.0, of_network)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_does_not_jump_where_the_network_starts_to_be_asked() {
        // The network is asked below log odds of 2, and always says the opposite.
        let blend = Blend {
            polarity: BySize([[0.4, 0.6]; KNOTS]),
            neutrality: BySize([[0.0, 0.5, 0.5, 0.0]; KNOTS]),
            doubt: BySize([[2.0, -1.0, 0.0, 0.0, 0.0]; KNOTS]),
            word_doubts: ByteBuf::new(),
        };
        let joint = |step: i32| {
            let linear = Pair { polarity: step as f32 / 1000.0, neutrality: -3.0 };
            let network = Pair { polarity: -3.0, neutrality: -3.0 };
            blend.join(linear, network, 3.0, blend.doubt(&[], linear, 3.0, 0.0)).0.polarity
        };
        assert_eq!(joint(2500), 2.5);
        assert!((joint(1000) - (0.4 - 1.8)).abs() < 1e-6);
        assert!((0..3000).all(|step| (joint(step + 1) - joint(step)).abs() < 0.01));
    }
}
