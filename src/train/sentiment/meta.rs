//! Trains the meta-feature method: its polarity classifier, its calibration and its gate.

use super::options::{Recipe, TrainOptions};
use super::samples::{LEAST_OF_EACH_CLASS, Sample, each_document};
use super::scratch::Fitted;
use crate::job::ProgressReporter;
use crate::language::Rules;
use crate::learn::c45::{C45, TreeOptions};
use crate::learn::gated::FOLDS;
use crate::learn::kernel_bayes::KernelBayes;
use crate::learn::newton::{self, Observation};
use crate::learn::svm::Svm;
use crate::learn::{Attribute, AttributeValues, Cell, Dataset};
use crate::lexicon::{Lexicon, Polarity};
use crate::sentiment::SentimentSection;
use crate::sentiment::jst::Jst;
use crate::sentiment::meta::{
    Calibration, Ceilings, Curve, Entries, Family, Featurizer, HISTOGRAM_STEPS, MetaMargins,
    MetaSection, Scorer, damped, gate_words,
};
use crate::syntax::Syntax;
use crate::text::{Key, KeyMap, fold};
use crate::{Code, Error, Label, Language, Packs, Result};

/// The SVM's C. Its default of 1 overfits thousands of rare words.
pub const SVM_COST: f64 = 0.05;
/// The gate learns from at most about this many words of each of its two classes.
const GATE_WORDS: usize = 400_000;

/// The three classifiers that the paper compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learner {
    /// Naive Bayes with kernel density estimates.
    Bayes,
    /// A linear SVM.
    Svm,
    /// A C4.5 tree.
    Tree,
}

impl Learner {
    /// The classifier of a recipe, if that is one of the method's.
    pub(super) fn of(recipe: Recipe) -> Option<Self> {
        match recipe {
            Recipe::Default => None,
            Recipe::MetaFeatures => Some(Self::Bayes),
            Recipe::MetaFeaturesSvm => Some(Self::Svm),
            Recipe::MetaFeaturesC45 => Some(Self::Tree),
        }
    }

    /// Fits a classifier to rows of meta-features.
    pub async fn fit(self, data: &Dataset, seed: u64, reporter: &ProgressReporter) -> Scorer {
        match self {
            Self::Bayes => Scorer::Bayes(KernelBayes::fit(data, reporter).await),
            Self::Svm => Scorer::Svm(Svm::fit(&damp(data), SVM_COST, seed, reporter).await),
            Self::Tree => Scorer::Tree(C45::fit(data, TreeOptions::default(), reporter).await),
        }
    }
}

/// A dataset as the SVM reads it.
pub fn damp(data: &Dataset) -> Dataset {
    let mut numbers = Dataset::new(vec![Attribute::Numeric; data.attributes().len()]);
    for (row, class) in data.iter() {
        numbers.push(row.iter().copied().map(damped).collect::<Vec<_>>().as_slice(), class);
    }
    numbers
}

/// A dataset with a featurizer's columns and no rows.
pub fn empty_dataset(featurizer: &Featurizer) -> Dataset {
    let words = featurizer.columns(Family::Words);
    let mut attributes = vec![Attribute::Numeric; words.start];
    attributes.resize(words.end, Attribute::BOOLEAN);
    Dataset::new(attributes)
}

/// A language's negators, as a [`Featurizer`] takes them.
pub fn negators(language: Language) -> Vec<String> {
    Rules::built_in(language).words("negators").map(String::from).collect()
}

/// Trains on a user's samples, with the lexicon and the tagger of the loaded packs.
pub(super) async fn train(
    samples: &[Sample],
    language: Language,
    learner: Learner,
    options: &TrainOptions,
    packs: &Packs,
    reporter: &ProgressReporter,
) -> Result<Fitted<MetaSection>> {
    if packs.get::<SentimentSection>(language)?.is_none() {
        let message = format!(
            "the meta-feature method needs a loaded pack that recognizes the language \
             \"{language}\"; train one with the default recipe first"
        );
        return Err(Error::new(Code::MissingPack, message));
    }
    let syntax = &packs.get(language)?.unwrap_or_default();
    let (loaded, entries) = match packs.get::<MetaSection>(language)? {
        Some(section) => (section.lexicon(), section.entries),
        None => (Lexicon::default(), Entries::Lemmas),
    };
    let lexicon = &extend(loaded, language, &options.words)?;
    MetaRecipe { language, syntax, lexicon, entries, learner, seed: options.seed }
        .fit(samples, reporter)
        .await
}

/// A loaded lexicon, with a user's words where it lacks them.
fn extend(loaded: Lexicon, language: Language, own: &[(String, f32)]) -> Result<Lexicon> {
    let entry = |(word, strength): &(String, f32)| {
        let message = || format!("words: \"{word}\" needs a number from -1 to 1");
        let polarity = Polarity::from_strength(f64::from(*strength));
        Ok((word.clone(), polarity.ok_or_else(|| Error::new(Code::InvalidArgument, message()))?))
    };
    let own: Lexicon = own.iter().map(entry).collect::<Result<_>>()?;
    let lexicon = loaded.union(&own);
    if lexicon.is_empty() {
        let message = format!(
            "the meta-feature method needs a lexicon, and no loaded pack has one for the language \
             \"{language}\"; give opinion words"
        );
        return Err(Error::new(Code::MissingPack, message));
    }
    Ok(lexicon)
}

/// What the method is given besides its examples.
#[derive(Clone, Copy, Debug)]
pub struct MetaRecipe<'a> {
    /// The language of the examples.
    pub language: Language,
    /// Its tagger.
    pub syntax: &'a Syntax,
    /// The words that become features.
    pub lexicon: &'a Lexicon,
    /// How they are looked up.
    pub entries: Entries,
    /// The polarity classifier.
    pub learner: Learner,
    /// The seed of the gate's sampler and of the SVM.
    pub seed: u64,
}

/// A sample, featurized.
struct Featurized<'a> {
    sample: &'a Sample,
    row: Vec<Cell>,
    gate_words: Vec<Key>,
}

impl MetaRecipe<'_> {
    /// Trains on samples. Neutral ones teach the gate what is objective.
    pub async fn fit(
        &self,
        samples: &[Sample],
        reporter: &ProgressReporter,
    ) -> Result<Fitted<MetaSection>> {
        let negators = negators(self.language);
        let featurizer = Featurizer::new(self.lexicon, self.entries, &negators, HISTOGRAM_STEPS);
        let mut instances = Vec::with_capacity(samples.len());
        each_document(samples, "tagging", &reporter.part(0.0, 0.3), |document| {
            let parse = self.syntax.parse(document);
            instances.push(Featurized {
                sample: &samples[instances.len()],
                row: featurizer.row(parse.words()),
                gate_words: gate_words(parse.words()).collect(),
            });
        })
        .await?;

        let ceilings = ceilings(&featurizer, &instances);
        instances.iter_mut().for_each(|instance| ceilings.apply(&mut instance.row));

        let reporter = reporter.part(0.3, 1.0);
        let mut judged = vec![None; samples.len()];
        for fold in 0..FOLDS {
            let (held_out, rest): (Vec<_>, Vec<_>) =
                (0..samples.len()).partition(|&index| samples[index].fold == fold);
            let rest: Vec<_> = rest.into_iter().map(|index| &instances[index]).collect();
            let reporter = reporter.nth(fold, FOLDS + 1);
            let (scorer, gate) = self.fit_parts(&featurizer, &rest, &reporter.part(0.0, 0.9)).await;
            for (done, &index) in held_out.iter().enumerate() {
                let Featurized { row, gate_words, .. } = &instances[index];
                judged[index] = featurizer.has_lexicon_word(row).then(|| MetaMargins {
                    praise: scorer.margin(row),
                    subjectivity: gate
                        .as_ref()
                        .map(|gate| gate.log_odds(gate_words.iter().copied())),
                });
                if done % 512 == 0 {
                    reporter.part(0.9, 1.0).report("validating", done, held_out.len()).await;
                }
            }
        }
        let all: Vec<_> = instances.iter().collect();
        let (scorer, gate) =
            self.fit_parts(&featurizer, &all, &reporter.nth(FOLDS, FOLDS + 1)).await;
        let calibration = calibrate(samples, &judged);
        let held_out = samples.iter().zip(judged).map(|(sample, margins)| {
            (sample.fold < FOLDS).then(|| calibration.probabilities(margins))
        });
        let (words, polarities) =
            self.lexicon.iter().map(|(word, polarity)| (word.to_owned(), polarity)).unzip();
        Ok(Fitted {
            held_out: held_out.collect(),
            section: MetaSection {
                words,
                polarities,
                entries: self.entries,
                negators,
                ceilings,
                scorer,
                calibration,
                gate,
            },
        })
    }

    async fn fit_parts(
        &self,
        featurizer: &Featurizer,
        instances: &[&Featurized<'_>],
        reporter: &ProgressReporter,
    ) -> (Scorer, Option<Jst>) {
        let mut data = empty_dataset(featurizer);
        for Featurized { sample, row, .. } in instances {
            if sample.label != Label::Neutral {
                data.push(row.as_slice(), sample.label == Label::Positive);
            }
        }
        let data = data.without_unseen_categories();
        let scorer = self.learner.fit(&data, self.seed, &reporter.part(0.0, 0.3)).await;
        if instances.len() - data.len() < LEAST_OF_EACH_CLASS {
            return (scorer, None);
        }
        (scorer, Some(self.fit_gate(instances, &reporter.part(0.3, 1.0)).await))
    }

    async fn fit_gate(&self, instances: &[&Featurized<'_>], reporter: &ProgressReporter) -> Jst {
        let of_class = |subjective: bool| {
            let class = instances
                .iter()
                .filter(move |instance| (instance.sample.label != Label::Neutral) == subjective);
            let words: usize = class.clone().map(|instance| instance.gate_words.len()).sum();
            let chosen = class.step_by(words.div_ceil(GATE_WORDS).max(1));
            chosen.map(move |instance| (instance.gate_words.clone(), subjective))
        };
        let (documents, subjective): (Vec<_>, Vec<_>) =
            of_class(true).chain(of_class(false)).unzip();
        let orientations: KeyMap<Label> = (self.lexicon.iter())
            .map(|(word, polarity)| (Key::of(&fold(word)), polarity.orientation()))
            .collect();
        let prior = |word| orientations.get(&word).copied();
        Jst::train(&documents, &subjective, prior, self.seed, reporter).await
    }
}

/// For each count, the value that one text in a hundred exceeds.
fn ceilings(featurizer: &Featurizer, instances: &[Featurized]) -> Ceilings {
    let ceiling = |column| {
        let value = |instance: &Featurized| instance.row.value(column as u32) as u32;
        let mut values: Vec<u32> = instances.iter().map(value).collect();
        (*values.select_nth_unstable(instances.len() * 99 / 100).1).max(1)
    };
    Ceilings((0..featurizer.columns(Family::Words).start).map(ceiling).collect())
}

/// Fits the calibration to held-out margins, with praise and criticism weighed equally.
fn calibrate(samples: &[Sample], judged: &[Option<MetaMargins>]) -> Calibration {
    let judged = || samples.iter().zip(judged).filter_map(|(sample, &at)| Some((sample, at?)));
    let polar = judged().filter(|(sample, _)| sample.label != Label::Neutral);
    Calibration {
        praise: curve(polar.map(|(sample, margins)| {
            (margins.praise, sample.label == Label::Positive, sample.weight.polarity)
        })),
        subjectivity: curve(judged().filter_map(|(sample, margins)| {
            Some((margins.subjectivity?, sample.label != Label::Neutral, 1.0))
        })),
    }
}

/// The curve through margins, each with its class and its weight.
fn curve(points: impl Iterator<Item = (f64, bool, f32)>) -> Curve {
    let observations = points.map(|(margin, class, weight)| Observation {
        inputs: [margin as f32, 1.0],
        target: f32::from(class),
        weight,
    });
    let fitted = newton::fit(&observations.collect::<Vec<_>>(), &[1.0, 0.0], 1.0);
    // On a few examples, held-out margins can point the wrong way by chance.
    Curve { slope: fitted[0].max(0.01), intercept: fitted[1] }
}
