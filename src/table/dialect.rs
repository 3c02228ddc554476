//! Tells from a text's first lines how it separates its cells, if it has any.

use super::delimited::{Dialect, Splitter};
use super::header::{Layout, commonest, has_column_of_values};
use super::{ReadOptions, Row};

/// How many rows are looked at.
const SAMPLE: usize = 200;

/// The first rows of a text, as one dialect reads them.
pub(super) struct Reading {
    pub dialect: Dialect,
    pub rows: Vec<Row>,
    pub layout: Layout,
    stray_quotes: bool,
}

impl Reading {
    /// The reading that makes the best table of `head`, or else that of one text a line.
    pub fn best(head: &str, options: &ReadOptions) -> Self {
        let read = |separator, quoted, spaced| {
            Self::new(head, Dialect { separator, quoted, spaced }, options)
        };
        // The last of equals wins, so the commonest separators come last.
        let tables = [b'|', b';', b',', b'\t'].into_iter().filter_map(|separator| {
            let mut reading = read(Some(separator), true, false);
            if reading.is_spaced() {
                reading = read(Some(separator), true, true);
            }
            Some((reading.merit()?, reading))
        });
        if let Some((_, table)) = tables.max_by_key(|(merit, _)| *merit) {
            return table;
        }
        let (column, lines) = (read(None, true, false), read(None, false, false));
        let needs_quotes = |row: &Row| row.get(0).contains([',', ';', '\n']);
        let is_exported = !column.stray_quotes
            && head.lines().any(|line| line.starts_with('"'))
            && (column.rows.iter().zip(&lines.rows)).all(|(cell, line)| {
                needs_quotes(cell) == line.get(0).starts_with('"')
                    || cell.line != line.line
                    || cell.get(0).contains('"')
            });
        if column.layout.has_header || is_exported { column } else { lines }
    }

    fn new(head: &str, dialect: Dialect, options: &ReadOptions) -> Self {
        let (mut splitter, mut rows) = (Splitter::new(dialect, 0), Vec::new());
        let (mut rest, mut line, mut stray_quotes) = (head, 1, false);
        let mut row = Row::default();
        while rows.len() < SAMPLE {
            row.start(line);
            let Some(split) = splitter.split(rest, true, &mut row) else { break };
            line += rest[..split.length].matches('\n').count() as u64;
            rest = &rest[split.length..];
            stray_quotes |= split.stray_quote;
            if !row.is_blank() {
                rows.push(row.clone());
            }
        }
        Self { dialect, layout: Layout::find(&rows, options), rows, stray_quotes }
    }

    /// How many columns the table has. An unnamed last one counts only if it holds something.
    pub fn width(&self) -> usize {
        let table = &self.rows[self.layout.titles..];
        let width = self.usual_width().unwrap_or(0);
        table.iter().map(Row::extent).max().unwrap_or(1).min(width)
    }

    /// The header's width, or else the commonest. None if there are no rows.
    fn usual_width(&self) -> Option<usize> {
        let table = &self.rows[self.layout.titles..];
        Some(match table.first()? {
            header if self.layout.has_header => header.width(),
            _ => commonest(table.iter().map(Row::width)),
        })
    }

    /// Whether the table's first row has a space after each separator.
    fn is_spaced(&self) -> bool {
        self.rows.get(self.layout.titles).is_some_and(|row| {
            row.width() > 1 && row.cells().skip(1).all(|cell| cell.starts_with(' '))
        })
    }

    /// How good a table this is, or None if it is no table: sentences have commas too.
    fn merit(&self) -> Option<(usize, usize, usize)> {
        let (table, data) =
            (&self.rows[self.layout.titles..], &self.rows[self.layout.data_start()..]);
        let width = self.usual_width()?;
        let percent = 100 * table.iter().filter(|row| row.width() == width).count() / table.len();
        let is_regular = percent >= if self.layout.has_header { 75 } else { 90 };
        let is_prose = self.dialect.spaced || table.len() < 3 && !self.layout.has_header;
        let has_values = has_column_of_values(data) && !data.is_empty();
        let is_table = self.layout.known > 0
            || is_regular && (!is_prose || has_values && table.len() > 1)
            || percent >= 50 && self.layout.has_header && has_values;
        (width > 1 && is_table).then_some((self.layout.known, percent, width))
    }
}
