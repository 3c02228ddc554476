//! Finds where a word ends and computes its key, many bytes at a time for the common words.

use super::padded::WINDOW;
use super::{Case, Key, KeySet, character, fold_into};
use std::hint::{black_box, select_unpredictable};
use std::sync::LazyLock;
use wide::bytemuck::cast;
use wide::i8x16;

/// The words that lose their last vowel before another, as in `l'hôtel` and `dell'albergo`.
static ELISIONS: LazyLock<KeySet> = LazyLock::new(|| {
    include_str!("../../data/elisions.txt").split_whitespace().map(Key::of).collect()
});

/// So many capitals after a lower-case word are another word. `ChatGPT` has fewer.
const SHOUT: usize = 4;

/// A word that starts at a known position.
pub struct Word {
    pub end: usize,
    pub key: Key,
    pub case: Case,
}

const PAIRS: u64 = 0x0001_0001_0001_0001;

/// The eight bytes from a position on, zero-padded at the end of the text.
#[inline(always)]
fn chunk_at(bytes: &[u8], position: usize) -> u64 {
    let rest = bytes.get(position..).unwrap_or_default();
    match rest.first_chunk() {
        Some(chunk) => u64::from_le_bytes(*chunk),
        None => rest.iter().rev().fold(0, |chunk, &byte| chunk << 8 | u64::from(byte)),
    }
}

/// For each length, the bits of so many bytes of a window.
static KEPT: [u128; WINDOW] = {
    let (mut kept, mut length) = ([0; WINDOW], 0);
    while length < WINDOW {
        kept[length] = ((1_u128 << (8 * length)) - 1).to_le();
        length += 1;
    }
    kept
};

/// Reads runs of ASCII letters that are in lower case after the first, and end within a window.
#[derive(Clone, Copy)]
pub struct LatinReader {
    first_lowered: i8x16,
    /// Moves the letters to the lowest signed bytes.
    shift: i8x16,
    last_letter: i8x16,
}

impl LatinReader {
    /// A wasm engine would build each constant anew for every word, so they are hidden from it.
    #[inline(always)]
    pub fn new() -> Self {
        black_box(Self {
            first_lowered: cast(0x20_u128.to_le_bytes()),
            shift: i8x16::splat((0x80 - b'a') as i8),
            last_letter: i8x16::splat(i8::MIN + 25),
        })
    }

    /// The run at `start`. The word may go on: see [`may_continue`].
    #[inline(always)]
    pub fn read(self, bytes: &[u8], start: usize) -> Option<Word> {
        let window: &[u8; WINDOW] = bytes.get(start..start + WINDOW)?.try_into().ok()?;
        let written = cast::<_, i8x16>(*window);
        let lower = written | self.first_lowered;
        let stops = (lower + self.shift).simd_gt(self.last_letter).to_bitmask();
        let length = stops.trailing_zeros() as usize;
        if !(1..WINDOW).contains(&length) {
            return None;
        }
        let [low, high]: [u64; 2] = cast(lower & cast::<_, i8x16>(KEPT[length]));
        let first = Key(0).absorb(u64::from_le(low));
        let key = select_unpredictable(length > 8, first.absorb(u64::from_le(high)), first);
        Some(Word {
            end: start + length,
            key,
            case: case(lower.simd_eq(written).to_bitmask() & 1 == 0, false),
        })
    }
}

/// The run of Russian letters at `start`, lower-case after the first.
#[inline(always)]
pub fn cyrillic(bytes: &[u8], start: usize) -> Option<Word> {
    let (mut end, mut key) = (start, Key(0));
    let mut chunk = chunk_at(bytes, start);
    let capital = chunk as u8 == 0xD0 && (0x90..0xB0).contains(&((chunk >> 8) as u8));
    if capital {
        // А-П gain 0x20 in their second byte; Р-Я move on to the next lead byte.
        chunk = if ((chunk >> 8) as u8) < 0xA0 { chunk + 0x2000 } else { chunk + 1 - 0x2000 };
    }
    loop {
        // Each 16-bit lane is a lead byte D0 or D1 and a trail byte; а-я have the indices 0x30-0x4F.
        let index = (chunk & PAIRS) << 6 | (chunk >> 8) & (0x3F * PAIRS);
        let wrong = (chunk & (0xFE * PAIRS)) ^ (0xD0 * PAIRS)
            | ((index + 0x10 * PAIRS) & (0x60 * PAIRS)) ^ (0x40 * PAIRS);
        let stops = (wrong + 0xFF * PAIRS) & (0x100 * PAIRS);
        let kept = ((stops & stops.wrapping_neg()) >> 8).wrapping_sub(1);
        if kept != 0 {
            key = key.absorb(chunk & kept);
        }
        end += (stops.trailing_zeros() / 16 * 2) as usize;
        if stops != 0 {
            return (end > start).then_some(Word { end, key, case: case(capital, false) });
        }
        chunk = chunk_at(bytes, end);
    }
}

/// Whether the byte after a run of letters could belong to the same word.
#[inline(always)]
pub fn may_continue(byte: u8) -> bool {
    static ANSWERS: [bool; 256] = {
        let (mut answers, mut byte) = ([true; 256], 0);
        while byte < 0x80_u8 {
            answers[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'&' | b'\'' | b'`');
            byte += 1;
        }
        answers
    };
    ANSWERS[usize::from(byte)]
}

/// Whether a word of ASCII letters may be two, as `GreatREAD` is.
#[inline(always)]
fn may_be_glued(bytes: &[u8], start: usize, case: Case) -> bool {
    case == Case::Upper && bytes.get(start + 1).is_some_and(u8::is_ascii_lowercase)
}

/// The whole word at `start`, if it is plain ASCII letters, digits and apostrophes.
fn ascii(bytes: &[u8], start: usize) -> Option<Word> {
    let at = |position: usize| bytes.get(position).copied().unwrap_or(b' ');
    let is_special = |byte: u8| matches!(byte, b'&' | b'`' | 0x80..);
    let (mut key, mut chunk, mut filled, mut later_capital) = (Key(0), 0_u64, 0, false);
    let mut end = start;
    loop {
        let byte = at(end);
        if !byte.is_ascii_alphanumeric() {
            let next = at(end + 1);
            if is_special(byte) || byte == b'\'' && (is_special(next) || takes_elision(next.into()))
            {
                return None;
            }
            if byte != b'\'' || !next.is_ascii_alphabetic() {
                break;
            }
            // Folding drops the apostrophe of a closing "n't".
            if at(end - 1).eq_ignore_ascii_case(&b'n') && next.eq_ignore_ascii_case(&b't') {
                if may_continue(at(end + 2)) {
                    return None;
                }
                end += 1;
                continue;
            }
        }
        later_capital |= byte.is_ascii_uppercase() && end > start;
        chunk |= u64::from(byte.to_ascii_lowercase()) << filled;
        (filled, end) = (filled + 8, end + 1);
        if filled == u64::BITS {
            (key, chunk, filled) = (key.absorb(chunk), 0, 0);
        }
    }
    let key = if filled == 0 { key } else { key.absorb(chunk) };
    let case = case(at(start).is_ascii_uppercase(), later_capital);
    (!may_be_glued(bytes, start, case)).then_some(Word { end, key, case })
}

/// The whole word at `start`, in any script, and where the next token may start: an elided word
/// leaves out its apostrophe.
pub fn any(text: &str, start: usize, folded: &mut String) -> (Word, usize) {
    if let Some(word) = ascii(text.as_bytes(), start) {
        let end = word.end;
        return (word, end);
    }
    let mut key_to = |end: usize| {
        folded.clear();
        fold_into(&text[start..end], folded);
        Key::of(folded)
    };
    let (mut end, mut first_capital, mut later_capital) = (start, false, false);
    let (mut last, mut letters, mut may_elide) = ('\0', 0, true);
    for (letter, after) in character::from(text, start) {
        let mut ahead = character::from(text, after)
            .map(|(next, _)| next)
            .filter(|&next| !character::is_accent(next));
        if character::continues_word(letter) {
            if !matches!(letter, 'a'..='z' | 'а'..='я') && letter.is_uppercase() {
                let ends_word = letters >= 2 && !later_capital && last.is_lowercase();
                if ends_word
                    && ahead.take(SHOUT - 1).filter(|next| next.is_uppercase()).count() == SHOUT - 1
                {
                    break;
                }
                *(if letters == 0 { &mut first_capital } else { &mut later_capital }) = true;
            }
            if !character::is_accent(letter) {
                (last, letters) = (letter, letters + 1);
            }
        } else if character::is_apostrophe(letter) {
            let Some(next) = ahead.next().filter(|&next| character::is_letter(next)) else { break };
            if std::mem::take(&mut may_elide) && takes_elision(next) {
                let is_name = letters == 1
                    && first_capital
                    && next.is_uppercase()
                    && ahead.next().is_some_and(char::is_lowercase);
                let key = key_to(end);
                if !is_name && ELISIONS.contains(&key) {
                    return (Word { end, key, case: case(first_capital, later_capital) }, after);
                }
            }
            last = letter;
        } else if character::is_invisible(letter) && !separates_words(last, letter) {
            continue;
        } else {
            break;
        }
        end = after;
    }
    (Word { end, key: key_to(end), case: case(first_capital, later_capital) }, end)
}

/// Thai and its neighbours put a zero-width space between words.
fn separates_words(letter: char, invisible: char) -> bool {
    invisible == '\u{200B}' && matches!(letter, '\u{E00}'..='\u{17FF}')
}

/// Whether a word that starts with this letter can follow an elided one. No English clitic does.
fn takes_elision(letter: char) -> bool {
    if letter.is_ascii() {
        return matches!(letter.to_ascii_lowercase(), 'a' | 'e' | 'i' | 'o' | 'u' | 'y' | 'h');
    }
    letter.to_lowercase().any(|lower| "œàáâäèéêëìíîïòóôöùúûü".contains(lower))
}

#[inline(always)]
fn case(first_capital: bool, later_capital: bool) -> Case {
    match (first_capital, later_capital) {
        (_, true) => Case::Upper,
        (true, false) => Case::Title,
        (false, false) => Case::Lower,
    }
}
