//! Fits the regressions that join the network with the linear model.

use super::course::Lesson;
use opinio::Label;
use opinio::internal::learn::newton::{self, Observation};
use opinio::internal::learn::sigmoid;
use opinio::internal::sentiment::linear::head::{KNOTS, Pair, knots};
use opinio::internal::sentiment::network::blend::{Blend, BySize, DOUBT_UNIT, RAMP};
use opinio::internal::sentiment::vocabulary::Term;
use std::collections::BTreeMap;

/// So many of the commonest words have a doubt of their own.
const DOUBTED_WORDS: usize = 3000;

/// What a recipe chooses, for each knot of size.
#[derive(Clone, Copy, Debug)]
pub struct Balance {
    /// The network's share of the polarity. It is not fitted, since the network has seen texts of
    /// the held-out domains and would be trusted too far.
    pub share: [f32; KNOTS],
    /// The least chance of changing the verdict for which the network is asked. A short text costs little to ask about.
    pub least_chance: [f32; KNOTS],
}

/// What both parts say of a lesson.
pub struct Opinions<'a> {
    /// The lesson.
    pub lesson: &'a Lesson,
    /// Its terms.
    pub terms: Vec<Term>,
    /// Its size.
    pub size: f32,
    /// The linear model's log odds.
    pub linear: Pair<f32>,
    /// The network's.
    pub network: Pair<f32>,
}

/// A blend that always takes the mean of both parts.
pub fn unfitted() -> Blend {
    Blend {
        polarity: BySize([[0.5; 2]; KNOTS]),
        neutrality: BySize([[0.0, 0.5, 0.5, 0.0]; KNOTS]),
        doubt: BySize([[1.0, 0.0, 0.0, 0.0, 0.0]; KNOTS]),
        word_doubts: Default::default(),
    }
}

/// A logistic regression at each knot, over sizes, inputs, targets and weights.
fn regress<const N: usize>(
    cases: impl Iterator<Item = (f32, [f32; N], f32, f32)>,
    prior: [f32; N],
    strength: f64,
) -> BySize<[f32; N]> {
    let observation = |(size, own, target, weight): (f32, [f32; N], f32, f32)| {
        let (mut inputs, (below, shares)) = ([[0.0; N]; KNOTS], knots(size));
        inputs[below..below + 2]
            .copy_from_slice(&shares.map(|share| own.map(|input| input * share)));
        Observation { inputs: inputs.concat(), target, weight }
    };
    let fitted =
        newton::fit(&cases.map(observation).collect::<Vec<_>>(), &prior.repeat(KNOTS), strength);
    BySize(std::array::from_fn(|knot| fitted.as_chunks().0[knot]))
}

/// The blend for some opinions. Only the lessons that the network did not learn from calibrate it.
pub fn fit(opinions: &[Opinions], balance: Balance) -> Blend {
    let held_out = || opinions.iter().filter(|opinion| opinion.lesson.rate == 0.0);
    let shares = BySize(balance.share.map(|share| [1.0 - share, share]));
    let polar = held_out().filter(|opinion| opinion.lesson.chances.neutrality < 0.5);
    let temperatures = regress(
        polar.map(|Opinions { lesson, size, linear, network, .. }| {
            let mean = shares.apply(*size, [linear.polarity, network.polarity]);
            (*size, [mean], lesson.chances.polarity.round(), lesson.weight.polarity)
        }),
        [1.0],
        300.0,
    );
    let mut blend = unfitted();
    blend.polarity.0 =
        std::array::from_fn(|knot| shares.0[knot].map(|share| share * temperatures.0[knot][0]));
    blend.neutrality = regress(
        held_out().map(|opinion @ &Opinions { lesson, size, linear, network, .. }| {
            let inputs =
                Blend::neutrality_inputs(linear, network, joint(&blend, opinion, 1.0).polarity);
            (size, inputs, lesson.chances.neutrality, lesson.weight.neutrality)
        }),
        [0.0, 0.3, 0.7, 0.0],
        60.0,
    );
    let changes: Vec<f32> = opinions.iter().map(|opinion| change(&blend, opinion)).collect();
    blend.word_doubts = word_doubts(&blend, opinions, &changes).into();
    let cases =
        opinions.iter().zip(changes).map(|(Opinions { terms, linear, size, .. }, change)| {
            (*size, blend.doubt_inputs(terms, *linear, *size), change, 1.0)
        });
    blend.doubt = regress(cases, [0.0, -0.3, -0.2, -0.5, 1.0], 50.0);
    for (coefficients, chance) in blend.doubt.0.iter_mut().zip(balance.least_chance) {
        coefficients[0] += RAMP / 2.0 - libm::logf(chance / (1.0 - chance));
    }
    blend
}

fn joint(blend: &Blend, opinion: &Opinions, doubt: f32) -> Pair<f32> {
    blend.join(opinion.linear, opinion.network, opinion.size, doubt).0
}

/// How much the network changes a verdict: wholly by turning its sign, and less on the edge of neutral.
fn change(blend: &Blend, opinion: &Opinions) -> f32 {
    let (alone, both) = (opinion.linear, joint(blend, opinion, 1.0));
    let turns = (alone.polarity > 0.0) != (both.polarity > 0.0);
    match (turns, alone.probabilities().label() != both.probabilities().label()) {
        (true, true) => 1.0,
        (true, false) => 0.6,
        (false, true) => 0.25,
        (false, false) => 0.0,
    }
}

/// Each common word's part in the chance of a change, as signed bytes, by AdaGrad.
fn word_doubts(blend: &Blend, opinions: &[Opinions], changes: &[f32]) -> Vec<u8> {
    let inputs = |opinion: &Opinions| blend.doubt_inputs(&[], opinion.linear, opinion.size);
    let cases = opinions
        .iter()
        .zip(changes)
        .map(|(opinion, &change)| (opinion.size, inputs(opinion), change, 1.0));
    let without_words = regress(cases, [0.0; 5], 50.0);
    let (mut doubts, mut squares) = (vec![0.0_f32; DOUBTED_WORDS], vec![0.3_f32; DOUBTED_WORDS]);
    let mut order: Vec<usize> = (0..opinions.len()).cycle().take(2 * opinions.len()).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut order);
    for (opinion, change) in order.into_iter().map(|at| (&opinions[at], changes[at])) {
        let ids = || {
            opinion.terms.iter().map(|term| usize::from(term.id)).filter(|&id| id < DOUBTED_WORDS)
        };
        let unit = Blend::doubt_per_word(opinion.terms.len(), opinion.size);
        let words = unit * ids().map(|id| doubts[id]).sum::<f32>();
        let slope =
            unit * (sigmoid(without_words.apply(opinion.size, inputs(opinion)) + words) - change);
        for id in ids() {
            squares[id] += slope * slope;
            doubts[id] -= 0.5 * slope / squares[id].sqrt();
        }
    }
    doubts.into_iter().map(|doubt| (doubt * DOUBT_UNIT).round() as i8 as u8).collect()
}

/// Prints, for each source's held-out lessons, the figures by which settings are to be chosen.
pub fn report(blend: &Blend, opinions: &[Opinions]) {
    let mut sources = BTreeMap::<&str, Vec<&Opinions>>::new();
    for opinion in opinions.iter().filter(|opinion| opinion.lesson.rate == 0.0) {
        sources.entry(&opinion.lesson.source).or_default().push(opinion);
    }
    eprintln!(
        "  held out: balanced sign accuracy (mean recall of the labels) of the linear part, the network, both, and both where asked"
    );
    for (source, opinions) in sources {
        let doubt =
            |opinion: &Opinions| blend.doubt(&opinion.terms, opinion.linear, opinion.size, 0.0);
        let figures = |log_odds: &dyn Fn(&Opinions) -> Pair<f32>| {
            let recall = |label: Label, right: &dyn Fn(Pair<f32>) -> bool| {
                let own: Vec<_> =
                    opinions.iter().filter(|opinion| opinion.lesson.label() == label).collect();
                let right = own.iter().filter(|opinion| right(log_odds(opinion))).count();
                (!own.is_empty()).then(|| 100.0 * right as f64 / own.len() as f64)
            };
            let labels = [Label::Positive, Label::Negative, Label::Neutral];
            let signs = labels[..2].iter().filter_map(|&side| {
                recall(side, &|odds| (odds.polarity > 0.0) == (side == Label::Positive))
            });
            let labels = labels
                .iter()
                .filter_map(|&label| recall(label, &|odds| odds.probabilities().label() == label));
            format!("{:5.1} ({:4.1})", crate::mean(signs), crate::mean(labels))
        };
        let words = |asked_only: bool| -> usize {
            opinions
                .iter()
                .filter(|opinion| !asked_only || doubt(opinion) > 0.0)
                .map(|opinion| opinion.terms.len())
                .sum()
        };
        eprintln!(
            "  {source:<22}{:>6} {} {} {} {}  {}% of words asked",
            opinions.len(),
            figures(&|opinion| opinion.linear),
            figures(&|opinion| opinion.network),
            figures(&|opinion| joint(blend, opinion, 1.0)),
            figures(&|opinion| joint(blend, opinion, doubt(opinion))),
            100 * words(true) / words(false).max(1),
        );
    }
}
