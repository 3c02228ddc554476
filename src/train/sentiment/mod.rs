//! Trains a sentiment pack on a user's examples.

mod adapt;
mod design;
mod emphasis;
pub mod meta;
mod report;
mod samples;
mod scratch;
mod stemmer;
mod weights;
mod word_counts;
mod words;

pub use design::{Sample, each_document};
pub use report::{Feature, Report, Scores, Tally, strongest_features};
pub use samples::{LEAST_OF_EACH_CLASS, MAX_TRAINING_BYTES, balance};
pub use scratch::{Fitted, Settings, fit};
pub use stemmer::stemmer;
pub use word_counts::WordCounts;
pub use words::{Seeds, Thresholds, Words};

use super::Example;
use crate::job::ProgressReporter;
use crate::language::Rules;
use crate::learn::gated::Schedule;
use crate::pack::Section;
use crate::sentiment::SentimentSection;
use crate::sentiment::vocabulary::StoredVocabulary;
use crate::text::Document;
use crate::{Classifier, Code, Error, Language, Pack, Packs, Result, Verdict};
use serde::Deserialize;
use std::collections::BTreeMap;

/// Where training starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// Adapt the loaded pack of the language
    #[default]
    Shipped,
    /// Learn every weight from the examples
    Scratch,
}

/// The kind of model to train.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Recipe {
    /// The linear model over words, n-grams and polarity classes
    #[default]
    Default,
    /// The first paper's method, which always starts from scratch
    MetaFeatures,
    /// That method with a linear SVM in place of naive Bayes
    MetaFeaturesSvm,
    /// That method with a C4.5 tree in place of naive Bayes
    MetaFeaturesC45,
}

/// The options of [`train_sentiment`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TrainOptions {
    /// The language of the examples. It is detected unless given.
    pub language: Option<Language>,
    /// Where training starts. By default it adapts the language's pack, if one is loaded.
    pub from: Option<Start>,
    /// The kind of model.
    pub recipe: Recipe,
    /// The seed of the folds and of the order of the examples.
    pub seed: u64,
    /// Opinion words with strengths from -1 to 1, such as an extracted lexicon's, for words that the pack lacks.
    pub words: Vec<(String, f32)>,
}

/// A trained pack and its report.
#[derive(Clone, Debug)]
pub struct Trained {
    /// The pack, which needs no other.
    pub pack: Pack,
    /// How well it does.
    pub report: Report,
}

impl Trained {
    fn new<S: Section>(
        Fitted { section, held_out, strongest }: Fitted<S>,
        language: Language,
        samples: &[Sample],
        before: Option<Scores>,
    ) -> Self {
        let verdict = |probabilities| Verdict::new(probabilities, language);
        let after: Vec<Verdict> = held_out.into_iter().flatten().map(verdict).collect();
        let report = Report { before, after: scores(samples, &after), strongest };
        Self { pack: Pack::new(language).with(&section), report }
    }
}

/// Trains a pack. `packs` are those to adapt, to compare with and to take word lists from.
pub async fn train_sentiment(
    examples: Vec<Example>,
    options: &TrainOptions,
    packs: &Packs,
    reporter: &ProgressReporter,
) -> Result<Trained> {
    let samples = samples::prepare(examples, options.seed)?;
    let loaded = Classifier::new(packs)
        .map(Some)
        .or_else(|error| if error.code == Code::MissingPack { Ok(None) } else { Err(error) })?;
    let language = options.language.map_or_else(
        || detect_language(samples.iter().map(|sample| sample.text.as_str()), loaded.as_ref()),
        Ok,
    )?;
    let base = packs.get::<SentimentSection>(language)?;
    let loaded = loaded.filter(|_| base.is_some());

    let (mut word_counts, mut before) = (WordCounts::default(), Vec::new());
    each_document(&samples, "reading", &reporter.part(0.0, 0.15), |document| {
        word_counts.add(document);
        before.extend(
            loaded.as_ref().map(|classifier| classifier.read(document, Some(language)).verdict()),
        );
    })
    .await?;
    let before = loaded.map(|_| scores(&samples, &before));
    if let Some(learner) = meta::Learner::of(options.recipe) {
        samples::require_both_sides(&samples)?;
        let reporter = reporter.part(0.15, 1.0);
        let fitted = meta::train(&samples, language, learner, options, packs, &reporter).await?;
        return Ok(Trained::new(fitted, language, &samples, before));
    }
    let vocabulary =
        vocabulary(&word_counts, samples.len(), language, base.as_ref(), &options.words)?;
    let (schedule, reporter) = (schedule(&samples, options.seed), reporter.part(0.15, 1.0));
    let fitted = match (options.from, &base) {
        (None | Some(Start::Shipped), Some(base)) => {
            adapt::adapt(&samples, base, vocabulary, schedule, &reporter).await?
        }
        (Some(Start::Shipped), None) => {
            let message = format!(
                "there is no pack to adapt for the language \"{language}\"; train from scratch"
            );
            return Err(Error::new(Code::MissingPack, message));
        }
        _ => {
            samples::require_both_sides(&samples)?;
            let least_count = if samples.len() < 10_000 { 2 } else { 5 };
            let settings = Settings {
                least_count,
                grams: 200_000,
                fit: schedule,
                refit: Schedule { epochs: 0, ..schedule },
                levels: [127.0; 2],
                emphasis: false,
                lean: true,
            };
            fit(&samples, vocabulary, settings, &reporter).await?
        }
    };
    Ok(Trained::new(fitted, language, &samples, before))
}

fn scores(samples: &[Sample], verdicts: &[Verdict]) -> Scores {
    samples.iter().map(|sample| sample.label).zip(verdicts).collect::<Tally>().scores()
}

/// The language of most of some texts, judged on a sample of them.
pub fn detect_language<'a>(
    texts: impl ExactSizeIterator<Item = &'a str>,
    classifier: Option<&Classifier>,
) -> Result<Language> {
    const SAMPLE: usize = 200;
    let (mut votes, stride) =
        (BTreeMap::<Language, usize>::new(), texts.len().div_ceil(SAMPLE).max(1));
    for text in texts.step_by(stride) {
        let document = Document::new(text)?;
        let language = classifier.map_or_else(
            || crate::language::identify(text),
            |classifier| classifier.read(&document, None).language(),
        );
        *votes.entry(language).or_default() += 1;
    }
    votes.remove(&Language::UNDETERMINED);
    let total: usize = votes.values().sum();
    let winner =
        votes.into_iter().find(|&(_, count)| count * 2 > total).map(|(language, _)| language);
    winner.ok_or_else(|| {
        Error::new(
            Code::BadTrainingData,
            "the texts have no one clear language; name it with the language option",
        )
    })
}

/// The base pack's words, or the language's closed classes, with the common words of the examples.
fn vocabulary(
    word_counts: &WordCounts,
    samples: usize,
    language: Language,
    base: Option<&SentimentSection>,
    own: &[(String, f32)],
) -> Result<StoredVocabulary> {
    let stem = stemmer(language);
    let mut words = match base {
        Some(base) => Words::extending(&base.vocabulary, &stem)?,
        None => Words::seeded(&Rules::built_in(language), &Seeds::default(), &stem)?,
    };
    words.add_own(own)?;
    Ok(words
        .finish(word_counts, Thresholds { word: if samples < 10_000 { 2 } else { 4 }, form: 2 }))
}

/// Small sets need more passes for as many steps, and long texts need fewer steps.
fn schedule(samples: &[Sample], seed: u64) -> Schedule {
    let bytes: usize = samples.iter().map(|sample| sample.text.len()).sum();
    let (by_count, by_size) =
        (50_000_usize.div_ceil(samples.len()), 10_000_000_usize.div_ceil(bytes));
    let epochs = by_count.min(by_size.max(3)).clamp(2, 12);
    Schedule {
        epochs,
        rate: 1.0,
        gate_rate: 0.003,
        dropout: 0.4,
        smoothing: 2.0,
        floor: 0.25,
        seed,
    }
}
