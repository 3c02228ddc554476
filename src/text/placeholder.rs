//! Texts that only fill a field: "N/A", "No comment", a dash.

use super::{Key, KeySet, Kind, Token, tokenizer};
use std::sync::LazyLock;

const MOST_TOKENS: usize = 10;

static PLACEHOLDERS: LazyLock<KeySet> = LazyLock::new(|| {
    let lines =
        include_str!("../../data/placeholders.txt").lines().filter(|line| !line.starts_with('#'));
    let mut tokens = Vec::new();
    let keys = lines.flat_map(|line| line.split(',')).filter_map(|phrase| {
        tokens.clear();
        tokenizer::tokenize(phrase, &mut tokens);
        wording(&tokens)
    });
    keys.collect()
});

/// Whether the tokens of a whole text say nothing.
#[inline]
pub fn is_placeholder(tokens: &[Token]) -> bool {
    tokens.len() <= MOST_TOKENS && wording(tokens).is_none_or(|key| PLACEHOLDERS.contains(&key))
}

/// One key for all that is said. "No!" and "+" are opinions, so those two marks count.
fn wording(tokens: &[Token]) -> Option<Key> {
    const TELLING: [Key; 2] = [Key::of("!"), Key::of("+")];
    let said = tokens
        .iter()
        .filter(|token| token.kind != Kind::Punctuation || TELLING.contains(&token.key));
    said.map(|token| token.key).reduce(Key::then)
}
