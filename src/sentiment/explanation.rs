//! A verdict with its reasons: the sentences, and the words that moved the model.

use super::linear::{Buffer, Trace};
use super::vocabulary::{Role, Row, Term};
use super::{Label, Verdict};
use crate::Language;
use crate::text::{Document, Kind, Span, to_utf16};
use serde::Serialize;
use std::ops::Range;

/// A clause is clear praise or criticism from this probability on.
const CLEAR: f64 = 0.7;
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

/// Reads a trace as an explanation.
pub(super) struct Explainer<'a> {
    pub document: &'a Document<'a>,
    pub terms: &'a [Term],
    pub rows: &'a [Row],
    pub trace: &'a Trace<'a>,
}

impl Explainer<'_> {
    pub fn explain(&self, language: Language) -> Explanation {
        let mut buffer = Buffer::default();
        let sentences = self.runs(|_| false).map(|terms| {
            let probabilities = self.trace.probabilities_of(terms.clone(), &mut buffer);
            let Span { start, end } = self.span(terms);
            Sentence { start, end, label: probabilities.label(), score: probabilities.score() }
        });
        let sentences = sentences.collect();
        let (mut praises, mut criticizes) = (false, false);
        let mixed = self.runs(|role| matches!(role, Role::Pause | Role::Contrast)).any(|terms| {
            // The comma or "but" belongs to neither side.
            let end = terms.end - usize::from(self.row(terms.end - 1).role == Role::Contrast);
            let probabilities = self.trace.probabilities_of(terms.start..end, &mut buffer);
            praises |= probabilities.positive >= CLEAR;
            criticizes |= probabilities.negative >= CLEAR;
            praises && criticizes
        });
        Explanation {
            verdict: Verdict::new(self.trace.probabilities(), language),
            mixed,
            sentences,
            evidence: self.evidence(),
        }
    }

    fn row(&self, term: usize) -> Row {
        self.rows[usize::from(self.terms[term].id)]
    }

    /// The terms, cut at each sentence and after each term whose role `ends` a run.
    fn runs(&self, ends: impl Fn(Role) -> bool) -> impl Iterator<Item = Range<usize>> {
        let runs = self.terms.chunk_by(move |term, next| {
            !next.starts_sentence && !ends(self.rows[usize::from(term.id)].role)
        });
        runs.scan(0, |start, run| {
            *start += run.len();
            Some(*start - run.len()..*start)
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
    fn unit(&self, start: usize) -> Range<usize> {
        if self.row(start).role != Role::Negator {
            return start..start + 1;
        }
        let scope =
            (start + 1..self.terms.len()).take_while(|&term| self.trace.is_negated(term)).take(4);
        let mut scope = scope.take_while(|&term| {
            !matches!(self.row(term).role, Role::Pause | Role::Contrast | Role::Conjunction)
        });
        let first =
            scope.clone().next().filter(|&term| self.terms[term].token == self.terms[start].token);
        start..scope.find(|&term| self.row(term).is_opinion()).or(first).unwrap_or(start) + 1
    }

    fn evidence(&self) -> Vec<Evidence> {
        let strongest = (0..self.terms.len())
            .map(|term| self.trace.contribution(term).abs())
            .fold(0.0, f32::max);
        let (mut evidence, mut start, mut last_end) = (Vec::<Evidence>::new(), 0, usize::MAX);
        while start < self.terms.len() {
            let unit = self.unit(start);
            start = unit.end;
            let weight: f32 = unit.clone().map(|term| self.trace.contribution(term)).sum();
            let first = self.terms[unit.start];
            if weight.abs() <= FAINT * strongest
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
