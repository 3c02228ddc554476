//! Fits the three learners of Chetviorkin and Loukachevitch 2012, section 3.6.

use super::forest::{self, ForestSettings};
use super::logistic;
use super::logit_boost::{self, BoostSettings};
use super::tree::Binned;
use opinio::internal::learn::ensemble::Ensemble;

/// The settings of each learner.
#[derive(Clone, Copy, Debug)]
pub struct EnsembleSettings {
    /// The penalty of logistic regression.
    pub ridge: f64,
    /// Those of LogitBoost.
    pub boost: BoostSettings,
    /// Those of the random forest.
    pub forest: ForestSettings,
}

/// Fits all three. The same examples always give the same model.
pub fn fit(rows: &[&[f32]], labels: &[bool], settings: EnsembleSettings) -> Ensemble {
    let (binned, mut rng) = (Binned::new(rows), fastrand::Rng::with_seed(1));
    Ensemble {
        logistic: logistic::fit(rows, labels, settings.ridge),
        boost: logit_boost::fit(rows, &binned, labels, settings.boost, &mut rng),
        forest: forest::fit(&binned, labels, settings.forest, &mut rng),
    }
}

/// Against Weka 3.6.14, and against arithmetic.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::tree::Growth;
    use fastrand::Rng;

    const STUMPS: BoostSettings = BoostSettings {
        rounds: 10,
        shrinkage: 1.0,
        example_share: 1.0,
        growth: Growth { depth: 1, least_leaf: 1, input_share: 1.0 },
    };
    const FOREST: ForestSettings = ForestSettings {
        trees: 200,
        most_examples: usize::MAX,
        growth: Growth { depth: 8, least_leaf: 1, input_share: 1.0 },
    };

    /// The examples that were given to Weka.
    fn thirteen() -> (Vec<[f32; 2]>, Vec<bool>) {
        let second = [5u8, 3, 8, 1, 6, 9, 2, 7, 4, 10, 12, 11, 13];
        let rows = (1u8..).zip(second).map(|(a, b)| [a, b].map(f32::from)).collect();
        (rows, "0010011101101".chars().map(|class| class == '1').collect())
    }

    /// 400 examples of each of two values, of which a quarter and three quarters are positive.
    fn two_groups() -> (Vec<[f32; 1]>, Vec<bool>) {
        (0..800)
            .map(|at| ([if at < 400 { -7.0 } else { 1e4 }], (at % 4 == 0) == (at < 400)))
            .unzip()
    }

    fn slices<const N: usize>(rows: &[[f32; N]]) -> Vec<&[f32]> {
        rows.iter().map(|row| &row[..]).collect()
    }

    #[track_caller]
    fn assert_near(found: impl IntoIterator<Item = f32>, expected: &[f32], tolerance: f32) {
        let found: Vec<f32> = found.into_iter().collect();
        let near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
        assert!(near && found.len() == expected.len(), "{found:?} is not {expected:?}");
    }

    #[test]
    fn logistic_regression_gives_wekas_probabilities() {
        let (rows, labels) = thirteen();
        let model = logistic::fit(&slices(&rows), &labels, 1e-8);
        let weka = [345, 238, 579, 162, 460, 679, 229, 567, 368, 773, 864, 833, 903];
        assert_near(
            rows.iter().map(|row| model.probability(row)),
            &weka.map(|p| p as f32 / 1e3),
            1e-3,
        );
    }

    #[test]
    fn logit_boost_gives_wekas_probabilities() {
        let (rows, labels) = thirteen();
        let rows = slices(&rows);
        let model =
            logit_boost::fit(&rows, &Binned::new(&rows), &labels, STUMPS, &mut Rng::with_seed(1));
        let weka = [31, 31, 865, 95, 122, 974, 768, 974, 181, 911, 989, 337, 813];
        assert_near(
            rows.iter().map(|row| model.probability(row)),
            &weka.map(|p| p as f32 / 1e3),
            1e-3,
        );
    }

    #[test]
    fn each_learner_and_their_mean_recover_the_rates_of_two_groups() {
        let (rows, labels) = two_groups();
        let settings = EnsembleSettings { ridge: 1e-8, boost: STUMPS, forest: FOREST };
        let model = fit(&slices(&rows), &labels, settings);
        assert_near(model.probabilities(&rows[0]), &[0.25; 4], 0.01);
        assert_near(model.probabilities(&rows[799]), &[0.75; 4], 0.01);
        assert_eq!(model, fit(&slices(&rows), &labels, settings));
        assert!(model.is_valid(1) && !model.is_valid(0));
    }

    #[test]
    fn a_constant_input_leaves_the_base_rate() {
        let (rows, labels) = ([[3.0]; 4], [true, false, false, false]);
        assert_near(
            [logistic::fit(&slices(&rows), &labels, 1e-8).probability(&[3.0])],
            &[0.25],
            1e-3,
        );
    }

    #[test]
    fn a_forest_learns_exclusive_or_from_continuous_inputs() {
        let mut rng = Rng::with_seed(7);
        let rows: Vec<[f32; 2]> = (0..1000).map(|_| [rng.f32(), rng.f32()]).collect();
        let labels: Vec<bool> = rows.iter().map(|[a, b]| (*a > 0.5) != (*b > 0.5)).collect();
        let forest = forest::fit(&Binned::new(&slices(&rows)), &labels, FOREST, &mut rng);
        let corners = [[0.25, 0.25], [0.25, 0.75], [0.75, 0.25], [0.75, 0.75]];
        assert_near(corners.map(|corner| forest.probability(&corner)), &[0.0, 1.0, 1.0, 0.0], 0.15);
    }
}
