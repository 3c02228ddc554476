//! A layer: gated recurrences in both directions (minGRU, Feng et al. 2024), and a gated product
//! of a word and its states that is added to the word.

use super::matrix::{Matrix, Row, UNIT};
use super::section::StoredLayer;
use super::shape::{GATES, STATE, WIDTH};
use wide::i16x8;

/// What a layer makes of a word alone: its gates, and then its part of the mix.
pub type Projection = [i16x8; (GATES + 2 * WIDTH) / 8];

/// The two halves whose product a layer adds.
pub type Mix = [i16x8; 2 * WIDTH / 8];

/// A compiled [`StoredLayer`].
#[derive(Clone, Debug)]
pub struct Layer {
    /// From a word to its [`Projection`].
    pub of_word: Matrix,
    /// From both states to their part of the mix.
    of_states: Matrix,
    /// How many groups of eight products it adds.
    groups: usize,
}

impl Layer {
    /// A layer of so many products, or `None` if the stored one is not that.
    pub fn compile(stored: &StoredLayer, products: usize) -> Option<Self> {
        let ([gates], [mix, of_states]) =
            (stored.gates.compile(GATES)?, stored.mix.compile(2 * products)?);
        Some(Self { of_word: gates.beside(mix), of_states, groups: products / 8 })
    }

    /// Adds to a text's words, given their projections.
    #[inline(never)]
    pub fn apply(
        &self,
        words: &mut [Row],
        projections: &[Projection],
        states: &mut [Row],
        of_states: &mut [Mix],
    ) {
        let (states, projections) = (&mut states[..words.len()], &projections[..words.len()]);
        recur::<0>(states.iter_mut().zip(projections));
        recur::<1>(states.iter_mut().zip(projections).rev());
        self.of_states.apply(states, of_states);
        let groups = self.groups.min(WIDTH / 8);
        for ((word, projection), of_states) in words.iter_mut().zip(projections).zip(of_states) {
            let mixed = |at: usize| projection[GATES / 8 + at].saturating_add(of_states[at]);
            for (at, own) in word.iter_mut().enumerate().take(groups) {
                let gate = fraction::<1>(mixed(groups + at));
                *own = own.saturating_add(mixed(at).mul_scale_round(gate));
            }
        }
    }
}

/// Carries one direction's state along the words.
#[inline(never)]
fn recur<'a, const DIRECTION: usize>(words: impl Iterator<Item = (&'a mut Row, &'a Projection)>) {
    let mut state = [i16x8::ZERO; STATE / 8];
    for (states, gates) in words {
        for (at, state) in (DIRECTION * STATE / 8..).zip(&mut state) {
            // Two parabolas that follow the logistic curve, and need no exponential.
            let level = fraction::<4>(gates[at]);
            let curve = level - (level.mul_scale_round(level.abs()) >> 1_u32);
            let (kept, new) = (curve.saturating_add(i16x8::splat(1 << 14)), gates[STATE / 4 + at]);
            *state = new.saturating_add(state.saturating_sub(new).mul_scale_round(kept));
            states[at] = *state;
        }
    }
}

/// Some numbers over `WHOLE`, clamped to ±1, with 15 bits after the point.
#[inline(always)]
fn fraction<const WHOLE: i16>(numbers: i16x8) -> i16x8 {
    let one = WHOLE * UNIT as i16;
    numbers.max(i16x8::splat(1 - one)).min(i16x8::splat(one - 1)) << (15 - one.ilog2())
}
