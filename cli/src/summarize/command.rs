//! The arguments of `opinio summarize`, and its run.

use super::options::ThemeOptions;
use super::{documents, parallel, terminal};
use crate::files::{self, Output};
use crate::models::Models;
use crate::source::ReviewSource;
use crate::{earlier, report};
use opinio::{Code, DateOrder, Error, Result, Review, SummarizeOptions, TableReview};
use std::path::{Path, PathBuf};

/// How many themes a product page shows unless more are asked for.
const BRIEF_THEMES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A table to read
    Text,
    /// The whole summary. Offsets count UTF-16 units, and indices the rows below the header
    Json,
    /// One page with charts, which needs no other file
    Html,
}

/// The arguments of `opinio summarize`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Tables, documents, pages or folders; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The output's format [default: by its extension, else text]
    #[arg(long)]
    format: Option<Format>,
    /// Write only the JSON that <opinio-summary> needs, with 8 themes unless --limit is given
    #[arg(long, conflicts_with = "format")]
    brief: bool,
    /// The report's title [default: the file's name]
    #[arg(long)]
    title: Option<String>,
    /// Whether 03/04/2024 has its day or its month first [default: as the other dates show]
    #[arg(long)]
    date_order: Option<DateOrder>,
    #[command(flatten)]
    models: Models,
    #[command(flatten)]
    themes: ThemeOptions,
    #[command(flatten)]
    source: ReviewSource,
}

/// Summarizes the files.
pub fn run(mut arguments: Arguments) -> Result<()> {
    let Arguments { brief, date_order, .. } = arguments;
    let format = arguments.format.map_or_else(|| format_of(arguments.output.as_deref()), Ok)?;
    if brief && format == Format::Html {
        let message =
            "--brief writes JSON; name the output .json, or leave --brief out for a report";
        return Err(Error::new(Code::InvalidArgument, message));
    }
    earlier::check_forgotten_name(arguments.output.as_deref(), "summary", earlier::is_summary)?;
    let mut output = Output::create(arguments.output.as_deref())?;
    arguments.themes.limit = arguments.themes.limit.or(brief.then_some(BRIEF_THEMES));
    let options = SummarizeOptions { date_order, ..arguments.themes.read()? };
    let (analyzer, language) = arguments.models.analyzer()?;
    let rows = (0..).zip(arguments.source.reviews(&arguments.files)?);
    let (rows, reviews): (Vec<u32>, Vec<_>) =
        rows.filter_map(|(row, cells)| Some((row, review(cells?)))).unzip();
    let mut summary = parallel::summarize(&analyzer, language, &reviews, &options)?;
    let title = arguments.title.unwrap_or_else(|| title_of(&arguments.files));
    let text = match format {
        Format::Text if !brief => terminal::table(&summary, &reviews),
        Format::Html if !brief => documents::report(&title, summary, &reviews),
        _ => {
            summary.to_utf16(&reviews);
            documents::renumber(&mut summary, &rows);
            if brief { documents::brief(&summary) } else { report::json(&summary) }
        }
    };
    output.write(text.as_bytes())?;
    output.finish()
}

fn review(TableReview { text, rating, scale, date, group, label }: TableReview) -> Review {
    Review { text, rating, scale, date, group, label }
}

fn format_of(output: Option<&Path>) -> Result<Format> {
    match output.map(files::extension).unwrap_or_default().as_str() {
        "json" => Ok(Format::Json),
        "html" | "htm" => Ok(Format::Html),
        "" | "txt" => Ok(Format::Text),
        other => {
            let message =
                format!("a summary is no .{other} file; name the output .html, .json or .txt");
            Err(Error::new(Code::InvalidArgument, message))
        }
    }
}

fn title_of(paths: &[PathBuf]) -> String {
    let names =
        paths.iter().filter_map(|path| path.file_name()?.to_str()).filter(|&name| name != "-");
    let names: Vec<_> = names.collect();
    match names[..] {
        [] => "Reviews".into(),
        [first, _, _, _, ..] => format!("{first} and {} more files", names.len() - 1),
        _ => names.join(", "),
    }
}
