//! Tells from a text's first lines how it separates its cells, if it has any.

use super::delimited::{Dialect, RowSplitter};
use super::header::{HeaderLayout, LAYOUT_ROWS, commonest, names_text, value_columns};
use super::options::ReadOptions;
use super::row::Row;
use crate::Result;

/// The first rows of a text, as one dialect reads them.
pub(super) struct DialectTrial {
    pub dialect: Dialect,
    pub rows: Vec<Row>,
    pub layout: HeaderLayout,
    stray_quotes: bool,
}

impl DialectTrial {
    /// The trial that makes the best table of `head`, or else that of one text a line.
    pub fn best(head: &str, options: &ReadOptions) -> Result<Self> {
        let read = |separator, quoted, spaced| {
            Self::new(head, Dialect { separator, quoted, spaced }, options)
        };
        // The last of equals wins, so the commonest separators come last.
        let separators = [b'|', b';', b',', b'\t'].into_iter();
        let tables =
            separators.filter(|&sign| head.contains(char::from(sign))).filter_map(|sign| {
                let mut trial = read(Some(sign), true, false).ok()?;
                if trial.is_spaced() {
                    trial = read(Some(sign), true, true).ok()?;
                }
                Some((trial.merit(options)?, trial))
            });
        if let Some((_, table)) = tables.max_by_key(|(merit, _)| *merit) {
            return Ok(table);
        }
        let (column, lines) = (read(None, true, false)?, read(None, false, false)?);
        let needs_quotes = |row: &Row| row.get(0).contains([',', ';', '\n']);
        let is_exported = !column.stray_quotes
            && head.lines().any(|line| line.starts_with('"'))
            && (column.rows.iter().zip(&lines.rows)).all(|(cell, line)| {
                needs_quotes(cell) == line.get(0).starts_with('"')
                    || cell.line != line.line
                    || cell.get(0).contains('"')
            });
        Ok(if column.layout.header.is_some() || is_exported { column } else { lines })
    }

    fn new(head: &str, dialect: Dialect, options: &ReadOptions) -> Result<Self> {
        let (mut splitter, mut rows) = (RowSplitter::new(dialect), Vec::new());
        let (mut rest, mut line, mut stray_quotes) = (head, 1, false);
        let mut row = Row::default();
        while rows.len() < LAYOUT_ROWS {
            row.start(line, row.number + 1);
            let Some(split) = splitter.split(rest, true, &mut row) else { break };
            line += rest[..split.length].matches('\n').count() as u64;
            rest = &rest[split.length..];
            stray_quotes |= split.stray_quote;
            if !row.is_blank() {
                rows.push(row.clone());
            }
        }
        Ok(Self { dialect, layout: HeaderLayout::find(&rows, options)?, rows, stray_quotes })
    }

    /// The rows from the header on.
    fn table(&self) -> &[Row] {
        &self.rows[self.layout.header.unwrap_or(0)..]
    }

    /// How many columns the table has. An unnamed last one counts only if it holds something.
    pub fn width(&self) -> usize {
        self.table().iter().map(Row::extent).max().unwrap_or(1).min(self.usual_width())
    }

    /// The header's width, or else the commonest.
    fn usual_width(&self) -> usize {
        match self.layout.header {
            Some(header) => self.rows[header].width(),
            None => commonest(self.rows.iter().map(Row::width)),
        }
    }

    /// Whether the table's first row has a space after each separator.
    fn is_spaced(&self) -> bool {
        self.table().first().is_some_and(|row| {
            row.width() > 1 && row.cells().skip(1).all(|cell| cell.starts_with(' '))
        })
    }

    /// How good a table this is, or None if it is no table: sentences have commas too.
    fn merit(&self, options: &ReadOptions) -> Option<(bool, usize, usize)> {
        let (table, width, has_header) =
            (self.table(), self.usual_width(), self.layout.header.is_some());
        let is_named = has_header && names_text(&table[0], options);
        let fitting = table.iter().filter(|row| row.width() == width).count();
        let percent = (100 * fitting).checked_div(table.len())?;
        let is_regular = percent >= if has_header { 75 } else { 90 };
        let is_prose = self.dialect.spaced || table.len() < 3 && !has_header;
        let has_values = !value_columns(&self.rows[self.layout.start..]).is_empty();
        let is_table = is_named
            || is_regular && (!is_prose || has_values && table.len() > 1)
            || percent >= 50 && has_header && has_values;
        (width > 1 && is_table).then_some((is_named, percent, width))
    }
}
