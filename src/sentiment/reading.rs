//! A document as its language's model reads it: all that the other stages know of sentiment.

use super::corrections::corrected;
use super::explanation::{Explainer, Explanation};
use super::model::{Judgement, Model};
use super::vocabulary::Term;
use crate::text::Document;
use crate::{Language, Probabilities, Verdict};
use std::ops::Range;

/// A document, with its language found and its words looked up.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    document: &'a Document<'a>,
    language: Language,
    model: Option<&'a Model>,
    terms: Vec<Term>,
}

impl<'a> Reading<'a> {
    /// The terms are the document's in the model's vocabulary.
    pub(super) fn new(
        document: &'a Document<'a>,
        language: Language,
        model: Option<&'a Model>,
        terms: Vec<Term>,
    ) -> Self {
        // "N/A" is no complaint.
        let terms = if document.is_placeholder() { Vec::new() } else { terms };
        Self { document, language, model, terms }
    }

    /// The document's language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether a loaded pack serves that language.
    pub fn is_served(&self) -> bool {
        self.model.is_some()
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.model.map_or(Verdict::unknown(self.language), |model| {
            let own = model.probabilities(&self.terms);
            Verdict::new(corrected(own, model.correction(self.document)), self.language)
        })
    }

    /// The probabilities of some tokens, as if they were a text of their own.
    pub fn passage(&self, tokens: Range<usize>) -> Probabilities {
        let first = |token| self.terms.partition_point(|term| (term.token as usize) < token);
        let terms = &self.terms[first(tokens.start)..first(tokens.end.max(tokens.start))];
        let Some(model) = self.model else { return Probabilities::NEUTRAL };
        let is_whole = terms.len() == self.terms.len();
        corrected(
            model.probabilities(terms),
            is_whole.then(|| model.correction(self.document)).flatten(),
        )
    }

    /// The verdict with its reasons.
    pub fn explain(&self) -> Explanation {
        self.model.map_or(Explanation::unknown(self.language), |model| {
            self.explain_judgement(model, &self.judge(model))
        })
    }

    /// [`Reading::explain`], and the polarity of each token in its context, wherever it stands in
    /// the text: a strong opinion word has about ±5, and a plain word about 0.
    pub fn explain_with_token_weights(&self) -> (Explanation, Vec<f32>) {
        let Some(model) = self.model else {
            return (Explanation::unknown(self.language), vec![0.0; self.document.tokens().len()]);
        };
        let judgement = self.judge(model);
        (self.explain_judgement(model, &judgement), self.token_weights(&judgement))
    }

    /// As [`Reading::explain_with_token_weights`], without the cost of the reasons.
    #[cfg(feature = "analyze")]
    pub fn verdict_with_token_weights(&self) -> (Verdict, Vec<f32>) {
        let Some(model) = self.model else {
            return (Verdict::unknown(self.language), vec![0.0; self.document.tokens().len()]);
        };
        let judgement = self.judge(model);
        (Verdict::new(judgement.probabilities(), self.language), self.token_weights(&judgement))
    }

    fn token_weights(&self, judgement: &Judgement) -> Vec<f32> {
        let mut weights = vec![0.0; self.document.tokens().len()];
        for (index, term) in self.terms.iter().enumerate() {
            weights[term.token as usize] += judgement.polarity(index);
        }
        weights
    }

    fn judge<'b>(&'b self, model: &'b Model) -> Judgement<'b> {
        let mut judgement = model.judge(&self.terms);
        judgement.correct(model.correction(self.document));
        judgement
    }

    fn explain_judgement(&self, model: &Model, judgement: &Judgement) -> Explanation {
        let rows = model.vocabulary().rows();
        Explainer { document: self.document, terms: &self.terms, rows, judgement }
            .explain(self.language)
    }
}
