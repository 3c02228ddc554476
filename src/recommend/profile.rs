//! All that the ranker knows of a document.

use crate::Verdict;
use crate::learn::subspace::normalize;
use crate::syntax::{Parse, Tag};
use crate::text::{Key, Span};
use crate::topics::{Share, THEMES, WordThemes};

/// The stored weight of a noun that occurs once.
const UNIT: f32 = 32.0;

/// A document's sentiment, words, themes and topics.
#[derive(Clone, Debug)]
pub struct Profile {
    pub verdict: Verdict,
    /// Its distinct content words, in the order of their keys.
    pub words: Vec<Mention>,
    /// Its direction among the language's general themes, of length 127 or 0.
    pub themes: [i8; THEMES],
    pub topics: Vec<Share>,
}

/// A lemma of a document.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub lemma: Key,
    /// How much it says of the document, by its count and its part of speech; at least 1.
    pub weight: u8,
    /// Where it first stands.
    pub span: Span,
}

/// A document of a context.
#[derive(Clone, Debug)]
pub struct Interest<'a> {
    pub text: &'a str,
    pub profile: &'a Profile,
    pub weight: f32,
}

impl Profile {
    pub fn new(
        parse: &Parse,
        verdict: Verdict,
        themes: Option<&WordThemes>,
        topics: Vec<Share>,
    ) -> Self {
        let mut content: Vec<_> = parse.words().iter().filter(|word| !word.is_stop).collect();
        content.sort_unstable_by_key(|word| (word.lemma, word.span));
        let lemmas = content.chunk_by(|first, second| first.lemma == second.lemma);
        let lemmas: Vec<_> = lemmas.map(|run| (run, 1.0 + libm::logf(run.len() as f32))).collect();
        let mut direction = themes.map_or([0.0; THEMES], |themes| {
            themes.sum(lemmas.iter().map(|(run, count)| (run[0].lemma, *count)))
        });
        normalize(&mut direction);
        let words = lemmas.iter().map(|(run, count)| {
            let salience = run.iter().map(|word| salience(word.tag)).fold(0.0, f32::max);
            Mention {
                lemma: run[0].lemma,
                weight: (UNIT * count * salience) as u8,
                span: run[0].span,
            }
        });
        let themes = direction.map(|value| (value * 127.0).round() as i8);
        Self { verdict, words: words.collect(), themes, topics }
    }
}

/// How much a part of speech says about a text's subject.
fn salience(tag: Tag) -> f32 {
    match tag {
        Tag::Noun | Tag::ProperNoun | Tag::Other => 1.0,
        Tag::Adjective | Tag::Verb => 0.75,
        _ => 0.3,
    }
}
