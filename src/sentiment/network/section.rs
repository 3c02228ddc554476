//! The `network` section of a pack.

use super::blend::Blend;
use super::matrix::StoredMatrix;
use crate::collections::Quantized;
use crate::pack::Section;
use serde::{Deserialize, Serialize};

/// A trained network, over the words of a `sentiment` section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NetworkSection {
    /// The checksum of the vocabulary that numbers its words. A vocabulary that only adds words to
    /// that one may put its own here.
    pub vocabulary: u32,
    /// The numbers of each word.
    pub embeddings: Quantized,
    /// The layers, first to last.
    pub layers: Vec<StoredLayer>,
    /// From a word's last numbers to its polarity and neutrality, and the weight of each.
    pub output: StoredMatrix,
    /// The log odds of neutrality start from the first, plus the second times the polarity's size.
    pub neutrality: [f32; 2],
    /// When the network is asked, and how much it counts.
    pub blend: Blend,
}

/// The weights of one layer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredLayer {
    /// From a word to how much of each state it keeps, and to what it puts in the place of the rest.
    pub gates: StoredMatrix,
    /// From a word and its states to two halves, whose product is added to the word.
    pub mix: StoredMatrix,
}

impl Section for NetworkSection {
    const NAME: &'static str = "network";
}
