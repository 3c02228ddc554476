//! A verdict with its reasons: the sentences, and the words that moved the model.

use super::model::Judgement;
use super::vocabulary::{Role, Term, Traits};
use super::{Label, Verdict};
use crate::Language;
use crate::text::{Document, Kind, Span, to_utf16};
use serde::Serialize;
use std::ops::Range;

/// A clause is clear praise or criticism from this probability on.
const CLEAR: f64 = 0.7;
/// Weaker log odds cannot give that probability.
const LEANING: f32 = 0.84;
/// Evidence weaker than this share of the strongest is left out.
const FAINT: f32 = 0.15;

/// A verdict and its reasons. The lists are empty when the label is [`Label::Unknown`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation {
    /// The verdict on the whole text.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Whether the text holds both clear praise and clear criticism.
    pub mixed: bool,
    /// Each sentence, judged alone.
    pub sentences: Vec<Sentence>,
    /// The words and phrases that moved the model most, in the order of the text.
    pub evidence: Vec<Evidence>,
}

/// A sentence and its own sentiment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sentence {
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// Its class.
    pub label: Label,
    /// P(positive) - P(negative).
    pub score: f64,
}

/// A word or phrase and what it adds to the log odds of praise against criticism.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    /// Where it starts.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// Above zero for praise, below for criticism.
    pub weight: f64,
}

impl Explanation {
    /// The explanation of a text in a language that no loaded pack serves.
    pub fn unknown(language: Language) -> Self {
        Self {
            verdict: Verdict::unknown(language),
            mixed: false,
            sentences: Vec::new(),
            evidence: Vec::new(),
        }
    }

    /// Rewrites the offsets, which count the bytes of `text`, to count its UTF-16 units.
    pub fn to_utf16(&mut self, text: &str) {
        let sentences =
            self.sentences.iter_mut().flat_map(|sentence| [&mut sentence.start, &mut sentence.end]);
        let evidence =
            self.evidence.iter_mut().flat_map(|evidence| [&mut evidence.start, &mut evidence.end]);
        to_utf16(text, sentences.chain(evidence));
    }
}

/// Reads a judgement as an explanation.
pub(super) struct Explainer<'a> {
    pub document: &'a Document<'a>,
    pub terms: &'a [Term],
    pub rows: &'a [Traits],
    pub judgement: &'a Judgement<'a>,
}

impl Explainer<'_> {
    pub fn explain(&self, language: Language) -> Explanation {
        Explanation {
            verdict: Verdict::new(self.judgement.probabilities(), language),
            mixed: self.is_mixed(),
            sentences: self.sentences(),
            evidence: self.evidence(),
        }
    }

    #[inline(never)]
    fn sentences(&self) -> Vec<Sentence> {
        let mut sentences = Vec::with_capacity(self.terms.len() / 8 + 1);
        for terms in self.runs(|_| false) {
            let probabilities = self.judgement.probabilities_of(terms.clone());
            let (label, score) = (probabilities.label(), probabilities.score());
            let Span { start, end } = self.span(terms);
            sentences.push(Sentence { start, end, label, score });
        }
        sentences
    }

    #[inline(never)]
    fn is_mixed(&self) -> bool {
        let (mut praises, mut criticizes) = (false, false);
        for terms in self.runs(|role| matches!(role, Role::Pause | Role::Contrast)) {
            if terms.end == self.terms.len() && !praises && !criticizes {
                break;
            }
            // The comma or "but" belongs to neither side.
            let end = terms.end - usize::from(self.row(terms.end - 1).role == Role::Contrast);
            let may_add = |log_odds: f32| {
                log_odds >= LEANING && !praises || log_odds <= -LEANING && !criticizes
            };
            if let Some(found) = self.judgement.probabilities_if(terms.start..end, may_add) {
                praises |= found.positive >= CLEAR;
                criticizes |= found.negative >= CLEAR;
            }
            if praises && criticizes {
                return true;
            }
        }
        false
    }

    fn row(&self, term: usize) -> Traits {
        self.rows[usize::from(self.terms[term].id)]
    }

    /// The terms, cut at each sentence and after each term whose role `ends` a run.
    fn runs(&self, ends: impl Fn(Role) -> bool) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0_usize;
        std::iter::from_fn(move || {
            let rest = self.terms.get(start..).filter(|rest| !rest.is_empty())?;
            let cut = rest.windows(2).position(|two| {
                two[1].starts_sentence || ends(self.rows[usize::from(two[0].id)].role)
            });
            let run = start..start + cut.map_or(rest.len(), |at| at + 1);
            start = run.end;
            Some(run)
        })
    }

    fn span(&self, terms: Range<usize>) -> Span {
        let first = self.terms[terms.start].token as usize;
        let next = self
            .terms
            .get(terms.end)
            .map_or(self.document.tokens().len(), |next| next.token as usize);
        self.document.span(first..next.max(self.terms[terms.end - 1].token as usize + 1))
    }

    /// Terms that only make sense together: a negator up to the opinion word that it turns round.
    #[inline(never)]
    fn negation(&self, start: usize) -> Range<usize> {
        let scope = (start + 1..self.terms.len())
            .take_while(|&term| self.judgement.is_negated(term))
            .take(4);
        let mut scope = scope.take_while(|&term| {
            !matches!(self.row(term).role, Role::Pause | Role::Contrast | Role::Conjunction)
        });
        let first =
            scope.clone().next().filter(|&term| self.terms[term].token == self.terms[start].token);
        start..scope.find(|&term| self.row(term).is_opinion()).or(first).unwrap_or(start) + 1
    }

    /// The first term from `start` on that weighs more than `faint` or is a negator.
    #[inline(never)]
    fn next_candidate(&self, start: usize, faint: f32) -> Option<usize> {
        let mut terms = self.terms[start..].iter().zip(&self.judgement.shares()[start..]);
        let skipped = terms.position(|(term, weight)| {
            (weight.abs() > faint) | (self.rows[usize::from(term.id)].role == Role::Negator)
        });
        Some(start + skipped?)
    }

    #[inline(never)]
    fn evidence(&self) -> Vec<Evidence> {
        // The bits of positive numbers sort as the numbers do, and compare faster.
        let strongest = self.judgement.shares().iter().map(|weight| weight.abs().to_bits()).max();
        let faint = FAINT * f32::from_bits(strongest.unwrap_or_default());
        let mut evidence = Vec::<Evidence>::with_capacity(self.terms.len() / 8 + 8);
        let (mut start, mut last_end) = (0, usize::MAX);
        while let Some(next) = self.next_candidate(start, faint) {
            let is_negator = self.row(next).role == Role::Negator;
            let unit = if is_negator { self.negation(next) } else { next..next + 1 };
            start = unit.end;
            let weight: f32 = unit.clone().map(|term| self.judgement.shares()[term]).sum();
            let first = self.terms[unit.start];
            if weight.abs() <= faint
                || self.document.tokens()[first.token as usize].kind == Kind::Punctuation
            {
                continue;
            }
            let (span, weight) = (self.span(unit.clone()), f64::from(weight));
            match evidence.last_mut() {
                Some(last)
                    if last.end > span.start
                        || last_end == unit.start
                            && !first.starts_sentence
                            && last.weight * weight > 0.0 =>
                {
                    (last.end, last.weight) = (span.end, last.weight + weight);
                }
                _ => evidence.push(Evidence { start: span.start, end: span.end, weight }),
            }
            last_end = unit.end;
        }
        evidence
    }
}
