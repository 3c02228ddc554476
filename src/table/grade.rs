//! Labels, numbers and ratings as people write them.

use super::names::listed;
use crate::Label;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Each word's label, and whether it speaks of sentiment alone. A missing value's is [`Label::Unknown`].
static WORDS: LazyLock<FxHashMap<&str, (Label, bool)>> = LazyLock::new(|| {
    let label = |heading: &str| {
        let labels = [Label::Positive, Label::Negative, Label::Neutral];
        labels.into_iter().find(|label| label.as_str() == heading).unwrap_or(Label::Unknown)
    };
    let words = listed(include_str!("../../data/labels.txt"));
    words
        .map(|(heading, word)| {
            (word, (label(heading.trim_end_matches('?')), !heading.ends_with('?')))
        })
        .collect()
});

/// A cell in lower case, with full-width letters and digits as plain ones.
fn folded(cell: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '−' => '-',
        _ => c,
    };
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    cell.chars().filter(|&c| c != '\u{FE0F}').map(narrow).flat_map(char::to_lowercase).collect()
}

fn word(cell: &str) -> Option<(Label, bool)> {
    let cell = folded(Some(cell).filter(|cell| cell.len() < 64)?);
    let cell = cell.trim_start_matches("__label__").trim_end_matches(['.', '!']);
    let plain = ["very ", "somewhat ", "очень "].iter().find_map(|more| cell.strip_prefix(more));
    WORDS.get(plain.unwrap_or(cell)).copied()
}

/// Whether a cell is blank, a word such as `n/a`, or a spreadsheet's error such as `#REF!`.
pub(super) fn is_missing(cell: &str) -> bool {
    let cell = cell.trim();
    let is_error = cell.starts_with('#') && cell.len() < 9 && cell.ends_with(['!', '?', 'A']);
    cell.is_empty() || is_error || matches!(word(cell), Some((Label::Unknown, _)))
}

/// The label that a word names: `Pos`, `NEGATIVE`, `нейтрально`.
pub(super) fn label(cell: &str) -> Option<Label> {
    word(cell).map(|(label, _)| label).filter(|&label| label != Label::Unknown)
}

/// Whether a word is a label in any column, as `positive` is and `yes` is not.
pub(super) fn is_sentiment(cell: &str) -> bool {
    word(cell).is_some_and(|(label, alone)| alone && label != Label::Unknown)
}

/// A number with a decimal point or comma.
pub fn number(cell: &str) -> Option<f32> {
    let cell = folded(Some(cell).filter(|cell| cell.len() < 64)?);
    cell.replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite())
}

/// Whether a cell is a label, a rating, or digits with signs, as a number or a date is.
pub(super) fn is_value(cell: &str) -> bool {
    let digits = cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic);
    digits || label(cell).is_some() || Rating::read(cell).is_some()
}

/// A rating, with what its cell says of the scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rating {
    pub value: f32,
    pub scale: Option<f32>,
    /// Whether it counts stars, of which there are five unless the column shows more.
    pub in_stars: bool,
}

impl Rating {
    /// Reads `4`, `4,5`, `4/5`, `4 out of 5 stars`, `8 из 10`, `80%`, `4 stars` and `★★★★☆`.
    pub fn read(cell: &str) -> Option<Self> {
        let cell = folded(Some(cell).filter(|cell| cell.len() < 128)?);
        if let Some(value) = number(&cell) {
            return (value >= 0.0).then_some(Self { value, scale: None, in_stars: false });
        }
        Self::drawn(&cell).or_else(|| Self::written(cell.trim_start_matches("rated ")))
    }

    fn drawn(cell: &str) -> Option<Self> {
        let (mut value, mut places) = (0.0, 0.0);
        for sign in cell.chars().filter(|&sign| sign != ' ') {
            places += 1.0;
            value += match sign {
                '★' | '⭐' | '🌟' | '*' => 1.0,
                '½' => 0.5,
                '☆' => 0.0,
                _ => return None,
            };
        }
        let scale = cell.contains('☆').then_some(places);
        (places > 0.0).then_some(Self { value, scale, in_stars: true })
    }

    fn written(cell: &str) -> Option<Self> {
        let (value, rest) = leading_number(cell)?;
        let over = ["/", "out of", "of", "из"].iter().find_map(|over| rest.strip_prefix(over));
        let (scale, unit) = match over {
            Some(rest) => leading_number(rest).map(|(scale, unit)| (Some(scale), unit))?,
            None if rest == "%" => (Some(100.0), ""),
            None => (None, rest),
        };
        let stars = ["star", "stars", "★", "⭐", "*", "звезда", "звезды", "звезд", "звёзд"];
        let in_stars = stars.contains(&unit);
        (in_stars || unit.is_empty()).then_some(Self { value, scale, in_stars })
    }
}

fn leading_number(text: &str) -> Option<(f32, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    Some((number(&text[..text.len() - rest.len()])?, rest.trim()))
}
