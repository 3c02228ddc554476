//! `opinio tag`: adds a verdict to each row of a table.

mod columns;
mod ordered;

use super::files::{self, Output};
use super::models::Models;
use super::progress;
use super::source::{self, TextSource};
use columns::{Columns, OutputFormat};
use opinio::internal::table::{BYTE_ORDER_MARK, Format, ReadOptions, Reader, Row};
use opinio::{Code, Error, Result};
use std::path::{Path, PathBuf};

/// A thread takes this many bytes of rows at a time.
const BATCH_BYTES: usize = 128 << 10;

/// The arguments of `opinio tag`.
#[derive(clap::Args)]
pub struct Arguments {
    /// CSV, TSV, JSON, JSON Lines, xlsx or plain lines; - is standard input
    file: PathBuf,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The output's format [default: by its extension; else csv for a table, and jsonl for JSON and plain lines]
    #[arg(long)]
    format: Option<OutputFormat>,
    #[command(flatten)]
    source: TextSource,
    #[command(flatten)]
    models: Models,
}

/// Tags the file.
pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { file, output, format, source, models } = arguments;
    let format = format
        .map_or_else(|| output.as_deref().map_or(Ok(None), format_of), |format| Ok(Some(format)))?;
    output.iter().try_for_each(|output| files::check_distinct(&file, output))?;
    let judge = models.load()?;
    let mut output = Output::create(output.as_deref())?;
    let options = source.options();
    let keys = json_keys(&file, &options)?;
    let (input, size) = files::open(&file)?;
    let bar = progress::bytes(size);
    let mut reader =
        Reader::with_keys(bar.wrap_read(input), &options, &keys).map_err(files::named(&file))?;

    let format = format.unwrap_or(match reader.format() {
        Format::Json | Format::Lines => OutputFormat::Jsonl,
        Format::Delimited | Format::Workbook => OutputFormat::Csv,
    });
    let (columns, text) = (Columns::new(&reader, format), reader.text_column());
    if output.is_file() && format != OutputFormat::Jsonl {
        output.write(BYTE_ORDER_MARK.as_bytes())?;
    }
    output.write(&columns.header())?;
    let mut textless = 0;
    let read = |batch: &mut Batch| {
        let is_filled = batch.fill(&mut reader, &columns).map_err(files::named(&file))?;
        textless += batch.rows().iter().filter(|row| text_of(row, text).is_none()).count();
        Ok(is_filled)
    };
    let tag = |batch: &Batch, out: &mut Vec<u8>| {
        for row in batch.rows() {
            let place = || format!("{}: line {}", files::name(&file), row.line());
            let verdict = text_of(row, text)
                .map(|text| judge.verdict(text))
                .transpose()
                .map_err(|error| error.at(place()))?;
            columns.write(out, row, verdict.as_ref());
        }
        Ok(())
    };
    ordered::map(read, tag, |bytes| output.write(bytes))?;
    output.finish()?;

    bar.finish_and_clear();
    let mut notes = reader.notes();
    notes.extend(columns.note());
    notes.extend((textless > 0).then(|| format!("rows with no text: {textless}")));
    if reader.format() != Format::Lines || !notes.is_empty() {
        source::tell(&file, &[("text", Some(&reader.columns()[text]))], &notes);
    }
    Ok(())
}

fn text_of(row: &Row, column: usize) -> Option<&str> {
    Some(row.get(column)).filter(|text| !text.trim_start().is_empty())
}

/// The format that an output's extension asks for, if any.
fn format_of(path: &Path) -> Result<Option<OutputFormat>> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "csv" => Ok(Some(OutputFormat::Csv)),
        "tsv" => Ok(Some(OutputFormat::Tsv)),
        "jsonl" | "ndjson" | "json" => Ok(Some(OutputFormat::Jsonl)),
        "xlsx" | "xls" | "ods" => {
            let message = "the output is text; name it .csv, which spreadsheets open, or .jsonl";
            Err(Error::new(Code::InvalidArgument, message).at(path.display()))
        }
        _ => Ok(None),
    }
}

/// The keys of all the records of a JSON file, since the output's columns depend on the last one too.
fn json_keys(file: &Path, options: &ReadOptions) -> Result<Vec<String>> {
    if !files::is_rereadable(file) {
        return Ok(Vec::new());
    }
    opinio::internal::table::json_keys(files::open(file)?.0, options).map_err(files::named(file))
}

/// Rows whose buffers are used again and again.
#[derive(Default)]
struct Batch {
    rows: Vec<Row>,
    count: usize,
}

impl Batch {
    fn rows(&self) -> &[Row] {
        &self.rows[..self.count]
    }

    /// Takes the next rows, or returns false if there are none.
    fn fill(&mut self, reader: &mut Reader, columns: &Columns) -> Result<bool> {
        // Each buffer keeps the size of the longest row that it has held, so they are renewed in time.
        if self.rows.iter().map(Row::capacity).sum::<usize>() > 16 * BATCH_BYTES {
            self.rows.clear();
        }
        let mut bytes = 0;
        self.count = 0;
        while bytes < BATCH_BYTES {
            if self.count == self.rows.len() {
                self.rows.push(Row::default());
            }
            let row = &mut self.rows[self.count];
            if !reader.read(row)? {
                break;
            }
            columns.admit(reader.columns(), row)?;
            bytes += row.bytes() + reader.columns().len();
            self.count += 1;
        }
        Ok(self.count > 0)
    }
}
