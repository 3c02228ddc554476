//! What `lab/scripts` derives from pretrained models: word frequencies and word vectors. What one
//! recipe leaves for another lies beside them.

use opinio::{Code, Error, Language, Result};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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
        let hint = |error| format!("{}: {error}; run `make packs`", path.display());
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

    /// The Universal Declaration of Human Rights in one language, as a page.
    pub fn declaration(&self, code: &str) -> Result<String> {
        let path = self.0.join(format!("udhr/{code}.html"));
        let hint = |error| format!("{}: {error}; see lab/docs/detector.md", path.display());
        fs::read_to_string(&path).map_err(|error| Error::new(Code::Io, hint(error)))
    }

    /// Runs one of the scripts on this folder, with the Python that `PYTHON` names.
    fn run(&self, script: &str, arguments: &[&Path]) -> Result<()> {
        let mut command = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
        command.arg(format!("{}/scripts/{script}", env!("CARGO_MANIFEST_DIR"))).arg(&self.0);
        let succeeded = command.args(arguments).status()?.success();
        succeeded.then_some(()).ok_or_else(|| Error::new(Code::Io, format!("{script} failed")))
    }

    /// Writes the lists of word frequencies.
    pub fn list_words(&self) -> Result<()> {
        self.run("word_lists.py", &[])
    }

    /// Adds the vectors of some words.
    pub fn encode(&self, words: &[String]) -> Result<()> {
        let wanted = self.0.join("wanted.txt");
        fs::write(&wanted, words.join("\n") + "\n")?;
        self.run("word_vectors.py", &[&wanted])
    }

    /// Keeps a value for a later recipe.
    pub fn save(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let bytes = postcard::to_allocvec(value)
            .map_err(|error| Error::new(Code::Io, error.to_string()))?;
        Ok(fs::write(self.0.join(name), bytes)?)
    }

    /// What [`Pretrained::save`] kept.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        postcard::from_bytes(&self.read(name)?)
            .map_err(|error| Error::new(Code::Io, error.to_string()).at(name))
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
