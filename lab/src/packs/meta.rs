//! The recipes of the shipped packs of the meta-feature method.

use super::sentiment::english::add_sources as english_sources;
use super::sentiment::mix::Mix;
use super::sentiment::russian::add_sources as russian_sources;
use crate::written::Written;
use crate::{Lab, lexicons};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::lexicon::{Lexicon, Polarity};
use opinio::internal::sentiment::linear::head::Pair;
use opinio::internal::sentiment::meta::Entries;
use opinio::internal::train::Scorecard;
use opinio::internal::train::sentiment::Sample;
use opinio::internal::train::sentiment::meta::{Learner, MetaRecipe};
use opinio::{Label, Language, Pack, Result, Verdict};

/// The most positive texts from one source, and the most negative ones.
const MOST_OPINIONS: usize = 3000;
/// The most objective texts from one source. Far fewer sources have any.
const MOST_FACTS: usize = 9000;

/// The English pack, with the paper's lexicon.
pub fn english(lab: &Lab) -> Result<Pack> {
    let mut mix = Mix::new(&lab.corpora())?;
    mix.add_written(&Written::of(Language::ENGLISH)?, 1.0);
    english_sources(&mut mix, &lab.corpora())?;
    train(lab, Language::ENGLISH, &lexicons::hu_liu_and_dswn(&lab.corpora())?, Entries::Forms, &mix)
}

/// The Russian pack. As the paper joins a listed lexicon with a computed one, it joins the
/// project's graded words with the extracted lexicon.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let mut mix = Mix::new(&lab.corpora())?;
    let written = Written::of(Language::RUSSIAN)?;
    mix.add_written(&written, 1.0);
    russian_sources(&mut mix, &lab.corpora(), "")?;
    let graded = written.polarities().into_iter();
    let listed: Lexicon = graded
        .filter(|(word, grade)| *grade != 0 && !word.contains(|c: char| c.is_ascii_digit()))
        .map(|(word, grade)| {
            let polarity = if grade > 0 { Polarity::POSITIVE } else { Polarity::NEGATIVE };
            (word, polarity)
        })
        .collect();
    let extracted = Lexicon::from_tsv(&std::fs::read_to_string(lab.packs.join("ru.lexicon.tsv"))?)?;
    train(lab, Language::RUSSIAN, &listed.union(&extracted), Entries::Lemmas, &mix)
}

fn train(
    lab: &Lab,
    language: Language,
    lexicon: &Lexicon,
    entries: Entries,
    mix: &Mix,
) -> Result<Pack> {
    let samples = &sample(mix);
    let syntax = &lab.packs()?.require(language)?;
    let method =
        MetaRecipe { language, syntax, lexicon, entries, learner: Learner::Bayes, seed: 0 };
    let fitted = finish(method.fit(samples, &ProgressReporter::default()))?;
    let mut scorecard = Scorecard::default();
    for (sample, &held_out) in samples.iter().zip(&fitted.held_out) {
        if let Some(probabilities) = held_out {
            scorecard.add(sample.label, &Verdict::new(probabilities, language));
        }
    }
    let scores = scorecard.scores();
    eprintln!(
        "held out: sign accuracy {:.3}, confusion {:?}",
        scores.sign_accuracy, scores.confusion
    );
    Ok(Pack::new(language).with(&fitted.section))
}

/// Some texts of each class from each source. Naive Bayes weighs every text alike, so a
/// source gives as much praise as criticism. Lukewarm reviews are not objective, and stay out.
fn sample(mix: &Mix) -> Vec<Sample> {
    let mut chosen = Vec::new();
    for range in mix.sources.iter().map(|source| &source.range) {
        let [positive, negative, mut neutral] = [Label::Positive, Label::Negative, Label::Neutral]
            .map(|label| -> Vec<&Sample> {
                let trains =
                    |sample: &&Sample| sample.label == label && sample.weight.neutrality > 0.0;
                mix.samples[range.clone()].iter().filter(trains).collect()
            });
        neutral.retain(|sample| sample.domain == 0);
        let polar = positive.len().min(negative.len()).min(MOST_OPINIONS);
        for (count, class) in
            [(polar, positive), (polar, negative), (neutral.len().min(MOST_FACTS), neutral)]
        {
            let spaced = (0..count).map(|index| class[index * class.len() / count].clone());
            let weight = Pair { polarity: 1.0, neutrality: 1.0 };
            chosen.extend(spaced.map(|sample| Sample { weight, ..sample }));
        }
    }
    chosen
}
