//! Writes rows with their verdicts, in any format.

use super::csv::{BYTE_ORDER_MARK, write_delimited, write_line};
use super::json::{write_members, write_string};
use super::layout::{OutputFormat, TaggedLayout, clashes};
use super::xlsx::SheetWriter;
use crate::table::fault::bad;
use crate::table::json::members;
use crate::table::row::Row;
use crate::{Result, Verdict};

/// The label of a row that has no text.
const EMPTY: &str = "empty";

enum Encoder {
    Delimited(u8),
    /// What goes before the next object, and whether the objects are in a list.
    Json(&'static str, bool),
    Sheet(Box<SheetWriter>),
}

/// Makes the bytes of a tagged file, row by row.
///
/// ```
/// use opinio::{Classifier, Language, Packs, ReadOptions, Row, TableReader, TaggedLayout, TaggedWriter};
///
/// let classifier = Classifier::new(&Packs::shipped(&[Language::ENGLISH])?)?;
/// let mut reader = TableReader::open(&b"id,review\n7,I love it\n"[..], &ReadOptions::default())?;
/// let mut layout = TaggedLayout::default();
/// layout.add(&reader);
/// let mut writer = TaggedWriter::new(layout.format(), layout, false)?;
/// let mut row = Row::default();
/// while reader.read(&mut row)? {
///     writer.write(0, &row, Some(&classifier.classify(row.text(), None)?), &[])?;
/// }
/// assert!(String::from_utf8_lossy(&writer.finish()?).contains("7,I love it,positive,"));
/// # Ok::<(), opinio::Error>(())
/// ```
pub struct TaggedWriter {
    layout: TaggedLayout,
    ours: Vec<String>,
    encoder: Encoder,
    out: Vec<u8>,
}

impl TaggedWriter {
    /// Starts with the header. `is_file` gives CSV and TSV the byte-order mark that Excel needs.
    pub fn new(format: OutputFormat, layout: TaggedLayout, is_file: bool) -> Result<Self> {
        let (ours, mut out) = (layout.added_columns(), Vec::new());
        let names = || layout.theirs.iter().chain(&ours).map(String::as_str);
        let encoder = match format {
            OutputFormat::Csv => {
                Encoder::Delimited(layout.separator().filter(|&sign| sign != b'\t').unwrap_or(b','))
            }
            OutputFormat::Tsv => Encoder::Delimited(b'\t'),
            OutputFormat::Xlsx => {
                Encoder::Sheet(Box::new(SheetWriter::new(layout.sheet.as_deref(), names())?))
            }
            OutputFormat::Json => Encoder::Json("[\n", true),
            OutputFormat::Jsonl => Encoder::Json("", false),
        };
        if let Encoder::Delimited(separator) = encoder {
            out.extend(if is_file { BYTE_ORDER_MARK } else { "" }.as_bytes());
            write_line(&mut out, names(), separator);
        }
        Ok(Self { layout, ours, encoder, out })
    }

    /// Adds a row of the layout's table number `input`, with its verdict and the cells of the
    /// layout's further columns. A row with no text is marked `empty`, whatever its verdict.
    pub fn write(
        &mut self,
        input: usize,
        row: &Row,
        verdict: Option<&Verdict>,
        extra: &[&str],
    ) -> Result<()> {
        self.admit(input, row)?;
        let verdict = verdict.filter(|_| !row.text().is_empty());
        let shares = verdict.and_then(|verdict| verdict.probabilities);
        let label = verdict.map_or(EMPTY, |verdict| verdict.label.as_str());
        let numbers = [
            verdict.and_then(|verdict| verdict.score),
            verdict.and_then(|verdict| verdict.stars),
            shares.map(|shares| shares.positive),
            shares.map(|shares| shares.negative),
            shares.map(|shares| shares.neutral),
        ];
        let language = verdict.map_or("", |verdict| verdict.language.as_str());
        let words = || std::iter::once(language).chain(extra.iter().copied());
        let (placement, out) = (&self.layout.inputs[input], &mut self.out);
        let sources =
            (0..self.layout.theirs.len()).map(|at| placement.sources.get(at).copied().flatten());
        match &mut self.encoder {
            &mut Encoder::Delimited(separator) => {
                let cells = sources.map(|source| source.map_or("", |column| row.get(column)));
                write_delimited(out, cells.chain([label]), separator);
                for number in numbers {
                    out.push(separator);
                    let mark = if separator == b';' { b',' } else { b'.' };
                    number.into_iter().for_each(|number| write_number(out, number, mark));
                }
                out.push(separator);
                write_line(out, words(), separator);
            }
            Encoder::Json(before, is_list) => {
                out.extend(before.as_bytes());
                out.push(b'{');
                write_members(out, &placement.columns, &placement.texts, row);
                let words = std::iter::once(label).chain([""; 5]).chain(words());
                for (at, (name, word)) in self.ours.iter().zip(words).enumerate() {
                    write_string(out, name);
                    out.push(b':');
                    match numbers.get(at.wrapping_sub(1)) {
                        Some(&Some(number)) => write_number(out, number, b'.'),
                        _ if word.is_empty() => out.extend(b"null"),
                        _ => write_string(out, word),
                    }
                    out.push(b',');
                }
                out.pop();
                out.extend(if *is_list { "}" } else { "}\n" }.as_bytes());
                *before = if *is_list { ",\n" } else { "" };
            }
            Encoder::Sheet(sheet) => {
                let mark = if placement.separator == Some(b';') { ',' } else { '.' };
                let write = || {
                    for source in sources {
                        let Some(column) = source else {
                            sheet.text("")?;
                            continue;
                        };
                        match row.stored.get(column) {
                            Some(stored) => sheet.stored(row.get(column), stored)?,
                            None if placement.texts.contains(&column) => {
                                sheet.text(row.get(column))?
                            }
                            None => sheet.plain(row.get(column), mark)?,
                        }
                    }
                    sheet.text(label)?;
                    for number in numbers {
                        let mut digits = Vec::new();
                        number
                            .into_iter()
                            .for_each(|number| write_number(&mut digits, number, b'.'));
                        sheet.plain(&String::from_utf8_lossy(&digits), '.')?;
                    }
                    words().try_for_each(|word| sheet.text(word))?;
                    sheet.end_row()
                };
                write().map_err(|error| error.at(format_args!("line {}", row.line)))?;
            }
        }
        Ok(())
    }

    /// Refuses a JSON record whose new key would change what has been written.
    fn admit(&self, input: usize, row: &Row) -> Result<()> {
        let columns = &self.layout.inputs[input].columns;
        if row.width() <= columns.len() {
            return Ok(());
        }
        let is_late = |key: &str| match self.encoder {
            Encoder::Json(..) => clashes(key, &self.ours),
            _ => !columns.iter().any(|column| column == key),
        };
        let Some((key, _)) = members(&row.json).into_iter().find(|(key, _)| is_late(key)) else {
            return Ok(());
        };
        let fault =
            "comes too late to shape the output's columns; pass a file in place of the pipe";
        Err(bad(format!("line {}: the key {key:?} {fault}", row.line)))
    }

    /// Hands the bytes so far to `write`, and forgets them. A workbook has none before its end.
    pub fn flush(&mut self, write: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
        write(&self.out)?;
        self.out.clear();
        Ok(())
    }

    /// The rest of the file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        match self.encoder {
            Encoder::Sheet(sheet) => return sheet.finish(),
            Encoder::Json("[\n", _) => self.out.extend(b"[]\n"),
            Encoder::Json(_, true) => self.out.extend(b"\n]\n"),
            _ => {}
        }
        Ok(self.out)
    }
}

/// Appends a number between -10 and 10 with four decimals, without the cost of `format!`.
fn write_number(out: &mut Vec<u8>, number: f64, mark: u8) {
    let units = (number.abs() * 1e4 + 0.5) as u32;
    let digit = |place: u32| b'0' + (units / place % 10) as u8;
    out.extend((number < 0.0 && units > 0).then_some(b'-'));
    out.extend([digit(10_000), mark, digit(1000), digit(100), digit(10), digit(1)]);
}
