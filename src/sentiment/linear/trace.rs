//! Scoring that keeps each term's share, for explanations.

use super::features::{self, Clause, Gram, Sink};
use super::head::{self, Margins, Pair};
use super::{Model, Scorer, Sum};
use crate::sentiment::Probabilities;
use crate::sentiment::vocabulary::{Term, WordId};
use std::ops::Range;

/// What one term brings.
#[derive(Clone, Copy, Debug)]
struct Share {
    /// The weights of the features that end here.
    ending: Pair<i32>,
    /// Its part of the polarity of the features that cover it, fresh or not.
    local: f32,
    /// The same for fresh features; once the text is read, its part of the text's log odds.
    counted: f32,
    negated: bool,
    clause: Clause,
}

/// A text's score, term by term.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    model: &'a Model,
    shares: Vec<Share>,
    margins: Margins,
}

struct Tracer<'a> {
    scorer: Scorer<'a>,
    shares: Vec<Share>,
    /// Where each of the scorer's clauses ends.
    ends: Vec<usize>,
    clause_start: usize,
}

impl Sink for Tracer<'_> {
    #[inline(always)]
    fn term(&mut self, id: WordId, negated: bool, fresh: bool) {
        self.scorer.term(id, negated, fresh);
        let ending = self.scorer.model.word_weights(id, negated);
        let local = ending.polarity as f32;
        self.shares.push(Share {
            ending,
            local,
            counted: if fresh { local } else { 0.0 },
            negated,
            clause: Clause::Main,
        });
    }

    #[inline(always)]
    fn gram(&mut self, gram: Gram, length: usize) {
        let weights = self.scorer.model.gram_weights(gram);
        if weights == Pair::default() {
            return;
        }
        self.scorer.add(weights);
        // A feature's weight is shared among its terms within the clause, whose gate scales it.
        let from = self.shares.len().saturating_sub(length).max(self.clause_start);
        let covered = &mut self.shares[from..];
        let part = weights.polarity as f32 / covered.len() as f32;
        for share in covered.iter_mut() {
            share.local += part;
            share.counted += if self.scorer.counts == 0 { 0.0 } else { part };
        }
        if let Some(Share { ending, .. }) = covered.last_mut() {
            ending.polarity += weights.polarity;
            ending.neutrality += weights.neutrality;
        }
    }

    fn close(&mut self, clause: Clause) {
        self.scorer.close(clause);
        self.ends.resize(self.scorer.clauses.len(), self.shares.len());
        self.shares[self.clause_start..].iter_mut().for_each(|share| share.clause = clause);
        self.clause_start = self.shares.len();
    }
}

impl Model {
    /// Scores a text as [`Model::probabilities`] does, and keeps each term's share.
    pub fn trace(&self, terms: &[Term]) -> Trace<'_> {
        let scorer = Scorer { model: self, sum: Sum::default(), counts: 0, clauses: Vec::new() };
        let mut tracer = Tracer {
            scorer,
            shares: Vec::with_capacity(terms.len()),
            ends: Vec::new(),
            clause_start: 0,
        };
        features::extract(terms, self.vocabulary.rows(), &mut tracer);
        let Tracer { scorer: Scorer { clauses, .. }, mut shares, ends, .. } = tracer;
        let margins = self.combine(&clauses);
        let (size, damping) =
            Margins::size_and_damping(clauses.iter().map(|(_, sum)| sum.terms).sum());
        let mut start = 0;
        for (index, (&(clause, _), end)) in clauses.iter().zip(ends).enumerate() {
            let factor = self.gates[head::gate(clause, index, clauses.len())].polarity
                * damping
                * self.head.temperature(size);
            shares[start..end].iter_mut().for_each(|share| share.counted *= factor);
            start = end;
        }
        Trace { model: self, shares, margins }
    }
}

impl Trace<'_> {
    /// The probability of each class for the whole text.
    pub fn probabilities(&self) -> Probabilities {
        self.model.calibrate(self.margins)
    }

    /// A term's part of the text's log odds of praise against criticism.
    pub fn contribution(&self, term: usize) -> f32 {
        self.shares[term].counted
    }

    /// A term's polarity wherever it stands, on the scale of the model's undamped sums.
    pub fn polarity(&self, term: usize) -> f32 {
        self.shares[term].local * self.model.gates[0].polarity
    }

    /// Whether a term is in the scope of a negator.
    pub fn is_negated(&self, term: usize) -> bool {
        self.shares[term].negated
    }

    /// The probabilities for some terms, as if they were a text of their own.
    pub fn probabilities_of(&self, terms: Range<usize>, buffer: &mut Buffer) -> Probabilities {
        buffer.0.clear();
        for shares in self.shares[terms].chunk_by(|a, b| a.clause == b.clause) {
            let mut sum = Sum { terms: shares.len() as u32, ..Sum::default() };
            shares.iter().for_each(|share| sum.add(share.ending));
            buffer.0.push((shares[0].clause, sum));
        }
        // A lone clause has nothing to be weighed against, unless it is a question or a supposition.
        if let [(clause @ (Clause::BeforeContrast | Clause::AfterContrast | Clause::Conceded), _)] =
            &mut buffer.0[..]
        {
            *clause = Clause::Main;
        }
        self.model.calibrate(self.model.combine(&buffer.0))
    }
}

/// Memory that [`Trace::probabilities_of`] reuses.
#[derive(Debug, Default)]
pub struct Buffer(Vec<(Clause, Sum)>);
