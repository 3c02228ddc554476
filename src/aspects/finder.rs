//! Finds a text's aspects and judges each.

use super::weights::Weights;
use super::{Joints, StoredWeights, View, polarity, terms};
use crate::Result;
use crate::pack::Section;
use crate::sentiment::{Explanation, Label, Probabilities};
use crate::syntax::{Parse, Word};
use crate::text::{Document, Key, Span};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A thing that a text talks about, and what it says of it there.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Aspect {
    /// The term, as it is written.
    pub term: String,
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// Its class.
    pub label: Label,
    /// P(positive) - P(negative).
    pub score: f64,
    /// The key of its lemmas.
    #[serde(skip)]
    pub key: Key,
    /// Whether its first word is written as a dictionary would have it.
    #[serde(skip)]
    pub is_lemma: bool,
    /// The bytes of its sentence.
    #[serde(skip)]
    pub sentence: Span,
}

/// A language's aspect models, as a pack stores them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AspectSection {
    /// The model of [`terms`].
    pub terms: StoredWeights,
    /// The model of [`polarity`].
    pub polarity: StoredWeights,
    /// Where clauses end.
    pub joints: Joints,
}

impl Section for AspectSection {
    const NAME: &'static str = "aspects";
}

/// Finds aspects in one language.
#[derive(Clone, Debug)]
pub struct AspectFinder {
    terms: Weights,
    polarity: Weights,
    joints: Joints,
}

impl AspectFinder {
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

    /// The aspects of a document, in its order. The last two arguments are the result of
    /// [`Reading::explain_with_token_weights`](crate::sentiment::Reading::explain_with_token_weights).
    pub fn find(
        &self,
        document: &Document,
        parse: &Parse,
        explanation: &Explanation,
        weights: &[f32],
    ) -> Vec<Aspect> {
        let mut aspects = Vec::new();
        View::sentences(document, parse, explanation, weights)
            .for_each(|view| self.find_in(&view, &mut aspects));
        aspects
    }

    /// Appends the aspects of one sentence.
    pub fn find_in(&self, view: &View, aspects: &mut Vec<Aspect>) {
        terms::find(&self.terms, view, |term| {
            let words = &view.words[term.clone()];
            let (span, probabilities) = (Word::span_of(words), self.judge(view, term));
            aspects.push(Aspect {
                term: view.document.slice(span).into(),
                start: span.start,
                end: span.end,
                label: probabilities.label(),
                score: probabilities.score(),
                key: Word::phrase_key(words),
                is_lemma: words[0].key == words[0].lemma,
                sentence: Word::span_of(view.words),
            });
        });
    }

    /// What a sentence says of a term: a non-empty range of its words.
    pub fn judge(&self, view: &View, term: Range<usize>) -> Probabilities {
        polarity::judge(&self.polarity, view, &self.joints, term)
    }
}
