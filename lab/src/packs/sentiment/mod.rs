//! The recipes of the shipped sentiment packs.

pub mod english;
pub mod mix;
pub mod russian;
pub mod written;

use crate::{Lab, extraction, lexicons};
use mix::{ALWAYS, Mix, Part, labelled};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::language::Rules;
use opinio::internal::learn::gated::Schedule;
use opinio::internal::text::fold;
use opinio::internal::train::sentiment::{
    Sample, Seeds, Settings, Thresholds, WordCounts, Words, each_document, fit, stemmer,
};
use opinio::{Code, Error, Label, Language, Pack, Result};
use written::Written;

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    let (corpora, written) = (lab.corpora(), Written::of(Language::ENGLISH));
    let (mut seeds, hu_liu) = (seeds(&written), lexicons::hu_liu(&corpora)?);
    seeds.optional_grades.extend(graded(hu_liu.strengths(), 2));
    seeds.optional_grades.extend(graded(lexicons::dswn(&corpora)?.strengths(), 1));
    for (path, bytes) in corpora.archive("en/lexicons/stopwords.tar.xz")? {
        if !path.ends_with("english") && !path.ends_with("README") {
            seeds.foreign.extend(String::from_utf8_lossy(&bytes).split_whitespace().map(fold));
        }
    }
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written);
    let listed = hu_liu.iter().map(|(word, polarity)| labelled(word, polarity.orientation()));
    mix.add("opinion words", Part::sentences(ALWAYS, 0.4), listed);
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality = 0.0);
    english::add_sources(&mut mix, &corpora)?;
    let fit = Schedule { rate: 0.7, dropout: 0.4, ..SCHEDULE };
    let (stem, least) = (stemmer(Language::ENGLISH), Thresholds { word: 25, form: 1 });
    train(Language::ENGLISH, &mix, &seeds, &stem, least, settings(fit, 70_000, true))
}

/// The Russian pack.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let extracted = extraction::shipped_lexicon(lab)?;
    let clear = extracted.iter().filter(|word| word.polarity.abs() >= 0.3);
    train_russian(lab, "", graded(clear.map(|word| (word.word.as_str(), word.polarity)), 1))
}

/// The Russian pack as it is without one review domain, and so without the extracted lexicon,
/// whose polarities come from the ratings of all five.
pub fn russian_without(lab: &Lab, domain: &str) -> Result<Pack> {
    train_russian(lab, domain, Vec::new())
}

fn train_russian(lab: &Lab, without: &str, optional_grades: Vec<(String, i8)>) -> Result<Pack> {
    let (corpora, written) = (lab.corpora(), Written::of(Language::RUSSIAN));
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written);
    // The Russian corpora have no labelled sentences, so the written ones must count for more.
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
    train(Language::RUSSIAN, &mix, &seeds, &stem, least, settings)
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

fn train(
    language: Language,
    mix: &Mix,
    seeds: &Seeds,
    stem: &dyn Fn(&str) -> String,
    least: Thresholds,
    settings: Settings,
) -> Result<Pack> {
    let (reporter, mut word_counts) = (ProgressReporter::default(), WordCounts::default());
    finish(each_document(&mix.samples, "reading", &reporter, |document| {
        word_counts.add(document)
    }))?;
    let stored =
        Words::seeded(&Rules::built_in(language), seeds, stem)?.finish(&word_counts, least);
    let fitted = finish(fit(&mix.samples, stored, settings, &reporter))?;
    // These figures, and not the benchmarks', are the ones to choose settings by.
    for (name, range) in &mix.sources {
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
    Ok(Pack::new(language).with(&fitted.section))
}
