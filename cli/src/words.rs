//! Reads lexicon files.

use crate::files;
use opinio::{Code, Error, Lexicon, Result};
use std::path::Path;

pub fn read(path: &Path, encoding: Option<&str>) -> Result<Lexicon> {
    let text = files::read_text(path, encoding)?;
    if text.trim().is_empty() {
        return Err(files::named(path)(Error::new(Code::BadLexicon, "the file is empty")));
    }
    Lexicon::from_tsv(&text).map_err(files::named(path))
}

/// The words of a lexicon file, if there is one, with their strengths.
pub fn strengths(path: Option<&Path>) -> Result<Vec<(String, f32)>> {
    let lexicon = path.map(|path| read(path, None)).transpose()?;
    let words = lexicon.iter().flat_map(|lexicon| lexicon.strengths());
    Ok(words.map(|(word, strength)| (word.into(), strength)).collect())
}
