//! `opinio index` and `opinio recommend`: makes a catalog, and asks it.

use crate::earlier::{self, TaggedCopies};
use crate::files::{self, Output, say};
use crate::inputs::{self, Content, Input};
use crate::models::OwnPacks;
use crate::report;
use crate::source::TextSource;
use opinio::{
    Analyzer, AnalyzerOptions, Code, ContextItem, Error, Item, Label, RecommendOptions,
    Recommendation, Result, Rule, Table, Topics, Wanted,
};
use rayon::prelude::*;
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

/// The usual names of a column of ids. A review's own comes first, since `id` may be its product's.
const ID_COLUMNS: [&str; 4] = ["review_id", "reviewId", "review id", "id"];

/// How many items a thread reads at a time.
const SLICE: usize = 512;

/// The arguments of `opinio index`.
#[derive(clap::Args)]
pub struct Index {
    /// Tables, with an item in each row, and documents, pages and folders; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the catalog
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The column of the items' ids [default: review_id or id, or else the row's line]
    #[arg(long, value_name = "NAME")]
    id_column: Option<String>,
    /// Fit this many topics on the items [default: the shipped topics]
    #[arg(long, value_name = "COUNT")]
    topics: Option<u32>,
    #[command(flatten)]
    packs: OwnPacks,
    #[command(flatten)]
    source: TextSource,
}

/// The arguments of `opinio recommend`.
#[derive(clap::Args)]
pub struct Recommend {
    /// A catalog that `opinio index` or the package wrote
    catalog: PathBuf,
    /// Texts of the context
    #[arg(required_unless_present = "context")]
    texts: Vec<String>,
    /// More context: a page, a document, or a table with an optional column "weight"; may be repeated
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
    packs: OwnPacks,
    #[command(flatten)]
    source: TextSource,
}

/// Writes the catalog.
pub fn index(arguments: Index) -> Result<()> {
    let Index { files: paths, output: target, id_column, topics, source, packs } = arguments;
    let mut output = Output::create(Some(&target))?;
    let (inputs, mut items) = (inputs::expand(&paths)?, Vec::new());
    let mut copies = TaggedCopies::new(&paths);
    for Input { path, content } in &inputs {
        let id = files::name(path);
        match content {
            Content::Page => {
                items.push(Item { id, html: Some(source.page(path)?), ..Item::default() })
            }
            Content::Document => items.push(Item::text(id, source.document(path)?)),
            Content::Table => {
                let prefix = if inputs.len() > 1 { id + ":" } else { String::new() };
                let table = source.table(path)?;
                copies.add(path, &table);
                let rows = table_items(&table, id_column.as_deref(), &prefix);
                items.extend(rows.map_err(files::named(path))?);
            }
        }
    }
    copies.check()?;
    earlier::check_binary(&target, "catalog", b"OPNC")?;
    number_repeats(&mut items);
    let analyzer = Analyzer::new(&packs.load()?, &AnalyzerOptions::default())?;
    let mut catalog = analyzer.index(&[], topics.map_or(Topics::Shipped, Topics::Fit))?;
    catalog.check_unread(&items)?;
    let digest = |(slice, items)| analyzer.digest_items(items, slice * SLICE);
    let digests: Vec<_> = items.par_chunks(SLICE).enumerate().map(digest).collect();
    catalog.add_digests(digests.into_iter().collect::<Result<_>>()?)?;
    output.write(&catalog.to_bytes())?;
    output.finish()?;
    say!("items in the catalog: {}", catalog.len());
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
    for Input { path, content } in &inputs::expand(&paths)? {
        match content {
            Content::Page => context
                .push(ContextItem { html: Some(source.page(path)?), ..ContextItem::default() }),
            Content::Document => context.push(ContextItem::text(source.document(path)?, 1.0)),
            Content::Table => {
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

/// The rows that have a text, by their positions.
fn with_text(table: &Table) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    table.texts().enumerate().filter(|(_, text)| !text.is_empty())
}

/// Each row's correction of the model's verdict, if it has one.
fn corrections(table: &Table) -> Result<Vec<Option<Label>>> {
    let found = table.corrections()?;
    found.notes.iter().for_each(|note| say!("{note}"));
    Ok(found.rows)
}

/// A table's items. A row with no id goes by its line, after `prefix`.
fn table_items(table: &Table, id_column: Option<&str>, prefix: &str) -> Result<Vec<Item>> {
    let ids = table.column(id_column.as_ref().map_or(&ID_COLUMNS, std::slice::from_ref));
    if let (Some(name), None) = (id_column, ids) {
        let message = format!("no column is named {name}; the columns are {:?}", table.columns);
        return Err(Error::new(Code::BadTable, message));
    }
    // JSON may have all its records on one line.
    let places =
        if table.lines.is_sorted_by(|a, b| a < b) { &table.lines } else { &table.row_numbers };
    let item = |(row, text): (usize, Cow<str>)| match ids
        .map_or("", |column| table.rows[row][column].trim())
    {
        "" => Item::text(format!("{prefix}{}", places[row]), text),
        id => Item::text(id, text),
    };
    let labels = corrections(table)?;
    Ok(with_text(table)
        .map(|(row, text)| Item { label: labels[row], ..item((row, text)) })
        .collect())
}

/// Makes the ids distinct: the second item with the id `a` becomes `a#2`.
fn number_repeats(items: &mut [Item]) {
    let mut taken: HashSet<String> = items.iter().map(|item| item.id.clone()).collect();
    let (mut counts, mut first) = (HashMap::<String, usize>::new(), None);
    for item in items {
        let count = counts.entry(item.id.clone()).or_default();
        *count += 1;
        if *count > 1 {
            while !taken.insert(format!("{}#{count}", item.id)) {
                *count += 1;
            }
            item.id = format!("{}#{count}", item.id);
            first.get_or_insert_with(|| item.id.clone());
        }
    }
    first.into_iter().for_each(|id| say!("ids that repeat are numbered, as in {id:?}"));
}

fn table_context(table: &Table) -> Result<Vec<ContextItem>> {
    let (weights, labels) = (table.column(&["weight"]), corrections(table)?);
    let item = |(row, text): (usize, Cow<str>)| {
        let cell = weights.map_or("", |column| table.rows[row][column].trim());
        let weight = if cell.is_empty() { Ok(1.0) } else { cell.replace(',', ".").parse() };
        let weight = weight
            .ok()
            .filter(|weight| (0.0..f64::INFINITY).contains(weight))
            .ok_or_else(|| {
                let message = format!("the weight {cell:?} is no number of 0 or more");
                Error::new(Code::BadTable, message).at(table.place(row))
            })?;
        Ok(ContextItem { label: labels[row], ..ContextItem::text(text, weight) })
    };
    with_text(table).map(item).collect()
}
