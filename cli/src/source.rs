//! The options that say how to read a table, and reading by them.

use crate::earlier::TaggedCopies;
use crate::files::{self, say};
use crate::inputs::{self, Content, Input};
use opinio::{Example, FileFormat, PerRow, ReadOptions, Result, Table, TableReader, TableReview};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Where a table's texts are.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub struct TextSource {
    /// The column of the texts; repeat it to judge several together [default: found by what it holds]
    #[arg(long, value_name = "NAME")]
    text_column: Vec<String>,
    /// The sheet of a workbook, or the key of the list in a JSON document
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The row of the columns' names, or 0 if there is none [default: found]
    #[arg(long, value_name = "NUMBER")]
    header_row: Option<u32>,
    /// The encoding, such as windows-1252 or macintosh [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Set broken rows aside and list them, rather than stop
    #[arg(long)]
    skip_broken: bool,
}

impl TextSource {
    fn options(&self) -> ReadOptions {
        let Self { text_column, sheet, header_row, encoding, skip_broken } = self.clone();
        ReadOptions {
            text_columns: text_column,
            sheet,
            header_row,
            encoding,
            skip_broken,
            ..ReadOptions::default()
        }
    }

    /// The source of a page.
    pub fn page(&self, path: &Path) -> Result<String> {
        opinio::decode_page(&files::read(path)?, self.encoding.as_deref())
            .map_err(files::named(path))
    }

    /// The text of a document.
    pub fn document(&self, path: &Path) -> Result<String> {
        files::read_text(path, self.encoding.as_deref())
    }

    /// Opens any input as a table. `watch` may wrap the stream of its bytes.
    pub fn open<'a, R: Read + Send + 'a>(
        &self,
        Input { path, content }: &Input,
        watch: impl FnOnce(Box<dyn Read + Send>) -> R,
    ) -> Result<TableReader<'a>> {
        let reader = match content {
            Content::Table => TableReader::open(watch(files::open(path)?), &self.options()),
            Content::Document => Ok(TableReader::of_text(&self.document(path)?)),
            Content::Page => TableReader::of_page(&self.page(path)?),
        };
        reader.map_err(files::named(path))
    }

    /// Reads a table, and says which column holds its texts.
    pub fn table(&self, path: &Path) -> Result<Table> {
        let table =
            Table::read(&files::read(path)?, &self.options()).map_err(files::named(path))?;
        tell(path, table.format, &table.chosen.text, table.notes.clone());
        Ok(table)
    }

    /// What the rows of some files and folders give.
    fn gather<T>(
        &self,
        paths: &[PathBuf],
        options: &ReadOptions,
        wanted: &str,
        read: impl Fn(&Table, &ReadOptions) -> Result<PerRow<T>>,
    ) -> Result<Vec<Option<T>>> {
        let (mut all, none) = (Vec::new(), ReadOptions::default());
        let mut copies = TaggedCopies::new(paths);
        for input in inputs::expand(paths)? {
            let options = if input.content == Content::Table { options } else { &none };
            let (reader, named) = (self.open(&input, |bytes| bytes)?, files::named(&input.path));
            let table = Table::collect(reader, options).map_err(&named)?;
            copies.add(&input.path, &table);
            let PerRow { rows, sources, notes } = read(&table, options).map_err(&named)?;
            let left_out = rows.iter().filter(|row| row.is_none()).count();
            let left_out =
                (left_out > 0).then(|| format!("rows left out for want of {wanted}: {left_out}"));
            let notes = [table.notes.clone(), sources, notes]
                .into_iter()
                .flatten()
                .chain(left_out)
                .collect();
            tell(&input.path, table.format, &table.chosen.text, notes);
            all.extend(rows);
        }
        copies.check().map(|()| all)
    }
}

/// Where a table's texts and ratings are.
#[derive(clap::Args, Clone, Debug)]
struct RatingSource {
    #[command(flatten)]
    texts: TextSource,
    /// The column of the ratings
    #[arg(long, value_name = "NAME")]
    rating_column: Option<String>,
    /// The best possible rating
    #[arg(long, value_name = "NUMBER")]
    scale: Option<f32>,
}

impl RatingSource {
    fn options(&self) -> ReadOptions {
        ReadOptions {
            rating_column: self.rating_column.clone(),
            scale: self.scale,
            ..self.texts.options()
        }
    }
}

/// Where a table's texts, labels and ratings are.
#[derive(clap::Args, Clone, Debug)]
pub struct ExampleSource {
    #[command(flatten)]
    rated: RatingSource,
    /// The column of the labels
    #[arg(long, value_name = "NAME")]
    label_column: Option<String>,
    /// What the labels mean, as in 0=negative,1=neutral,2=positive
    #[arg(long, value_name = "MEANINGS", allow_hyphen_values = true)]
    labels: Option<String>,
}

impl ExampleSource {
    /// The rows that have a text, and a label or a rating. Says which columns hold them.
    pub fn examples(&self, paths: &[PathBuf]) -> Result<Vec<Example>> {
        let options = self.options();
        let rows =
            self.rated.texts.gather(paths, &options, "a text, label or rating", Table::examples)?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// The rows that have a text, with their labels and ratings where there are any.
    pub fn reviews(&self, paths: &[PathBuf]) -> Result<Vec<Example>> {
        let options = self.options();
        let is_named = options.label_column.is_some() || options.rating_column.is_some();
        let rows = self.rated.texts.gather(paths, &options, "a text", |table, options| {
            let is_graded =
                is_named || table.chosen.label.is_some() || table.chosen.rating.is_some();
            let mut found = match table.examples(options) {
                Err(_) if !is_graded => {
                    let notes = vec![
                        "no one column holds labels or ratings, so the model's verdicts stand in"
                            .into(),
                    ];
                    PerRow { rows: vec![None; table.rows.len()], notes, ..PerRow::default() }
                }
                found => found?,
            };
            for (row, text) in
                found.rows.iter_mut().zip(table.texts()).filter(|(_, text)| !text.is_empty())
            {
                row.get_or_insert_with(|| Example { text: text.into(), ..Example::default() });
            }
            Ok(found)
        })?;
        Ok(rows.into_iter().flatten().collect())
    }

    fn options(&self) -> ReadOptions {
        let (label_column, labels) = (self.label_column.clone(), self.labels.clone());
        ReadOptions { label_column, labels, ..self.rated.options() }
    }
}

/// Where a table's texts, ratings, dates and groups are.
#[derive(clap::Args, Clone, Debug)]
pub struct ReviewSource {
    #[command(flatten)]
    rated: RatingSource,
    /// The column of the dates [default: found]
    #[arg(long, value_name = "NAME")]
    date_column: Option<String>,
    /// A column whose values to compare, such as the product or the branch
    #[arg(long, value_name = "NAME")]
    group_column: Option<String>,
}

impl ReviewSource {
    /// The review in each row that has a text. Says which columns were read.
    pub fn reviews(&self, paths: &[PathBuf]) -> Result<Vec<Option<TableReview>>> {
        let (date_column, group_column) = (self.date_column.clone(), self.group_column.clone());
        let options = ReadOptions { date_column, group_column, ..self.rated.options() };
        self.rated.texts.gather(paths, &options, "a text", Table::reviews)
    }
}

/// Says on standard error which column holds the texts, and what else the reader noted.
pub fn tell(path: &Path, format: FileFormat, text_column: &str, mut notes: Vec<String>) {
    if format != FileFormat::Lines {
        notes.insert(0, format!("text column {text_column:?}"));
    }
    if !notes.is_empty() {
        say!("{}: {}", files::name(path), notes.join("; "));
    }
}
