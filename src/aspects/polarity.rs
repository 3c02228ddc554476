//! Judges an aspect term by the opinions around it: neutral (class 0), positive (1) or negative (2).

use super::models::AspectModels;
use super::view::{Joints, View};
use super::weights::Sink;
use crate::syntax::Tag;
use crate::text::Key;
use crate::{Label, Probabilities};
use std::ops::Range;

/// The template of a lemma near the term.
pub const NEARBY: Key = Key::of("near");
/// The template of the term's last lemma.
pub const TERM: Key = Key::of("term");

/// How many words on each side of a term are read.
const REACH: usize = 24;
/// How many of them count by their lemmas, and not only by their polarity.
const NEAR: usize = 8;
/// The term's own clause, the next one, those beyond, and whatever lies past a contrast.
const ZONES: usize = 4;

/// The share of a term's log odds that comes straight from its passage.
const PASSAGE: f32 = 0.45;

/// The log odds of praise, and of criticism, against neither.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds([f32; 2]);

impl Odds {
    pub(super) fn of(Probabilities { positive, negative, neutral }: Probabilities) -> Self {
        Self([positive, negative].map(|side| libm::logf(((side + 1e-3) / (neutral + 1e-3)) as f32)))
    }

    /// The log odds of praise against criticism.
    pub(super) fn leaning(self) -> f32 {
        self.0[0] - self.0[1]
    }

    pub(super) fn opposite(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    /// The odds with some added to those of praise against criticism.
    pub(super) fn leaned(self, log_odds: f32) -> Self {
        Self([self.0[0] + log_odds / 2.0, self.0[1] - log_odds / 2.0])
    }

    /// The odds with praise made likelier than both other classes or, below zero, criticism.
    pub(super) fn pushed(self, log_odds: f32) -> Self {
        Self([self.0[0] + above_zero(log_odds), self.0[1] + above_zero(-log_odds)])
    }

    pub(super) fn probabilities(self) -> Probabilities {
        let [positive, negative] =
            self.0.map(|odds| f64::from(libm::expf(odds.clamp(-80.0, 30.0))));
        let neutral = 1.0 / (1.0 + positive + negative);
        Probabilities { positive: positive * neutral, negative: negative * neutral, neutral }
    }
}

/// The praise and the criticism in some words.
#[derive(Clone, Copy, Default)]
struct Opinion {
    praise: f32,
    criticism: f32,
}

impl Opinion {
    fn add(&mut self, weight: f32) {
        self.praise += above_zero(weight);
        self.criticism += above_zero(-weight);
    }
}

/// A number's positive part. In wasm, `f32::max` is a call.
#[inline(always)]
fn above_zero(number: f32) -> f32 {
    (number + number.abs()) * 0.5
}

/// A sum of polarities, brought between -1 and 1.
fn squashed(sum: f32) -> f32 {
    sum / (3.0 + sum.abs())
}

/// Gives the features of one term, whose passage has the given odds.
#[inline(always)]
pub fn describe(
    view: &View,
    joints: &Joints,
    term: Range<usize>,
    passage: Odds,
    sink: &mut impl Sink,
) {
    let last = term.end - 1;
    let (mut zones, mut strongest) = ([[Opinion::default(); ZONES]; 2], 0.0f32);
    let mut nearby = Opinion::default();
    for (side, zones) in zones.iter_mut().enumerate() {
        let (edge, direction) = if side == 0 { (term.start, -1) } else { (last, 1) };
        let (mut zone, mut cost, mut has_words) = (0, 0.0, false);
        for distance in 1..=REACH {
            let index = edge.wrapping_add_signed(direction * distance as isize);
            let Some(word) = view.words.get(index) else { break };
            if !word.tag.is_content() && joints.pauses.contains(&word.lemma) {
                // The commas of a list of nouns part no clauses.
                zone += usize::from(zone < 2 && (has_words || side == 0));
                (cost, has_words) = (cost + 2.0, false);
                continue;
            }
            if word.is_stop && joints.contrasts.contains(&word.lemma) {
                (zone, cost) = (ZONES - 1, cost + 10.0);
                continue;
            }
            has_words |= !word.tag.is_noun() && word.tag != Tag::Determiner;
            let (weight, closeness) = (view.weight(index), 5.0 / (5.0 + cost));
            cost += if word.is_stop { 0.5 } else { 1.0 };
            zones[zone].add(weight);
            nearby.add(weight * closeness * closeness);
            if (weight * closeness).abs() > strongest.abs() {
                strongest = weight * closeness;
            }
            if distance <= NEAR && zone < 2 {
                sink.add(NEARBY.then(word.lemma), closeness * closeness);
            }
        }
    }
    let own: f32 = term.clone().map(|word| view.weight(word)).sum();
    let clause = zones.iter().map(|side| side[0].praise - side[0].criticism).sum::<f32>() + own;
    let silence = 1.0 - squashed(clause).abs();
    let mut measure = 0;
    let mut add = |value: f32| {
        measure += 1;
        sink.add(Key::of("measure").then(Key(measure)), value);
    };
    for (zone, opinion) in zones.iter().flat_map(|side| side.iter().enumerate()) {
        let share = if zone == 0 { 1.0 } else { silence };
        add(squashed(opinion.praise) * share);
        add(squashed(opinion.criticism) * share);
    }
    let verdict = passage.probabilities();
    let score = verdict.score() as f32;
    for signed in [own, clause, strongest, nearby.praise - nearby.criticism]
        .map(squashed)
        .into_iter()
        .chain([score, score * silence])
    {
        add(above_zero(signed));
        add(-above_zero(-signed));
    }
    add(squashed(nearby.praise));
    add(squashed(nearby.criticism));
    add(f32::from(verdict.label() == Label::Neutral));
    add(squashed(view.words.len() as f32 / 6.0));
    passage.0.into_iter().for_each(|odds| add(odds / 4.0));
    sink.add(TERM.then(view.words[last].lemma), 1.0);
    let mut add = |template: Key, value: Key| sink.add(template.then(value), 1.0);
    let (before, after) = (view.lemma(term.start, -1), view.lemma(last, 1));
    add(Key::of("before"), before);
    add(Key::of("after"), after);
    add(Key::of("two before"), view.lemma(term.start, -2).then(before));
    add(Key::of("two after"), after.then(view.lemma(last, 2)));
    add(Key::of("tags"), Key(view.tag(term.start, -1) | view.tag(last, 1) << 8));
}

/// The odds for a term, given those of its passage.
#[inline(never)]
pub(super) fn judge(models: &AspectModels, view: &View, term: Range<usize>, passage: Odds) -> Odds {
    let mut sum = models.polarity.sum();
    describe(view, &models.joints, term, passage, &mut sum);
    let odds = models.polarity.log_odds(&mut sum);
    let steps = &models.polarity.transitions;
    let odds = [0, 1, 2].map(|class| odds[class] + steps[0][class] + steps[class][0]);
    Odds(
        [0, 1].map(|side| (1.0 - PASSAGE) * (odds[side + 1] - odds[0]) + PASSAGE * passage.0[side]),
    )
}
