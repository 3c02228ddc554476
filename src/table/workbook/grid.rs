//! A sheet's filled cells, and the rows that they make.

use crate::Result;
use crate::table::fault::too_large;
use crate::table::limits::{MAX_CELLS, MAX_COLUMNS, MAX_TABLE_BYTES};
use crate::table::row::{CellValue, Row};
use calamine::Dimensions;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// A row and a column, from 0.
type Position = (u32, u32);

struct FilledCell<'a> {
    position: Position,
    shown: Cow<'a, str>,
    stored: CellValue,
    /// The last row for which it holds: a later one than its own if it is merged.
    last_row: u32,
}

/// The cells that hold something.
#[derive(Default)]
pub struct Grid<'a> {
    cells: Vec<FilledCell<'a>>,
    columns: BTreeSet<u32>,
    height: usize,
    bytes: usize,
}

impl<'a> Grid<'a> {
    /// Adds the sheet's next cell, or returns false if it lies below `most` filled rows.
    pub fn push(
        &mut self,
        position: Position,
        shown: Cow<'a, str>,
        stored: CellValue,
        most: usize,
    ) -> Result<bool> {
        count(&mut self.bytes, &shown)?;
        if shown.trim_start().is_empty() {
            return Ok(true);
        }
        self.height +=
            usize::from(self.cells.last().is_none_or(|last| last.position.0 != position.0));
        if self.height > most {
            return Ok(false);
        }
        self.columns.insert(position.1);
        let width = self.columns.len();
        if width > MAX_COLUMNS || self.height.saturating_mul(width) > MAX_CELLS {
            return Err(too_large("the sheet", MAX_CELLS, "cells"));
        }
        self.cells.push(FilledCell { position, shown, stored, last_row: position.0 });
        Ok(true)
    }

    /// The filled rows, without the columns that are empty throughout. Each link comes with its cell's position.
    pub fn rows(
        mut self,
        merged: &[Dimensions],
        links: impl Iterator<Item = (Position, String)>,
    ) -> Result<Vec<Row>> {
        self.cells.sort_by_key(|cell| cell.position);
        self.cells.dedup_by_key(|cell| cell.position);
        for (position, address) in links {
            if let Some(cell) = self.find(position).filter(|cell| cell.stored == CellValue::Text) {
                cell.stored = CellValue::Link(address.into());
            }
        }
        for range in merged {
            if let Some(cell) = self.find(range.start) {
                cell.last_row = cell.last_row.max(range.end.0);
            }
        }
        let (mut rows, mut cells) = (Vec::new(), self.cells.iter().peekable());
        let mut latest = vec![None; self.columns.len()];
        while let Some(line) = cells.peek().map(|cell| cell.position.0) {
            let mut row = Row::default();
            row.start(u64::from(line) + 1, u64::from(line) + 1);
            for (&column, latest) in self.columns.iter().zip(&mut latest) {
                *latest = cells.next_if(|cell| cell.position == (line, column)).or(*latest);
                let cell = latest.filter(|cell| line <= cell.last_row);
                if let Some(repeated) = cell.filter(|cell| cell.position.0 < line) {
                    count(&mut self.bytes, &repeated.shown)?;
                }
                row.push(cell.map_or("", |cell| &cell.shown));
                row.stored.push(cell.map_or(CellValue::Text, |cell| cell.stored.clone()));
            }
            rows.push(row);
        }
        Ok(rows)
    }

    fn find(&mut self, position: Position) -> Option<&mut FilledCell<'a>> {
        let at = self.cells.binary_search_by_key(&position, |cell| cell.position).ok()?;
        self.cells.get_mut(at)
    }
}

fn count(bytes: &mut usize, text: &str) -> Result<()> {
    *bytes += text.len();
    match *bytes > MAX_TABLE_BYTES {
        true => Err(too_large("the sheet's text", MAX_TABLE_BYTES >> 20, "MB")),
        false => Ok(()),
    }
}
