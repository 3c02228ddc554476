//! What a column's name says about its content.

use super::limits::LONGEST_NAME;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// What a column holds. Of the words of one name, the earliest role here wins: "review date" is
/// no text, and "review score" is a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ColumnRole {
    Date,
    Other,
    Rating,
    Cons,
    Pros,
    Title,
    Label,
    Text,
    /// The thing reviewed, or its reviewer.
    Qualifier,
}

/// What a name says.
#[derive(Clone, Copy, Debug)]
pub(super) struct NameMeaning {
    pub role: ColumnRole,
    /// Whether every word is a known one, so that the name is hardly a cell of data.
    pub known: bool,
    /// Whether the name is known and leaves little doubt of the role.
    pub strong: bool,
}

static WORDS: LazyLock<FxHashMap<&str, (ColumnRole, bool)>> = LazyLock::new(|| {
    let meaning = |(heading, word): (&str, &'static str)| {
        let role = match heading.trim_end_matches('?') {
            "text" => ColumnRole::Text,
            "title" => ColumnRole::Title,
            "pros" => ColumnRole::Pros,
            "cons" => ColumnRole::Cons,
            "label" => ColumnRole::Label,
            "rating" => ColumnRole::Rating,
            "date" => ColumnRole::Date,
            "qualifier" => ColumnRole::Qualifier,
            _ => ColumnRole::Other,
        };
        (word, (role, !heading.ends_with('?')))
    };
    listed(include_str!("../../data/columns.txt")).map(meaning).collect()
});

/// Each word of a file of `heading: word word` lines, after its heading.
pub(super) fn listed(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(": "))
        .flat_map(|(heading, words)| words.split(' ').map(move |word| (heading, word)))
}

impl NameMeaning {
    /// Reads `reviewText`, `Review text`, `reviews.text` and `Rating (1-5)` alike.
    pub fn read(name: &str) -> Option<Self> {
        let name = name.split(['(', '[']).next().filter(|name| name.len() <= LONGEST_NAME)?;
        let (mut spaced, mut after_lower) = (String::new(), false);
        // Feeds that were once XML wrap every value in {"label": ...}.
        for letter in name.trim_end_matches(".label").chars() {
            if letter.is_uppercase() && after_lower {
                spaced.push(' ');
            }
            after_lower = letter.is_lowercase();
            spaced.extend(letter.to_lowercase().map(|c| if c == 'ё' { 'е' } else { c }));
        }
        let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.collect();
        let known = words.iter().all(|word| WORDS.contains_key(word));
        let known = known && !name.trim().ends_with(['.', '!']);
        // A phrase says more than its words: "not like" is no praise.
        let pairs = words.windows(2).filter_map(|pair| WORDS.get(pair.join("_").as_str()));
        let meanings = || words.iter().filter_map(|word| WORDS.get(word));
        let first = |(role, strong): &&(ColumnRole, bool)| (*role, !strong);
        let &(role, strong) = pairs.min_by_key(first).or(meanings().min_by_key(first))?;
        let name = |role| Self { role, known, strong: strong && known };
        if role == ColumnRole::Qualifier {
            known.then(|| name(ColumnRole::Other))
        } else {
            Some(name(role))
        }
    }

    /// Whether it names a review, or a part of one that can stand alone.
    pub fn is_of_text(self) -> bool {
        matches!(self.role, ColumnRole::Text | ColumnRole::Pros | ColumnRole::Cons)
    }
}

/// Whether two names are the same but for letter case and the spaces around them.
pub(super) fn same(a: &str, b: &str) -> bool {
    let (a, b) = (a.trim().chars(), b.trim().chars());
    a.flat_map(char::to_lowercase).eq(b.flat_map(char::to_lowercase))
}

/// Where a name is among others. An exact match wins over one in another letter case.
pub(super) fn position(names: &[String], name: &str) -> Option<usize> {
    let exact = names.iter().position(|other| other == name);
    exact.or_else(|| names.iter().position(|other| same(other, name)))
}
