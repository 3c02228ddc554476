//! The learned models of a language that has marked sentences.

use super::view::Joints;
use super::weights::{StoredWeights, Weights};
use crate::Result;
use crate::pack::Section;
use serde::{Deserialize, Serialize};

/// A language's aspect models, as a pack stores them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AspectSection {
    /// The model of [`terms`](super::terms).
    pub terms: StoredWeights,
    /// The model of [`polarity`](super::polarity).
    pub polarity: StoredWeights,
    /// Where clauses end.
    pub joints: Joints,
}

impl Section for AspectSection {
    const NAME: &'static str = "aspects";
}

/// A language's aspect models, ready for use.
#[derive(Clone, Debug)]
pub struct AspectModels {
    pub(super) terms: Weights,
    pub(super) polarity: Weights,
    pub(super) joints: Joints,
}

impl AspectModels {
    /// Checks a section and makes it ready.
    pub fn compile(section: &AspectSection) -> Result<Self> {
        let compile = |stored| {
            Weights::compile(stored)
                .ok_or_else(|| AspectSection::damaged("its weights are out of order or range"))
        };
        Ok(Self {
            terms: compile(&section.terms)?,
            polarity: compile(&section.polarity)?,
            joints: section.joints.clone(),
        })
    }
}
