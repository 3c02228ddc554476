//! Chooses and runs the recipe for a user's examples, and reports on the result.

use super::adapt::{Sections, adapt, remember};
use super::comparison::{Comparison, Outlook};
use super::meta;
use super::options::{Recipe, Start, TrainOptions};
use super::phrases::telling_phrases;
use super::report::{Report, Scorecard, Scores};
use super::samples::{self, Sample, each_document};
use super::scratch::{Fitted, Settings, fit_counting};
use super::stemmer::stemmer;
use super::word_counts::WordCounts;
use super::words::{Seeds, Thresholds, Words};
use crate::example::Example;
use crate::job::ProgressReporter;
use crate::language::Rules;
use crate::learn::gated::Schedule;
use crate::pack::Section;
use crate::sentiment::vocabulary::StoredVocabulary;
use crate::sentiment::{CorrectionsSection, SentimentSection};
use crate::text::Document;
use crate::train::language::detect_language;
use crate::{
    Classifier, Code, Error, Language, Pack, Packs, Probabilities, Result, Selection, Verdict,
};

/// From this many samples on, rare words and grams are left out sooner.
const MANY: usize = 10_000;
/// From this many bytes on, a third of the samples shows which grams are common, and how the
/// loaded model compares with a new one.
const MUCH_TEXT: usize = 12 << 20;

/// A trained pack and its report.
#[derive(Clone, Debug)]
pub struct Trained {
    /// The pack, which needs no other.
    pub pack: Pack,
    /// How well it does.
    pub report: Report,
}

/// Trains a pack. `packs` are those to adapt, to compare with and to take word lists from.
///
/// Adapting takes any examples, even one. They keep their labels, and the model changes only as
/// far as cross-validation shows to be safe.
///
/// ```
/// use opinio::{Classifier, Example, Job, Label, Language, Packs, TrainOptions, train_sentiment};
///
/// let examples = vec![Example::labelled("This board is sick, it kills on the ramp", Label::Positive)];
/// let (packs, options) = (Packs::shipped(&[Language::ENGLISH])?, TrainOptions::default());
/// let job = Job::new(async |reporter| train_sentiment(examples, &options, &packs, &reporter).await);
/// let trained = job.run(|progress| eprintln!("{:.0}%", 100.0 * progress.fraction))?;
///
/// let classifier = Classifier::new(&[trained.pack].into_iter().collect())?;
/// let verdict = classifier.classify("This board is sick, it kills on the ramp!", None)?;
/// assert_eq!(verdict.label, Label::Positive);
/// # Ok::<(), opinio::Error>(())
/// ```
pub async fn train_sentiment(
    examples: Vec<Example>,
    options: &TrainOptions,
    packs: &Packs,
    reporter: &ProgressReporter,
) -> Result<Trained> {
    let samples = &samples::prepare(examples, options.seed)?;
    let selection = Selection { model: options.model, ..Selection::default() };
    let chosen = &selection.packs(packs.clone());
    let loaded = Classifier::new(chosen)
        .map(Some)
        .or_else(|error| if error.code == Code::MissingPack { Ok(None) } else { Err(error) })?;
    let texts = samples.iter().map(|sample| sample.text.as_str());
    let language = options.language.map_or_else(|| detect_language(texts, loaded.as_ref()), Ok)?;
    let base = packs.get::<SentimentSection>(language)?;
    let loaded = loaded.filter(|_| base.is_some());

    let adapts = options.recipe == Recipe::Default && options.from != Some(Start::Scratch);
    let compared = if adapts || !is_large(samples) { |_: &Sample| true } else { in_first_fold };
    let (mut word_counts, mut before, mut unread) =
        (WordCounts::default(), Vec::new(), samples.iter());
    each_document(samples, "reading", &reporter.part(0.0, 0.15), |document| {
        word_counts.add(document);
        let loaded = loaded.as_ref().filter(|_| unread.next().is_some_and(compared));
        let verdict = loaded.map(|loaded| loaded.read(document, Some(language)).verdict());
        before.extend(verdict.and_then(|verdict| verdict.probabilities));
    })
    .await?;
    let loaded = loaded.as_ref();
    let training = Training {
        samples,
        options,
        packs: chosen,
        loaded,
        language,
        word_counts,
        compared,
        before,
    };
    let reporter = &reporter.part(0.15, 1.0);
    match (meta::Learner::of(options.recipe), options.from, base) {
        (Some(learner), ..) => {
            samples::require_both_sides(samples)?;
            training.finish_with(
                meta::train(samples, language, learner, options, packs, reporter).await?,
            )
        }
        (None, None | Some(Start::Shipped), Some(base)) => training.adapt(base, reporter).await,
        (None, Some(Start::Shipped), None) => {
            let message = format!(
                "there is no pack to adapt for the language \"{language}\"; train from scratch"
            );
            Err(Error::new(Code::MissingPack, message))
        }
        (None, _, base) => training.start_afresh(base.as_ref(), reporter).await,
    }
}

/// Samples that have been read once.
struct Training<'a> {
    samples: &'a [Sample],
    options: &'a TrainOptions,
    packs: &'a Packs,
    /// Their classifier, if it serves the language.
    loaded: Option<&'a Classifier>,
    language: Language,
    word_counts: WordCounts,
    /// Which samples the loaded model has judged. Adapting needs them all.
    compared: fn(&Sample) -> bool,
    /// What it says of each of those, or nothing.
    before: Vec<Probabilities>,
}

impl Training<'_> {
    async fn adapt(
        &self,
        linear: SentimentSection,
        reporter: &ProgressReporter,
    ) -> Result<Trained> {
        let Self { samples, packs, language, options, ref before, .. } = *self;
        let stored = self.vocabulary(Some(&linear), &self.word_counts)?;
        let base = Sections { linear, network: packs.get(language)? };
        let schedule = schedule(samples, options.seed);
        let adapted =
            adapt(samples, before, &base, stored, schedule, &reporter.part(0.0, 0.9)).await?;
        let (sections, after) = match adapted {
            Some(adapted) => adapted,
            None if options.words.is_empty() => (base, before.clone()),
            None => {
                let stored = self.vocabulary(Some(&base.linear), &WordCounts::default())?;
                (base.extended(stored)?.0, before.clone())
            }
        };
        let picked = Comparison::new(samples, before, before).is_mostly_mistakes();
        let earlier: CorrectionsSection = packs.get(language)?.unwrap_or_default();
        let strays = |document: &Document| {
            self.loaded.is_some_and(|loaded| loaded.read(document, None).language() != language)
        };
        let corrections =
            remember(samples, picked, &sections, strays, &earlier, &reporter.part(0.9, 1.0))
                .await?;
        let remembered = corrections.to_map().len();
        let mut pack = Pack::new(language).with(&sections.linear);
        if let Some(network) = &sections.network {
            pack = pack.with(network);
        }
        if remembered > 0 {
            pack = pack.with(&corrections);
        }
        Ok(Trained {
            pack,
            report: Report { remembered: remembered as u32, ..self.report(&after)? },
        })
    }

    async fn start_afresh(
        &self,
        base: Option<&SentimentSection>,
        reporter: &ProgressReporter,
    ) -> Result<Trained> {
        samples::require_both_sides(self.samples)?;
        let schedule = schedule(self.samples, self.options.seed);
        let (least_count, counted): (_, fn(&Sample) -> bool) = match self.samples.len() {
            _ if is_large(self.samples) => (3, in_first_fold),
            ..MANY => (2, |_| true),
            _ => (5, |_| true),
        };
        let settings = Settings {
            least_count,
            grams: 200_000,
            fit: schedule,
            refit: Schedule { epochs: 0, ..schedule },
            levels: [127.0; 2],
            emphasis: false,
            lean: true,
        };
        let stored = self.vocabulary(base, &self.word_counts)?;
        self.finish_with(fit_counting(counted, self.samples, stored, settings, reporter).await?)
    }

    /// The base pack's words, or the language's closed classes, with the user's and the common ones.
    fn vocabulary(
        &self,
        base: Option<&SentimentSection>,
        counts: &WordCounts,
    ) -> Result<StoredVocabulary> {
        let stem = stemmer(self.language);
        let mut words = match base {
            Some(base) => Words::extending(&base.vocabulary, &stem)?,
            None => Words::seeded(&Rules::built_in(self.language), &Seeds::default(), &stem)?,
        };
        words.add_own(&self.options.words)?;
        let word = if self.samples.len() < MANY { 2 } else { 4 };
        Ok(words.finish(counts, Thresholds { word, form: 2 }))
    }

    fn finish_with<S: Section>(&self, Fitted { section, held_out }: Fitted<S>) -> Result<Trained> {
        let after: Vec<Probabilities> = held_out.into_iter().flatten().collect();
        Ok(Trained { pack: Pack::new(self.language).with(&section), report: self.report(&after)? })
    }

    fn report(&self, after: &[Probabilities]) -> Result<Report> {
        let before = (!self.before.is_empty()).then_some(&self.before);
        let compared = || self.samples.iter().filter(|sample| (self.compared)(sample));
        let paired = self.samples.iter().zip(after).filter(|(sample, _)| (self.compared)(sample));
        let paired: Vec<Probabilities> = paired.map(|(_, after)| *after).collect();
        let change = before.map(|before| Comparison::new(compared(), before, &paired).change());
        let labelled = self.samples.iter().map(|sample| (sample.text.as_str(), sample.label));
        Ok(Report {
            before: before.map(|before| self.scores(compared(), before)),
            after: self.scores(self.samples.iter(), after),
            change: change.unwrap_or(Outlook::Unknown),
            remembered: 0,
            strongest: telling_phrases(labelled)?,
        })
    }

    fn scores<'a>(
        &self,
        samples: impl Iterator<Item = &'a Sample>,
        judged: &[Probabilities],
    ) -> Scores {
        let mut scorecard = Scorecard::default();
        for (sample, &probabilities) in samples.zip(judged) {
            scorecard.add(sample.label, &Verdict::new(probabilities, self.language));
        }
        scorecard.scores()
    }
}

fn is_large(samples: &[Sample]) -> bool {
    samples.len() >= MANY
        && samples.iter().map(|sample| sample.text.len()).sum::<usize>() >= MUCH_TEXT
}

fn in_first_fold(sample: &Sample) -> bool {
    sample.fold == 0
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
