//! The output's columns: the user's, then the verdict's under names that clash with none of them.

use opinio::internal::table::{Reader, Row, write_delimited, write_members};
use opinio::{Code, Error, Result, Verdict};

const OURS: [&str; 7] = ["label", "score", "stars", "positive", "negative", "neutral", "language"];
const PREFIX: &str = "opinio_";
/// The label of a row that has no text.
const EMPTY: &str = "empty";

/// The format of the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OutputFormat {
    Csv,
    Tsv,
    Jsonl,
}

/// Writes tagged rows.
pub struct Columns {
    theirs: Vec<String>,
    text: usize,
    ours: [String; OURS.len()],
    /// None for JSON Lines.
    separator: Option<u8>,
}

impl Columns {
    pub fn new(reader: &Reader, format: OutputFormat) -> Self {
        let (theirs, mut ours) = (reader.columns().to_vec(), OURS.map(String::from));
        while theirs.iter().any(|name| clashes(name, &ours)) {
            ours.iter_mut().for_each(|name| name.insert_str(0, PREFIX));
        }
        let separator = match format {
            OutputFormat::Csv => Some(b','),
            OutputFormat::Tsv => Some(b'\t'),
            OutputFormat::Jsonl => None,
        };
        Self { theirs, text: reader.text_column(), ours, separator }
    }

    /// What the user should know if our names have changed.
    pub fn note(&self) -> Option<String> {
        let taken = self.theirs.iter().find(|name| clashes(name, &OURS))?;
        Some(format!(
            "{taken:?} is taken, so the added columns are {}, {} and so on",
            self.ours[0], self.ours[1]
        ))
    }

    /// Refuses a record from a pipe whose new key would change what has been written.
    pub fn admit(&self, columns: &[String], row: &Row) -> Result<()> {
        let mut late = columns[self.theirs.len()..].iter();
        let Some(key) = late.find(|key| self.separator.is_some() || clashes(key, &self.ours))
        else {
            return Ok(());
        };
        let message = format!(
            "line {}: the key {key:?} comes too late to shape the output's columns; pass a file in place of the pipe",
            row.line()
        );
        Err(Error::new(Code::BadTable, message))
    }

    /// The line of names, if the format has one.
    pub fn header(&self) -> Vec<u8> {
        let mut out = Vec::new();
        if let Some(separator) = self.separator {
            let names = self.theirs.iter().chain(&self.ours).map(String::as_str);
            write_delimited(&mut out, names, separator);
            out.push(b'\n');
        }
        out
    }

    /// Appends a row with its verdict, which is None if it has no text.
    pub fn write(&self, out: &mut Vec<u8>, row: &Row, verdict: Option<&Verdict>) {
        let shares = verdict.and_then(|verdict| verdict.probabilities);
        let values = [
            Some(Value::Word(verdict.map_or(EMPTY, |verdict| verdict.label.as_str()))),
            verdict.and_then(|verdict| verdict.score).map(Value::Number),
            verdict.and_then(|verdict| verdict.stars).map(Value::Number),
            shares.map(|shares| Value::Number(shares.positive)),
            shares.map(|shares| Value::Number(shares.negative)),
            shares.map(|shares| Value::Number(shares.neutral)),
            verdict.map(|verdict| Value::Word(verdict.language.as_str())),
        ];
        if let Some(separator) = self.separator {
            write_delimited(out, (0..self.theirs.len()).map(|column| row.get(column)), separator);
            for value in values {
                out.push(separator);
                value.into_iter().for_each(|value| value.write(out, b""));
            }
        } else {
            out.push(b'{');
            write_members(out, &self.theirs, self.text, row);
            for (name, value) in self.ours.iter().zip(values) {
                out.push(b'"');
                out.extend_from_slice(name.as_bytes());
                out.extend_from_slice(b"\":");
                match value {
                    Some(value) => value.write(out, b"\""),
                    None => out.extend_from_slice(b"null"),
                }
                out.push(b',');
            }
            out.pop();
            out.push(b'}');
        }
        out.push(b'\n');
    }
}

/// Whether a column, or the object that it is nested in, has one of our names in any letter case.
fn clashes(column: &str, ours: &[impl AsRef<str>]) -> bool {
    let key = column.split('.').next().unwrap_or(column);
    ours.iter().any(|name| name.as_ref().eq_ignore_ascii_case(key))
}

/// One of our cells.
#[derive(Clone, Copy)]
enum Value<'a> {
    /// Letters that need no escaping.
    Word(&'a str),
    /// A number between -10 and 10.
    Number(f64),
}

impl Value<'_> {
    /// Numbers get four decimals, without the cost of `format!`.
    fn write(self, out: &mut Vec<u8>, quote: &[u8]) {
        match self {
            Self::Word(word) => {
                [quote, word.as_bytes(), quote].iter().for_each(|part| out.extend_from_slice(part))
            }
            Self::Number(number) => {
                let units = (number.abs() * 1e4 + 0.5) as u32;
                let digit = |place: u32| b'0' + (units / place % 10) as u8;
                out.extend((number < 0.0 && units > 0).then_some(b'-'));
                out.extend([digit(10_000), b'.', digit(1000), digit(100), digit(10), digit(1)]);
            }
        }
    }
}
