//! Sums the weights of a text's features, clause by clause.

use super::Model;
use super::emphasis::Emphasis;
use super::features::{Clause, Gram, Sink};
use super::head::Pair;
use crate::sentiment::vocabulary::WordId;

/// How many grams wait to be looked up together.
pub const BATCH: usize = 64;

/// The summed weights of some terms. Polarity is scaled by emphasis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    pub weights: Pair<i64>,
    pub terms: u32,
}

impl Sum {
    #[inline(always)]
    pub fn add(&mut self, weights: Pair<i32>, scale: i32) {
        self.weights.polarity += i64::from(weights.polarity * scale);
        self.weights.neutrality += i64::from(weights.neutrality);
    }
}

/// The sink that only sums. It sets aside the grams that pass the filter, which takes no branch,
/// and looks them up together, so that their cache misses overlap.
pub struct Scorer<'a> {
    model: &'a Model,
    sum: Sum,
    emphasis: Emphasis,
    /// The scale of the current term, or 0 if it is not fresh.
    scale: i32,
    /// Grams, each followed by 16 bits of scale.
    waiting: &'a mut [u64; BATCH],
    count: usize,
    clauses: &'a mut Vec<(Clause, Sum)>,
}

impl Scorer<'_> {
    /// The clauses that `feed` sends to a new scorer.
    #[inline(always)]
    pub fn run(model: &Model, terms: usize, feed: impl FnOnce(&mut Scorer)) -> Vec<(Clause, Sum)> {
        let (sum, emphasis, scale, count) = Default::default();
        let (waiting, mut clauses) = (&mut [0; BATCH], Vec::with_capacity(terms / 8 + 2));
        feed(&mut Scorer { model, sum, emphasis, scale, waiting, count, clauses: &mut clauses });
        clauses
    }

    #[inline(always)]
    fn look_up(&mut self) {
        let found = sum_grams(self.model, &self.waiting[..std::mem::take(&mut self.count)]);
        self.sum.weights.polarity += found.polarity;
        self.sum.weights.neutrality += found.neutrality;
    }
}

#[inline(never)]
fn sum_grams(model: &Model, grams: &[u64]) -> Pair<i64> {
    let mut sum = Sum::default();
    for &entry in grams {
        sum.add(model.gram_weights(Gram(entry >> 16)), i32::from(entry as u16));
    }
    sum.weights
}

impl Sink for Scorer<'_> {
    #[inline(always)]
    fn term(&mut self, id: WordId, negated: bool, fresh: bool) {
        if self.count + Gram::MOST_OF_A_TERM > BATCH {
            self.look_up();
        }
        let word = &self.model.words[usize::from(id)];
        self.scale = self.emphasis.next(word.emphasis) * i32::from(fresh);
        if fresh {
            self.sum.terms += 1;
            self.sum.add(word.weights(negated), self.scale);
        }
    }

    #[inline(always)]
    fn gram(&mut self, gram: Gram, _: usize) {
        self.waiting[self.count % BATCH] = gram.0 << 16 | self.scale as u64;
        self.count += usize::from(self.model.filter.may_hold(gram.0) & (self.scale != 0));
    }

    #[inline(always)]
    fn close(&mut self, clause: Clause) {
        self.look_up();
        if self.sum.terms > 0 {
            self.clauses.push((clause, std::mem::take(&mut self.sum)));
        }
    }

    #[inline(always)]
    fn open_sentence(&mut self) {
        self.emphasis = Emphasis::default();
    }
}
