//! The weights that adapting adds to a model.

use super::base::Base;
use crate::job::ProgressReporter;
use crate::learn::gated::{FOLDS, Gated, Schedule};
use crate::train::sentiment::weights::Weights;

/// At most this many grams are added to the model.
const MOST_GRAMS: usize = 100_000;
/// The first step size.
const RATE: f32 = 0.4;

/// A linear model of what the base gets wrong.
pub struct Update {
    /// As learned from all the samples.
    pub weights: Weights,
    /// Each sample's sums of polarity and neutrality, as learned without its fold.
    pub held_out: Vec<[f32; 2]>,
}

impl Update {
    /// Learns on top of some log odds of praise for each sample.
    pub async fn fit(
        base: &mut Base<'_>,
        offsets: &[f32],
        schedule: Schedule,
        reporter: &ProgressReporter,
    ) -> Self {
        let Base { design, margins, weights, model, .. } = base;
        for ((instance, margins), &offset) in
            design.data.instances.iter_mut().zip(&*margins).zip(offsets)
        {
            let neutrality = model.linear().head().both_log_odds(*margins).neutrality;
            instance.offsets = [offset, neutrality.clamp(-12.0, 12.0)];
        }
        let (data, counting) = (&design.data, reporter.part(0.0, 0.15));
        let mut learner =
            Gated::new(data, design.dimension(), &weights.gates, schedule, &counting).await;
        // A strong word may mean nothing in the new domain, as "pain" does in medicine, and must be free to fall.
        for (feature, [polarity, ..]) in weights.words.iter().enumerate() {
            learner.loosen(feature, [0.05 * polarity * polarity, 0.0]);
        }
        let schedule = Schedule { gate_rate: 0.0, rate: RATE, ..schedule };
        learner.fit(data, schedule, &reporter.part(0.15, 1.0)).await;
        learner.prune(design.first_gram, MOST_GRAMS, |_| true);
        Self {
            weights: Weights::learned(&learner, design, model.vocabulary().rows(), FOLDS),
            held_out: data
                .instances
                .iter()
                .map(|one| learner.held_out_margins(data, one))
                .collect(),
        }
    }
}
