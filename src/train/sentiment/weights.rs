//! A model's weights as real numbers, between the learner and the pack.

use super::design::{Design, MIRROR, word_feature};
use crate::Result;
use crate::learn::gated::Gated;
use crate::pack::Section;
use crate::sentiment::linear::features::{self, Gram, mark};
use crate::sentiment::linear::head::{GATES, Head, Pair};
use crate::sentiment::linear::{SentimentSection, StoredGrams};
use crate::sentiment::vocabulary::{FIRST_WORD, Row, StoredVocabulary, WordId};
use rustc_hash::FxHashMap;

/// Weights for polarity and for neutrality.
#[derive(Clone, Debug)]
pub struct Weights {
    /// By [`word_feature`].
    pub words: Vec<[f32; 2]>,
    pub emphases: Vec<i8>,
    pub grams: FxHashMap<Gram, [f32; 2]>,
    /// The first is 1.
    pub gates: [[f32; 2]; GATES],
}

impl Weights {
    /// The weights that held a fold out, with each class's weight folded into its words.
    pub fn learned(model: &Gated, design: &Design, rows: &[Row], fold: usize) -> Self {
        let mut words = vec![[0.0; 2]; design.first_gram];
        for (id, row) in rows.iter().enumerate().skip(FIRST_WORD.into()) {
            for negated in [false, true] {
                let feature = word_feature(id as WordId, negated);
                let (own, shared) = (
                    model.weights(feature, fold),
                    model.weights(word_feature(features::class(row.grade, negated), false), fold),
                );
                let [plain, _] = model.weights(word_feature(id as WordId, false), fold);
                let mirrored = if negated { MIRROR * plain } else { 0.0 };
                words[feature] = [own[0] + shared[0] + mirrored, own[1] + shared[1]];
            }
        }
        let grams = design
            .grams
            .iter()
            .enumerate()
            .map(|(index, &gram)| (gram, model.weights(design.first_gram + index, fold)));
        let grams = grams
            .filter(|(gram, weights)| gram.parts()[0] != mark::DOMAIN && *weights != [0.0; 2])
            .collect();
        let gates = std::array::from_fn(|gate| model.gate(gate, fold));
        Self { words, emphases: Vec::new(), grams, gates }
    }

    /// The weights in a section that compiles.
    pub fn stored(section: &SentimentSection) -> Result<Self> {
        let unit = section.gates[0];
        if unit.polarity <= 0.0 || unit.neutrality <= 0.0 {
            return Err(SentimentSection::damaged("its weights have no scale"));
        }
        let real = |polarity: i16, neutrality: i16| {
            [f32::from(polarity) * unit.polarity, f32::from(neutrality) * unit.neutrality]
        };
        let word = |id: usize| {
            [&section.plain, &section.negated]
                .map(|weights| real(weights.polarity[id], weights.neutrality[id]))
        };
        let grams = section.grams.iter().into_iter().flatten();
        Ok(Self {
            words: (0..section.plain.polarity.len()).flat_map(word).collect(),
            emphases: section.emphases.clone(),
            grams: grams
                .map(|(gram, weights)| {
                    (gram, real(weights.polarity.into(), weights.neutrality.into()))
                })
                .collect(),
            gates: section
                .gates
                .map(|gate| [gate.polarity / unit.polarity, gate.neutrality / unit.neutrality]),
        })
    }

    /// Becomes `own` times itself plus `others` times another model with at least as many words.
    pub fn blend(&mut self, own: [f32; 2], other: &Self, others: [f32; 2]) {
        self.words.resize(other.words.len(), [0.0; 2]);
        self.words
            .iter_mut()
            .chain(self.grams.values_mut())
            .for_each(|weights| *weights = [weights[0] * own[0], weights[1] * own[1]]);
        let add = |weights: &mut [f32; 2], more: &[f32; 2]| {
            *weights = [weights[0] + more[0] * others[0], weights[1] + more[1] * others[1]]
        };
        self.words.iter_mut().zip(&other.words).for_each(|(weights, more)| add(weights, more));
        other.grams.iter().for_each(|(gram, more)| add(self.grams.entry(*gram).or_default(), more));
    }

    /// Rounds the weights to whole units, the largest gram's to `levels` of them. Fewer levels compress better.
    pub fn into_section(
        mut self,
        vocabulary: StoredVocabulary,
        head: Head,
        levels: [f32; 2],
    ) -> SentimentSection {
        self.emphases.resize(self.words.len() / 2, 0);
        let unit = [0, 1].map(|side| {
            let largest = |weights: &mut dyn Iterator<Item = &[f32; 2]>| {
                weights.map(|weights| weights[side].abs()).fold(0.0, f32::max)
            };
            (largest(&mut self.grams.values()) / levels[side])
                .max(largest(&mut self.words.iter()) / 1000.0)
                .max(1e-3)
        });
        let round = |weights: &[f32; 2], side: usize| (weights[side] / unit[side]).round();
        let column = |negated: usize| {
            let [polarity, neutrality] = [0, 1].map(|side| {
                self.words
                    .iter()
                    .skip(negated)
                    .step_by(2)
                    .map(|weights| round(weights, side) as i16)
                    .collect()
            });
            Pair { polarity, neutrality }
        };
        let grams = self.grams.iter().map(|(gram, weights)| {
            (*gram, Pair { polarity: round(weights, 0) as i8, neutrality: round(weights, 1) as i8 })
        });
        SentimentSection {
            vocabulary,
            plain: column(0),
            negated: column(1),
            emphases: self.emphases,
            grams: StoredGrams::new(
                grams.filter(|(_, weights)| *weights != Pair::default()).collect(),
            ),
            gates: self
                .gates
                .map(|gate| Pair { polarity: gate[0] * unit[0], neutrality: gate[1] * unit[1] }),
            head,
        }
    }
}
