//! Ratings as people write them, and their scale.

use super::cell::{folded, heading, is_figure, label, number};
use crate::scale::evident_scale;

/// A rating, with what its cell says of the scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rating {
    pub value: f64,
    pub scale: Option<f64>,
    /// Whether it counts stars, of which there are five unless the column shows more.
    pub in_stars: bool,
}

/// Whether a cell is a label, a rating, a number or a date.
pub(super) fn is_value(cell: &str) -> bool {
    is_figure(cell) || label(cell).is_some() || Rating::plain(cell).is_some()
}

impl Rating {
    /// Reads what is a rating in any column: `4,5`, `4/5`, `4 out of 5 stars`, `80%` or `★★★★☆`.
    pub fn plain(cell: &str) -> Option<Self> {
        let cell = folded(cell)?;
        if let Some(value) = number(&cell) {
            return (value >= 0.0).then_some(Self { value, scale: None, in_stars: false });
        }
        let is_whole = |(_, rest): &(Self, &str)| rest.is_empty();
        Self::drawn(&cell).or(Self::opening(&cell)).filter(is_whole).map(|(rating, _)| rating)
    }

    /// Reads a cell of a column of ratings, where `5 - Excellent`, `FIVE` and `Poor` are ones too.
    pub fn read(cell: &str) -> Option<Self> {
        if let Some(rating) = Self::plain(cell) {
            return Some(rating);
        }
        let cell = folded(cell)?.replace('_', " ");
        let among_words = cell.trim_start_matches(|c: char| c.is_alphabetic() || " :(".contains(c));
        let is_alone = |(_, rest): &(Self, &str)| !rest.contains(|c: char| c.is_ascii_digit());
        let found = Self::drawn(&cell).or_else(|| Self::opening(among_words)).filter(is_alone);
        found.map(|(rating, _)| rating).or_else(|| Self::spelt(&cell))
    }

    /// The stars with which a cell opens, and the rest of it.
    fn drawn(cell: &str) -> Option<(Self, &str)> {
        let rest = cell.trim_start_matches(['★', '⭐', '🌟', '*', '½', '☆', ' ']);
        let (mut value, mut places) = (0.0, 0.0);
        for sign in cell[..cell.len() - rest.len()].chars().filter(|&sign| sign != ' ') {
            places += 1.0;
            value += match sign {
                '½' => 0.5,
                '☆' => 0.0,
                _ => 1.0,
            };
        }
        let scale = cell.contains('☆').then_some(places);
        (places > 0.0).then_some((Self { value, scale, in_stars: true }, rest))
    }

    /// The number, scale and unit with which a cell opens, and the rest of it.
    fn opening(cell: &str) -> Option<(Self, &str)> {
        let (value, rest) = leading_number(cell.trim_start_matches("rated "))?;
        let (unit, rest) = strip_word(rest, "stars");
        let (has_scale, after) = strip_word(strip_word(rest, "over").1, "over");
        let has_scale = has_scale || after.len() < rest.len();
        let (scale, rest) = match leading_number(after).filter(|_| has_scale) {
            Some((scale, rest)) => (Some(scale), rest),
            None => rest.strip_prefix('%').map_or((None, rest), |rest| (Some(100.0), rest)),
        };
        let (last_unit, rest) = strip_word(rest, "stars");
        Some((Self { value, scale, in_stars: unit || last_unit }, rest))
    }

    /// A number in letters, or a step of a usual five-step scale.
    fn spelt(cell: &str) -> Option<Self> {
        let counted = cell.rsplit_once(' ').filter(|(_, unit)| heading(unit, &["stars"]).is_some());
        let step = heading(counted.map_or(cell, |(count, _)| count), &["1", "2", "3", "4", "5"])?;
        Some(Self { value: step as f64 + 1.0, scale: None, in_stars: true })
    }
}

fn leading_number(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let value = number(&text[..text.len() - rest.len()])?;
    let half = rest.trim_start().strip_prefix('½');
    Some(half.map_or((value, rest.trim_start()), |rest| (value + 0.5, rest.trim_start())))
}

/// Whether a text opens with a word or sign that is listed under a heading, and what follows it.
fn strip_word<'a>(text: &'a str, listed_as: &str) -> (bool, &'a str) {
    let letters = text.len() - text.trim_start_matches(char::is_alphabetic).len();
    let length = letters.max(text.chars().next().map_or(0, char::len_utf8));
    match heading(&text[..length], &[listed_as]) {
        Some(_) => (true, text[length..].trim_start()),
        None => (false, text),
    }
}

/// The scale in a name such as `Rating (1-10)` or `score out of 10`.
pub(super) fn named_scale(name: &str) -> Option<f64> {
    let name = name.trim_end_matches([')', ']', ' ']).to_lowercase();
    let before = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let leads = ["0-", "1-", "0–", "1–", "/", " of ", " to ", " из ", " до "];
    let scale = name[before.len()..].parse().ok().filter(|scale| (2.0..=100.0).contains(scale));
    scale.filter(|_| leads.iter().any(|lead| before.ends_with(lead)))
}

/// Whether a name such as `Rating (1-10)` says that the ratings start at 1.
pub(super) fn starts_at_one(name: &str) -> bool {
    ["1-", "1–", "1 to ", "1 до "].iter().any(|start| name.contains(start))
}

/// The scale that ratings show themselves: the one that some state, or else the evident one.
pub(super) fn shown_scale(ratings: &[Rating]) -> Option<f64> {
    let mut stated = ratings.iter().filter_map(|rating| rating.scale);
    if let Some(first) = stated.next() {
        return stated.all(|scale| scale == first).then_some(first);
    }
    let values: Vec<_> = ratings.iter().map(|rating| rating.value).collect();
    evident_scale(&values, ratings.iter().any(|rating| rating.in_stars))
}
