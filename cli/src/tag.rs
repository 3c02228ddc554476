//! `opinio tag`: adds a verdict to each row of some tables.

use crate::earlier;
use crate::files::{self, Output};
use crate::host::Bar;
use crate::inputs::{self, Input};
use crate::models::{Judge, Models};
use crate::progress::Counted;
use crate::source::{self, TextSource};
use crate::summarize::ThemeColumn;
use opinio::{
    Code, Error, FileFormat, OutputFormat, Result, Row, TableReader, TaggedLayout, TaggedWriter,
    Verdict,
};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// A batch has this many bytes of rows for each thread.
const BATCH_BYTES: usize = 256 << 10;

/// The arguments of `opinio tag`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Tables (CSV, TSV, JSON, JSON Lines, xlsx or plain lines), documents, pages or folders; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The output's format [default: by its extension; else csv or tsv for a table, and jsonl for the rest]
    #[arg(long)]
    format: Option<OutputFormat>,
    #[command(flatten)]
    models: Models,
    #[command(flatten)]
    themes: ThemeColumn,
    #[command(flatten)]
    source: TextSource,
}

/// Tags the files.
pub fn run(
    Arguments { files: paths, output, format, source, models, themes }: Arguments,
) -> Result<()> {
    let format = format
        .map_or_else(|| output.as_deref().map_or(Ok(None), format_of), |format| Ok(Some(format)))?;
    earlier::check_forgotten_name(output.as_deref(), "tagged file", earlier::is_tagged)?;
    let mut output = Output::create(output.as_deref())?;
    let (judge, inputs) = (models.load()?, inputs::expand(&paths)?);
    let themes = themes.cells(&inputs, &source, &models)?;
    let names_files = inputs.len() > 1 || inputs[0].path != paths[0];
    let (size, read) = (
        inputs.iter().map(|input| files::size(&input.path)).sum::<Option<u64>>(),
        AtomicU64::new(0),
    );
    let open = |input: &Input| source.open(input, |bytes| Counted(bytes, &read));

    // The header needs the columns of every file, and the keys of JSON's last record too.
    let wanted = usize::from(themes.is_none())..1 + usize::from(names_files);
    let (mut layout, mut readers) =
        (TaggedLayout::new(&["themes", "file"][wanted.clone()]), Vec::new());
    for input in &inputs {
        let mut reader = open(input)?;
        let is_kept = files::size(&input.path).is_none()
            || inputs.len() == 1 && reader.format() != FileFormat::Json;
        if !is_kept && reader.format() == FileFormat::Json {
            reader.skip_rows().map_err(files::named(&input.path))?;
        }
        layout.add(&reader);
        readers.push(is_kept.then_some(reader));
    }
    if readers[0].is_none() {
        read.store(0, Ordering::Relaxed);
    }
    let as_text = |format| if format == OutputFormat::Xlsx { OutputFormat::Csv } else { format };
    let (format, mut renaming) = (format.unwrap_or(as_text(layout.format())), layout.note());
    let mut writer = TaggedWriter::new(format, layout, output.is_file())?;

    for (at, (input, reader)) in inputs.iter().zip(readers).enumerate() {
        let (mut reader, name) =
            (reader.map_or_else(|| open(input), Ok)?, files::name(&input.path));
        let (bar, mut textless) = (size.map(|size| (Bar::start(), size.max(1))), 0);
        tag_rows(&mut reader, &input.path, &judge, |batch| {
            for (row, verdict) in batch.rows().iter().zip(&batch.verdicts) {
                textless += usize::from(verdict.is_none());
                let own = themes.as_ref().and_then(|themes| themes.get(row.text()));
                let extra = [own.map_or("", String::as_str), &name];
                writer
                    .write(at, row, verdict.as_ref(), &extra[wanted.clone()])
                    .map_err(files::named(&input.path))?;
            }
            let done = read.load(Ordering::Relaxed) as f32;
            bar.iter().for_each(|(bar, size)| bar.show("tagging", done / *size as f32));
            writer.flush(|bytes| output.write(bytes))
        })?;
        drop(bar);
        let mut notes = reader.notes();
        notes.extend(renaming.take());
        notes.extend((textless > 0).then(|| format!("rows with no text: {textless}")));
        if reader.format() == FileFormat::Workbook
            && matches!(format, OutputFormat::Csv | OutputFormat::Tsv)
        {
            notes.push("only an .xlsx output keeps the types of the cells".into());
        }
        source::tell(&input.path, reader.format(), reader.text_column(), notes);
    }
    output.write(&writer.finish()?)?;
    output.finish()
}

/// The format that an output's extension asks for, if any.
fn format_of(path: &Path) -> Result<Option<OutputFormat>> {
    match files::extension(path).as_str() {
        "ndjson" => Ok(Some(OutputFormat::Jsonl)),
        "xls" | "ods" | "html" | "htm" | "xml" | "pdf" | "docx" | "parquet" | "gz" | "xz"
        | "bz2" | "zst" | "zip" => {
            let message = "name the output .xlsx, .csv, .tsv, .json or .jsonl";
            Err(files::named(path)(Error::new(Code::InvalidArgument, message)))
        }
        extension => Ok(clap::ValueEnum::from_str(extension, true).ok()),
    }
}

/// Judges one batch on all cores, while the last one is written and the next one read.
fn tag_rows(
    reader: &mut TableReader,
    path: &Path,
    judge: &Judge,
    mut write: impl FnMut(&Batch) -> Result<()> + Send,
) -> Result<()> {
    let (mut current, mut other) = (Batch::default(), Batch::default());
    current.fill(reader).map_err(files::named(path))?;
    while current.count + other.count > 0 {
        let (moved, judged) = rayon::join(
            || write(&other).and_then(|()| other.fill(reader).map_err(files::named(path))),
            || current.judge(judge).map_err(files::named(path)),
        );
        judged.and(moved)?;
        std::mem::swap(&mut current, &mut other);
    }
    Ok(())
}

/// Rows whose buffers are used again and again.
#[derive(Default)]
struct Batch {
    rows: Vec<Row>,
    count: usize,
    verdicts: Vec<Option<Verdict>>,
}

impl Batch {
    fn rows(&self) -> &[Row] {
        &self.rows[..self.count]
    }

    fn fill(&mut self, reader: &mut TableReader) -> Result<()> {
        let (most, mut bytes) = (BATCH_BYTES * rayon::current_num_threads(), 0);
        // Each buffer keeps the size of the longest row that it has held, so they are renewed in time.
        if self.rows.iter().map(Row::capacity).sum::<usize>() > 16 * most {
            self.rows.clear();
        }
        self.count = 0;
        while bytes < most {
            if self.count == self.rows.len() {
                self.rows.push(Row::default());
            }
            if !reader.read(&mut self.rows[self.count])? {
                break;
            }
            bytes += self.rows[self.count].bytes() + reader.columns().len();
            self.count += 1;
        }
        Ok(())
    }

    fn judge(&mut self, judge: &Judge) -> Result<()> {
        let verdict = |row: &Row| {
            let text = Some(row.text()).filter(|text| !text.is_empty());
            let verdict = text.map(|text| judge.verdict(text)).transpose();
            verdict.map_err(|error| error.at(format_args!("line {}", row.line())))
        };
        let verdicts: Vec<_> = self.rows().par_iter().with_min_len(16).map(verdict).collect();
        self.verdicts = verdicts.into_iter().collect::<Result<_>>()?;
        Ok(())
    }
}
