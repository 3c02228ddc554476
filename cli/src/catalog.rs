//! `opinio index` and `opinio recommend`: makes a catalog, and asks it.

use super::files::{self, Output};
use super::models::OwnPacks;
use super::report;
use super::source::TextSource;
use opinio::internal::analyzer::{AnalyzerOptions, ContextItem, Item};
use opinio::internal::recommend::{RecommendOptions, Recommendation, Rule, Topics, Wanted};
use opinio::internal::table::{self, Table};
use opinio::{Analyzer, Code, Error, Result};
use std::path::{Path, PathBuf};

/// The arguments of `opinio index`.
#[derive(clap::Args)]
pub struct Index {
    /// Tables, with an item in each row, and .html pages; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the catalog
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The column of the items' ids [default: id, or else the row's line]
    #[arg(long, value_name = "NAME")]
    id_column: Option<String>,
    /// Fit this many topics on the items [default: the shipped topics]
    #[arg(long, value_name = "COUNT")]
    topics: Option<u32>,
    #[command(flatten)]
    source: TextSource,
    #[command(flatten)]
    packs: OwnPacks,
}

/// The arguments of `opinio recommend`.
#[derive(clap::Args)]
pub struct Recommend {
    /// A catalog that `opinio index` or the package wrote
    catalog: PathBuf,
    /// Texts of the context
    #[arg(required_unless_present = "context")]
    texts: Vec<String>,
    /// More context: an .html page, or a table with an optional column "weight"; may be repeated
    #[arg(long, value_name = "FILE")]
    context: Vec<PathBuf>,
    /// The most items to list
    #[arg(long, default_value_t = RecommendOptions::default().limit)]
    limit: usize,
    /// The sentiment that they must have
    #[arg(long, value_enum, default_value_t)]
    sentiment: Wanted,
    /// An id to leave out; may be repeated
    #[arg(long, value_name = "ID")]
    exclude: Vec<String>,
    /// How they are chosen and ordered
    #[arg(long, value_enum, default_value_t)]
    rule: Rule,
    #[command(flatten)]
    source: TextSource,
    #[command(flatten)]
    packs: OwnPacks,
}

/// Writes the catalog.
pub fn index(arguments: Index) -> Result<()> {
    let Index { files: paths, output, id_column, topics, source, packs } = arguments;
    paths.iter().try_for_each(|path| files::check_distinct(path, &output))?;
    let mut output = Output::create(Some(&output))?;
    let mut items = Vec::new();
    for path in &paths {
        if let Some(html) = page(path)? {
            items.push(Item { id: files::name(path), html: Some(html), ..Item::default() });
        } else {
            let prefix = if paths.len() > 1 { files::name(path) + ":" } else { String::new() };
            let rows = table_items(&source.table(path)?, id_column.as_deref(), &prefix);
            items.extend(rows.map_err(files::named(path))?);
        }
    }
    let analyzer = Analyzer::new(&packs.load()?, &AnalyzerOptions::default())?;
    let catalog = analyzer.index(&items, topics.map_or(Topics::Shipped, Topics::Fit))?;
    output.write(&catalog.to_bytes())?;
    output.finish()?;
    eprintln!("items in the catalog: {}", catalog.len());
    Ok(())
}

/// Prints the recommendations as JSON Lines, best first.
pub fn recommend(arguments: Recommend) -> Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        found: &'a Recommendation,
        text: Option<&'a str>,
    }

    let Recommend { catalog: path, texts, context: paths, source, packs, .. } = arguments;
    let mut context: Vec<_> = texts.into_iter().map(|text| ContextItem::text(text, 1.0)).collect();
    for path in &paths {
        match page(path)? {
            Some(html) => context.push(ContextItem { html: Some(html), ..ContextItem::default() }),
            None => {
                context.extend(table_context(&source.table(path)?).map_err(files::named(path))?)
            }
        }
    }
    let analyzer = Analyzer::new(&packs.load()?, &AnalyzerOptions::default())?;
    let catalog = analyzer.open_catalog(&files::read(&path)?).map_err(files::named(&path))?;
    let Recommend { limit, sentiment, exclude, rule, .. } = arguments;
    let found =
        catalog.recommend(&context, &RecommendOptions { limit, sentiment, exclude, rule })?;
    let lines =
        found.iter().map(|found| report::json(&Line { found, text: catalog.text(&found.id) }));
    files::write(None, lines.collect::<String>().as_bytes())
}

/// The source of a file that is named as a page.
fn page(path: &Path) -> Result<Option<String>> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    (extension == "html" || extension == "htm").then(|| files::read_text(path)).transpose()
}

/// The rows that have a text, by their positions.
fn with_text(table: &Table) -> impl Iterator<Item = (usize, &str)> {
    table.texts().enumerate().filter(|(_, text)| !text.trim().is_empty())
}

/// A table's items. With no column of ids, a row's id is its line, after `prefix`.
fn table_items(table: &Table, id_column: Option<&str>, prefix: &str) -> Result<Vec<Item>> {
    let ids = table.column(
        id_column
            .as_ref()
            .map_or(&["id", "review_id", "reviewId", "review id"], std::slice::from_ref),
    );
    if let (Some(name), None) = (id_column, ids) {
        let message = format!("no column is named {name}; the columns are {:?}", table.columns);
        return Err(Error::new(Code::BadTable, message));
    }
    let item = |(row, text): (usize, &str)| {
        let line = table.lines[row];
        match ids.map(|column| table.rows[row][column].trim()) {
            None => Ok(Item::text(format!("{prefix}{line}"), text)),
            Some("") => Err(Error::new(Code::BadTable, format!("line {line}: the row has no id"))),
            Some(id) => Ok(Item::text(id, text)),
        }
    };
    with_text(table).map(item).collect()
}

fn table_context(table: &Table) -> Result<Vec<ContextItem>> {
    let weights = table.column(&["weight"]);
    let item = |(row, text): (usize, &str)| {
        let cell = weights.map_or("", |column| table.rows[row][column].trim());
        let weight = if cell.is_empty() { Some(1.0) } else { table::number(cell) };
        let weight = weight.filter(|weight| *weight >= 0.0).ok_or_else(|| {
            let message =
                format!("line {}: the weight {cell:?} is no number of 0 or more", table.lines[row]);
            Error::new(Code::BadTable, message)
        })?;
        Ok(ContextItem::text(text, weight.into()))
    };
    with_text(table).map(item).collect()
}
