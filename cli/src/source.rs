//! The options that say how to read a table, and reading by them.

use super::files;
use opinio::Result;
use opinio::internal::table::{self, ReadOptions, Table};
use opinio::internal::train::Example;
use std::path::Path;

/// Where a table's texts are.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct TextSource {
    /// The column of the texts [default: found by its name and content]
    #[arg(long, value_name = "NAME")]
    text_column: Option<String>,
    /// The sheet of a workbook, or the key of the list in a JSON document
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl TextSource {
    /// The options for the reader.
    pub fn options(&self) -> ReadOptions {
        let Self { text_column, sheet } = self.clone();
        ReadOptions { text_column, sheet, ..ReadOptions::default() }
    }

    /// Reads a table, and says which column holds its texts.
    pub fn table(&self, path: &Path) -> Result<Table> {
        let table = read(path, &self.options())?;
        tell(path, &[("text", Some(&table.chosen.text))], &table.notes);
        Ok(table)
    }

    /// The texts of a table, without the blank ones.
    pub fn texts(&self, path: &Path) -> Result<Vec<String>> {
        let table = self.table(path)?;
        Ok(table.texts().filter(|text| !text.trim().is_empty()).map(String::from).collect())
    }
}

/// Where a table's texts, labels and ratings are.
#[derive(clap::Args, Clone, Debug)]
pub struct Source {
    #[command(flatten)]
    texts: TextSource,
    /// The column of the labels
    #[arg(long, value_name = "NAME")]
    label_column: Option<String>,
    /// What the labels mean, as in 0=negative,1=neutral,2=positive
    #[arg(long, value_name = "MEANINGS", allow_hyphen_values = true)]
    labels: Option<String>,
    /// The column of the ratings
    #[arg(long, value_name = "NAME")]
    rating_column: Option<String>,
    /// The best possible rating
    #[arg(long, value_name = "NUMBER")]
    scale: Option<f32>,
}

impl Source {
    /// The rows that have a text, and a label or a rating. Says which columns hold them.
    pub fn examples(&self, path: &Path) -> Result<Vec<Example>> {
        let Self { label_column, labels, rating_column, scale, .. } = self.clone();
        let options =
            ReadOptions { label_column, labels, rating_column, scale, ..self.texts.options() };
        let mut table = read(path, &options)?;
        let rows = table.examples(&options).map_err(files::named(path))?;
        let examples: Vec<Example> = rows.into_iter().flatten().collect();
        let scale = examples.iter().find_map(|example| example.scale);
        table.notes.extend(scale.map(|scale| format!("ratings are out of {scale}")));
        let left_out = table.rows.len() - examples.len();
        if left_out > 0 {
            table
                .notes
                .push(format!("rows left out for want of a text, label or rating: {left_out}"));
        }
        let chosen = &table.chosen;
        let rating = chosen.rating.as_ref().filter(|_| scale.is_some());
        let columns =
            [("text", Some(&chosen.text)), ("label", chosen.label.as_ref()), ("rating", rating)];
        tell(path, &columns, &table.notes);
        Ok(examples)
    }
}

fn read(path: &Path, options: &ReadOptions) -> Result<Table> {
    table::read(&files::read(path)?, options).map_err(files::named(path))
}

/// Says on standard error which columns were chosen, and what else the reader noted.
pub fn tell(path: &Path, columns: &[(&str, Option<&String>)], notes: &[String]) {
    let columns =
        columns.iter().filter_map(|(role, name)| Some(format!("{role} column {:?}", (*name)?)));
    let parts: Vec<String> = columns.chain(notes.iter().cloned()).collect();
    eprintln!("{}: {}", files::name(path), parts.join("; "));
}
