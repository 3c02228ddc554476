//! A document as its language's model reads it: all that the other stages know of sentiment.

use super::corrections::corrected;
use super::explanation::{Explainer, Explanation};
use super::model::{Judgement, Model};
use super::vocabulary::Term;
use crate::text::Document;
use crate::{Label, Language, Verdict};

/// A document, with its language found and its words looked up.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    document: &'a Document<'a>,
    language: Language,
    model: Option<&'a Model>,
    terms: Vec<Term>,
    /// The label that a user gave to this very text.
    given: Option<Label>,
}

impl<'a> Reading<'a> {
    /// The terms are the document's in the model's vocabulary.
    pub(super) fn new(
        document: &'a Document<'a>,
        language: Language,
        model: Option<&'a Model>,
        terms: Vec<Term>,
        given: Option<Label>,
    ) -> Self {
        // "N/A" is no complaint.
        let terms = if document.is_placeholder() { Vec::new() } else { terms };
        Self { document, language, model, terms, given }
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
            Verdict::new(corrected(own, self.given), self.language)
        })
    }

    /// The verdict with its reasons.
    pub fn explain(&self) -> Explanation {
        self.judge().explain()
    }

    /// Judges the document term by term.
    pub fn judge(&self) -> Judged<'_> {
        let judgement = self.model.map(|model| {
            let mut judgement = model.judge(&self.terms);
            judgement.correct(self.given);
            judgement
        });
        Judged { reading: self, judgement }
    }
}

/// A document that has been judged term by term, unless no model serves it.
#[derive(Clone, Debug)]
pub struct Judged<'a> {
    reading: &'a Reading<'a>,
    judgement: Option<Judgement<'a>>,
}

impl Judged<'_> {
    /// The verdict with its reasons.
    pub fn explain(&self) -> Explanation {
        let Reading { document, language, model, ref terms, .. } = *self.reading;
        let Some((model, judgement)) = model.zip(self.judgement.as_ref()) else {
            return Explanation::unknown(language);
        };
        Explainer { document, terms, rows: model.vocabulary().rows(), judgement }.explain(language)
    }

    /// The verdict.
    #[cfg(feature = "analyze")]
    pub fn verdict(&self) -> Verdict {
        let language = self.reading.language;
        let verdict = |judgement: &Judgement| Verdict::new(judgement.probabilities(), language);
        self.judgement.as_ref().map_or(Verdict::unknown(language), verdict)
    }

    /// The polarity of each token in its context, wherever it stands in the text: a strong opinion
    /// word has about ±5, and a plain word about 0.
    #[cfg(feature = "analyze")]
    pub fn token_weights(&self) -> Vec<f32> {
        let mut weights = vec![0.0; self.reading.document.tokens().len()];
        if let Some(judgement) = &self.judgement {
            for (index, term) in self.reading.terms.iter().enumerate() {
                weights[term.token as usize] += judgement.polarity(index);
            }
        }
        weights
    }

    /// The probabilities of some tokens, as if they were a text of their own.
    #[cfg(feature = "analyze")]
    pub fn passage(&self, tokens: std::ops::Range<usize>) -> crate::Probabilities {
        let terms = &self.reading.terms;
        let first = |token| terms.partition_point(|term| (term.token as usize) < token);
        let terms = first(tokens.start)..first(tokens.end.max(tokens.start));
        let judgement = self.judgement.as_ref();
        judgement.map_or(crate::Probabilities::NEUTRAL, |own| own.probabilities_of(terms))
    }
}
