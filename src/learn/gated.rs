//! Sparse logistic regression in which learned gates scale runs of features.
//!
//! Eight models are fitted at once, one in each SIMD lane: two targets, each on all the examples
//! and without each of three folds. Fetching a feature's weights from memory is the whole cost of
//! a step, so cross-validation comes free.

use super::sigmoid::sigmoid;
use crate::job::ProgressReporter;
use std::ops::Range;
use wide::f32x8;

/// How many folds are held out in turn. An example in fold `FOLDS` is never held out.
pub const FOLDS: usize = 3;

/// How many features are visited between two reports of progress.
const STEP: usize = 1 << 19;
/// How often each target is thought to be wrong.
const NOISE: [f32; 2] = [0.05, 1e-9];
/// A feature that occurs more often than this learns more slowly.
const COMMON: f32 = 3000.0;
/// A feature is worth its weight times this power of its count.
const REACH: f32 = 0.45;
/// What a weight for the second target is worth against one for the first.
const SECOND_WORTH: f32 = 0.3;

/// Features that share a gate.
#[derive(Clone, Debug)]
pub struct GatedRun {
    /// Its part of [`GatedData::features`].
    pub features: Range<usize>,
    /// Its gate.
    pub gate: usize,
    /// What its features are multiplied by, for each target.
    pub factors: [f32; 2],
}

/// One example, with two targets.
#[derive(Clone, Debug)]
pub struct Instance {
    /// Its part of [`GatedData::runs`].
    pub runs: Range<usize>,
    /// The value of each of its features.
    pub value: f32,
    /// Each target, from 0 to 1.
    pub targets: [f32; 2],
    /// How much each target counts.
    pub weights: [f32; 2],
    /// The log odds with which each prediction starts.
    pub offsets: [f32; 2],
    /// The fold that holds it out.
    pub fold: usize,
}

/// Examples, stored flat.
#[derive(Clone, Debug, Default)]
pub struct GatedData {
    /// The features of all the runs.
    pub features: Vec<u32>,
    /// The runs of all the examples.
    pub runs: Vec<GatedRun>,
    /// The examples.
    pub instances: Vec<Instance>,
}

/// How to fit.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// Passes over the examples.
    pub epochs: usize,
    /// The first step size; it falls to zero.
    pub rate: f32,
    /// The first step size of the gates.
    pub gate_rate: f32,
    /// The share of features that each step ignores, so that no model leans on a few.
    pub dropout: f32,
    /// The count that is added to each class of a feature, for its ratio.
    pub smoothing: f32,
    /// What is added to each log ratio, so that a feature that leans to neither class still learns.
    pub floor: f32,
    /// The seed of the order and of the dropout.
    pub seed: u64,
}

/// A feature's weights and step sizes: one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Parameters {
    weight: f32x8,
    rate: f32x8,
}

/// The eight models.
#[derive(Clone, Debug)]
pub struct Gated {
    cells: Vec<Parameters>,
    gates: Vec<f32x8>,
    /// How often each feature occurs, by the weights of the examples.
    mass: Vec<f32>,
}

fn spread([first, second]: [f32; 2]) -> f32x8 {
    f32x8::from([first, first, first, first, second, second, second, second])
}

/// The SIMD library's own `exp` and `ln` round differently from one processor to the next.
fn each_lane(lanes: f32x8, function: impl Fn(f32) -> f32) -> f32x8 {
    lanes.to_array().map(function).into()
}

fn pick(lanes: f32x8, fold: usize) -> [f32; 2] {
    let lanes = lanes.to_array();
    [lanes[fold], lanes[FOLDS + 1 + fold]]
}

impl Instance {
    /// Its weights, with zero in the lanes that hold it out.
    fn lane_weights(&self) -> f32x8 {
        let mut lanes = spread(self.weights).to_array();
        if self.fold < FOLDS {
            (lanes[self.fold], lanes[FOLDS + 1 + self.fold]) = (0.0, 0.0);
        }
        lanes.into()
    }
}

impl GatedData {
    fn features_of(&self, instance: &Instance) -> &[u32] {
        let runs = &self.runs[instance.runs.clone()];
        runs.first()
            .zip(runs.last())
            .map_or(&[], |(first, last)| &self.features[first.features.start..last.features.end])
    }
}

impl Gated {
    /// Untrained models. A feature learns the faster, the more its naive Bayes log-count ratio
    /// sets the classes apart (Wang and Manning 2012), and the rarer it is.
    pub async fn new(
        data: &GatedData,
        dimension: usize,
        gates: &[[f32; 2]],
        schedule: Schedule,
        reporter: &ProgressReporter,
    ) -> Self {
        // Until the rates are set, a cell counts its feature in each class.
        let mut cells = vec![Parameters::default(); dimension];
        let (mut for_total, mut against_total, mut visited) =
            (f32x8::splat(1e-3), f32x8::splat(1e-3), 0);
        for (index, instance) in data.instances.iter().enumerate() {
            let (weights, targets, features) =
                (instance.lane_weights(), spread(instance.targets), data.features_of(instance));
            let (pro, contra) = (weights * targets, weights * (f32x8::ONE - targets));
            for &feature in features {
                let cell = &mut cells[feature as usize];
                (cell.weight, cell.rate) = (cell.weight + pro, cell.rate + contra);
            }
            for_total += pro * features.len() as f32;
            against_total += contra * features.len() as f32;
            visited += features.len();
            if visited > STEP {
                visited = 0;
                reporter.report("counting", index, data.instances.len()).await;
            }
        }
        let share = for_total / (for_total + against_total);
        let mass = cells
            .iter()
            .map(|cell| pick(cell.weight + cell.rate, FOLDS).into_iter().fold(0.0, f32::max))
            .collect();
        let Schedule { smoothing, floor, .. } = schedule;
        for cell in &mut cells {
            let ratio =
                (cell.weight / share + smoothing) / (cell.rate / (f32x8::ONE - share) + smoothing);
            let scale = each_lane(ratio, libm::logf).abs() + floor;
            let rate = scale * scale / (f32x8::ONE + (cell.weight + cell.rate) / COMMON).sqrt();
            *cell = Parameters { weight: f32x8::ZERO, rate };
        }
        Self { cells, gates: gates.iter().copied().map(spread).collect(), mass }
    }

    /// Lets a feature learn faster.
    pub fn loosen(&mut self, feature: usize, by: [f32; 2]) {
        self.cells[feature].rate += spread(by);
    }

    /// Stochastic gradient descent with implicit steps, which cannot overshoot. The first gate stays fixed.
    pub async fn fit(&mut self, data: &GatedData, schedule: Schedule, reporter: &ProgressReporter) {
        let mut random = fastrand::Rng::with_seed(schedule.seed);
        let mut order: Vec<&Instance> = data.instances.iter().collect();
        let total = schedule.epochs * order.len();
        let (mut kept, mut runs, mut visited) = (Vec::new(), Vec::new(), 0);
        for step in 0..total {
            let place = step % order.len();
            let other = random.u32(place as u32..order.len() as u32) as usize;
            order.swap(place, other);
            let instance = order[place];
            visited +=
                drop_out(data, instance, schedule.dropout, &mut random, &mut kept, &mut runs);
            let decay = 1.0 - step as f32 / total as f32;
            let value = instance.value / (1.0 - schedule.dropout);
            self.step(
                instance,
                value,
                &kept,
                &mut runs,
                [schedule.rate * decay, schedule.gate_rate * decay],
            );
            if visited > STEP {
                visited = 0;
                reporter.report("fitting", step, total).await;
            }
        }
    }

    fn step(
        &mut self,
        instance: &Instance,
        value: f32,
        features: &[u32],
        runs: &mut [(GatedRun, f32x8)],
        [rate, gate_rate]: [f32; 2],
    ) {
        let (mut margin, mut norm) = (spread(instance.offsets), f32x8::ZERO);
        for (run, sum) in runs.iter_mut() {
            let mut rates = f32x8::ZERO;
            for &feature in &features[run.features.clone()] {
                let cell = &self.cells[feature as usize];
                (*sum, rates) = (*sum + cell.weight, rates + cell.rate);
            }
            let gate = self.gates[run.gate] * spread(run.factors) * value;
            (margin, norm) = (margin + gate * *sum, norm + gate * gate * rates);
        }
        let predicted = each_lane(margin, |margin| sigmoid(margin.clamp(-30.0, 30.0)));
        let (weights, error) = (instance.lane_weights(), spread(instance.targets) - predicted);
        // Some ratings belie their text, so an example that is far out pulls less.
        let right = f32x8::ONE - error.abs();
        let error = error * right / (right + spread(NOISE));
        let curvature = (predicted * (f32x8::ONE - predicted)).max(error.abs() * 0.25);
        let push = weights * error * rate / (f32x8::ONE + weights * curvature * norm * rate);
        for (run, sum) in runs.iter() {
            let values = spread(run.factors) * value;
            let push = push * self.gates[run.gate] * values;
            for &feature in &features[run.features.clone()] {
                let cell = &mut self.cells[feature as usize];
                cell.weight += push * cell.rate;
            }
            if run.gate != 0 {
                let moved = self.gates[run.gate] + weights * error * *sum * values * gate_rate;
                self.gates[run.gate] = moved.max(f32x8::splat(0.05)).min(f32x8::splat(4.0));
            }
        }
    }

    /// Keeps, in each model, the `count` features from `first` on that move its predictions most.
    pub fn prune(&mut self, first: usize, count: usize, eligible: impl Fn(usize) -> bool) {
        let reach: Vec<f32> = self.mass.iter().map(|&mass| libm::powf(mass, REACH)).collect();
        let worth = |cell: &Parameters, reach: f32| {
            let sizes = cell.weight.abs().to_array();
            std::array::from_fn::<f32, { FOLDS + 1 }, _>(|fold| {
                (sizes[fold] + SECOND_WORTH * sizes[FOLDS + 1 + fold]) * reach
            })
        };
        let candidates = || (first..self.cells.len()).filter(|&feature| eligible(feature));
        let mut worths: Vec<_> =
            candidates().map(|feature| worth(&self.cells[feature], reach[feature])).collect();
        if worths.len() <= count {
            return;
        }
        let cuts: [f32; FOLDS + 1] = std::array::from_fn(|fold| {
            worths.select_nth_unstable_by(count, |a, b| b[fold].total_cmp(&a[fold])).1[fold]
        });
        for (feature, cell) in
            self.cells.iter_mut().enumerate().skip(first).filter(|(feature, _)| eligible(*feature))
        {
            let worth = worth(cell, reach[feature]);
            let keep = f32x8::from(std::array::from_fn(|lane| {
                f32::from(worth[lane % (FOLDS + 1)] > cuts[lane % (FOLDS + 1)])
            }));
            *cell = Parameters { weight: cell.weight * keep, rate: cell.rate * keep };
        }
    }

    /// An example's two margins, without its offsets, in the models that held it out.
    pub fn held_out_margins(&self, data: &GatedData, instance: &Instance) -> [f32; 2] {
        let run_margin = |run: &GatedRun| {
            let weights = data.features[run.features.clone()]
                .iter()
                .map(|&feature| self.cells[feature as usize].weight);
            weights.fold(f32x8::ZERO, |sum, weight| sum + weight)
                * self.gates[run.gate]
                * spread(run.factors)
        };
        pick(
            data.runs[instance.runs.clone()].iter().map(run_margin).fold(f32x8::ZERO, |a, b| a + b)
                * instance.value,
            instance.fold,
        )
    }

    /// A feature's weights in the models that held a fold out.
    pub fn weights(&self, feature: usize, fold: usize) -> [f32; 2] {
        pick(self.cells[feature].weight, fold)
    }

    /// A gate of the models that held a fold out.
    pub fn gate(&self, gate: usize, fold: usize) -> [f32; 2] {
        pick(self.gates[gate], fold)
    }
}

/// Copies the features that survive dropout, with their runs, and says how many there were before.
fn drop_out(
    data: &GatedData,
    instance: &Instance,
    dropout: f32,
    random: &mut fastrand::Rng,
    kept: &mut Vec<u32>,
    runs: &mut Vec<(GatedRun, f32x8)>,
) -> usize {
    let (all, threshold) = (data.features_of(instance).len(), (dropout * 256.0) as u8);
    kept.resize(kept.len().max(all + 1), 0);
    runs.clear();
    let mut end = 0;
    for run in &data.runs[instance.runs.clone()] {
        let start = end;
        for features in data.features[run.features.clone()].chunks(8) {
            for (&feature, draw) in features.iter().zip(random.u64(..).to_le_bytes()) {
                kept[end] = feature;
                end += usize::from(draw >= threshold);
            }
        }
        runs.push((GatedRun { features: start..end, ..*run }, f32x8::ZERO));
    }
    all
}
