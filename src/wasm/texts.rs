//! Many texts in one run of bytes, as `pkg/src/texts.ts` packs them: each one's length in four
//! bytes, and then its UTF-8.

use crate::{Code, Error, Result};

/// The text in some bytes.
pub fn text(bytes: &[u8]) -> Result<&str> {
    simdutf8::basic::from_utf8(bytes)
        .map_err(|_| Error::new(Code::InvalidArgument, "the text is not UTF-8"))
}

/// The texts of a run.
pub fn unpack(mut run: &[u8]) -> impl Iterator<Item = Result<&str>> {
    std::iter::from_fn(move || {
        let length = u32::from_le_bytes(*run.split_off(..4)?.first_chunk()?);
        run.split_off(..length as usize).map(text)
    })
}
