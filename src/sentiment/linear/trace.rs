//! Scoring that keeps each term's share, for explanations.

use super::LinearModel;
use super::emphasis::PLAIN;
use super::features::{Clause, Place};
use super::head::{self, Margins, Pair};
use super::scorer::{Ending, Sum};
use super::workspace::{self, Workspace};
use crate::sentiment::vocabulary::Term;
use std::ops::Range;

/// What one term brings.
#[derive(Clone, Copy, Debug, Default)]
struct Share {
    /// The weights of the features that end here, with polarity scaled by emphasis.
    ending: Pair<i32>,
    /// What a brief text adds to that polarity.
    brief: i32,
    /// Its part of the polarity of the features that cover it, fresh or not.
    local: f32,
    /// Its part of the text's log odds.
    counted: f32,
    negated: bool,
    clause: Clause,
}

/// A text's score, term by term.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    model: &'a LinearModel,
    shares: Vec<Share>,
    margins: Margins,
}

impl LinearModel {
    /// Scores a text as [`LinearModel::margins`] does, and keeps each term's share.
    pub fn trace(&self, terms: &[Term]) -> Trace<'_> {
        workspace::with(terms.len(), |Workspace { features, scores }| {
            features.extract(terms, self.vocabulary.rows());
            scores.weigh(self, terms, features);
            let margins = self.combine(&scores.clauses);
            let fresh = scores.clauses.iter().map(|(_, sum)| sum.terms).sum();
            let ((size, damping), brevity) =
                (self.size_and_damping(fresh), Margins::brevity(fresh));
            let unit = damping / PLAIN as f32 * self.head.temperature(size);
            let mut shares = vec![Share::default(); terms.len()];
            let (mut start, mut counted) = (0, 0);
            for run in features.runs() {
                let range = start..run.end as usize;
                start = range.end;
                let (places, endings) =
                    (&features.places()[range.clone()], &scores.endings[range.clone()]);
                let gate = self.gates[head::gate(run.clause(), counted, scores.clauses.len())];
                let fresh = places.iter().filter(|place| place.is_fresh()).count() as u32;
                let factor = gate.polarity * unit * head::clause_damping(fresh);
                share_out(places, endings, run.clause(), factor, brevity, &mut shares[range]);
                counted += usize::from(fresh > 0);
            }
            Trace { model: self, shares, margins }
        })
    }
}

/// Shares each gram's weight equally among its terms within one clause, whose `factor` makes log odds of it.
#[inline(never)]
fn share_out(
    places: &[Place],
    endings: &[Ending],
    clause: Clause,
    factor: f32,
    brevity: f32,
    shares: &mut [Share],
) {
    /// Each term's part of a pair and of a triple that end at the first, second and any later term.
    const PARTS: [[f32; 2]; 3] = [[1.0, 1.0], [0.5, 0.5], [0.5, 1.0 / 3.0]];
    // What later grams leave to this term and to the one before it.
    let (mut local, mut counted) = ([0.0; 2], [0.0; 2]);
    for (index, ((place, ending), share)) in
        places.iter().zip(endings).zip(shares).enumerate().rev()
    {
        let ([_, one, two, three], parts) = (ending.sums, PARTS[index.min(2)]);
        let far = three as f32 * parts[1];
        let near = two as f32 * parts[0] + far;
        let own = one as f32 + near;
        let scale = f32::from(ending.scale * i16::from(ending.is_fresh)) * factor;
        *share = Share {
            ending: ending.weights(),
            brief: ending.scaled_brief(),
            local: own + f32::from(ending.brief) + local[0],
            counted: (own + brevity * f32::from(ending.brief)) * scale + counted[0],
            negated: place.is_negated(),
            clause,
        };
        local = [local[1] + near, far];
        counted = [counted[1] + near * scale, far * scale];
    }
}

impl Trace<'_> {
    /// The whole text's damped sums.
    pub fn margins(&self) -> Margins {
        self.margins
    }

    /// A term's part of the text's log odds of praise against criticism.
    pub fn contribution(&self, term: usize) -> f32 {
        self.shares[term].counted
    }

    /// The contribution of each term.
    pub fn contributions(&self) -> impl Iterator<Item = f32> {
        self.shares.iter().map(|share| share.counted)
    }

    /// A term's polarity wherever it stands, on the scale of the model's undamped sums.
    pub fn polarity(&self, term: usize) -> f32 {
        self.shares[term].local * self.model.gates[0].polarity
    }

    /// Whether a term is in the scope of a negator.
    pub fn is_negated(&self, term: usize) -> bool {
        self.shares[term].negated
    }

    /// The damped sums of some terms, as if they were a text of their own.
    #[inline(never)]
    pub fn margins_of(&self, terms: Range<usize>) -> Margins {
        let mut rest = &self.shares[terms];
        self.model.combine_gated((0..).map_while(|index| {
            let (mut clause, mut sum) = (rest.first()?.clause, Sum::default());
            let run = rest.iter().take_while(|share| share.clause == clause);
            run.for_each(|share| sum.add(share.ending, share.brief));
            rest = &rest[sum.terms as usize..];
            // A lone clause has nothing to be weighed against, unless it is a question or a supposition.
            if index == 0 && rest.is_empty() && !matches!(clause, Clause::Asked | Clause::Supposed)
            {
                clause = Clause::Main;
            }
            let known_count = index + 1 + usize::from(!rest.is_empty());
            Some((head::gate(clause, index, known_count), sum))
        }))
    }
}
