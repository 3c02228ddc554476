//! `opinio lexicon extract` and `merge`.

use crate::models::OwnPacks;
use crate::source::{ExampleSource, TextSource};
use crate::{files, progress};
use opinio::{
    Code, Error, ExtractOptions, Job, Language, Result, Table, extract_lexicon, merge_lexicons,
    read_extracted, write_extracted,
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Extract {
    /// A table of reviews, best with ratings or labels; - is standard input
    reviews: PathBuf,
    /// The language of the reviews [default: detected]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// A table of descriptions of such things as are reviewed
    #[arg(long, value_name = "FILE")]
    descriptions: Option<PathBuf>,
    /// A table of news or other general texts, to add to the shipped word frequencies
    #[arg(long, value_name = "FILE")]
    news: Option<PathBuf>,
    /// The nouns for the thing reviewed, as in movie,film [default: inferred]
    #[arg(long, value_name = "NOUNS", value_delimiter = ',')]
    domain_nouns: Vec<String>,
    #[command(flatten)]
    packs: OwnPacks,
    /// How many of the best words to write [default: those of probability 0.5 or more]
    #[arg(long, value_name = "COUNT")]
    limit: Option<usize>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    source: ExampleSource,
}

impl Extract {
    pub fn run(self) -> Result<()> {
        let mut output = files::Output::create(self.output.as_deref())?;
        let reviews = self.source.reviews(std::slice::from_ref(&self.reviews))?;
        let options = ExtractOptions {
            language: self.language,
            descriptions: texts(self.descriptions)?,
            news: texts(self.news)?,
            domain_nouns: self.domain_nouns,
            limit: self.limit,
        };
        let packs = self.packs.load()?;
        let job =
            Job::new(async |reporter| extract_lexicon(reviews, &options, &packs, &reporter).await);
        output
            .write(&write_extracted(&progress::run(job).map_err(files::named(&self.reviews))?))?;
        output.finish()
    }
}

/// The texts of a further table, to which the options that name columns do not apply.
fn texts(path: Option<PathBuf>) -> Result<Vec<String>> {
    let advise = |error: Error| match error.message.rsplit_once("; choose one with") {
        Some((doubt, _)) if error.code == Code::AmbiguousTable => {
            Error::new(error.code, format!("{doubt}; save a table whose only column is \"text\""))
        }
        _ => error,
    };
    let table = path.map(|path| TextSource::default().table(&path)).transpose().map_err(advise)?;
    Ok(table
        .iter()
        .flat_map(Table::texts)
        .filter(|text| !text.is_empty())
        .map(String::from)
        .collect())
}

#[derive(clap::Args)]
pub struct Merge {
    /// Extracted lexicons, one for each domain; - is standard input
    #[arg(required = true)]
    lexicons: Vec<PathBuf>,
    /// How many of the best words to write [default: all]
    #[arg(long, value_name = "COUNT")]
    limit: Option<usize>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Merge {
    pub fn run(self) -> Result<()> {
        let read = |path: &PathBuf| read_extracted(&files::read(path)?).map_err(files::named(path));
        let mut merged =
            merge_lexicons(&self.lexicons.iter().map(read).collect::<Result<Vec<_>>>()?)?;
        merged.truncate(self.limit.unwrap_or(usize::MAX));
        files::write(self.output.as_deref(), &write_extracted(&merged))
    }
}
