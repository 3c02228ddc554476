//! A first look at a workbook's zip archive.

use crate::table::fault::{bad, too_large};
use crate::{Error, Result};
use memchr::memmem;
use std::io::{Cursor, Read};

/// The most that a workbook unpacks to.
const MOST_UNPACKED: u64 = 1 << 30;
/// A workbook may unpack to this much, and to [`MOST_RATIO`] times its size more. Real ones reach 30.
const FREELY_UNPACKED: u64 = 32 << 20;
const MOST_RATIO: u64 = 200;
/// The most tags among a workbook's styles, where five bytes can take 200 of memory. Excel allows 65,490 formats.
const MOST_STYLE_TAGS: usize = 1_000_000;

/// What a workbook has that takes a further pass over a sheet.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub merged_cells: bool,
    pub links: bool,
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    bad(format!("the file is a damaged workbook, or a zip archive of another kind ({cause})"))
}

/// Refuses an archive that unpacks to too much, or to more than it says.
pub fn survey(bytes: &[u8]) -> Result<Extras> {
    let limit = MOST_UNPACKED.min(FREELY_UNPACKED + MOST_RATIO * bytes.len() as u64);
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut total, mut extras, mut piece) = (0u64, Extras::default(), Vec::new());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = part.size();
        total = total.saturating_add(size);
        if total > limit {
            return Err(too_large("the unpacked workbook", (limit >> 20) as usize, "MB"));
        }
        let (is_styles, mut tags) =
            (part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml"), 0);
        let mut part = part.take(size + 1);
        while part.by_ref().take(1 << 16).read_to_end(&mut piece).map_err(damaged)? > 0 {
            extras.merged_cells |= memmem::find(&piece, b"mergeCells>").is_some();
            extras.links |= memmem::find(&piece, b"hyperlinks>").is_some();
            let seen = piece.len().saturating_sub(16);
            tags += if is_styles { memchr::memchr_iter(b'<', &piece[..seen]).count() } else { 0 };
            if tags > MOST_STYLE_TAGS {
                return Err(too_large(
                    "the list of the workbook's styles",
                    MOST_STYLE_TAGS,
                    "tags",
                ));
            }
            piece.drain(..seen);
        }
        if part.limit() == 0 {
            return Err(damaged("a part is larger than it says"));
        }
    }
    Ok(extras)
}
