//! Folding: the one spelling under which a word is stored and looked up.

use super::character;

/// Lower-cases a word, decodes its entities, reads ё as е and drops combining accents. Every kind
/// of apostrophe becomes `'`, except that `n't` loses it, so that `don’t` and `dont` are one word.
pub fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    fold_into(word, &mut folded);
    folded
}

/// Appends [`fold`]'s result to a buffer.
pub fn fold_into(word: &str, folded: &mut String) {
    // Most words need no more than this.
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return folded.extend(word.bytes().map(|byte| char::from(byte.to_ascii_lowercase())));
    }
    let mut position = 0;
    while let Some((letter, length)) = character::at(word, position) {
        position += length;
        match letter {
            'a'..='z' | 'A'..='Z' => folded.push(letter.to_ascii_lowercase()),
            'а'..='я' => folded.push(letter),
            'А'..='Я' => folded.extend(char::from_u32(u32::from(letter) + 32)),
            'ё' | 'Ё' => folded.push('е'),
            '\u{306}' if folded.ends_with('и') => {
                folded.pop();
                folded.push('й');
            }
            _ if character::is_ornament(letter) => {}
            _ if character::is_apostrophe(letter) => {
                if !(folded.ends_with('n') && matches!(&word[position..], "t" | "T")) {
                    folded.push('\'');
                }
            }
            // Only İ lower-cases to two characters, and the second is an accent.
            _ => folded.extend(letter.to_lowercase().next()),
        }
    }
}
