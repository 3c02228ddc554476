//! A table's rows as examples to learn from or as reviews to summarize.

use super::cell::is_missing;
use super::column;
use super::fault::quoted;
use super::grade_cells::{GradeCells, RatedRows};
use super::grade_columns::GradeColumns;
use super::options::ReadOptions;
use super::whole::Table;
use crate::example::Example;
use crate::{Label, Result};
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
    /// Each row's label: its latest correction, or else its cell in the `own` column, which comes
    /// with the option that says what its cells mean.
    fn labels(
        &mut self,
        table: &Table,
        choice: &GradeColumns,
        own: Option<(usize, Option<&str>)>,
    ) -> Result<Vec<Option<Label>>> {
        let mut labels = vec![None; table.rows.len()];
        for (column, meanings) in own.into_iter().chain(choice.corrections().map(|at| (at, None))) {
            let cells = GradeCells(table, column);
            self.sources.push(format!("label column {}", cells.name()));
            for (row, label) in cells.labels(meanings, &mut self.notes)? {
                labels[row] = Some(label);
            }
        }
        Ok(labels)
    }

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
    /// Its cell in the column `correction`, which overrules the model.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "'positive' | 'negative' | 'neutral'"))]
    pub label: Option<Label>,
}

impl Table {
    /// An example for each row that has a text, and a correction, a label or a rating.
    pub fn examples(&self, options: &ReadOptions) -> Result<PerRow<Example>> {
        let (texts, choice) = (self.parts(options)?, self.grade_columns(options)?);
        let (label, mut found) = (choice.label()?, PerRow::default());
        let own = label.map(|column| (column, options.labels.as_deref()));
        let labels = found.labels(self, &choice, own)?;
        let has_labels = own.is_some() || choice.corrections().next().is_some();
        let texts: Vec<_> = (0..self.rows.len()).map(|row| self.text(&texts, row)).collect();
        let ratings = choice.rating().and_then(|column| match column {
            None if !has_labels => Err(choice.none()),
            column => found.ratings(self, column, options),
        });
        // Beside a full column of labels, ratings that nobody asked for may be unreadable.
        let lacks_label = |row: usize| labels[row].is_none() && !texts[row].is_empty();
        let needs_ratings =
            options.rating_column.is_some() || !has_labels || (0..texts.len()).any(lacks_label);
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

    /// The label in each row's column `correction`, if it has one.
    pub fn corrections(&self) -> Result<PerRow<Label>> {
        let (options, mut found) = (ReadOptions::default(), PerRow::default());
        let rows = found.labels(self, &self.grade_columns(&options)?, None)?;
        Ok(PerRow { rows, ..found })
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
        if let Some(at) = choice.named_as_date().filter(|_| date.is_none()) {
            let name = quoted([&*self.columns[at]]);
            found
                .notes
                .push(format!("there is no trend, since {name} holds no dates such as 2024-03-05"));
        }
        let labels = found.labels(self, &choice, None)?;
        let group = |name| column::named(&self.columns, name, "--group-column (groupColumn)");
        let group = options.group_column.as_deref().map(group).transpose()?;
        let review = |row: usize| {
            let cell = |column: Option<usize>| {
                Some(self.cell(row, column?).trim().to_string()).filter(|cell| !cell.is_empty())
            };
            let (rating, scale) = ratings.get(row).copied().flatten().unzip();
            let (date, group) = (cell(date).filter(|date| !is_missing(date)), cell(group));
            let text = Some(self.text(&texts, row)).filter(|text| !text.is_empty())?.into();
            Some(TableReview { text, rating, scale, date, group, label: labels[row] })
        };
        Ok(PerRow { rows: (0..self.rows.len()).map(review).collect(), ..found })
    }
}
