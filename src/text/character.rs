//! Characters as the tokenizer sees them: entities decoded, styles removed, and sorted into classes.

use super::{entity, unicode};

/// The character at a byte position and its length in the text. An entity counts as its character,
/// and a styled character as its plain form.
#[inline]
pub fn at(text: &str, position: usize) -> Option<(char, usize)> {
    let rest = text.get(position..)?;
    match rest.chars().next()? {
        '&' => Some(entity::at_start(rest).unwrap_or(('&', 1))),
        character => Some((unicode::unstyled(character), character.len_utf8())),
    }
}

/// The characters from a byte position on, as [`at`] reads them, each with its end.
pub fn from(text: &str, mut position: usize) -> impl Iterator<Item = (char, usize)> {
    std::iter::from_fn(move || {
        let (character, length) = at(text, position)?;
        position += length;
        Some((character, position))
    })
}

/// Whether a character can start a word.
#[inline]
pub fn is_letter(character: char) -> bool {
    match character {
        'a'..='z' | 'A'..='Z' | 'Ѐ'..='џ' => true,
        '\0'..='©' | 'ʼ' | '\u{2000}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}' => false,
        _ => character.is_alphabetic(),
    }
}

/// Whether a character can continue a word.
#[inline]
pub fn continues_word(character: char) -> bool {
    // The Indic blocks hold signs, such as the virama, that are parts of words but not alphabetic.
    is_letter(character)
        || character.is_ascii_digit()
        || is_accent(character)
        || matches!(character, '\u{900}'..='\u{963}' | '\u{970}'..='\u{DFF}')
}

/// Whether a character is a combining accent.
#[inline]
pub fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}')
}

/// Soft hyphens, zero-width spaces and marks of direction, which folding removes.
#[inline]
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Whether people type this character as an apostrophe.
#[inline]
pub fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | '`' | '´' | 'ʼ' | '′')
}

/// Whether a character separates tokens and is not one itself.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || is_accent(character)
        || is_invisible(character)
        || is_emoji_modifier(character)
        || character == '\u{FFFD}'
}

/// Whether a character is a pictograph.
pub fn is_emoji(character: char) -> bool {
    matches!(character, '\u{2600}'..='\u{27BF}' | '\u{2B00}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}')
}

/// Skin tones and variation selectors.
pub fn is_emoji_modifier(character: char) -> bool {
    matches!(character, '\u{1F3FB}'..='\u{1F3FF}' | '\u{FE0E}' | '\u{FE0F}')
}

/// The ASCII mark that stands for a typographic one.
pub fn plain_mark(character: char) -> char {
    match character {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        '¡' => '!',
        '¿' => '?',
        _ if is_apostrophe(character) => '\'',
        _ => character,
    }
}
