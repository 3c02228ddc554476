//! Lexicons as tab-separated text, in the format that docs/lexicons.md describes.

use super::lines::{malformed, numbered_lines};
use super::{Lexicon, Polarity};
use crate::Result;
use crate::table::{cell_splitter, inert, quoted, write_line};

/// A spreadsheet may have saved the file with any of these. The first that fits wins.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// How many lines of titles may stand above the header.
const MOST_TITLES: usize = 20;

/// Which cells of a row hold what.
#[derive(Clone, Copy)]
enum Columns {
    Shares { word: usize, positive: usize, negative: usize },
    Strength { word: usize, strength: usize },
}

/// The row that names the columns.
struct Header {
    line: usize,
    separator: char,
    cells: Vec<String>,
    columns: Columns,
}

impl Lexicon {
    /// Reads rows of `word, positive, negative` or of `word, strength`. Under a header that names
    /// them, the columns may come in any order and among others.
    pub fn from_tsv(text: &str) -> Result<Self> {
        let lines = || numbered_lines(text).filter(|(_, line)| !is_comment(line));
        let header = lines().take(MOST_TITLES + 1).find_map(Header::find);
        let separator = header.as_ref().map(|header| header.separator).or_else(|| {
            let (_, first) = lines().next()?;
            SEPARATORS.into_iter().find(|&separator| first.contains(separator))
        });
        let (mut lexicon, mut split) = (Self::default(), splitter(separator.unwrap_or('\t')));
        for (number, line) in lines() {
            let cells = split(line);
            let entry = match &header {
                _ if cells.is_empty() => continue,
                Some(header) if cells == header.cells => continue,
                Some(header) => match header.read(&cells) {
                    Err(_) if number < header.line => continue,
                    entry => entry,
                },
                None => Columns::counted(&cells).and_then(|columns| columns.read(&cells)),
            };
            let (word, polarity) = entry.map_err(|why| malformed(number, why))?;
            if lexicon.insert(word, polarity).is_some_and(|earlier| earlier != polarity) {
                let why = format!("{} is listed earlier with another polarity", quoted([word]));
                return Err(malformed(number, why));
            }
        }
        Ok(lexicon)
    }

    /// The lexicon as sorted rows of `word, positive, negative` under a header.
    pub fn to_tsv(&self) -> Vec<u8> {
        let mut file = b"word\tpositive\tnegative\n".to_vec();
        for (word, polarity) in self.iter() {
            let guard = if needs_guard(word) { "'" } else { "" };
            let cells = [
                format!("{guard}{}", word.replace(['\t', '\r', '\n'], " ")),
                polarity.positive().to_string(),
                polarity.negative().to_string(),
            ];
            write_line(&mut file, cells.iter().map(String::as_str), b'\t');
        }
        file
    }
}

impl Header {
    fn find((line, text): (usize, &str)) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let cells = splitter(separator)(text);
            Some(Self { line, separator, columns: Columns::named(&cells)?, cells })
        })
    }

    fn read<'b>(&self, cells: &'b [String]) -> Result<(&'b str, Polarity), String> {
        if cells.len() > self.cells.len() {
            let (found, named) = (cells.len(), self.cells.len());
            return Err(format!("the row has {found} cells and the header {named}"));
        }
        self.columns.read(cells)
    }
}

impl Columns {
    /// The columns of a header row, if this is one.
    fn named(cells: &[String]) -> Option<Self> {
        let find = |name: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        let word = find("word")?;
        match find("positive").zip(find("negative")) {
            Some((positive, negative)) => Some(Self::Shares { word, positive, negative }),
            None => Some(Self::Strength {
                word,
                strength: ["strength", "polarity", "score"].into_iter().find_map(find)?,
            }),
        }
    }

    /// The columns of a row in a file with no header.
    fn counted(cells: &[String]) -> Result<Self, String> {
        match cells.len() {
            _ if read_number(&cells[0]).is_ok_and(f64::is_finite) => {
                Err(format!("the row starts with {} and not with a word", quoted([&*cells[0]])))
            }
            2 => Ok(Self::Strength { word: 0, strength: 1 }),
            3 => Ok(Self::Shares { word: 0, positive: 1, negative: 2 }),
            cells => Err(format!(
                "expected a word and its strength, or a word and its positive and negative shares, \
                 with tabs between them, but found {cells} cell{}",
                if cells == 1 { "" } else { "s" }
            )),
        }
    }

    fn read(self, cells: &[String]) -> Result<(&str, Polarity), String> {
        let cell = |index: usize, name: &str| {
            let filled = cells.get(index).map(String::as_str).filter(|cell| !cell.is_empty());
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

/// Whether a line is a comment. A hashtag with a polarity is a word.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches('"').trim_end_matches(SEPARATORS);
    line.starts_with("# ") || line.starts_with('#') && !line.contains(SEPARATORS)
}

/// A function that gives a line's cells, without the empty ones at its end.
fn splitter(separator: char) -> impl FnMut(&str) -> Vec<String> {
    let mut split = cell_splitter(separator as u8);
    move |line| {
        let mut cells: Vec<String> = split(line).iter().map(|cell| cell.trim().into()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells
    }
}

fn read_strength(cell: &str) -> Result<Polarity, String> {
    match cell.to_ascii_lowercase().as_str() {
        "positive" => Ok(Polarity::POSITIVE),
        "negative" => Ok(Polarity::NEGATIVE),
        "neutral" => Ok(Polarity::OBJECTIVE),
        _ => Polarity::from_strength(read_number(cell)?)
            .ok_or_else(|| format!("the strength {} is outside -1 to 1", quoted([cell]))),
    }
}

fn read_number(cell: &str) -> Result<f64, String> {
    let number = cell.replace(',', ".").replace('−', "-").parse();
    number.map_err(|_| format!("{} is not a number", quoted([cell])))
}

/// Whether a word is written after an apostrophe, lest it be read as a formula or a comment.
fn needs_guard(word: &str) -> bool {
    let bare = word.trim_start_matches('\'');
    inert(bare) != bare || bare.starts_with("# ")
}
