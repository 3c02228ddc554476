use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::learn::c45::{C45, TreeOptions, information_gains};
use opinio::internal::learn::kernel_bayes::KernelBayes;
use opinio::internal::learn::svm::Svm;
use opinio::internal::learn::{Attribute, Cell, Dataset};

/// Quinlan's weather data: outlook (sunny, overcast, rainy), temperature, humidity, wind; play.
const WEATHER: [([f32; 4], bool); 14] = [
    ([0., 85., 85., 0.], false),
    ([0., 80., 90., 1.], false),
    ([1., 83., 86., 0.], true),
    ([2., 70., 96., 0.], true),
    ([2., 68., 80., 0.], true),
    ([2., 65., 70., 1.], false),
    ([1., 64., 65., 1.], true),
    ([0., 72., 95., 0.], false),
    ([0., 69., 70., 0.], true),
    ([2., 75., 80., 0.], true),
    ([0., 75., 70., 1.], true),
    ([1., 72., 90., 1.], true),
    ([1., 81., 75., 0.], true),
    ([2., 71., 91., 1.], false),
];

fn dataset<const N: usize>(
    attributes: [Attribute; N],
    rows: impl IntoIterator<Item = ([f32; N], bool)>,
) -> Dataset {
    let mut data = Dataset::new(attributes.into());
    rows.into_iter().for_each(|(row, class)| data.push(row.as_slice(), class));
    data
}

fn weather() -> Dataset {
    use Attribute::{Nominal, Numeric};
    dataset([Nominal(3), Numeric, Numeric, Attribute::BOOLEAN], WEATHER)
}

fn bayes(data: &Dataset) -> KernelBayes {
    finish(KernelBayes::fit(data, &ProgressReporter::default()))
}

fn tree(data: &Dataset) -> C45 {
    finish(C45::fit(data, TreeOptions::default(), &ProgressReporter::default()))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[test]
fn naive_bayes_smooths_counts_as_laplace_does() {
    let rows = [([1.], true), ([1.], true), ([0.], true), ([0.], false)];
    let model = bayes(&dataset([Attribute::BOOLEAN], rows));
    // Priors 4/6 and 2/6; a 1 has the likelihoods 3/5 and 1/3, and a 0 has 2/5 and 2/3.
    assert_near(model.log_odds([1.].as_slice()).exp(), 2.0 * (3. / 5.) / (1. / 3.), 1e-6);
    assert_near(model.log_odds([0.].as_slice()).exp(), 2.0 * (2. / 5.) / (2. / 3.), 1e-6);
}

#[test]
fn a_column_that_is_never_set_can_be_kept_from_favouring_the_larger_class() {
    let data = dataset([Attribute::BOOLEAN], [([0.], true), ([0.], true), ([0.], false)]);
    assert_near(bayes(&data).log_odds([0.].as_slice()).exp(), 1.5 * (3. / 4.) / (2. / 3.), 1e-6);
    let model = bayes(&data.without_unseen_categories());
    for value in [0., 1.] {
        assert_near(model.log_odds([value].as_slice()).exp(), 1.5, 1e-6);
    }
}

#[test]
fn kernel_bayes_gives_the_probabilities_of_weka() {
    // Weka 3.6.14: weka.classifiers.bayes.NaiveBayes -K -p 0 -distribution
    let weka = [455, 308, 867, 677, 800, 687, 894, 549, 774, 793, 578, 808, 927, 521];
    let model = bayes(&weather());
    for ((row, _), expected) in WEATHER.iter().zip(weka) {
        assert_near(model.probability(row.as_slice()), f64::from(expected) / 1000.0, 0.001);
    }
}

#[test]
fn kernels_tell_a_middle_from_two_ends() {
    let rows = (0..90).map(|value| ([value as f32], (30..60).contains(&value)));
    let model = bayes(&dataset([Attribute::Numeric], rows));
    let classes = [10., 45., 80.].map(|value| model.log_odds([value].as_slice()) > 0.0);
    assert_eq!(classes, [false, true, false]);
}

#[test]
fn a_value_far_from_every_kernel_has_finite_odds() {
    let odds = bayes(&weather()).log_odds([0., 1e30, -1e30, 0.].as_slice());
    assert!(odds.is_finite());
}

#[test]
fn sparse_and_dense_rows_are_judged_alike() {
    let sparse = [Cell { column: 1, value: 72. }, Cell { column: 2, value: 95. }];
    let (dense, data) = ([0., 72., 95., 0.], weather());
    assert_eq!(bayes(&data).log_odds(sparse.as_slice()), bayes(&data).log_odds(dense.as_slice()));
    assert_eq!(tree(&data).log_odds(sparse.as_slice()), tree(&data).log_odds(dense.as_slice()));
}

#[test]
fn the_svm_minimizes_the_squared_hinge_loss() {
    // Each weight w minimizes w²/2 + C (1 - wx)², so it is 2Cx / (1 + 2Cx²).
    let data = dataset([Attribute::Numeric; 2], [([1., 0.], true), ([0., 2.], false)]);
    for cost in [1.0, 0.25] {
        let model = finish(Svm::fit(&data, cost, 1, &ProgressReporter::default()));
        assert_near(model.margin([1., 0.].as_slice()), 2.0 * cost / (1.0 + 2.0 * cost), 1e-6);
        assert_near(model.margin([0., 1.].as_slice()), -4.0 * cost / (1.0 + 8.0 * cost), 1e-6);
    }
}

#[test]
fn points_beyond_the_margin_do_not_move_the_svm() {
    let rows = [([1.], true), ([50.], true), ([-70.], false)];
    let model = finish(Svm::fit(
        &dataset([Attribute::Numeric], rows),
        1.0,
        1,
        &ProgressReporter::default(),
    ));
    assert_near(model.margin([1.].as_slice()), 2.0 / 3.0, 0.05);
}

#[test]
fn c45_grows_the_weather_tree_of_j48() {
    // Outlook at the root; on sunny days humidity <= 75, and on rainy ones the wind.
    let model = tree(&weather());
    assert_eq!(model.size(), 8);
    for (row, play) in WEATHER {
        assert_eq!(model.probability(row.as_slice()), f64::from(play));
    }
    assert_eq!(model.probability([0., 70., 75., 0.].as_slice()), 1.0);
    assert_eq!(model.probability([0., 70., 76., 0.].as_slice()), 0.0);
}

#[test]
fn c45_prunes_a_split_that_saves_one_error_in_many() {
    // The leaves (6, 5) and (5, 6) are expected to make 13.2 errors, and their parent 13.0.
    let rows = (0..22).map(|index| ([f32::from(index >= 11)], (6..17).contains(&index)));
    assert_eq!(tree(&dataset([Attribute::BOOLEAN], rows)).size(), 1);
}

#[test]
fn information_gains_are_those_of_the_textbook() {
    // Quinlan 1993, chapter 2. No cut of temperature or humidity pays for its description.
    let expected = [0.247, 0.0, 0.0, 0.048];
    for (gain, expected) in information_gains(&weather()).into_iter().zip(expected) {
        assert_near(gain, expected, 0.001);
    }
}
