//! Names the language of a text that fits no loaded pack.

use super::Language;

/// A guess needs no more of a text than this many characters.
const SAMPLE: usize = 1000;
/// Below this confidence, whatlang is wrong more often than right.
const LEAST_CONFIDENCE: f64 = 0.2;

/// The text's language, or [`Language::UNDETERMINED`].
#[inline(never)]
pub fn identify(text: &str) -> Language {
    let sample = &text[..text.char_indices().nth(SAMPLE).map_or(text.len(), |(at, _)| at)];
    let guess = whatlang::detect(sample).filter(|guess| guess.confidence() >= LEAST_CONFIDENCE);
    let code = guess.map_or("und", |guess| guess.lang().code());
    let mut pairs = include_str!("../../data/iso-639.txt")
        .split_ascii_whitespace()
        .filter_map(|pair| pair.split_once('='));
    pairs
        .find(|(long, _)| *long == code)
        .map_or(code, |(_, short)| short)
        .parse()
        .unwrap_or(Language::UNDETERMINED)
}
