//! How alike two documents are, from 0 to 1, whichever catalog they stand in.

use super::language_index::LanguageIndex;
use super::profile::{ContentWord, LENGTH, Profile};

/// Below this, two documents have nothing to do with each other.
const RELATED: f32 = 0.1;
/// The same where only items of other languages can be had: they share meaning, but hardly a word.
const RELATED_ABROAD: f32 = 0.05;
/// Texts whose subjects lie farther apart than the first must share more words than the second:
/// one rare word in common, such as "ice", does not relate them.
const APART: [f32; 2] = [0.45, 0.35];
/// The share that comes from words; the rest comes from the subject.
const WORD_SHARE: f32 = 0.5;
/// The share of the subject that comes from general themes, in a language that has them.
const THEME_SHARE: f32 = 0.85;
/// What an item of another language keeps, so that the reader's own comes first.
const FOREIGN: f32 = 0.8;

/// The similarity of a context's document and an item, unless they are unrelated. The
/// document `is_abroad` if no item of the catalog has its language.
pub fn similarity(
    wanted: &Profile,
    is_abroad: bool,
    index: &LanguageIndex,
    slot: u32,
) -> Option<f32> {
    let likeness = likeness(wanted, index, slot);
    let kept = if wanted.language == index.language { 1.0 } else { FOREIGN };
    let least = if is_abroad { RELATED_ABROAD } else { RELATED };
    (likeness >= least).then_some(kept * likeness)
}

fn likeness(wanted: &Profile, index: &LanguageIndex, slot: u32) -> f32 {
    let (own, other) = (&wanted.subject, &index.items[slot as usize].subject);
    let words = words(&wanted.words, index.words(slot));
    let meaning = cosine(own.meaning(), other.meaning());
    // The powers bring down what unrelated texts reach in so few dimensions: 0.5 by themes, 0.3 by meaning.
    if wanted.language == index.language && (own.has_themes() || other.has_themes()) {
        let subject =
            THEME_SHARE * cosine(&own.themes, &other.themes) + (1.0 - THEME_SHARE) * meaning;
        if subject < APART[0] && words < APART[1] {
            return 0.0;
        }
        return WORD_SHARE * words + (1.0 - WORD_SHARE) * subject * subject * subject;
    }
    let is_known = |meaning: &[i8]| meaning.iter().any(|&value| value != 0);
    match is_known(own.meaning()) && is_known(other.meaning()) {
        true => WORD_SHARE * words + (1.0 - WORD_SHARE) * meaning * meaning.sqrt(),
        false => words,
    }
}

/// The geometric mean of the cosine of two documents' words, and the share of the first that the
/// second has. The cosine alone would not find a phrase in a long article.
fn words(wanted: &[ContentWord], item: impl Iterator<Item = ContentWord>) -> f32 {
    let value = |word: &ContentWord| f32::from(word.weight) * f32::from(word.specificity);
    let wanted_square: f32 = wanted.iter().map(|word| value(word) * value(word)).sum();
    let (mut product, mut covered, mut item_square) = (0.0, 0.0, 0.0);
    let mut rest = wanted.iter().peekable();
    for word in item {
        item_square += value(&word) * value(&word);
        while rest.next_if(|own| own.lemma < word.lemma).is_some() {}
        if let Some(own) =
            rest.next_if(|own| own.lemma == word.lemma && own.agrees_with(word.sense))
        {
            product += value(own) * value(&word);
            covered += value(own) * value(own);
        }
    }
    if product == 0.0 {
        return 0.0;
    }
    (product / (wanted_square.sqrt() * item_square.sqrt()) * covered / wanted_square)
        .sqrt()
        .min(1.0)
}

fn cosine(first: &[i8], second: &[i8]) -> f32 {
    let product: i32 = first
        .iter()
        .zip(second)
        .map(|(&first, &second)| i32::from(first) * i32::from(second))
        .sum();
    (product as f32 / (LENGTH * LENGTH)).clamp(0.0, 1.0)
}
