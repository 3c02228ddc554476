//! The recipes of the shipped sentiment packs.

pub mod english;
pub mod mix;
mod others;
pub mod russian;

use crate::network::course::Lesson;
use crate::written::Written;
use crate::{Lab, extraction, lexicons};
use mix::{ALWAYS, Mix, Part, Source, labelled};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::language::Rules;
use opinio::internal::learn::gated::Schedule;
use opinio::internal::sentiment::SentimentSection;
use opinio::internal::sentiment::vocabulary::StoredVocabulary;
use opinio::internal::text::fold;
use opinio::internal::train::sentiment::{
    Sample, Seeds, Settings, Thresholds, WordCounts, Words, each_document, fit, stemmer,
};
use opinio::{Code, Error, Label, Language, Result};

/// A linear model, and what the network is to learn beside it.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Linear {
    /// The model.
    pub section: SentimentSection,
    /// Its samples, with what it made of those that it held out.
    pub lessons: Vec<Lesson>,
}

/// The linear model of a language. One without a recipe of its own gets the common one.
pub fn linear(lab: &Lab, language: Language) -> Result<Linear> {
    match language {
        Language::ENGLISH => english(lab),
        Language::RUSSIAN => russian(lab),
        _ => other(lab, language),
    }
}

fn english(lab: &Lab) -> Result<Linear> {
    let (corpora, written) = (lab.corpora(), Written::of(Language::ENGLISH)?);
    let (mut seeds, hu_liu) = (seeds(&written), lexicons::hu_liu(&corpora)?);
    seeds.optional_grades.extend(graded(hu_liu.strengths(), 2));
    seeds.optional_grades.extend(graded(lexicons::dswn(&corpora)?.strengths(), 1));
    for (path, bytes) in corpora.archive("en/lexicons/stopwords.tar.xz")? {
        if !path.ends_with("english") && !path.ends_with("README") {
            seeds.foreign.extend(String::from_utf8_lossy(&bytes).split_whitespace().map(fold));
        }
    }
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written, 1.5);
    let listed = hu_liu.iter().map(|(word, polarity)| labelled(word, polarity.orientation()));
    mix.add("opinion words", Part::sentences(ALWAYS, 0.4), listed);
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality = 0.0);
    english::add_sources(&mut mix, &corpora)?;
    let fit = Schedule { rate: 0.5, dropout: 0.4, epochs: 3, ..SCHEDULE };
    let (stem, least) = (stemmer(Language::ENGLISH), Thresholds { word: 25, form: 1 });
    let stored = vocabulary(Language::ENGLISH, &count(&mix)?, &seeds, &stem, least)?;
    english::add_taught(&mut mix, &corpora)?;
    let mut settings = settings(fit, 70_000, true);
    settings.refit.rate = fit.rate / 3.0;
    let mut linear = train(mix, stored, settings)?;
    linear.section.vocabulary = english::with_rating_forms(&linear.section.vocabulary)?;
    Ok(linear)
}

fn russian(lab: &Lab) -> Result<Linear> {
    let extracted = extraction::shipped_lexicon(lab)?;
    let clear = extracted.iter().filter(|word| word.polarity.abs() >= 0.3);
    train_russian(lab, "", graded(clear.map(|word| (word.word.as_str(), word.polarity)), 1))
}

/// The Russian pack as it is without one review domain, and so without the extracted lexicon,
/// whose polarities come from the ratings of all five.
pub fn russian_without(lab: &Lab, domain: &str) -> Result<Linear> {
    train_russian(lab, domain, Vec::new())
}

fn train_russian(lab: &Lab, without: &str, optional_grades: Vec<(String, i8)>) -> Result<Linear> {
    let (corpora, written) = (lab.corpora(), Written::of(Language::RUSSIAN)?);
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written, 2.0);
    // The Russian corpora have no labelled sentences, so the templates must count for more.
    for Sample { weight, .. } in mix.last() {
        (weight.polarity, weight.neutrality) = (2.0 * weight.polarity, 2.0 * weight.neutrality);
    }
    russian::add_sources(&mut mix, &corpora, without)?;
    // A word is filed under its lemma's stem, which joins irregular forms and still matches rare
    // ones by their endings.
    let dictionary =
        rumorph::Dictionary::bundled().map_err(|error| Error::new(Code::Io, error.to_string()))?;
    let snowball = stemmer(Language::RUSSIAN);
    let stem = |form: &str| {
        snowball(
            &dictionary.analyze(form).first().map_or(form.into(), |analysis| fold(&analysis.lemma)),
        )
    };
    let (seeds, least) =
        (Seeds { optional_grades, ..seeds(&written) }, Thresholds { word: 15, form: 10 });
    let mut settings = settings(SCHEDULE, 50_000, false);
    (settings.refit.epochs, settings.levels) = (3, [120.0, 40.0]);
    let stored = vocabulary(Language::RUSSIAN, &count(&mix)?, &seeds, &stem, least)?;
    train(mix, stored, settings)
}

/// Each form is a word, since the network knows forms from their pretrained vectors.
fn other(lab: &Lab, language: Language) -> Result<Linear> {
    let (corpora, written) = (lab.corpora(), Written::of(language)?);
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written, 2.0);
    others::add_sources(&mut mix, &corpora, language)?;
    let mut counts = count(&mix)?;
    let least = others::fill_up(&mut counts, &lab.pretrained().frequencies(language)?);
    let stored = vocabulary(language, &counts, &seeds(&written), &str::to_owned, least)?;
    let mut settings = settings(SCHEDULE, 7000, false);
    (settings.refit.epochs, settings.levels) = (2, [20.0, 8.0]);
    train(mix, others::with_respellings(&stored)?, settings)
}

const SCHEDULE: Schedule = Schedule {
    epochs: 2,
    rate: 0.5,
    gate_rate: 0.002,
    dropout: 0.5,
    smoothing: 10.0,
    floor: 0.4,
    seed: 1,
};

fn settings(fit: Schedule, grams: usize, emphasis: bool) -> Settings {
    let refit = Schedule { epochs: 1, rate: fit.rate / 2.0, seed: 2, ..fit };
    Settings { least_count: 5, grams, fit, refit, levels: [60.0, 20.0], emphasis, lean: false }
}

/// The polar words of a lexicon, each with plus or minus one grade.
fn graded<'a>(strengths: impl Iterator<Item = (&'a str, f32)>, grade: i8) -> Vec<(String, i8)> {
    let polar = strengths.filter(|(_, strength)| *strength != 0.0);
    polar.map(|(word, strength)| (word.into(), grade * strength.signum() as i8)).collect()
}

fn seeds(written: &Written) -> Seeds {
    let grades = written.polarities().into_iter();
    Seeds {
        grades: grades.map(|(item, weight)| (item, weight + weight.signum())).collect(),
        neutralized: written.neutralized(),
        nameable: written.nameable(),
        ..Seeds::default()
    }
}

fn count(mix: &Mix) -> Result<WordCounts> {
    let (reporter, mut counts) = (ProgressReporter::default(), WordCounts::default());
    finish(each_document(&mix.samples, "reading", &reporter, |document| counts.add(document)))?;
    Ok(counts)
}

fn vocabulary(
    language: Language,
    counts: &WordCounts,
    seeds: &Seeds,
    stem: &dyn Fn(&str) -> String,
    least: Thresholds,
) -> Result<StoredVocabulary> {
    Ok(Words::seeded(&Rules::built_in(language), seeds, stem)?.finish(counts, least))
}

fn train(mix: Mix, stored: StoredVocabulary, settings: Settings) -> Result<Linear> {
    let fitted = finish(fit(&mix.samples, stored, settings, &ProgressReporter::default()))?;
    // These figures, and not the benchmarks', are the ones to choose settings by.
    for Source { name, range, .. } in &mix.sources {
        let judged = || mix.samples[range.clone()].iter().zip(&fitted.held_out[range.clone()]);
        let recall = |label| {
            let signs = judged().filter(|(sample, _)| sample.label == label);
            let right: Vec<bool> = signs
                .filter_map(|(_, held_out)| *held_out)
                .map(|held_out| (held_out.score() > 0.0) == (label == Label::Positive))
                .collect();
            right.iter().filter(|&&right| right).count() as f64 / right.len() as f64
        };
        let accuracy = 50.0 * (recall(Label::Positive) + recall(Label::Negative));
        if accuracy.is_finite() {
            eprintln!("  balanced sign accuracy, {name} held out: {accuracy:.1}");
        }
    }
    Ok(Linear { lessons: mix.into_lessons(&fitted.held_out), section: fitted.section })
}
