//! Runs the network: gated recurrences in both directions (minGRU, Feng et al. 2024), and a
//! weighted sum over the words, so that each word's share of the result is exact.

use super::blend::Blend;
use super::matrix::{Matrix, TOGETHER, quantize};
use super::section::{NetworkSection, StoredLayer};
use crate::Result;
use crate::pack::Section;
use crate::sentiment::linear::features::{class, mark};
use crate::sentiment::linear::head::Pair;
use crate::sentiment::vocabulary::{FIRST_WORD, Term, Traits, UNKNOWN, WordId};
use std::cell::Cell;
use wide::bytemuck::cast;
use wide::{f32x4, i16x8};

/// How many numbers stand for a word.
pub const WIDTH: usize = 32;
/// How many numbers a layer carries along the text in each direction.
pub const STATE: usize = 16;
/// How many layers there are.
pub const LAYERS: usize = 2;
/// The outputs of a layer's gates: what is kept of both states, and then what is put in.
pub const GATES: usize = 4 * STATE;
/// The inputs of a layer's mix: a word, and both its states.
pub const READ: usize = WIDTH + 2 * STATE;
/// The outputs of a layer's mix.
pub const MIXED: usize = 2 * WIDTH;
/// A word's polarity and neutrality, and then the weight of each.
pub const OUTPUTS: usize = 4;
/// The most terms that are read together.
pub const WINDOW: usize = 192;

type Embedding = [i16x8; WIDTH / 8];

/// A compiled [`NetworkSection`].
#[derive(Clone, Debug)]
pub struct Network {
    embeddings: Vec<[i16; WIDTH]>,
    layers: Vec<Layer>,
    output: Matrix<{ WIDTH / 2 }>,
    neutrality: [f32; 2],
    /// When it is asked, and how much it counts.
    pub blend: Blend,
}

#[derive(Clone, Debug)]
struct Layer {
    gates: Matrix<{ WIDTH / 2 }>,
    mix: Matrix<{ READ / 2 }>,
}

/// A word's numbers, and then its forward and backward states.
type Read = [i16x8; READ / 8];
type Gates = [f32x4; GATES / 4];

thread_local! {
    /// The memory in which a window is read.
    static KEPT: Cell<(Vec<Read>, Vec<Gates>)> = const { Cell::new((Vec::new(), Vec::new())) };
}

/// Cuts a text into runs of at most [`WINDOW`] terms, between sentences where it can.
pub fn windows(mut terms: &[Term]) -> impl Iterator<Item = &[Term]> {
    std::iter::from_fn(move || {
        let last_start = |reach: &[Term]| reach.iter().rposition(|term| term.starts_sentence);
        let length = match terms.get(1..=WINDOW) {
            Some(reach) => last_start(reach).map_or(WINDOW, |at| at + 1),
            None => terms.len(),
        };
        terms.split_off(..length).filter(|window| !window.is_empty())
    })
}

/// What the network reads in place of a word that it has not learned: the class of its polarity.
pub fn stand_in(traits: Traits) -> WordId {
    if traits.grade == 0 { UNKNOWN } else { class(traits.grade, false) }
}

/// The factor for a sum whose weights add up to this: (1 + weight)^-5/8. More evidence says more,
/// but not in proportion.
#[inline]
pub fn pooling(weight: f32) -> f32 {
    let root = (1.0 + weight).sqrt();
    1.0 / (root * root.sqrt().sqrt())
}

impl Network {
    /// Checks and compiles a section, for a vocabulary with these words.
    pub fn compile(section: &NetworkSection, words: &[Traits]) -> Result<Self> {
        let layer = |StoredLayer { gates, mix }: &StoredLayer| {
            Some(Layer { gates: Matrix::compile(gates, GATES)?, mix: Matrix::compile(mix, MIXED)? })
        };
        let compile = || {
            let sound = section.layers.len() == LAYERS
                && section.blend.is_sound()
                && section.neutrality.iter().all(|number| number.abs() < 1e3);
            let count = usize::from(FIRST_WORD) + 1..=words.len();
            sound.then_some(())?;
            Some(Self {
                embeddings: section.embeddings.rows(count)?,
                layers: section.layers.iter().map(layer).collect::<Option<_>>()?,
                output: Matrix::compile(&section.output, OUTPUTS)?,
                neutrality: section.neutrality,
                blend: section.blend.clone(),
            })
        };
        let mut network =
            compile().ok_or_else(|| NetworkSection::damaged("its weights do not decode"))?;
        network.extend(words);
        Ok(network)
    }

    /// Takes in the words that its vocabulary has gained.
    pub fn extend(&mut self, words: &[Traits]) {
        for &traits in &words[self.embeddings.len()..] {
            self.embeddings.push(self.embeddings[usize::from(stand_in(traits))]);
        }
    }

    /// The log odds for a text. Each term's share of the polarity goes into `shares`, as far as that reaches.
    pub fn log_odds(&self, terms: &[Term], shares: &mut [f32]) -> Pair<f32> {
        let (mut words, mut gates) = KEPT.take();
        words.resize(WINDOW, Read::default());
        gates.resize(WINDOW, Gates::default());
        let (mut sums, mut weights, mut unfilled) = ([0.0; 2], [0.0; 2], shares.iter_mut());
        for window in windows(terms) {
            // The last group is filled up with whatever lies there, which no state reaches.
            let words = &mut words[..window.len().next_multiple_of(TOGETHER)];
            self.embed(window, words);
            self.layers.iter().for_each(|layer| layer.apply(words, &mut gates, window.len()));
            let outputs = words.as_chunks().0.iter().flat_map(|group| {
                let mut outputs = [[f32x4::ZERO]; TOGETHER];
                self.output.apply(inputs(group), &mut outputs);
                outputs
            });
            for [output] in outputs.take(window.len()) {
                // Squareplus (Barron 2021) keeps a weight above zero.
                let positive = ((output * output + 1.0).sqrt() + output) * 0.5;
                let ([polarity, neutrality, ..], [.., first, second]) =
                    (output.to_array(), positive.to_array());
                sums = [sums[0] + first * polarity, sums[1] + second * neutrality];
                weights = [weights[0] + first, weights[1] + second];
                if let Some(share) = unfilled.next() {
                    *share = first * polarity;
                }
            }
        }
        KEPT.set((words, gates));
        let (factors, [start, slope]) = (weights.map(pooling), self.neutrality);
        shares.iter_mut().for_each(|share| *share *= factors[0]);
        let polarity = sums[0] * factors[0];
        Pair { polarity, neutrality: sums[1] * factors[1] + start + slope * polarity.abs() }
    }

    fn embed(&self, terms: &[Term], words: &mut [Read]) {
        let of = |id: WordId| cast::<_, Embedding>(self.embeddings[usize::from(id)]);
        for (index, (term, own)) in terms.iter().zip(words).enumerate() {
            let starts = term.starts_sentence || index == 0;
            let start = if starts { of(mark::START) } else { Embedding::default() };
            for ((read, word), start) in own.iter_mut().zip(of(term.id)).zip(start) {
                *read = word.saturating_add(start);
            }
        }
    }
}

#[inline(always)]
fn inputs(group: &[Read; TOGETHER]) -> [&[i16x8]; TOGETHER] {
    group.each_ref().map(|word| &word[..])
}

impl Layer {
    /// Passes whole groups of words through, of which the first `length` are a text's.
    #[inline(never)]
    fn apply(&self, words: &mut [Read], gates: &mut [Gates], length: usize) {
        for (group, gates) in words.as_chunks().0.iter().zip(gates.as_chunks_mut().0) {
            self.gates.apply(inputs(group), gates);
        }
        recur::<0>(words[..length].iter_mut().zip(&gates[..length]));
        recur::<1>(words[..length].iter_mut().zip(&gates[..length]).rev());
        let mut mixed = [[f32x4::ZERO; MIXED / 4]; TOGETHER];
        for group in words.as_chunks_mut().0 {
            self.mix.apply(inputs(group), &mut mixed);
            for (word, mixed) in group.iter_mut().zip(&mixed) {
                let product = |quad: usize| mixed[quad] * clamp(mixed[WIDTH / 4 + quad]);
                for (eight, own) in word[..WIDTH / 8].iter_mut().enumerate() {
                    *own =
                        own.saturating_add(quantize([product(2 * eight), product(2 * eight + 1)]));
                }
            }
        }
    }
}

/// Carries one direction's state along the words.
#[inline(never)]
fn recur<'a, const DIRECTION: usize>(words: impl Iterator<Item = (&'a mut Read, &'a Gates)>) {
    let mut state = [f32x4::ZERO; STATE / 4];
    for (read, gates) in words {
        for (quad, state) in (DIRECTION * STATE / 4..).zip(&mut state) {
            // Two parabolas that follow the logistic curve, and need no exponential.
            let level = clamp(gates[quad] * 0.25);
            let kept = level * (f32x4::ONE - level.abs() * 0.5) + 0.5;
            let new = gates[STATE / 2 + quad];
            *state = new + kept * (*state - new);
        }
        let states = &mut read[(WIDTH + DIRECTION * STATE) / 8..];
        states.iter_mut().zip(state.as_chunks().0).for_each(|(read, &two)| *read = quantize(two));
    }
}

#[inline(always)]
fn clamp(numbers: f32x4) -> f32x4 {
    numbers.fast_max(-f32x4::ONE).fast_min(f32x4::ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_cover_a_text_and_end_between_sentences() {
        let lengths = |count: u32, sentence: u32| {
            let term = |token| Term { id: UNKNOWN, starts_sentence: token % sentence == 0, token };
            windows(&(0..count).map(term).collect::<Vec<_>>()).map(<[_]>::len).collect::<Vec<_>>()
        };
        assert_eq!(lengths(0, 1), [0; 0]);
        assert_eq!(lengths(192, 50), [192]);
        assert_eq!(lengths(400, 50), [150, 150, 100]);
        assert_eq!(lengths(400, 1000), [192, 192, 16]);
    }
}
