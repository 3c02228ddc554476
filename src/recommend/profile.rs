//! All that the ranker knows of a document.

use crate::keywords::Vocabulary;
use crate::learn::subspace::normalize;
use crate::syntax::{Parse, Tag, Word};
use crate::text::{Key, Span};
use crate::topics::{THEMES, WordThemes};
use crate::{Label, Language, Probabilities, Verdict};
use serde::{Deserialize, Serialize};

/// The stored weight of a noun that occurs once.
pub const UNIT: f32 = 32.0;
/// The length of a stored direction.
pub const LENGTH: f32 = 127.0;

/// A document's sentiment, words and themes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub language: Language,
    /// The fingerprint of the models that read it, if its language was served.
    pub models: Option<Key>,
    pub opinion: Opinion,
    /// Its distinct content words, in the order of their keys.
    pub words: Vec<ContentWord>,
    /// Its direction among the language's general themes, of length [`LENGTH`] or 0.
    pub themes: [i8; THEMES],
}

/// A verdict, rounded.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Opinion {
    pub label: Label,
    /// In hundredths.
    pub score: i8,
}

/// A lemma of a document.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ContentWord {
    pub lemma: Key,
    /// How much it says of the document, by its count and its part of speech; at least 1.
    pub weight: u8,
    /// How well it tells subjects apart in general text; at least 1.
    pub specificity: u8,
    /// Where it first stands. Only a context needs that.
    #[serde(skip)]
    pub span: Span,
}

/// What a language's packs know of words.
#[derive(Clone, Copy, Debug, Default)]
pub struct Knowledge<'a> {
    pub fingerprint: Option<Key>,
    pub usage: Option<&'a Vocabulary>,
    pub themes: Option<&'a WordThemes>,
}

/// A document of a context.
#[derive(Clone, Debug)]
pub struct Interest<'a> {
    pub text: &'a str,
    pub profile: &'a Profile,
    pub probabilities: Option<Probabilities>,
    /// How much of it is opinion, if its language can tell.
    pub subjectivity: Option<f64>,
    pub weight: f32,
}

impl Opinion {
    /// The opinion of a label that a person gave.
    pub fn given(label: Label) -> Self {
        Self {
            label,
            score: 100 * (i8::from(label == Label::Positive) - i8::from(label == Label::Negative)),
        }
    }
}

impl Profile {
    pub fn new(parse: &Parse, verdict: Verdict, knowledge: Knowledge) -> Self {
        let mut content: Vec<_> = parse
            .words()
            .iter()
            .filter(|word| !word.is_stop)
            .map(|word| (word.lemma, word))
            .collect();
        content.sort_unstable_by_key(|&(lemma, _)| lemma);
        let words = content.chunk_by(|first, second| first.0 == second.0).map(|run| {
            let (lemma, first) = run[0];
            let count = if run.len() == 1 { 1.0 } else { 1.0 + libm::logf(run.len() as f32) };
            let salience = run.iter().map(|(_, word)| salience(word.tag)).fold(0.0, f32::max);
            ContentWord {
                lemma,
                weight: (UNIT * count * salience) as u8,
                specificity: knowledge.specificity(first),
                span: run.iter().map(|(_, word)| word.span).fold(first.span, Span::min),
            }
        });
        let words: Vec<_> = words.collect();
        let weights = words.iter().map(|word| (word.lemma, f32::from(word.weight)));
        let themes = knowledge.themes.map_or([0.0; THEMES], |themes| themes.sum(weights));
        Self {
            language: verdict.language,
            models: knowledge.fingerprint,
            opinion: Opinion {
                label: verdict.label,
                score: (verdict.score.unwrap_or(0.0) * 100.0) as i8,
            },
            words,
            themes: rounded(themes),
        }
    }
}

impl Knowledge<'_> {
    fn specificity(&self, word: &Word) -> u8 {
        let specificity = match self.usage.map(|vocabulary| vocabulary.usage(word.lemma)) {
            Some(usage) => usage.idf().min(12.0) * (0.3 + usage.burstiness()),
            None => 8.0,
        };
        ((8.0 * specificity) as u8).max(1)
    }
}

fn rounded<const N: usize>(mut direction: [f32; N]) -> [i8; N] {
    normalize(&mut direction);
    direction.map(|value| (value * LENGTH + 0.5_f32.copysign(value)) as i8)
}

/// How much a part of speech says about a text's subject.
fn salience(tag: Tag) -> f32 {
    match tag {
        Tag::Noun | Tag::ProperNoun | Tag::Other => 1.0,
        Tag::Adjective | Tag::Verb => 0.75,
        _ => 0.3,
    }
}
