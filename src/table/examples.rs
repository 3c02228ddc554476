//! A table's rows as examples to learn from or as reviews to summarize.

use super::cell::is_missing;
use super::column;
use super::fault::quoted;
use super::grade_cells::{GradeCells, RatedRows};
use super::options::ReadOptions;
use super::whole::Table;
use crate::Result;
use crate::example::Example;
use serde::Serialize;

/// What each row of a table gives.
#[derive(Clone, Debug, PartialEq)]
pub struct PerRow<T> {
    /// One for each row, or None for a row that gives nothing.
    pub rows: Vec<Option<T>>,
    /// Which columns gave them.
    pub sources: Vec<String>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

impl<T> Default for PerRow<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), sources: Vec::new(), notes: Vec::new() }
    }
}

impl<T> PerRow<T> {
    /// Each row's rating and scale, if there is a column of them.
    fn ratings(
        &mut self,
        table: &Table,
        column: Option<usize>,
        options: &ReadOptions,
    ) -> Result<Vec<Option<(f64, f64)>>> {
        let Some(cells) = column.map(|at| GradeCells(table, at)) else { return Ok(Vec::new()) };
        let RatedRows { rows, scale } = cells.ratings(options.scale, &mut self.notes)?;
        let out_of = scale.map_or(String::new(), |scale| format!(", out of {scale}"));
        self.sources.push(format!("rating column {}{out_of}", cells.name()));
        Ok(rows)
    }
}

/// A row's text, with what else the row tells of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableReview {
    /// The review.
    pub text: String,
    /// Its rating, from 0 to `scale`.
    pub rating: Option<f64>,
    /// The best possible rating.
    pub scale: Option<f64>,
    /// Its date, as the file writes it.
    pub date: Option<String>,
    /// Its cell in the column of the groups.
    pub group: Option<String>,
}

impl Table {
    /// An example for each row that has a text, and a correction, a label or a rating.
    pub fn examples(&self, options: &ReadOptions) -> Result<PerRow<Example>> {
        let (texts, choice) = (self.parts(options)?, self.grade_columns(options)?);
        let (label, mut found) = (choice.label()?, PerRow::default());
        let mut labels = vec![None; self.rows.len()];
        let own = label.map(|column| (column, options.labels.as_deref()));
        let columns: Vec<_> =
            own.into_iter().chain(choice.corrections().map(|at| (at, None))).collect();
        for &(column, meanings) in &columns {
            let cells = GradeCells(self, column);
            found.sources.push(format!("label column {}", cells.name()));
            for (row, label) in cells.labels(meanings, &mut found.notes)? {
                labels[row] = Some(label);
            }
        }
        let texts: Vec<_> = (0..self.rows.len()).map(|row| self.text(&texts, row)).collect();
        let ratings = choice.rating().and_then(|column| match column {
            None if columns.is_empty() => Err(choice.none()),
            column => found.ratings(self, column, options),
        });
        // Beside a full column of labels, ratings that nobody asked for may be unreadable.
        let lacks_label = |row: usize| labels[row].is_none() && !texts[row].is_empty();
        let needs_ratings = options.rating_column.is_some()
            || columns.is_empty()
            || (0..texts.len()).any(lacks_label);
        let ratings = if needs_ratings { ratings? } else { ratings.unwrap_or_default() };
        let example = |(row, text): (usize, std::borrow::Cow<str>)| {
            let (label, rated) = (labels[row], ratings.get(row).copied().flatten());
            let (rating, scale) =
                rated.map(|(rating, scale)| (rating as f32, scale as f32)).unzip();
            let is_whole = !text.is_empty() && (label.is_some() || rating.is_some());
            is_whole.then(|| Example { text: text.into(), label, rating, scale })
        };
        Ok(PerRow { rows: texts.into_iter().enumerate().map(example).collect(), ..found })
    }

    /// A review for each row that has a text. Ratings that cannot be read are left out with a
    /// note, unless the options name their column.
    pub fn reviews(&self, options: &ReadOptions) -> Result<PerRow<TableReview>> {
        let (texts, choice) = (self.parts(options)?, self.grade_columns(options)?);
        let (date, mut found) = (choice.date()?, PerRow::default());
        let ratings = match choice.rating().and_then(|at| found.ratings(self, at, options)) {
            Err(error) if options.rating_column.is_none() && options.scale.is_none() => {
                found.notes.push(format!("the ratings are left out: {error}"));
                Vec::new()
            }
            ratings => ratings?,
        };
        found
            .sources
            .extend(date.map(|at| format!("date column {}", quoted([&*self.columns[at]]))));
        let group = |name| column::named(&self.columns, name, "--group-column (groupColumn)");
        let group = options.group_column.as_deref().map(group).transpose()?;
        let review = |row: usize| {
            let cell = |column: Option<usize>| {
                Some(self.cell(row, column?).trim().to_string()).filter(|cell| !cell.is_empty())
            };
            let (rating, scale) = ratings.get(row).copied().flatten().unzip();
            let (date, group) = (cell(date).filter(|date| !is_missing(date)), cell(group));
            let text = Some(self.text(&texts, row)).filter(|text| !text.is_empty())?.into();
            Some(TableReview { text, rating, scale, date, group })
        };
        Ok(PerRow { rows: (0..self.rows.len()).map(review).collect(), ..found })
    }
}
