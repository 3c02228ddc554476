//! All that the ranker knows of a document.

use crate::learn::subspace::{add, normalize};
use crate::syntax::{Parse, Tag};
use crate::text::{Key, Span};
use crate::topics::{THEMES, WordThemes};
use crate::vectors::{DIMENSIONS, KnownWord, Role, WordVectors};
use crate::{Label, Language, Probabilities, Verdict};
use serde::{Deserialize, Serialize};

/// The stored weight of a noun that occurs once.
pub const UNIT: f32 = 32.0;
/// The length of a stored direction.
pub const LENGTH: f32 = 127.0;
/// The most content words of a search phrase.
const BRIEF: usize = 3;

/// A document's sentiment, words and subject.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub language: Language,
    /// The fingerprint of the models that read it, if its language was served.
    pub models: Option<Key>,
    pub opinion: Opinion,
    /// Its distinct content words, in the order of their keys.
    pub words: Vec<ContentWord>,
    pub subject: Subject,
    /// Whether it may be a search phrase: a few words that are no denial. Only a context needs that.
    #[serde(skip)]
    pub is_phrase: bool,
}

/// What a document is about, as two directions of length [`LENGTH`] or 0.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Subject {
    /// Among the general themes of its language.
    pub themes: [i8; THEMES],
    /// In the space of meanings that all languages share.
    meaning: [[i8; 32]; DIMENSIONS / 32],
}

impl Subject {
    pub fn meaning(&self) -> &[i8] {
        self.meaning.as_flattened()
    }

    pub fn has_themes(&self) -> bool {
        self.themes != [0; THEMES]
    }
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
    /// The same for a word and its translations, or 0 for a word of no vocabulary, such as a name.
    pub sense: u32,
    /// Where it first stands. Only a context needs that.
    #[serde(skip)]
    pub span: Span,
    /// Whether a review of anything might have it. Only a context needs that too.
    #[serde(skip)]
    pub is_generic: bool,
}

/// What a language's packs know of words.
#[derive(Clone, Copy, Debug, Default)]
pub struct Knowledge<'a> {
    pub fingerprint: Option<Key>,
    pub vectors: Option<&'a WordVectors>,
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
        let mut meaning = [0.0; DIMENSIONS];
        let words = LemmaUse::all(parse).into_iter().map(|used| {
            let LemmaUse { lemma, times, salience, span } = used;
            let count = if times == 1 { 1.0 } else { 1.0 + libm::logf(times as f32) };
            let known = knowledge.vectors.and_then(|vectors| vectors.get(lemma));
            let sense =
                knowledge.vectors.zip(known).and_then(|(vectors, known)| vectors.sense(known));
            if let Some((sense, known)) = sense.zip(known) {
                add(&mut meaning, count * salience * concreteness(known.role), &sense.vector());
            }
            ContentWord {
                lemma,
                weight: (UNIT * count * salience) as u8,
                specificity: specificity(known),
                sense: sense.map_or(0, |sense| sense.key().0 as u32),
                span,
                is_generic: known.is_some_and(is_generic),
            }
        });
        let words: Vec<_> = words.collect();
        let weights = words.iter().map(|word| (word.lemma, f32::from(word.weight)));
        let themes = knowledge.themes.map_or([0.0; THEMES], |themes| themes.sum(weights));
        let mut subject = Subject::default();
        round(themes, &mut subject.themes);
        round(meaning, subject.meaning.as_flattened_mut());
        Self {
            language: verdict.language,
            models: knowledge.fingerprint,
            opinion: Opinion {
                label: verdict.label,
                score: (verdict.score.unwrap_or(0.0) * 100.0) as i8,
            },
            is_phrase: words.len() <= BRIEF && !is_denial(parse, knowledge.vectors),
            words,
            subject,
        }
    }
}

/// Whether a text denies something of its subject (`it does not fit`) or denies a common word (`not
/// great`). A search phrase denies only a kind: `not spicy food`.
fn is_denial(parse: &Parse, vectors: Option<&WordVectors>) -> bool {
    let (known, words) = (|key| vectors?.get(key), parse.words());
    let is_negator = |key| known(key).is_some_and(|known| known.role == Role::Negator);
    words.iter().position(|word| is_negator(word.key) || is_negator(word.lemma)).is_some_and(|at| {
        let next = words[at + 1..].iter().find(|word| !word.is_stop);
        at > 0 || next.and_then(|word| known(word.lemma)).is_some_and(is_generic)
    })
}

/// How a document uses a lemma.
struct LemmaUse {
    lemma: Key,
    times: usize,
    /// That of its most telling part of speech.
    salience: f32,
    /// Where it first stands.
    span: Span,
}

impl LemmaUse {
    /// Those of the content words, in the order of their keys.
    fn all(parse: &Parse) -> Vec<Self> {
        let content = || parse.words().iter().filter(|word| !word.is_stop);
        // Bare numbers, for the sake of the one sort that the wasm holds.
        let mut lemmas: Vec<u64> = content().map(|word| word.lemma.0).collect();
        lemmas.sort_unstable();
        let counted = lemmas.chunk_by(u64::eq).map(|run| Self {
            lemma: Key(run[0]),
            times: run.len(),
            salience: 0.0,
            span: Span::default(),
        });
        let mut uses: Vec<Self> = counted.collect();
        for word in content().rev() {
            let at = uses.partition_point(|used| used.lemma < word.lemma);
            uses[at].salience = uses[at].salience.max(salience(word.tag));
            uses[at].span = word.span;
        }
        uses
    }
}

impl ContentWord {
    /// Whether a lemma that is spelled alike in another language is this word, and no false friend.
    pub fn agrees_with(&self, sense: u32) -> bool {
        self.sense == sense || self.sense == 0 || sense == 0
    }
}

fn round<const N: usize>(mut direction: [f32; N], rounded: &mut [i8]) {
    normalize(&mut direction);
    for (rounded, value) in rounded.iter_mut().zip(direction) {
        *rounded = (value * LENGTH + 0.5_f32.copysign(value)) as i8;
    }
}

/// The commonest content words have a rarity of 8 bits, and those of no vocabulary about 17.
fn specificity(word: Option<&KnownWord>) -> u8 {
    let specificity =
        word.map_or(10.0, |word| (word.rarity() - 5.0) * concreteness(word.role).sqrt());
    ((8.0 * specificity) as u8).max(1)
}

/// Whether a word is as common and as empty as `good`, `buy` or `thing`.
fn is_generic(word: &KnownWord) -> bool {
    match word.role {
        Role::Plain => word.rarity() < 12.0,
        Role::Vague => word.rarity() <= 10.0,
        role => role == Role::Subject || !role.has_sense(),
    }
}

/// How well a word of a role names a subject.
fn concreteness(role: Role) -> f32 {
    match role {
        Role::Whole => 1.3,
        Role::Thing | Role::Event => 1.0,
        Role::Noun | Role::Facet => 0.7,
        Role::Implied => 0.5,
        _ => 0.25,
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
