//! Positions in a text, and their conversion for JavaScript.

use std::ops::Range;

/// A range of UTF-8 bytes in the caller's string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The span as a slice index.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one.
    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

/// Rewrites byte offsets into `text` as UTF-16 offsets. Time is linear in the distance that the
/// offsets travel, so pass each list in the order of the text.
pub fn to_utf16<'a>(text: &str, offsets: impl IntoIterator<Item = &'a mut u32>) {
    if text.is_ascii() {
        return;
    }
    let units = |from: u32, to: u32| -> u32 {
        let bytes = &text.as_bytes()[from as usize..to as usize];
        bytes.iter().map(|&byte| u32::from(byte & 0xC0 != 0x80) + u32::from(byte >= 0xF0)).sum()
    };
    let (mut byte, mut unit) = (0, 0);
    for offset in offsets {
        unit =
            if *offset >= byte { unit + units(byte, *offset) } else { unit - units(*offset, byte) };
        byte = std::mem::replace(offset, unit);
    }
}
