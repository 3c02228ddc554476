//! What `lab/scripts` derives from pretrained models: word frequencies and word vectors.

use opinio::{Code, Error, Language, Result};
use rustc_hash::FxHashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// How many numbers the multilingual MiniLM gives a word.
pub const DIMENSIONS: usize = 384;

/// The folder of derived data.
#[derive(Clone, Debug)]
pub struct Pretrained(pub(crate) PathBuf);

/// The vectors of words of every language, each word encoded alone.
pub struct PretrainedVectors {
    places: FxHashMap<String, usize>,
    numbers: Vec<f32>,
}

impl Pretrained {
    fn read(&self, name: impl AsRef<Path>) -> Result<Vec<u8>> {
        let path = self.0.join(name);
        let hint = |error| format!("{}: {error}; run `make derived`", path.display());
        fs::read(&path).map_err(|error| Error::new(Code::Io, hint(error)))
    }

    /// A language's commonest words in general text, commonest first, with their Zipf frequencies.
    pub fn frequencies(&self, language: Language) -> Result<Vec<(String, f32)>> {
        let bytes = self.read(format!("frequencies/{language}.tsv"))?;
        let entry = |line: &str| {
            let (word, zipf) = line.split_once('\t')?;
            Some((word.to_owned(), zipf.parse().ok()?))
        };
        Ok(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())
    }

    /// The word vectors.
    pub fn vectors(&self) -> Result<PretrainedVectors> {
        let (words, bytes) = (self.read("words.txt")?, self.read("vectors.f32")?);
        let numbers: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        let words = String::from_utf8_lossy(&words);
        let places = words.lines().map(String::from).zip(0..numbers.len() / DIMENSIONS).collect();
        Ok(PretrainedVectors { places, numbers })
    }
}

impl PretrainedVectors {
    /// The vector of a folded word, if it was encoded.
    pub fn get(&self, word: &str) -> Option<&[f32]> {
        Some(&self.numbers[self.places.get(word)? * DIMENSIONS..][..DIMENSIONS])
    }
}
