//! Names a text's language without any pack: a linear model over hashed letter n-grams, factored
//! through a few dimensions as in Joulin et al. 2017. The lab writes its weights.

use super::code::Language;
use super::ngrams::each_ngram;
use super::sample::WordSample;
use super::script::Script;
use crate::text::Document;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// How many numbers an n-gram has. Each takes four bits, so that a row is one machine word.
pub const DIMENSIONS: usize = 16;
/// A profile's numbers count this part of a nat.
pub const UNIT: f32 = 1.0 / 4096.0;
/// A language is named if it has at least this probability.
const LEAST_PROBABILITY: f32 = 0.6;

/// The detector, as `data/detector.bin` holds it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Detector<'a> {
    /// The languages that it names. Of those that share a script, the commonest comes first.
    pub profiles: Vec<LanguageProfile>,
    /// For each row of n-grams, its numbers plus 8, as the digits of a little-endian number in base 16.
    #[serde(with = "serde_bytes")]
    pub rows: &'a [u8],
}

/// What the detector knows of one language.
#[derive(Debug, Serialize, Deserialize)]
pub struct LanguageProfile {
    /// The language.
    pub language: Language,
    /// The script in which it is recognized.
    pub script: Script,
    /// Whether it was learned from reviews, and so is known from a few words.
    pub is_well_known: bool,
    /// Its score before any word.
    pub bias: i32,
    /// What each dimension adds to its score.
    pub weights: [i16; DIMENSIONS],
}

/// The languages that a text may be in.
#[derive(Debug)]
pub struct Guesses {
    /// The text's script.
    pub script: Script,
    /// Each language of that script, with its log probability up to a constant.
    pub scores: Vec<(Language, f32)>,
}

impl Detector<'_> {
    /// The detector that is part of the binary.
    pub fn shipped() -> &'static Detector<'static> {
        static SHIPPED: LazyLock<Detector> = LazyLock::new(|| {
            postcard::from_bytes(include_bytes!("../../data/detector.bin")).expect("it decodes")
        });
        &SHIPPED
    }

    /// The guesses at a document's language, unless it has no words.
    pub fn guess(&self, document: &Document) -> Option<Guesses> {
        let sample = WordSample::of(document);
        let script = sample.script()?;
        let (mut sums, mut total) = ([0; DIMENSIONS], 0);
        for (word, weight) in sample.words_in(script) {
            for (sum, number) in sums.iter_mut().zip(self.embed(word)) {
                *sum += weight as i32 * number;
            }
            total += weight;
        }
        // The words of one text are not independent witnesses.
        let damping = (total as f32).sqrt().recip();
        let score = |profile: &LanguageProfile| {
            let products = sums.iter().zip(profile.weights).map(|(sum, by)| sum * i32::from(by));
            let evidence = products.fold(0, i32::wrapping_add) as f32 * damping;
            (profile.language, (profile.bias as f32 + evidence) * UNIT)
        };
        let mut scores = Vec::with_capacity(self.profiles.len());
        scores.extend(self.profiles.iter().filter(|profile| profile.script == script).map(score));
        Some(Guesses { script, scores })
    }

    /// The sum of a word's rows. Four machine words hold it, with sixteen bits for each number.
    fn embed(&self, word: &str) -> [i32; DIMENSIONS] {
        let rows = self.rows.as_chunks().0;
        let (mut lanes, mut count) = ([0_u64; 4], 0);
        each_ngram(word, rows.len() as u32, |row| {
            let row = u64::from_le_bytes(rows[row]);
            for (shift, lane) in lanes.iter_mut().enumerate() {
                *lane += row >> (4 * shift) & 0x000F_000F_000F_000F;
            }
            count += 1;
        });
        std::array::from_fn(|at| i32::from((lanes[at % 4] >> (16 * (at / 4))) as u16) - 8 * count)
    }
}

impl Guesses {
    /// The likeliest language, or [`Language::UNDETERMINED`] in a script of which none is known.
    pub fn likeliest(&self) -> Language {
        let best = self.scores.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(Language::UNDETERMINED, |&(language, _)| language)
    }

    /// One of the languages if it is likely enough to be named, or else [`Language::UNDETERMINED`].
    pub fn name(&self, language: Language) -> Language {
        let odds = |own: f32| self.scores.iter().map(|it| libm::expf(it.1 - own)).sum::<f32>();
        let likely =
            |it: &(Language, f32)| it.0 == language && odds(it.1) * LEAST_PROBABILITY <= 1.0;
        if self.scores.iter().any(likely) { language } else { Language::UNDETERMINED }
    }
}

/// A text's language, or [`Language::UNDETERMINED`].
pub fn identify(text: &str) -> Language {
    let guesses =
        Document::new(text).ok().and_then(|document| Detector::shipped().guess(&document));
    guesses.map_or(Language::UNDETERMINED, |guesses| guesses.name(guesses.likeliest()))
}
