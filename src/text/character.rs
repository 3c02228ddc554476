//! Characters as the tokenizer sees them: entities decoded, and sorted into classes.

const LONGEST_ENTITY: usize = 10;

/// The character at a byte position and its length in the text. An entity counts as its character.
#[inline]
pub fn at(text: &str, position: usize) -> Option<(char, usize)> {
    let rest = text.get(position..)?;
    match rest.chars().next()? {
        '&' => Some(entity(rest).unwrap_or(('&', 1))),
        character => Some((character, character.len_utf8())),
    }
}

#[cold]
fn entity(text: &str) -> Option<(char, usize)> {
    let length = text.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')? + 1;
    let decoded = html_escape::decode_html_entities(&text[..length]);
    let mut characters = decoded.chars();
    characters.next().filter(|_| characters.next().is_none()).map(|character| (character, length))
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
        || is_ornament(character)
        || matches!(character, '\u{900}'..='\u{963}' | '\u{970}'..='\u{DFF}')
}

/// Combining accents, soft hyphens and zero-width marks, which folding removes.
#[inline]
pub fn is_ornament(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}' | '\u{AD}' | '\u{200C}' | '\u{2060}' | '\u{FEFF}')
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
        || is_ornament(character)
        || is_emoji_modifier(character)
        || matches!(character, '\u{200B}'..='\u{200F}' | '\u{FFFD}')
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
        _ if is_apostrophe(character) => '\'',
        _ => character,
    }
}
