//! A text's bytes with zeros after them, so that they can be read many at a time up to the end.

/// How many bytes are read at once.
pub const WINDOW: usize = 16;

pub struct Padded<'a> {
    bytes: &'a [u8],
    /// The last of them, and then zeros.
    tail: [u8; 2 * WINDOW],
}

impl<'a> Padded<'a> {
    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut tail = [0; 2 * WINDOW];
        match bytes.last_chunk::<WINDOW>() {
            Some(last) => tail[..WINDOW].copy_from_slice(last),
            None => tail[WINDOW - bytes.len()..WINDOW].copy_from_slice(bytes),
        }
        Self { bytes, tail }
    }

    /// At least a window of bytes, from a position in the text on.
    #[inline(always)]
    pub fn from(&self, position: usize) -> &[u8] {
        let rest = &self.bytes[position..];
        WINDOW.checked_sub(rest.len()).map_or(rest, |start| &self.tail[start..])
    }
}
