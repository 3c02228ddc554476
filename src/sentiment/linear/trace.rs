//! Scoring that keeps each term's share, for explanations.

use super::Model;
use super::emphasis::{Emphasis, PLAIN};
use super::features::{self, Clause, Gram, Sink};
use super::head::{self, Margins, Pair};
use super::scorer::{BATCH, Sum};
use crate::sentiment::Probabilities;
use crate::sentiment::vocabulary::{Term, WordId};
use std::ops::Range;

/// What one term brings.
#[derive(Clone, Copy, Debug)]
struct Share {
    /// The weights of the features that end here.
    ending: Pair<i32>,
    /// The scale that emphasis gives them.
    scale: i32,
    /// Its part of the polarity of the features that cover it, fresh or not.
    local: f32,
    /// The same for fresh features; once the text is read, its part of the text's log odds.
    counted: f32,
    negated: bool,
    fresh: bool,
    clause: Clause,
}

/// A text's score, term by term.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    model: &'a Model,
    shares: Vec<Share>,
    margins: Margins,
}

/// The sink that keeps shares. Like the scorer, it looks grams up together.
struct Tracer<'a> {
    model: &'a Model,
    emphasis: Emphasis,
    shares: Vec<Share>,
    /// Grams of the current clause that passed the filter, with the terms that they cover.
    waiting: [(Gram, u32, u32); BATCH],
    count: usize,
    clauses: Vec<(Clause, Sum)>,
    /// Where each of those clauses ends.
    ends: Vec<usize>,
    clause_start: usize,
}

impl Tracer<'_> {
    /// A gram's weight is shared among its terms within the clause, whose gate scales it.
    #[inline(never)]
    fn look_up(&mut self) {
        for &(gram, end, length) in &self.waiting[..std::mem::take(&mut self.count)] {
            let weights = self.model.gram_weights(gram);
            let from = (end.saturating_sub(length) as usize).max(self.clause_start);
            let covered = &mut self.shares[from..end as usize];
            let part = weights.polarity as f32 / covered.len() as f32;
            let Some(Share { ending, scale, fresh, .. }) = covered.last_mut() else { continue };
            ending.polarity += weights.polarity;
            ending.neutrality += weights.neutrality;
            let counted = part * (*scale * i32::from(*fresh)) as f32;
            for share in covered {
                (share.local, share.counted) = (share.local + part, share.counted + counted);
            }
        }
    }
}

impl Sink for Tracer<'_> {
    #[inline(always)]
    fn term(&mut self, id: WordId, negated: bool, fresh: bool) {
        if self.count + Gram::MOST_OF_A_TERM > BATCH {
            self.look_up();
        }
        let word = &self.model.words[usize::from(id)];
        let (ending, scale) = (word.weights(negated), self.emphasis.next(word.emphasis));
        let (local, counted) =
            (ending.polarity as f32, (ending.polarity * scale * i32::from(fresh)) as f32);
        let clause = Clause::Main;
        self.shares.push(Share { ending, scale, local, counted, negated, fresh, clause });
    }

    #[inline(always)]
    fn gram(&mut self, gram: Gram, length: usize) {
        self.waiting[self.count % BATCH] = (gram, self.shares.len() as u32, length as u32);
        self.count += usize::from(self.model.filter.may_hold(gram.0));
    }

    fn close(&mut self, clause: Clause) {
        self.look_up();
        let mut sum = Sum::default();
        for share in &mut self.shares[self.clause_start..] {
            share.clause = clause;
            if share.fresh {
                sum.terms += 1;
                sum.add(share.ending, share.scale);
            }
        }
        self.clause_start = self.shares.len();
        if sum.terms > 0 {
            self.clauses.push((clause, sum));
            self.ends.push(self.shares.len());
        }
    }

    fn open_sentence(&mut self) {
        self.emphasis = Emphasis::default();
    }
}

impl Model {
    /// Scores a text as [`Model::probabilities`] does, and keeps each term's share.
    pub fn trace(&self, terms: &[Term]) -> Trace<'_> {
        let mut tracer = Tracer {
            model: self,
            emphasis: Emphasis::default(),
            shares: Vec::with_capacity(terms.len()),
            waiting: [(Gram(0), 0, 0); BATCH],
            count: 0,
            clauses: Vec::with_capacity(terms.len() / 8 + 2),
            ends: Vec::with_capacity(terms.len() / 8 + 2),
            clause_start: 0,
        };
        features::extract(terms, self.vocabulary.rows(), &mut tracer);
        let Tracer { clauses, mut shares, ends, .. } = tracer;
        let margins = self.combine(&clauses);
        let (size, damping) =
            Margins::size_and_damping(clauses.iter().map(|(_, sum)| sum.terms).sum());
        let unit = damping / PLAIN as f32 * self.head.temperature(size);
        let mut start = 0;
        for (index, (&(clause, _), end)) in clauses.iter().zip(ends).enumerate() {
            let factor = self.gates[head::gate(clause, index, clauses.len())].polarity * unit;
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
            shares.iter().for_each(|share| sum.add(share.ending, share.scale));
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
