//! The paper's protocol: hide a tenth of a domain, train on each nine of ten folds of the rest,
//! and repeat with ten seeds.

use crate::corpus::Record;
use crate::mean;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::learn::kernel_bayes::KernelBayes;
use opinio::internal::learn::{Cell, Dataset};
use opinio::internal::lexicon::Lexicon;
use opinio::internal::train::{Scorecard, TrainOptions, train_sentiment};
use opinio::{Classifier, Language, Packs, Result};

pub const SEEDS: u64 = 10;
const FOLDS: usize = 10;

/// A domain's rows, shuffled and split.
pub struct Split {
    /// A tenth, on which classifiers are judged.
    pub hidden: Vec<usize>,
    pub rest: Vec<usize>,
}

impl Split {
    pub fn new(rows: usize, seed: u64) -> Self {
        let mut hidden: Vec<usize> = (0..rows).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut hidden);
        let rest = hidden.split_off(rows / 10);
        Self { hidden, rest }
    }

    /// The rows that are neither hidden nor in one fold: 81% of all.
    pub fn without_fold(&self, fold: usize) -> impl Iterator<Item = usize> {
        self.rest.iter().enumerate().filter(move |(at, _)| at % FOLDS != fold).map(|(_, &row)| row)
    }
}

/// Percentages of one classifier on one test set.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The two classes' precisions, weighted by their sizes: the paper's awp.
    pub precision: f64,
    /// Their recalls, weighted likewise: the paper's awr, which is the accuracy.
    pub accuracy: f64,
}

/// The paper's classifier.
pub fn bayes(data: Dataset) -> KernelBayes {
    finish(KernelBayes::fit(&data.without_unseen_categories(), &ProgressReporter::default()))
}

/// Judges the paper's classifier on some rows.
pub fn judge<'a>(model: &KernelBayes, rows: impl Iterator<Item = (&'a [Cell], bool)>) -> Outcome {
    let mut confusion = [[0.0; 2]; 2];
    for (row, class) in rows {
        confusion[usize::from(class)][usize::from(model.log_odds(row) > 0.0)] += 1.0;
    }
    let precision = |class: usize| {
        let [size, said] = [confusion[class][1 - class], confusion[1 - class][class]]
            .map(|wrong: f64| confusion[class][class] + wrong);
        size * confusion[class][class] / said.max(1.0)
    };
    let percent = 100.0 / confusion.as_flattened().iter().sum::<f64>();
    Outcome {
        precision: (precision(0) + precision(1)) * percent,
        accuracy: (confusion[0][0] + confusion[1][1]) * percent,
    }
}

/// For each seed, the mean outcome of its ten classifiers on its hidden tenth.
pub fn outcomes(data: &Dataset) -> Vec<Outcome> {
    let of_seed = |seed| {
        let split = Split::new(data.len(), seed);
        let hidden = data.subset(split.hidden.iter().copied());
        let of_fold = |fold| judge(&bayes(data.subset(split.without_fold(fold))), hidden.iter());
        let folds: Vec<Outcome> = (0..FOLDS).map(of_fold).collect();
        Outcome {
            precision: mean(folds.iter().map(|fold| fold.precision)),
            accuracy: mean(folds.iter().map(|fold| fold.accuracy)),
        }
    };
    (0..SEEDS).map(of_seed).collect()
}

/// The cells `awp | awr`, each with its standard deviation.
pub fn summary(outcomes: &[Outcome]) -> String {
    let precisions: Vec<f64> = outcomes.iter().map(|outcome| outcome.precision).collect();
    let accuracies: Vec<f64> = outcomes.iter().map(|outcome| outcome.accuracy).collect();
    format!("{} | {}", spread(&precisions), spread(&accuracies))
}

/// `mean ± standard deviation`.
pub fn spread(values: &[f64]) -> String {
    let middle = mean(values.iter().copied());
    let squares: f64 = values.iter().map(|value| (value - middle).powi(2)).sum();
    format!("{middle:.1} ± {:.1}", (squares / (values.len() - 1) as f64).sqrt())
}

/// The default recipe, trained from scratch: it sees some reviews and a lexicon, and no pack.
pub struct DefaultRecipe(Classifier);

impl DefaultRecipe {
    pub fn train<'a>(reviews: impl Iterator<Item = &'a Record>, lexicon: &Lexicon) -> Result<Self> {
        let examples = reviews.map(|review| review.clone().into()).collect();
        let options = TrainOptions {
            language: Some(Language::ENGLISH),
            words: lexicon.strengths().map(|(word, strength)| (word.into(), strength)).collect(),
            ..TrainOptions::default()
        };
        let mut packs = Packs::default();
        let trained =
            finish(train_sentiment(examples, &options, &packs, &ProgressReporter::default()))?;
        packs.add(trained.pack);
        Classifier::new(&packs).map(Self)
    }

    /// The percentage of some reviews whose score has the right sign.
    pub fn accuracy<'a>(&self, reviews: impl Iterator<Item = &'a Record>) -> Result<f64> {
        let mut scorecard = Scorecard::default();
        for (text, label) in reviews.filter_map(|review| Some((&review.text, review.label?))) {
            scorecard.add(label, &self.0.classify(text, Some(Language::ENGLISH))?);
        }
        Ok(100.0 * scorecard.scores().sign_accuracy)
    }
}
