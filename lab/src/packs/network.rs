//! The recipes of the shipped networks.
//!
//! One network learns English from the teacher, and from the written sentences. It then learns the languages of the common recipe
//! together, with English still among them, and from there Russian. A language's pack holds the
//! weights of its stage, and its own words.

use super::sentiment::Linear;
use super::sentiment::english::{TEACHER, taught};
use super::sentiment::mix::{TEMPLATES, WRITTEN};
use crate::Lab;
use crate::learn::quantize::Level;
use crate::network::blend::{self, Balance, Opinions};
use crate::network::course::{Course, Lesson};
use crate::network::train::{Regimen, train};
use crate::network::weights::NetworkWeights;
use crate::network::words::{WordFeatures, encoded};
use crate::pretrained::PretrainedVectors;
use crate::written::Written;
use opinio::internal::sentiment::NetworkSection;
use opinio::internal::sentiment::linear::LinearModel;
use opinio::internal::sentiment::network::Network;
use opinio::{Language, Result};
use rayon::prelude::*;

/// A run of training, which goes on from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// English alone, mostly from the teacher.
    Taught,
    /// English again, mostly from the written sentences, which say what the teacher gets wrong.
    English,
    /// The languages of the common recipe.
    Shared,
    /// Russian, whose words are filed under stems.
    Russian,
}

impl Stage {
    /// All, in order.
    pub const ALL: [Self; 4] = [Self::Taught, Self::English, Self::Shared, Self::Russian];

    fn of(language: Language) -> Self {
        match language {
            Language::ENGLISH => Self::English,
            Language::RUSSIAN => Self::Russian,
            _ => Self::Shared,
        }
    }

    /// The name of its step, and of its file of derived data.
    pub fn name(self) -> String {
        format!("{self:?}.weights").to_lowercase()
    }

    fn regimen(self) -> Regimen {
        let (passes, rate, word_rate, dropout) = match self {
            Self::Taught => (12.0, 0.005, 0.02, 0.05),
            Self::English => (1.0, 0.002, 0.006, 0.08),
            Self::Shared => (2.5, 0.003, 0.005, 0.1),
            Self::Russian => (2.5, 0.002, 0.01, 0.08),
        };
        Regimen { passes, rate, word_rate, dropout }
    }

    /// Every word gets 4 bytes, the commoner ones 8 more, and the commonest 8 again.
    fn levels(self) -> [Level; 3] {
        let [commoner, commonest] = if self == Self::Shared { [7000, 800] } else { [10_000, 2000] };
        [(4, usize::MAX), (8, commoner), (8, commonest)].map(|(parts, rows)| Level { parts, rows })
    }

    /// The linear models of the common recipe know few domains, so their networks count for more.
    fn balance(self) -> Balance {
        match self {
            Self::Taught | Self::English => {
                Balance { share: [0.75, 0.68, 0.55, 0.45], least_chance: [0.025, 0.13, 0.21, 0.25] }
            }
            Self::Shared => {
                Balance { share: [0.65, 0.6, 0.55, 0.5], least_chance: [0.003, 0.01, 0.02, 0.04] }
            }
            Self::Russian => {
                Balance { share: [0.65, 0.6, 0.55, 0.5], least_chance: [0.01, 0.03, 0.07, 0.1] }
            }
        }
    }
}

/// The name under which a language's linear model and lessons lie among the derived data.
pub fn lessons_name(language: Language) -> String {
    format!("{language}.lessons")
}

fn linear(lab: &Lab, language: Language) -> Result<Linear> {
    lab.pretrained().load(&lessons_name(language))
}

fn features(
    language: Language,
    linear: &Linear,
    vectors: &PretrainedVectors,
) -> Result<WordFeatures> {
    WordFeatures::new(&linear.section.vocabulary, Stage::of(language) == Stage::Russian, vectors)
}

/// Has the pretrained model encode the words of every shipped vocabulary.
pub fn encode_words(lab: &Lab) -> Result<()> {
    let mut wanted = Vec::new();
    for pack in lab.packs()?.iter() {
        let Some(section) = pack.get::<opinio::internal::sentiment::SentimentSection>()? else {
            continue;
        };
        for word in section.vocabulary.entries()? {
            wanted.extend(
                encoded(&word, Stage::of(pack.language()) == Stage::Russian)
                    .into_iter()
                    .map(String::from),
            );
        }
    }
    lab.pretrained().encode(&wanted)
}

/// English lessons, with the teacher's.
fn english(lab: &Lab) -> Result<Linear> {
    let mut linear = linear(lab, Language::ENGLISH)?;
    linear.lessons.extend(taught(&lab.corpora())?);
    Ok(linear)
}

/// Shows the written sentences at this rate, and a share of the other lessons: more of those that
/// people labelled than of the teacher's.
fn thin(linear: &mut Linear, share: f32, written: f32) {
    for lesson in &mut linear.lessons {
        lesson.rate *= match lesson.source.as_str() {
            WRITTEN => written / lesson.rate,
            TEMPLATES => written / 6.0,
            TEACHER => share,
            _ => (1.5 * share).min(1.0),
        };
    }
}

/// Shows the written sentences, the templates and the other lessons so many times more often.
fn emphasize(linear: &mut Linear, [written, templates, others]: [f32; 3]) {
    for lesson in &mut linear.lessons {
        lesson.rate *= match lesson.source.as_str() {
            WRITTEN => written,
            TEMPLATES => templates,
            _ => others,
        };
    }
}

/// English as a language whose words have no numbers of their own, with this share of its lessons.
/// What it teaches then holds for the like words of any language.
pub fn rehearsal(lab: &Lab, vectors: &PretrainedVectors, share: f32) -> Result<Course> {
    let mut english = english(lab)?;
    thin(&mut english, share, 2.0);
    Course::new(None, features(Language::ENGLISH, &english, vectors)?, &english.lessons)
}

fn course(language: Language, linear: &Linear, vectors: &PretrainedVectors) -> Result<Course> {
    Course::new(Some(language), features(language, linear, vectors)?, &linear.lessons)
}

/// Runs a stage, and keeps its weights among the derived data.
pub fn learn(lab: &Lab, stage: Stage) -> Result<()> {
    let (derived, vectors) = (lab.pretrained(), lab.pretrained().vectors()?);
    let weights = match stage {
        Stage::English => {
            let taught: NetworkWeights = derived.load(&Stage::Taught.name())?;
            let (mut weights, mut english) = (taught.clone(), english(lab)?);
            thin(&mut english, 0.42, 13.0);
            train(&mut weights, &[course(Language::ENGLISH, &english, &vectors)?], stage.regimen());
            weights.move_towards(&taught, 0.4);
            weights
        }
        Stage::Taught => {
            let mut weights = NetworkWeights::random(1);
            train(
                &mut weights,
                &[course(Language::ENGLISH, &english(lab)?, &vectors)?],
                stage.regimen(),
            );
            weights
        }
        Stage::Shared => {
            let (mut weights, mut courses) =
                (derived.load(&Stage::English.name())?, vec![rehearsal(lab, &vectors, 0.2)?]);
            for language in Written::languages()?.into_iter().filter(|&own| Stage::of(own) == stage)
            {
                let mut linear = linear(lab, language)?;
                // The corpora have few domains, and the graded words hold in all.
                emphasize(&mut linear, [1.15, 1.7, 0.7]);
                courses.push(course(language, &linear, &vectors)?);
            }
            train(&mut weights, &courses, stage.regimen());
            weights
        }
        Stage::Russian => russian(lab, &linear(lab, Language::RUSSIAN)?, &vectors)?,
    };
    derived.save(&stage.name(), &weights)
}

/// The weights of the Russian stage, over any Russian lessons: no earlier stage has seen one.
pub fn russian(lab: &Lab, linear: &Linear, vectors: &PretrainedVectors) -> Result<NetworkWeights> {
    let mut weights = lab.pretrained().load(&Stage::Shared.name())?;
    let mut linear = linear.clone();
    // The Russian corpora have no labelled sentences, so the written ones must count for more.
    emphasize(&mut linear, [2.2, 1.5, 0.9]);
    let courses = [rehearsal(lab, vectors, 0.05)?, course(Language::RUSSIAN, &linear, vectors)?];
    train(&mut weights, &courses, Stage::Russian.regimen());
    Ok(weights)
}

/// The shipped network of a language.
pub fn shipped(lab: &Lab, language: Language) -> Result<NetworkSection> {
    let (derived, stage) = (lab.pretrained(), Stage::of(language));
    let linear = if stage == Stage::English { english(lab)? } else { linear(lab, language)? };
    section(&derived.load(&stage.name())?, language, &linear, &derived.vectors()?)
}

/// Quantizes a language's network, and fits its blend with the linear model.
pub fn section(
    weights: &NetworkWeights,
    language: Language,
    linear: &Linear,
    vectors: &PretrainedVectors,
) -> Result<NetworkSection> {
    let (stage, words) = (Stage::of(language), features(language, linear, vectors)?);
    let (embeddings, checksum) =
        (weights.embeddings(language, &words), linear.section.vocabulary.checksum());
    let mut section = weights.section(embeddings, &stage.levels(), checksum, blend::unfitted());
    let (model, network) = (
        LinearModel::compile(&linear.section)?,
        Network::compile(&section, words.vocabulary.rows())?,
    );
    // The linear model has seen few of the teacher's sentences, so they too show where it errs.
    let unseen = |(at, lesson): &(usize, &Lesson)| match lesson.linear {
        Some(_) => lesson.rate == 0.0 || (at % 16) as f32 <= 8.0 * lesson.rate,
        None => lesson.source == TEACHER && at % 13 == 0,
    };
    let opinions = |(_, lesson)| {
        let terms = Lesson::terms(lesson, &words.vocabulary)?;
        let (margins, network) = (model.margins(&terms), network.log_odds(&terms, &mut []));
        let linear = lesson.linear.unwrap_or_else(|| model.head().both_log_odds(margins));
        Ok(Opinions { lesson, terms, size: margins.size, linear, network })
    };
    let opinions: Vec<_> = linear
        .lessons
        .par_iter()
        .enumerate()
        .filter(unseen)
        .map(opinions)
        .collect::<Result<_>>()?;
    section.blend = blend::fit(&opinions, stage.balance());
    blend::report(&section.blend, &opinions);
    Ok(section)
}
