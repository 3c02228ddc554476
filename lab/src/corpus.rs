//! Reads the public corpora: JSON Lines, plain files and tar archives, with or without xz.

use opinio::internal::train::Example;
use opinio::{Code, Error, Label, Result};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

/// The folder of public corpora.
#[derive(Clone, Debug)]
pub struct Corpora {
    root: PathBuf,
}

/// The fields that most corpora share. Read a corpus into a type of your own for any other.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The text.
    pub text: String,
    /// Its title, or nothing.
    pub title: String,
    /// Its class.
    pub label: Option<Label>,
    /// Its rating.
    pub rating: Option<f32>,
    /// The best possible rating.
    pub scale: Option<f32>,
    /// The kind of thing reviewed, or nothing.
    pub domain: String,
    /// The thing reviewed, or nothing.
    pub item: String,
}

impl From<Record> for Example {
    fn from(Record { text, label, rating, scale, .. }: Record) -> Self {
        Self { text, label, rating, scale }
    }
}

impl Corpora {
    /// The corpora under a folder.
    pub fn new(root: &Path) -> Self {
        Self { root: root.into() }
    }

    /// A file's bytes, decompressed if its name ends in `.xz`.
    pub fn bytes(&self, path: &str) -> Result<Vec<u8>> {
        let full = self.root.join(path);
        let read = || -> std::io::Result<Vec<u8>> {
            if !path.ends_with(".xz") {
                return fs::read(&full);
            }
            let mut bytes = Vec::new();
            lzma_rust2::XzReader::new(BufReader::new(File::open(&full)?), true)
                .read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        read().map_err(|error| Error::from(error).at(full.display()))
    }

    /// A UTF-8 file's text.
    pub fn text(&self, path: &str) -> Result<String> {
        String::from_utf8(self.bytes(path)?)
            .map_err(|error| Error::new(Code::Io, error.to_string()).at(path))
    }

    /// The records of a JSON Lines file.
    pub fn records<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>> {
        let records = serde_json::Deserializer::from_slice(&self.bytes(path)?)
            .into_iter()
            .collect::<Result<_, _>>();
        records.map_err(|error| Error::new(Code::Io, error.to_string()).at(path))
    }

    /// Up to `most` records, evenly spread, from each JSON Lines file whose path has a prefix.
    pub fn sample(&self, prefix: &str, most: usize) -> Result<Vec<Record>> {
        let mut sample = Vec::new();
        for path in self.list(prefix)?.iter().filter(|path| path.contains(".jsonl")) {
            let records: Vec<Record> = self.records(path)?;
            let step = records.len().div_ceil(most).max(1);
            sample.extend(records.into_iter().step_by(step));
        }
        Ok(sample)
    }

    /// The texts of [`Corpora::sample`] for each of some prefixes, less those of the benchmarks.
    pub fn texts(&self, prefixes: &[&str], most: usize) -> Result<Vec<String>> {
        let (benchmarks, mut texts) = (self.benchmark_texts()?, Vec::new());
        for prefix in prefixes {
            texts.extend(self.sample(prefix, most)?.into_iter().map(|Record { text, .. }| text));
        }
        texts.retain(|text| !benchmarks.contains(text));
        Ok(texts)
    }

    /// The paths that start with a prefix such as `en/amazon/` or `bench/en-short-`, sorted.
    pub fn list(&self, prefix: &str) -> Result<Vec<String>> {
        let (folder, _) = prefix.rsplit_once('/').unwrap_or_default();
        let full = self.root.join(folder);
        let mut paths = Vec::new();
        for entry in fs::read_dir(&full).map_err(|error| Error::from(error).at(full.display()))? {
            paths.push(format!("{folder}/{}", entry?.file_name().display()));
        }
        paths.retain(|path| path.starts_with(prefix));
        paths.sort();
        Ok(paths)
    }

    /// The files of a tar archive, as paths with their bytes, sorted.
    pub fn archive(&self, path: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::new();
        for entry in tar::Archive::new(self.bytes(path)?.as_slice()).entries()? {
            let mut entry = entry?;
            if entry.header().entry_type().is_file() {
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes)?;
                files.push((entry.path()?.display().to_string(), bytes));
            }
        }
        files.sort();
        Ok(files)
    }

    /// The texts of the benchmark samples, which no shipped pack may learn from.
    pub fn benchmark_texts(&self) -> Result<TextSet> {
        let mut texts = TextSet::default();
        for path in self.list("bench/")?.iter().filter(|path| path.ends_with(".jsonl")) {
            for record in self.records::<Record>(path)? {
                texts.insert(&record.text);
            }
        }
        Ok(texts)
    }
}

/// A set of texts, matched on their last 60 letters: copies differ in case, spacing and titles.
#[derive(Clone, Debug, Default)]
pub struct TextSet(FxHashSet<String>);

impl TextSet {
    /// Adds a text, and says whether it was new.
    pub fn insert(&mut self, text: &str) -> bool {
        self.0.insert(Self::ending(text))
    }

    /// Whether the set holds a copy of a text.
    pub fn contains(&self, text: &str) -> bool {
        self.0.contains(&Self::ending(text))
    }

    fn ending(text: &str) -> String {
        let letters: String = text
            .chars()
            .rev()
            .filter(|c| c.is_alphabetic())
            .take(60)
            .flat_map(char::to_lowercase)
            .collect();
        if letters.is_empty() { text.into() } else { letters }
    }
}
