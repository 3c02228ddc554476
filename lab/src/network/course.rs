//! The texts from which the network learns one language, read as terms.

use super::words::WordFeatures;
use opinio::internal::sentiment::linear::head::Pair;
use opinio::internal::sentiment::network::WINDOW;
use opinio::internal::sentiment::vocabulary::{Term, Vocabulary};
use opinio::internal::text::Document;
use opinio::{Label, Language, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// A text to learn from, or to calibrate on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lesson {
    /// The text.
    pub text: String,
    /// The probabilities of praise against criticism, and of no opinion.
    pub chances: Pair<f32>,
    /// How much each counts.
    pub weight: Pair<f32>,
    /// How often one pass shows it, on average. At 0 it is held out.
    pub rate: f32,
    /// The name of its source.
    pub source: String,
    /// The log odds from a linear model that did not learn from it, if there was one.
    pub linear: Option<Pair<f32>>,
}

impl Lesson {
    /// Its likeliest class.
    pub fn label(&self) -> Label {
        match self.chances {
            Pair { neutrality: 0.5.., .. } => Label::Neutral,
            Pair { polarity: 0.5.., .. } => Label::Positive,
            _ => Label::Negative,
        }
    }

    /// Its terms.
    pub fn terms(&self, vocabulary: &Vocabulary) -> Result<Vec<Term>> {
        Ok(vocabulary.read(&Document::new(&self.text)?).terms)
    }
}

/// A lesson as the network reads it.
pub struct Exercise {
    /// Its terms.
    pub terms: Vec<Term>,
    /// As in [`Lesson`].
    pub chances: Pair<f32>,
    /// As in [`Lesson`].
    pub weight: Pair<f32>,
    /// As in [`Lesson`].
    pub rate: f32,
}

/// One language's words and exercises.
pub struct Course {
    /// The language, if its words learn numbers of their own. Without any, all that the exercises
    /// teach goes into what the languages share.
    pub language: Option<Language>,
    /// The words.
    pub words: WordFeatures,
    /// The exercises.
    pub exercises: Vec<Exercise>,
}

impl Course {
    /// The course of the lessons that are not held out. A long text costs much and teaches little
    /// more, so it is shown less often.
    pub fn new(
        language: Option<Language>,
        words: WordFeatures,
        lessons: &[Lesson],
    ) -> Result<Self> {
        let exercise = |lesson: &Lesson| {
            let terms = lesson.terms(&words.vocabulary)?;
            let rate = lesson.rate * (WINDOW as f32 / terms.len() as f32).min(1.0).powi(2);
            // A rare class that counts for much is better shown often than learned in leaps.
            let excess = (lesson.weight.polarity / 3.0).max(1.0);
            let Pair { polarity, neutrality } = lesson.weight;
            let weight = Pair { polarity: polarity / excess, neutrality: neutrality / excess };
            Ok(Exercise { terms, chances: lesson.chances, weight, rate: rate * excess })
        };
        let shown = lessons.par_iter().filter(|lesson| lesson.rate > 0.0);
        let mut exercises: Vec<_> = shown.map(exercise).collect::<Result<_>>()?;
        exercises.retain(|exercise| !exercise.terms.is_empty());
        Ok(Self { language, words, exercises })
    }
}
