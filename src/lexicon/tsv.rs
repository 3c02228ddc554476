//! Lexicons as tab-separated text, in the format that docs/lexicons.md describes.

use super::{Lexicon, Polarity, malformed, numbered_lines};
use crate::Result;
use std::borrow::Cow;

/// A spreadsheet takes a cell that starts with one of these for a formula, unless `'` precedes it.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Which cells of a row hold what.
#[derive(Clone, Copy)]
enum Columns {
    Shares { word: usize, positive: usize, negative: usize },
    Strength { word: usize, strength: usize },
}

impl Lexicon {
    /// Reads rows of `word, positive, negative` or of `word, strength`, between tabs. Under a header
    /// that names them, the columns may come in any order and among others.
    pub fn from_tsv(text: &str) -> Result<Self> {
        let mut lexicon = Self::default();
        let mut header = None;
        for (index, (number, cells)) in rows(text).enumerate() {
            if index == 0 {
                header = Columns::named(&cells);
                if header.is_some() {
                    continue;
                }
            }
            let columns = header.map_or_else(|| Columns::counted(cells.len()), Ok);
            let (word, polarity) = columns
                .and_then(|columns| columns.read(&cells))
                .map_err(|why| malformed(number, why))?;
            if lexicon.insert(word, polarity).is_some_and(|earlier| earlier != polarity) {
                let why = format!("{} is listed earlier with another polarity", excerpt(word));
                return Err(malformed(number, why));
            }
        }
        Ok(lexicon)
    }

    /// The lexicon as sorted rows of `word, positive, negative` under a header.
    pub fn to_tsv(&self) -> String {
        let mut text = String::from("word\tpositive\tnegative\n");
        for (word, polarity) in self.iter() {
            text +=
                &format!("{}\t{}\t{}\n", escape(word), polarity.positive(), polarity.negative());
        }
        text
    }
}

impl Columns {
    /// The columns of a header row, if this is one.
    fn named(cells: &[Cow<str>]) -> Option<Self> {
        let find = |name: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        let word = find("word")?;
        match find("positive").zip(find("negative")) {
            Some((positive, negative)) => Some(Self::Shares { word, positive, negative }),
            None => Some(Self::Strength { word, strength: find("strength").or(find("polarity"))? }),
        }
    }

    /// The columns of a row in a file with no header.
    fn counted(cells: usize) -> Result<Self, String> {
        match cells {
            2 => Ok(Self::Strength { word: 0, strength: 1 }),
            3 => Ok(Self::Shares { word: 0, positive: 1, negative: 2 }),
            _ => Err(format!(
                "expected a word and its strength, or a word and its positive and negative shares, \
                 with tabs between them, but found {} tabs",
                cells - 1
            )),
        }
    }

    fn read<'a>(self, cells: &'a [Cow<str>]) -> Result<(&'a str, Polarity), String> {
        let cell = |index: usize, name: &str| {
            let filled = cells.get(index).map(Cow::as_ref).filter(|cell| !cell.is_empty());
            filled.ok_or_else(|| format!("the {name} is missing"))
        };
        let (word, polarity) = match self {
            Self::Strength { word, strength } => {
                (word, read_strength(cell(strength, "strength")?)?)
            }
            Self::Shares { word, positive, negative } => {
                let positive = read_number(cell(positive, "positive share")?)?;
                let negative = read_number(cell(negative, "negative share")?)?;
                let polarity = Polarity::new(positive, negative).ok_or_else(|| {
                    format!("the shares {positive} and {negative} must be at least 0 and sum to at most 1")
                })?;
                (word, polarity)
            }
        };
        let word = cell(word, "word")?;
        let unguarded = word.strip_prefix('\'').filter(|rest| needs_guard(rest));
        Ok((unguarded.unwrap_or(word), polarity))
    }
}

/// The numbered rows that are not comments, each with at least one cell and no empty cell at its end.
fn rows(text: &str) -> impl Iterator<Item = (usize, Vec<Cow<'_, str>>)> {
    let rows = numbered_lines(text).map(|(number, line)| (number, line.trim_end()));
    // A hashtag with a polarity is a word.
    let is_comment =
        |line: &str| line.starts_with("# ") || line.starts_with('#') && !line.contains('\t');
    rows.filter(move |(_, line)| !is_comment(line.trim_start_matches('"')))
        .map(|(number, line)| (number, line.split('\t').map(unquote).collect()))
}

fn read_strength(cell: &str) -> Result<Polarity, String> {
    match cell.to_ascii_lowercase().as_str() {
        "positive" => Ok(Polarity::POSITIVE),
        "negative" => Ok(Polarity::NEGATIVE),
        "neutral" => Ok(Polarity::OBJECTIVE),
        _ => Polarity::from_strength(read_number(cell)?)
            .ok_or_else(|| format!("the strength {} is outside -1 to 1", excerpt(cell))),
    }
}

fn read_number(cell: &str) -> Result<f64, String> {
    let number = cell.replace(',', ".").replace('−', "-").parse();
    number.map_err(|_| format!("{} is not a number", excerpt(cell)))
}

fn unquote(cell: &str) -> Cow<'_, str> {
    match cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.trim().replace("\"\"", "\"").into(),
        None => cell.trim().into(),
    }
}

fn needs_guard(word: &str) -> bool {
    let bare = word.trim_start_matches('\'');
    bare.starts_with(FORMULA_STARTS) || bare.starts_with("# ")
}

fn escape(word: &str) -> String {
    let guard = if needs_guard(word) { "'" } else { "" };
    let cell = format!("{guard}{}", word.replace(['\t', '\r', '\n'], " "));
    if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// The start of a cell, in quotes, for an error.
fn excerpt(cell: &str) -> String {
    format!("{:?}", cell.chars().take(40).collect::<String>())
}
