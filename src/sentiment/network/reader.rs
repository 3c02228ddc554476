//! Runs the network: its layers, and then a weighted sum over the words, so that each word's share
//! of the result is exact.

use super::blend::Blend;
use super::layer::{Layer, Mix, Projection};
use super::matrix::{Matrix, Row, UNIT};
use super::section::NetworkSection;
use super::shape::{LAYERS, OUTPUTS, PRODUCTS, WIDTH, WINDOW};
use crate::Result;
use crate::collections::prefetch;
use crate::pack::Section;
use crate::sentiment::linear::features::{class, mark};
use crate::sentiment::linear::head::Pair;
use crate::sentiment::vocabulary::{FIRST_WORD, Term, Traits, UNKNOWN, WordId};
use std::array::from_fn;
use std::cell::Cell;
use wide::bytemuck::cast;
use wide::{f32x4, i16x8, i32x4};

/// So many words, which are numbered from the commonest, have their projections ready.
const PROJECTED_WORDS: usize = 8000;

/// A compiled [`NetworkSection`].
#[derive(Clone, Debug)]
pub struct Network {
    embeddings: Vec<[i16; WIDTH]>,
    /// The commonest words' projections for the first layer, which are two fifths of the work.
    projected: Vec<Projection>,
    /// What the start of a sentence adds to a projection.
    start: Projection,
    layers: [Layer; LAYERS],
    output: Matrix,
    neutrality: [f32; 2],
    /// When it is asked, and how much it counts.
    pub blend: Blend,
}

/// The memory in which a window is read.
struct Workspace {
    words: [Row; WINDOW],
    projections: [Projection; WINDOW],
    states: [Row; WINDOW],
    of_states: [Mix; WINDOW],
    outputs: [[i16x8; 1]; WINDOW],
}

thread_local! {
    static KEPT: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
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
        let compile = || {
            let sound = section.blend.is_sound()
                && section.neutrality.iter().all(|number| number.abs() < 1e3);
            let ([first, last], true) = (&section.layers[..], sound) else { return None };
            let [output] = section.output.compile(OUTPUTS)?;
            Some(Self {
                embeddings: section.embeddings.rows(usize::from(FIRST_WORD) + 1..=words.len())?,
                projected: Vec::new(),
                start: Projection::default(),
                layers: [Layer::compile(first, PRODUCTS[0])?, Layer::compile(last, PRODUCTS[1])?],
                output,
                neutrality: section.neutrality,
                blend: section.blend.clone(),
            })
        };
        let mut network =
            compile().ok_or_else(|| NetworkSection::damaged("its weights do not decode"))?;
        let [start, zero] =
            [network.embedding(mark::START), Row::default()].map(|word| network.project(word));
        network.start = from_fn(|at| start[at].saturating_sub(zero[at]));
        let common = network.embeddings.iter().take(PROJECTED_WORDS);
        let common: Vec<Row> = common.map(|&word| cast(word)).collect();
        network.projected.resize(common.len(), Projection::default());
        network.layers[0].of_word.apply(&common, &mut network.projected);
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
        let mut workspace = KEPT.take().unwrap_or_else(Workspace::new);
        let (mut sums, mut weights, mut unfilled) = ([0.0; 2], [0.0; 2], shares.iter_mut());
        for window in windows(terms) {
            for [output] in self.read(window, &mut workspace) {
                let output: [i16; 8] = output.to_array();
                let output = i32x4::from_array(from_fn(|at| output[at].into()));
                let output = output.round_float() * f32x4::splat(1.0 / UNIT);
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
        KEPT.set(Some(workspace));
        let (factors, [start, slope]) = (weights.map(pooling), self.neutrality);
        shares.iter_mut().for_each(|share| *share *= factors[0]);
        let polarity = sums[0] * factors[0];
        Pair { polarity, neutrality: sums[1] * factors[1] + start + slope * polarity.abs() }
    }

    /// The outputs of a window's words.
    fn read<'a>(&self, terms: &[Term], workspace: &'a mut Workspace) -> &'a [[i16x8; 1]] {
        self.embed(terms, workspace);
        let Workspace { words, projections, states, of_states, outputs } = workspace;
        let ([first, last], words) = (&self.layers, &mut words[..terms.len()]);
        first.apply(words, projections, states, of_states);
        last.of_word.apply(words, projections);
        last.apply(words, projections, states, of_states);
        self.output.apply(words, outputs);
        &outputs[..terms.len()]
    }

    /// Writes each term's numbers, and their projection for the first layer.
    #[inline(never)]
    fn embed(&self, terms: &[Term], Workspace { words, projections, .. }: &mut Workspace) {
        let ready = |term: &Term| self.projected.get(usize::from(term.id));
        let lines = |ready: &Projection| {
            ready.iter().step_by(4).fold(0, |all, line| all | line.to_array()[0])
        };
        let first = |term: &Term| self.embeddings[usize::from(term.id)][0];
        prefetch(terms.iter().map(|term| (first(term) | ready(term).map_or(0, lines)) as u32));
        let starts = [
            (&Row::default(), &Projection::default()),
            (&self.embedding(mark::START), &self.start),
        ];
        for (index, ((term, word), projection)) in
            terms.iter().zip(words).zip(projections).enumerate()
        {
            *word = self.embedding(term.id);
            let (of_word, of_projection) = starts[usize::from(term.starts_sentence || index == 0)];
            *projection = match ready(term) {
                Some(ready) => sum(ready, of_projection),
                None => sum(&self.project(*word), of_projection),
            };
            *word = sum(word, of_word);
        }
    }

    #[inline(always)]
    fn embedding(&self, id: WordId) -> Row {
        cast(self.embeddings[usize::from(id)])
    }

    #[inline(always)]
    fn project(&self, word: Row) -> Projection {
        let mut projection = [Projection::default()];
        self.layers[0].of_word.apply(&[word], &mut projection);
        projection[0]
    }
}

#[inline(always)]
fn sum<const N: usize>(first: &[i16x8; N], second: &[i16x8; N]) -> [i16x8; N] {
    from_fn(|at| first[at].saturating_add(second[at]))
}

impl Workspace {
    #[cold]
    fn new() -> Box<Self> {
        Box::new(Self {
            words: [Row::default(); WINDOW],
            projections: [Projection::default(); WINDOW],
            states: [Row::default(); WINDOW],
            of_states: [Mix::default(); WINDOW],
            outputs: [[i16x8::ZERO]; WINDOW],
        })
    }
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
