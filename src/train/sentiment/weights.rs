//! A model's weights as real numbers, between the learner and the pack.

use super::design::{Design, MIRROR, word_feature};
use crate::Result;
use crate::learn::gated::Gated;
use crate::pack::Section;
use crate::sentiment::linear::features::{self, Gram, mark};
use crate::sentiment::linear::head::{GATES, Head, Pair};
use crate::sentiment::linear::{SentimentSection, StoredGrams};
use crate::sentiment::vocabulary::{FIRST_WORD, StoredVocabulary, Traits};
use rustc_hash::FxHashMap;

/// Weights for polarity and for neutrality.
#[derive(Clone, Debug)]
pub struct Weights {
    /// By [`word_feature`]. The third is what a brief text adds to the polarity.
    pub words: Vec<[f32; 3]>,
    pub emphases: Vec<i8>,
    pub grams: FxHashMap<Gram, [f32; 2]>,
    /// The first is 1.
    pub gates: [[f32; 2]; GATES],
}

impl Weights {
    /// The weights that held a fold out, with each class's weight folded into its words.
    pub fn learned(model: &Gated, design: &Design, rows: &[Traits], fold: usize) -> Self {
        let folded = |first: usize, mirror: f32| {
            let mut words = vec![[0.0; 2]; 2 * rows.len()];
            let weights = |id, negated| model.weights(first + word_feature(id, negated), fold);
            for (id, row) in (0..).zip(rows).skip(FIRST_WORD.into()) {
                for negated in [false, true] {
                    let shared = weights(features::class(row.grade, negated), false);
                    let (own, [plain, _]) = (weights(id, negated), weights(id, false));
                    let mirrored = if negated { mirror * plain } else { 0.0 };
                    words[word_feature(id, negated)] =
                        [own[0] + shared[0] + mirrored, own[1] + shared[1]];
                }
            }
            words
        };
        let (words, brief) = (folded(0, MIRROR), folded(2 * rows.len(), 0.0));
        let words =
            words.iter().zip(brief).map(|(own, brief)| [own[0], own[1], brief[0]]).collect();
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
            [0, 1].map(|negated| {
                let weights = [&section.plain, &section.negated][negated];
                let [polarity, neutrality] = real(weights.polarity[id], weights.neutrality[id]);
                [polarity, neutrality, f32::from(section.brief[negated][id]) * unit.polarity]
            })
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
        let mix = |weights: &mut [f32], more: &[f32]| {
            for (side, (weight, more)) in weights.iter_mut().zip(more).enumerate() {
                *weight = *weight * own[side % 2] + more * others[side % 2];
            }
        };
        self.words.resize(other.words.len(), [0.0; 3]);
        self.words.iter_mut().zip(&other.words).for_each(|(weights, more)| mix(weights, more));
        other.grams.keys().for_each(|gram| _ = self.grams.entry(*gram).or_default());
        for (gram, weights) in &mut self.grams {
            mix(weights, other.grams.get(gram).unwrap_or(&[0.0; 2]));
        }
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
            let largest = |most: f32, weight: f32| most.max(weight.abs());
            let gram = self.grams.values().map(|weights| weights[side]).fold(0.0, largest);
            let word = self.words.iter().map(|weights| weights[side]).fold(0.0, largest);
            (gram / levels[side]).max(word / 1000.0).max(1e-3)
        });
        let round = |weights: &[f32], side: usize| (weights[side] / unit[side % 2]).round();
        let column = |negated: usize, side: usize| -> Vec<i16> {
            let words = self.words.iter().skip(negated).step_by(2);
            words.map(|weights| round(weights, side) as i16).collect()
        };
        let pair = |negated| Pair { polarity: column(negated, 0), neutrality: column(negated, 1) };
        let grams = self.grams.iter().map(|(gram, weights)| {
            (*gram, Pair { polarity: round(weights, 0) as i8, neutrality: round(weights, 1) as i8 })
        });
        SentimentSection {
            vocabulary,
            plain: pair(0),
            negated: pair(1),
            brief: [column(0, 2), column(1, 2)],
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
