//! What a cell holds: nothing, a number, a label, or words with an opinion.

use super::names::listed;
use crate::Label;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;

const LISTS: &str = include_str!("../../data/labels.txt");

/// The words and phrases of each heading of the lists.
static WORDS: LazyLock<FxHashMap<&str, FxHashSet<&str>>> = LazyLock::new(|| {
    let mut words = FxHashMap::<_, FxHashSet<_>>::default();
    for (heading, word) in listed(LISTS) {
        words.entry(heading).or_default().insert(word);
    }
    words
});

/// A short cell in lower case, with full-width letters and digits as plain ones.
pub(super) fn folded(cell: &str) -> Option<String> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '−' => '-',
        _ => c,
    };
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    let signs = cell.chars().filter(|&c| c != '\u{FE0F}');
    (cell.len() < 128).then(|| signs.map(narrow).flat_map(char::to_lowercase).collect())
}

/// The first of some headings under which a cell is listed.
pub(super) fn heading(cell: &str, headings: &[&str]) -> Option<usize> {
    let phrase = folded(cell)?.trim_end_matches(['.', '!']).replace(' ', "_");
    let has = |heading| WORDS.get(heading).is_some_and(|words| words.contains(phrase.as_str()));
    headings.iter().position(has)
}

/// Whether a cell is a spreadsheet's error, such as `#N/A` or `#REF!`.
pub(super) fn is_error(cell: &str) -> bool {
    let is_code = |code: &str| code.chars().all(|c| c.is_uppercase() || "/_0".contains(c));
    cell.strip_prefix('#').is_some_and(|code| {
        ["N/A", "Н/Д"].contains(&code) || code.strip_suffix(['!', '?']).is_some_and(is_code)
    })
}

/// Whether a cell is blank, a word such as `n/a`, or a spreadsheet's error.
pub(super) fn is_missing(cell: &str) -> bool {
    let cell = cell.trim();
    cell.is_empty() || is_error(cell) || heading(cell, &["missing"]).is_some()
}

/// A word's label, and whether it speaks of sentiment alone.
fn label_word(cell: &str) -> Option<(Label, bool)> {
    let cell = folded(cell)?;
    let cell = cell.trim_start_matches("__label__");
    let plain = cell.split_once(' ').filter(|(first, _)| heading(first, &["degree"]).is_some());
    let headings = ["positive", "negative", "neutral", "positive?", "negative?", "neutral?"];
    let at = heading(plain.map_or(cell, |(_, rest)| rest), &headings)?;
    Some(([Label::Positive, Label::Negative, Label::Neutral][at % 3], at < 3))
}

/// The label that a word names: `Pos`, `NEGATIVE`, `нейтрально`.
pub(super) fn label(cell: &str) -> Option<Label> {
    label_word(cell).map(|(label, _)| label)
}

/// Whether a word is a label in any column, as `positive` is and `yes` is not.
pub(super) fn is_sentiment(cell: &str) -> bool {
    label_word(cell).is_some_and(|(_, alone)| alone)
}

/// A number with a decimal point or comma.
pub fn number(cell: &str) -> Option<f64> {
    folded(cell)?
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() < f32::MAX.into())
}

/// Whether a cell is digits with signs, as a number or a date is.
pub(super) fn is_figure(cell: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'T' | 'Z');
    cell.starts_with(|c: char| !c.is_alphabetic())
        && !cell.contains(is_letter)
        && cell.contains(|c: char| c.is_ascii_digit())
}

/// Whether a text opens with words such as people use to tell what they think.
pub(super) fn has_opinion(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_listed = |word: &str| {
        let word = word.to_lowercase();
        let mut stems = word.char_indices().skip(4).take(6).map(|(end, _)| &word[..end]);
        WORDS["opinion"].contains(word.as_str()) || stems.any(|stem| WORDS["stem"].contains(stem))
    };
    words.take(30).any(is_listed)
}

/// Whether a text opens as JSON does; a review may begin with a bracket too.
pub(super) fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), Some('"' | '\'' | '}')) | (Some('['), Some('{' | '[' | '"' | ']'))
    )
}
