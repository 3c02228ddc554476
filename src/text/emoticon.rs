//! Emoticons, recognized by their shape and folded to one spelling for each expression.

use super::character;

pub const SMILE: &str = ":)";
pub const FROWN: &str = ":(";
/// Every spelling that [`at`] returns.
pub const FOLDED: [&str; 8] = [SMILE, FROWN, ":d", ":p", ":/", ":|", "<3", "</3"];

/// The folded emoticon at `start`, and where it ends.
pub fn at(text: &str, start: usize) -> Option<(&'static str, usize)> {
    // The first five characters, with entities decoded, and where each ends.
    let (mut face, mut ends, mut end) = (['\0'; 5], [0; 5], start);
    for (slot, slot_end) in face.iter_mut().zip(&mut ends) {
        let Some((next, length)) = character::at(text, end).filter(|(next, _)| *next != ' ') else {
            break;
        };
        end += length;
        (*slot, *slot_end) = (next, end);
    }
    let (folded, length) = match face {
        ['<', '3', ..] => ("<3", 2),
        ['<', '/', '3', ..] => ("</3", 3),
        ['^', '^', ..] => (SMILE, 2),
        ['^', '_' | '.' | '-', '^', ..] => (SMILE, 3),
        ['-', '_' | '.', '-', ..] | ['>', '_' | '.', '<', ..] => (":/", 3),
        ['>', ':', '-', '(', ..] => (FROWN, 4),
        ['>', ':', '(', ..] => (FROWN, 3),
        [':' | ';' | '=', '-' | '\'' | '^', mouth, ..] => (expression(mouth)?, 3),
        [':' | ';' | '=', mouth, ..] => (expression(mouth)?, 2),
        _ => return None,
    };
    let (mouth, after) = (face[length - 1], face[length]);
    if folded != SMILE && (after.is_alphanumeric() || mouth == '/' && after == '/') {
        return None;
    }
    let end = ends[length - 1];
    Some((folded, end + text[end..].bytes().take_while(|&byte| char::from(byte) == mouth).count()))
}

fn expression(mouth: char) -> Option<&'static str> {
    Some(match mouth {
        ')' | ']' | '*' => SMILE,
        '(' | '[' | '@' => FROWN,
        'D' | 'd' => ":d",
        'P' | 'p' => ":p",
        '/' | '\\' => ":/",
        '|' => ":|",
        _ => return None,
    })
}
