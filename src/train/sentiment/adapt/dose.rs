//! How much of an update a model takes, and how its calibration and its network's share follow.

use super::base::{Base, LEVELS, STEP, Sections};
use super::update::Update;
use crate::job::ProgressReporter;
use crate::learn::newton::{self, Observation};
use crate::learn::sigmoid;
use crate::sentiment::linear::head::{Head, Margins, Pair};
use crate::sentiment::network::blend::Blend;
use crate::train::sentiment::scratch::calibrate;
use crate::{Label, Probabilities};

/// An update of picked samples must predict them by so many standard errors.
const SIGNIFICANT: f32 = 2.5;
/// How strongly the blend keeps its polarity and its neutrality.
const BLEND_INERTIA: [f64; 2] = [5.0, 20.0];

/// All that adapting changes beside the update itself.
#[derive(Clone)]
pub struct Dose {
    /// The factors of the model's own weights, for polarity and for neutrality.
    own: [f32; 2],
    /// Those of the update's.
    added: [f32; 2],
    head: Head,
    blend: Option<Blend>,
}

impl Dose {
    fn none(base: &Base) -> Self {
        let Sections { linear, network } = &base.sections;
        let blend = network.as_ref().map(|network| network.blend.clone());
        Self { own: [1.0; 2], added: [0.0; 2], head: linear.head.clone(), blend }
    }

    /// The dose that fits the samples best, if they were drawn at random.
    pub async fn free(
        base: &Base<'_>,
        update: &Update,
        learns_neutral: bool,
        reporter: &ProgressReporter,
    ) -> Self {
        let (samples, mut dose) = (base.samples, Self::none(base));
        let polar = (0..samples.len()).filter(|&at| samples[at].label != Label::Neutral);
        let observe = |at: usize| {
            let Margins { sums, size } = base.margins[at];
            Observation {
                inputs: [sums.polarity, update.held_out[at][0]]
                    .map(|sum| sum * dose.head.temperature(size)),
                target: f32::from(samples[at].label == Label::Positive),
                weight: samples[at].weight.polarity,
            }
        };
        let shares = newton::fit(&polar.map(observe).collect::<Vec<_>>(), &[1.0, 0.4], 20.0);
        dose.own[0] = shares[0].max(0.0);
        dose.added = [shares[1].max(0.0), if learns_neutral { 0.5 } else { 0.0 }];
        let margins: Vec<_> =
            (0..samples.len()).map(|at| Some(dose.margins(base, update, at))).collect();
        let head = calibrate(samples, &margins, &dose.head, [20.0, 200.0], true);
        dose.head.polarity = head.polarity;
        if learns_neutral {
            dose.head.neutrality = head.neutrality;
        }
        dose.refit_blend(base, update, learns_neutral, reporter).await;
        dose
    }

    /// The network has not learned the new domain, so it yields as far as the linear part has.
    async fn refit_blend(
        &mut self,
        base: &Base<'_>,
        update: &Update,
        learns_neutral: bool,
        reporter: &ProgressReporter,
    ) {
        let Some(mut blend) = self.blend.clone() else { return };
        let (mut polarities, mut neutralities) = (Vec::new(), Vec::new());
        for (at, sample) in base.samples.iter().enumerate() {
            if at % STEP == 0 {
                reporter.report("calibrating", at, base.samples.len()).await;
            }
            let margins = self.margins(base, update, at);
            let linear = self.head.both_log_odds(margins);
            let doubt = blend.doubt(&base.design.terms[at], linear, margins.size, 0.0);
            let Some(network) = (doubt > 0.0).then(|| base.network(at)).flatten() else { continue };
            let (joint, [of_linear, of_network]) = blend.join(linear, network, margins.size, 1.0);
            polarities.push(Observation {
                inputs: [of_linear * linear.polarity, of_network * network.polarity],
                target: f32::from(sample.label == Label::Positive),
                weight: doubt * sample.weight.polarity * f32::from(sample.label != Label::Neutral),
            });
            neutralities.push(Observation {
                inputs: [joint.neutrality, 1.0, linear.neutrality],
                target: f32::from(sample.label == Label::Neutral),
                weight: doubt * f32::from(learns_neutral),
            });
        }
        let factors = newton::fit(&polarities, &[1.0, 1.0], BLEND_INERTIA[0]);
        for shares in &mut blend.polarity.0 {
            shares.iter_mut().zip(&factors).for_each(|(share, factor)| *share *= factor.max(0.0));
        }
        let fitted = newton::fit(&neutralities, &[1.0, 0.0, 0.0], BLEND_INERTIA[1]);
        for coefficients in &mut blend.neutrality.0 {
            *coefficients = coefficients.map(|coefficient| coefficient * fitted[0]);
            (coefficients[0], coefficients[1]) =
                (coefficients[0] + fitted[1], coefficients[1] + fitted[2]);
        }
        self.blend = Some(blend);
    }

    /// The dose that leaves the model as it is and only adds polarity, if the update predicts the
    /// samples beyond the log odds that it was learned on top of. It must remove at least the
    /// share `least_explained` of their squared error, as a word of jargon does.
    pub fn additive(
        base: &Base,
        update: &Update,
        offsets: &[f32],
        least_explained: f32,
    ) -> Option<Self> {
        let dose = Self::none(base);
        let polar = base.samples.iter().enumerate().filter(|(_, one)| one.label != Label::Neutral);
        let observations: Vec<_> = polar
            .map(|(at, sample)| {
                let (_, of_linear) = dose.log_odds(base, at, base.margins[at]);
                let unit = of_linear * dose.head.temperature(base.margins[at].size);
                Observation {
                    inputs: [offsets[at], unit * update.held_out[at][0]],
                    target: f32::from(sample.label == Label::Positive),
                    weight: sample.weight.polarity,
                }
            })
            .collect();
        // Rao's score test.
        let (mut score, mut variance) = (0.0, 0.0);
        for &Observation { inputs: [offset, input], target, weight } in &observations {
            let expected = sigmoid(offset);
            score += weight * input * (target - expected);
            variance += (weight * input) * (weight * input) * expected * (1.0 - expected);
        }
        let share = newton::fit(&observations, &[1.0, 0.0], 2.0)[1];
        let error = |share: f32| -> f32 {
            let squared =
                |&Observation { inputs: [offset, input], target, weight }: &Observation<
                    [f32; 2],
                >| {
                    let error = target - sigmoid(offset + share * input);
                    weight * error * error
                };
            observations.iter().map(squared).sum()
        };
        let predicts = score > SIGNIFICANT * variance.sqrt()
            && error(share) < (1.0 - least_explained) * error(0.0);
        predicts.then_some(Self { added: [share, 0.0], ..dose })
    }

    /// A share of the way from no dose to this one.
    pub fn scaled(&self, share: f32, base: &Base) -> Self {
        let mut dose = Self::none(base);
        let step = |from: &mut [f32], to: &[f32]| {
            from.iter_mut().zip(to).for_each(|(from, to)| *from += share * (to - *from));
        };
        step(&mut dose.own, &self.own);
        step(&mut dose.added, &self.added);
        step(&mut dose.head.polarity, &self.head.polarity);
        step(dose.head.neutrality.as_flattened_mut(), self.head.neutrality.as_flattened());
        if let (Some(from), Some(to)) = (&mut dose.blend, &self.blend) {
            step(from.polarity.0.as_flattened_mut(), to.polarity.0.as_flattened());
            step(from.neutrality.0.as_flattened_mut(), to.neutrality.0.as_flattened());
        }
        dose
    }

    /// Each sample's probabilities under the update that did not see it.
    pub async fn held_out(
        &self,
        base: &Base<'_>,
        update: &Update,
        reporter: &ProgressReporter,
    ) -> Vec<Probabilities> {
        let mut all = Vec::with_capacity(base.samples.len());
        for at in 0..base.samples.len() {
            if at % STEP == 0 {
                reporter.report("validating", at, base.samples.len()).await;
            }
            let margins = self.margins(base, update, at);
            let (log_odds, _) = self.log_odds(base, at, margins);
            let is_blank = margins.is_blank();
            all.push(if is_blank { Probabilities::NEUTRAL } else { log_odds.probabilities() });
        }
        all
    }

    /// The adapted model.
    pub fn apply(self, base: Base, update: &Update) -> Sections {
        let Base { sections, mut weights, .. } = base;
        weights.blend(self.own, &update.weights, self.added);
        let linear = weights.into_section(sections.linear.vocabulary, self.head, LEVELS);
        let mut network = sections.network;
        if let (Some(network), Some(blend)) = (&mut network, self.blend) {
            network.blend = blend;
        }
        Sections { linear, network }
    }

    fn margins(&self, base: &Base, update: &Update, sample: usize) -> Margins {
        let (Margins { sums, size }, added) = (base.margins[sample], update.held_out[sample]);
        let mix = |own: f32, side: usize| own * self.own[side] + added[side] * self.added[side];
        Margins {
            sums: Pair { polarity: mix(sums.polarity, 0), neutrality: mix(sums.neutrality, 1) },
            size,
        }
    }

    /// A sample's log odds in the whole model, and the factor of the linear part's polarity in them.
    fn log_odds(&self, base: &Base, sample: usize, margins: Margins) -> (Pair<f32>, f32) {
        let linear = self.head.both_log_odds(margins);
        let joint = self.blend.as_ref().and_then(|blend| {
            let doubt = blend.doubt(&base.design.terms[sample], linear, margins.size, 0.0);
            let network = (doubt > 0.0).then(|| base.network(sample))??;
            Some(blend.join(linear, network, margins.size, doubt))
        });
        joint.map_or((linear, 1.0), |(joint, [of_linear, _])| (joint, of_linear))
    }
}
