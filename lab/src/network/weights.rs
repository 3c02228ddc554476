//! All that the network has learned, before it is cut down to one language's pack.

use super::body::{Affine, Body};
use super::words::{FEATURES, WordFeatures};
use crate::learn::quantize::{Level, quantize};
use ndarray::{Array2, ArrayView1, ArrayView2};
use opinio::Language;
use opinio::internal::sentiment::NetworkSection;
use opinio::internal::sentiment::network::blend::Blend;
use opinio::internal::sentiment::network::{LAYERS, StoredLayer, UNIT, WIDTH};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A word's numbers are a projection of its features, plus a residual of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NetworkWeights {
    /// The weights above the words.
    pub body: Body,
    /// For each feature, what it adds to each of a word's numbers.
    pub projection: Vec<f32>,
    residuals: BTreeMap<Language, BTreeMap<String, Vec<f32>>>,
}

impl NetworkWeights {
    /// Weights that know nothing.
    pub fn random(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let projection = (0..FEATURES * WIDTH).map(|_| 0.3 * random.f32() - 0.15).collect();
        Self { body: Body::random(&mut random), projection, residuals: BTreeMap::new() }
    }

    /// The projection as a matrix.
    pub fn projection(&self) -> ArrayView2<'_, f32> {
        ArrayView2::from_shape((FEATURES, WIDTH), &self.projection).expect("it has that shape")
    }

    /// The residual of each word, which starts at zero.
    pub fn residuals(&self, language: Option<Language>, words: &WordFeatures) -> Array2<f32> {
        let learned = language.and_then(|language| self.residuals.get(&language));
        let mut rows = Array2::zeros((words.names.len(), WIDTH));
        for (mut row, name) in rows.rows_mut().into_iter().zip(&words.names) {
            learned
                .and_then(|learned| learned.get(name))
                .inspect(|own| row.assign(&ArrayView1::from(own)));
        }
        rows
    }

    /// Keeps the residuals of a language's words.
    pub fn keep(&mut self, language: Language, words: &WordFeatures, residuals: &Array2<f32>) {
        let rows = residuals.rows().into_iter().map(|row| row.to_vec());
        self.residuals.insert(language, words.names.iter().cloned().zip(rows).collect());
    }

    /// Goes a share of the way back to the weights from which these were trained. That keeps most
    /// of what was learned since, and restores what was forgotten (Wortsman et al. 2022).
    pub fn move_towards(&mut self, earlier: &Self, share: f32) {
        let shift = |own: &mut [f32], earlier: &[f32]| {
            own.iter_mut().zip(earlier).for_each(|(own, earlier)| *own += share * (earlier - *own));
        };
        shift(&mut self.body.0, &earlier.body.0);
        shift(&mut self.projection, &earlier.projection);
        for (language, words) in &earlier.residuals {
            for (word, own) in self.residuals.get_mut(language).into_iter().flatten() {
                words.get(word).inspect(|earlier| shift(own, earlier));
            }
        }
    }

    /// The numbers of each of a language's words.
    pub fn embeddings(&self, language: Language, words: &WordFeatures) -> Array2<f32> {
        words.features.dot(&self.projection()) + self.residuals(Some(language), words)
    }

    /// The section for some embeddings, over the vocabulary with this checksum.
    pub fn section(
        &self,
        embeddings: Array2<f32>,
        levels: &[Level],
        vocabulary: u32,
        blend: Blend,
    ) -> NetworkSection {
        let stored = |affine| self.body.stored(affine);
        let layer = |layer| StoredLayer {
            gates: stored(Affine::Gates(layer)),
            mix: stored(Affine::Mix(layer)),
        };
        NetworkSection {
            vocabulary,
            embeddings: quantize(embeddings * UNIT, levels),
            layers: (0..LAYERS).map(layer).collect(),
            output: stored(Affine::Output),
            neutrality: self.body.neutrality(),
            blend,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::pass::Pass;
    use opinio::internal::sentiment::network::Network;
    use opinio::internal::sentiment::vocabulary::{Term, Traits};

    #[test]
    fn the_shipped_kernel_gives_what_training_computes() {
        let (mut weights, mut random) = (NetworkWeights::random(1), fastrand::Rng::with_seed(2));
        weights.body.neutrality_mut().copy_from_slice(&[0.5, -1.0]);
        let embeddings = Array2::from_shape_simple_fn((200, WIDTH), || 4.0 * random.f32() - 2.0);
        let levels = [Level { parts: 8, rows: usize::MAX }];
        let section =
            weights.section(embeddings.clone(), &levels, 0, crate::network::blend::unfitted());
        let network = Network::compile(&section, &[Traits::default(); 200]).unwrap();
        for length in [1, 2, 7, 40] {
            let term =
                |token| Term { id: random.u16(32..200), starts_sentence: token % 9 == 0, token };
            let terms: Vec<Term> = (0..length as u32).map(term).collect();
            let words = Array2::from_shape_fn((length, WIDTH), |(row, column)| {
                let start = if terms[row].starts_sentence { embeddings[[1, column]] } else { 0.0 };
                embeddings[[terms[row].id.into(), column]] + start
            });
            let (window, mut shares) = (0..length, vec![0.0; length]);
            let expected = Pass::forward(&weights.body, words, std::slice::from_ref(&window))
                .log_odds(0..length);
            let found = network.log_odds(&terms, &mut shares);
            assert!((found.polarity - expected.polarity).abs() < 0.04, "{found:?} {expected:?}");
            assert!(
                (found.neutrality - expected.neutrality).abs() < 0.06,
                "{found:?} {expected:?}"
            );
            assert!((shares.iter().sum::<f32>() - found.polarity).abs() < 1e-4);
        }
    }
}
