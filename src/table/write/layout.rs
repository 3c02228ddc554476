//! The tagged file's columns: the user's, then the verdict's under names that clash with none of them.

use crate::table::reader::TableReader;
use crate::table::source::FileFormat;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The columns of a verdict.
pub const ADDED_COLUMNS: [&str; 7] =
    ["label", "score", "stars", "positive", "negative", "neutral", "language"];
/// The column in which a user overrules a verdict.
pub const CORRECTION: &str = "correction";
/// What the added columns' names start with if the user has one of them.
pub const PREFIX: &str = "opinio_";

/// The format of a tagged file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum OutputFormat {
    /// With the input's separator, and a decimal comma if that is a semicolon
    Csv,
    /// With tabs between the cells
    Tsv,
    /// A workbook, in which every cell keeps its type
    Xlsx,
    /// One list of objects
    Json,
    /// One object a line
    Jsonl,
}

/// One input's place in the output.
pub struct Placement {
    pub columns: Vec<String>,
    /// The input's column for each of the output's that it reaches.
    pub sources: Vec<Option<usize>>,
    pub texts: Vec<usize>,
    pub separator: Option<u8>,
}

/// The columns of a file that holds the rows of one or more tables, with their verdicts.
#[derive(Default)]
pub struct TaggedLayout {
    pub(super) theirs: Vec<String>,
    positions: FxHashMap<String, usize>,
    pub(super) inputs: Vec<Placement>,
    pub(super) sheet: Option<String>,
    format: FileFormat,
    extra: Vec<String>,
}

impl TaggedLayout {
    /// A layout with further columns after the verdict's.
    pub fn new(extra: &[&str]) -> Self {
        Self { extra: extra.iter().map(|name| name.to_string()).collect(), ..Self::default() }
    }

    /// Makes room for the next table. Columns of one name are shared.
    pub fn add(&mut self, reader: &TableReader) {
        if self.inputs.is_empty() {
            self.format = reader.format();
            self.sheet = reader.info.sheet.clone().filter(|_| self.format == FileFormat::Workbook);
        }
        let mut sources = vec![None; self.theirs.len()];
        for (column, name) in reader.columns().iter().enumerate() {
            let at = *self.positions.entry(name.clone()).or_insert(self.theirs.len());
            if at == self.theirs.len() {
                self.theirs.push(name.clone());
                sources.push(None);
            }
            sources[at] = Some(column);
        }
        let (columns, texts) = (reader.columns().to_vec(), reader.texts.positions().collect());
        self.inputs.push(Placement { columns, sources, texts, separator: reader.info.separator });
    }

    /// The format that is most like the first table's.
    pub fn format(&self) -> OutputFormat {
        match self.format {
            FileFormat::Workbook => OutputFormat::Xlsx,
            FileFormat::Json | FileFormat::Lines => OutputFormat::Jsonl,
            FileFormat::Delimited if self.separator() == Some(b'\t') => OutputFormat::Tsv,
            FileFormat::Delimited => OutputFormat::Csv,
        }
    }

    pub(super) fn separator(&self) -> Option<u8> {
        self.inputs.first()?.separator
    }

    /// The names of the added columns.
    pub fn added_columns(&self) -> Vec<String> {
        let mut ours: Vec<String> =
            ADDED_COLUMNS.map(String::from).into_iter().chain(self.extra.clone()).collect();
        while self.theirs.iter().any(|name| clashes(name, &ours)) {
            ours.iter_mut().for_each(|name| name.insert_str(0, PREFIX));
        }
        ours
    }

    /// What the user should know if the added columns' names have changed.
    pub fn note(&self) -> Option<String> {
        let ours = self.added_columns();
        let plain: Vec<String> =
            ours.iter().map(|name| name.trim_start_matches(PREFIX).into()).collect();
        let taken = self.theirs.iter().find(|name| clashes(name, &plain))?;
        Some(format!(
            "{taken:?} is taken, so the added columns are {}, {} and so on",
            ours[0], ours[1]
        ))
    }
}

/// Whether a column, or the object that it is nested in, has one of our names in any letter case.
pub fn clashes(column: &str, ours: &[String]) -> bool {
    let key = column.split('.').next().unwrap_or(column);
    ours.iter().any(|name| name.eq_ignore_ascii_case(key))
}
