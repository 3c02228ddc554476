//! The default model of one language: the linear part, and the network where that is in doubt.

use super::corrections::{CorrectionsSection, corrected};
use super::linear::head::{Margins, Pair};
use super::linear::{LinearModel, SentimentSection, Trace};
use super::network::blend::Blend;
use super::network::{Network, NetworkSection};
use super::vocabulary::{Term, Vocabulary};
use crate::text::Document;
use crate::{Label, Pack, Probabilities, Result};
use std::cell::RefCell;
use std::ops::Range;

/// The network skips a run of this many terms that stood earlier in the text.
const REPEATED_RUN: usize = 8;

/// Gives probabilities, and each word's share of them.
#[derive(Clone, Debug)]
pub struct Model {
    linear: LinearModel,
    network: Option<Network>,
    corrections: CorrectionsSection,
}

impl Model {
    /// The model of a pack, if it has a `sentiment` section. A network that was made for another
    /// vocabulary stays out.
    pub fn of(pack: &Pack) -> Result<Option<Self>> {
        let Some(section) = pack.get::<SentimentSection>()? else { return Ok(None) };
        let network = pack.get::<NetworkSection>()?;
        let corrections = pack.get()?.unwrap_or_default();
        Ok(Some(Self { corrections, ..Self::compile(&section, network.as_ref())? }))
    }

    /// As [`Model::of`], from the sections.
    pub fn compile(section: &SentimentSection, network: Option<&NetworkSection>) -> Result<Self> {
        let linear = LinearModel::compile(section)?;
        let network = network.filter(|network| network.vocabulary == section.vocabulary.checksum());
        let rows = linear.vocabulary().rows();
        let network = network.map(|network| Network::compile(network, rows)).transpose()?;
        Ok(Self { linear, network, corrections: CorrectionsSection::default() })
    }

    /// Its words.
    pub fn vocabulary(&self) -> &Vocabulary {
        self.linear.vocabulary()
    }

    /// Its linear part.
    #[cfg(feature = "train")]
    pub fn linear(&self) -> &LinearModel {
        &self.linear
    }

    /// What the network alone says of a text of this size, if there is one.
    #[cfg(feature = "train")]
    pub fn network_log_odds(&self, terms: &[Term], size: f32) -> Option<Pair<f32>> {
        self.network.as_ref().map(|network| self.ask(network, terms, size, &mut []))
    }

    /// The label that a user gave to this very text.
    #[inline]
    pub fn correction(&self, document: &Document) -> Option<Label> {
        self.corrections.label(document)
    }

    /// Replaces what it knows of some words and phrases with strengths from -1 to 1.
    pub fn define(&mut self, words: &[(&str, f32)]) -> Result<()> {
        self.linear.define(words)?;
        if let Some(network) = &mut self.network {
            network.extend(self.linear.vocabulary().rows());
        }
        Ok(())
    }

    /// The probability of each class for a text.
    pub fn probabilities(&self, terms: &[Term]) -> Probabilities {
        self.join(terms, self.linear.margins(terms), 0.0, None)
    }

    /// [`Model::probabilities`], with each term's share.
    pub fn judge<'a>(&'a self, terms: &'a [Term]) -> Judgement<'a> {
        let trace = self.linear.trace(terms);
        let mut shares: Vec<f32> = trace.contributions().collect();
        let probabilities = self.join(terms, trace.margins(), 0.0, Some(&mut shares));
        let parts = RefCell::default();
        Judgement { model: self, terms, trace, shares, probabilities, is_corrected: false, parts }
    }

    /// The probabilities, given the linear part's sums. Its `shares` become those of both
    /// parts. [`Blend::doubt`] takes the `reluctance`.
    #[inline]
    fn join(
        &self,
        terms: &[Term],
        margins: Margins,
        reluctance: f32,
        shares: Option<&mut [f32]>,
    ) -> Probabilities {
        let Some(network) = self.network.as_ref().filter(|_| !margins.is_blank()) else {
            return self.linear.head().probabilities(margins);
        };
        let linear = self.linear.head().both_log_odds(margins);
        let doubt = network.blend.doubt(terms, linear, margins.size, reluctance);
        if doubt == 0.0 {
            return linear.probabilities();
        }
        let mut own = vec![0.0; shares.as_ref().map_or(0, |shares| shares.len())];
        let asked = self.ask(network, terms, margins.size, &mut own);
        let (joint, factors) = network.blend.join(linear, asked, margins.size, doubt);
        for (share, own) in shares.into_iter().flatten().zip(own) {
            *share = *share * factors[0] + own * factors[1];
        }
        joint.probabilities()
    }

    /// The network's log odds: a text says no more for being repeated. `shares` may be empty.
    fn ask(&self, network: &Network, terms: &[Term], size: f32, shares: &mut [f32]) -> Pair<f32> {
        let fewer = terms.len().saturating_sub(REPEATED_RUN) as u32;
        if self.linear.size_and_damping(fewer).0 < size {
            return network.log_odds(terms, shares);
        }
        let kept = self.linear.without_repeats(terms, REPEATED_RUN);
        let fresh: Vec<Term> = kept.iter().map(|&index| terms[index]).collect();
        let mut fresh_shares = vec![0.0; shares.len().min(kept.len())];
        let log_odds = network.log_odds(&fresh, &mut fresh_shares);
        kept.into_iter().zip(fresh_shares).for_each(|(index, share)| shares[index] = share);
        log_odds
    }
}

/// What a model says of a text, term by term.
#[derive(Clone, Debug)]
pub struct Judgement<'a> {
    model: &'a Model,
    terms: &'a [Term],
    trace: Trace<'a>,
    shares: Vec<f32>,
    probabilities: Probabilities,
    is_corrected: bool,
    /// The parts that have been judged, by their first terms. A sentence is often a passage too.
    parts: RefCell<Vec<(Range<usize>, Probabilities)>>,
}

impl Judgement<'_> {
    /// Follows the label that the text was given. That rests on all its terms, which share it equally.
    #[inline]
    pub fn correct(&mut self, given: Option<Label>) {
        let (own, probabilities) = (self.probabilities, corrected(self.probabilities, given));
        if probabilities != own {
            let odds = |of: Probabilities| of.positive.max(1e-9) / of.negative.max(1e-9);
            let shift = libm::logf((odds(probabilities) / odds(own)) as f32);
            self.shares.iter_mut().for_each(|share| *share += shift / self.terms.len() as f32);
            (self.probabilities, self.is_corrected) = (probabilities, true);
        }
    }

    /// The probability of each class for the whole text.
    pub fn probabilities(&self) -> Probabilities {
        self.probabilities
    }

    /// Each term's part of the text's log odds of praise against criticism.
    pub fn shares(&self) -> &[f32] {
        &self.shares
    }

    /// A term's polarity wherever it stands.
    pub fn polarity(&self, term: usize) -> f32 {
        self.trace.polarity(term)
    }

    /// Whether a term is in the scope of a negator.
    pub fn is_negated(&self, term: usize) -> bool {
        self.trace.is_negated(term)
    }

    /// The probabilities for some terms, as if they were a text of their own.
    pub fn probabilities_of(&self, terms: Range<usize>) -> Probabilities {
        if (self.model.network.is_some() || self.is_corrected) && terms.len() == self.terms.len() {
            return self.probabilities;
        }
        let mut parts = self.parts.borrow_mut();
        let place = parts.partition_point(|(part, _)| part.start < terms.start);
        if let Some((_, known)) = parts.get(place).filter(|(part, _)| *part == terms) {
            return *known;
        }
        let probabilities = self.join(terms.clone(), self.trace.margins_of(terms.clone()));
        if place == parts.len() {
            parts.push((terms, probabilities));
        }
        probabilities
    }

    /// [`Judgement::probabilities_of`], if the linear part's log odds of praise are `wanted`.
    pub fn probabilities_if(
        &self,
        terms: Range<usize>,
        wanted: impl FnOnce(f32) -> bool,
    ) -> Option<Probabilities> {
        let margins = self.trace.margins_of(terms.clone());
        wanted(self.model.linear.head().log_odds(margins)).then(|| self.join(terms, margins))
    }

    fn join(&self, terms: Range<usize>, margins: Margins) -> Probabilities {
        self.model.join(&self.terms[terms], margins, Blend::reluctance(self.terms.len()), None)
    }
}
