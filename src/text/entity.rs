//! HTML's character references, as they are left in exported reviews.

use super::key::{Key, KeyMap};
use std::sync::LazyLock;

const LONGEST: usize = 10;

/// The names of HTML 4, and HTML 5's for letters, punctuation and pictographs, each with its code
/// in hexadecimal. The rest are mathematics, and would be a tenth of the classifier's wasm.
const NAMES: &str = include_str!("../../data/entities.txt");

static NAMED: LazyLock<KeyMap<char>> =
    LazyLock::new(|| named().map(|(name, character)| (Key::of(name), character)).collect());

fn named() -> impl Iterator<Item = (&'static str, char)> {
    let pairs = NAMES.split_ascii_whitespace().filter_map(|pair| pair.split_once('='));
    pairs.filter_map(|(name, code)| Some((name, numbered(code, 16)?)))
}

fn numbered(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}

/// The character of the reference that starts a text, and the reference's length.
#[cold]
pub fn at_start(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(LONGEST).position(|byte| byte == b';')?;
    let character = match &text.as_bytes()[..end] {
        [b'&', b'#', b'x' | b'X', ..] => numbered(&text[3..end], 16),
        [b'&', b'#', ..] => numbered(&text[2..end], 10),
        _ => NAMED.get(&Key::of(text.get(1..end)?)).copied(),
    };
    Some((character.filter(|&it| it >= ' ' || it.is_ascii_whitespace())?, end + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_decode_as_a_full_decoder_has_them() {
        let named = named().map(|(name, _)| format!("&{name};"));
        let others =
            ["&#39;", "&#x1F600;", "&#X41;", "&#10;", "&#0;", "&#xD800;", "&#;", "&;", "&Q;"];
        for reference in named.chain(others.map(String::from)) {
            let ours = at_start(&reference).map_or(reference.clone(), |(it, _)| it.into());
            assert_eq!(ours, html_escape::decode_html_entities(&reference));
        }
        assert_eq!(at_start("&eacute;t&eacute;"), Some(('é', 8)));
    }
}
