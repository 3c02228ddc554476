//! Writing systems, as far as telling languages apart needs them.

use serde::{Deserialize, Serialize};

/// The writing system of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Script(u32);

impl Script {
    /// The Latin script.
    pub const LATIN: Self = Self(0);

    /// The script of the first letter of a word.
    #[inline]
    pub fn of(word: &str) -> Self {
        match word.chars().find(|letter| !letter.is_ascii_digit()).map_or(0, u32::from) {
            ..0x300 | 0x1E00..0x1F00 => Self::LATIN,
            // Greek, Cyrillic, Armenian, Arabic and Ethiopic.
            0x300..0x400 | 0x1F00..0x2000 => Self(0x380),
            0x400..0x530 => Self(0x400),
            0x530..0x590 => Self(0x530),
            0x600..0x700 => Self(0x600),
            0x1200..0x1380 => Self(0x1200),
            // Hangul, and Han with kana.
            0x1100..0x1200 | 0x3130..0x3190 | 0xAC00..0xD7B0 => Self(0xAC00),
            0x3000..0xA000 => Self(0x3000),
            // Most other scripts fill one block of 128 characters.
            code => Self(code & !0x7F),
        }
    }

    /// The prior evidence, in eighths of a nat, that a text in this script is in the loaded
    /// language that uses it. Hundreds of languages share the Latin script, and few share any other.
    pub fn benefit_of_doubt(self, knows_a_word: bool) -> i32 {
        match (self, knows_a_word) {
            (Self::LATIN, false) => 1,
            (Self::LATIN, true) => 12,
            _ => 20,
        }
    }
}
