//! Folding: the one spelling under which a word is stored and looked up.

use super::{character, unicode};

/// Lower-cases a word, decodes its entities, and reads styled letters, ligatures and decomposed
/// accents as their plain forms, ё as е and ı as i. Stress marks and invisible
/// characters are dropped. Every kind of apostrophe becomes `'`, except that `n't` loses it, so that
/// `don’t` and `dont` are one word.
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
    let start = folded.len();
    for (letter, _) in character::from(word, 0) {
        match letter {
            'a'..='z' | 'A'..='Z' => folded.push(letter.to_ascii_lowercase()),
            'а'..='я' => folded.push(letter),
            'А'..='Я' => folded.extend(char::from_u32(u32::from(letter) + 32)),
            'ё' | 'Ё' => folded.push('е'),
            // A capital I may be either Turkish letter, so the two are one.
            'ı' | 'İ' => folded.push('i'),
            _ if character::is_accent(letter) => {
                let last = folded[start..].chars().next_back();
                if let Some(composed) = last.and_then(|last| unicode::compose(last, letter)) {
                    folded.pop();
                    folded.push(composed);
                }
            }
            _ if character::is_invisible(letter) => {}
            _ if character::is_apostrophe(letter) => folded.push('\''),
            _ => {
                let lower = letter.to_lowercase().next().unwrap_or(letter);
                match unicode::ligature(lower) {
                    Some(letters) => folded.push_str(letters),
                    None => folded.push(lower),
                }
            }
        }
    }
    if folded[start..].ends_with("n't") {
        folded.truncate(folded.len() - 2);
        folded.push('t');
    }
}
