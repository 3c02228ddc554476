//! Chooses a workbook's sheet, and reads its rows.

use super::archive::{Extras, damaged, survey};
use super::shown::CellFormat;
use crate::Result;
use crate::table::cell::has_opinion;
use crate::table::column;
use crate::table::fault::{ambiguous, bad, too_large};
use crate::table::header::{GLANCE, Layout};
use crate::table::limits::{MAX_CELLS, MAX_COLUMNS, MAX_TABLE_BYTES};
use crate::table::names;
use crate::table::options::ReadOptions;
use crate::table::row::{Row, Stored};
use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Cursor;

/// The most sheets among which the reader looks for the reviews.
const MOST_SHEETS: usize = 256;
const OPTION: &str = "--sheet (sheet)";

/// A cell's row and column, what it shows and what it stores.
type SheetCell<'a> = ((u32, u32), Cow<'a, str>, Stored);

/// An open workbook.
pub struct Book<'a> {
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    extras: Extras,
}

impl<'a> Book<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(too_large("the workbook", MAX_TABLE_BYTES >> 20, "MB"));
        }
        Ok(Self { extras: survey(bytes)?, xlsx: Xlsx::new(Cursor::new(bytes)).map_err(damaged)? })
    }

    /// The names of the visible sheets.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = self.xlsx.sheets_metadata().iter();
        let visible = sheets.filter(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        visible.map(|sheet| sheet.name.clone()).collect()
    }

    /// The sheet that the options name, or else the one that is clearly most like one of reviews.
    pub fn choose(&mut self, options: &ReadOptions) -> Result<String> {
        if let Some(name) = &options.sheet {
            let all = self.xlsx.sheet_names();
            let missing = format!("no sheet is named {name}; the sheets are");
            let missing = || ambiguous(&missing, all.iter().map(String::as_str), OPTION);
            return names::position(&all, name).map(|at| all[at].clone()).ok_or_else(missing);
        }
        let mut sheets = self.sheets();
        if sheets.len() > MOST_SHEETS {
            return Err(too_large(
                "the workbook",
                MOST_SHEETS,
                &format!("sheets; name one with {OPTION}"),
            ));
        }
        if sheets.len() > 1 {
            let mut merits = Vec::new();
            for sheet in &sheets {
                merits.push(merit(&self.grid(sheet, GLANCE, Extras::default())?, options));
            }
            let (best, mut merits) =
                (merits.iter().flatten().fold(0.0, |a: f32, &b| a.max(b)), merits.iter());
            sheets.retain(|_| merits.next().is_some_and(|merit| *merit >= Some(best / 2.0)));
        }
        match &sheets[..] {
            [] => Err(bad("the workbook is empty")),
            [sheet] => Ok(sheet.clone()),
            _ => Err(ambiguous(
                "several sheets could hold the reviews",
                sheets.iter().map(String::as_str),
                OPTION,
            )),
        }
    }

    /// The filled rows of a sheet, without the columns that are empty throughout.
    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>> {
        self.grid(sheet, usize::MAX, self.extras)
    }

    fn grid(&mut self, sheet: &str, most: usize, extras: Extras) -> Result<Vec<Row>> {
        let merged = extras.merged_cells.then(|| self.xlsx.merge_cells_by_sheet_name(sheet));
        let merged = merged.transpose().map_err(damaged)?.unwrap_or_default();
        let links = extras.links.then(|| self.xlsx.hyperlinks_by_sheet_name(sheet));
        let links = links.transpose().map_err(damaged)?.unwrap_or_default();
        let is_from_1904 = self.xlsx.has_1904_epoch();
        let mut reader = self.xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        let formats: Vec<_> = reader.styles().iter().map(CellFormat::of).collect();
        let (mut cells, mut columns) = (Vec::<SheetCell>::new(), BTreeSet::new());
        let (mut height, mut bytes) = (0, 0);
        let mut count = |text: &str| {
            bytes += text.len();
            match bytes > MAX_TABLE_BYTES {
                true => Err(too_large("the sheet's text", MAX_TABLE_BYTES >> 20, "MB")),
                false => Ok(()),
            }
        };
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let (line, column) = cell.get_position();
            let (text, stored) = formats
                .get(style)
                .unwrap_or(&CellFormat::GENERAL)
                .read(cell.get_value(), is_from_1904);
            count(&text)?;
            if text.trim_start().is_empty() {
                continue;
            }
            height += usize::from(cells.last().is_none_or(|((last, _), ..)| *last != line));
            if height > most {
                break;
            }
            columns.insert(column);
            if columns.len() > MAX_COLUMNS || height.saturating_mul(columns.len()) > MAX_CELLS {
                return Err(too_large("the sheet", MAX_CELLS, "cells"));
            }
            cells.push(((line, column), text, stored));
        }
        cells.sort_by_key(|cell| cell.0);
        cells.dedup_by_key(|cell| cell.0);
        let find =
            |cells: &[SheetCell], place| cells.binary_search_by_key(&place, |cell| cell.0).ok();
        for link in links {
            if let (Some(at), Some(target)) = (find(&cells, link.range.start), link.target)
                && cells[at].2 == Stored::Text
            {
                let fragment = link.location.map_or(String::new(), |place| format!("#{place}"));
                cells[at].2 = Stored::Link((target + &fragment).into());
            }
        }
        // A cell that is merged over several rows holds for each of them.
        let mut merged: Vec<_> = merged
            .iter()
            .filter_map(|range| Some((find(&cells, range.start)?, range.end.0)))
            .collect();
        merged.sort_unstable();
        let mut above = vec![None::<(usize, u32)>; columns.len()];
        let (mut rows, mut next) = (Vec::new(), 0);
        while let Some(&((line, _), ..)) = cells.get(next) {
            let mut row = Row::default();
            row.start(u64::from(line) + 1, u64::from(line) + 1);
            for (&column, above) in columns.iter().zip(&mut above) {
                if cells.get(next).is_some_and(|cell| cell.0 == (line, column)) {
                    let range = merged.binary_search_by_key(&next, |range| range.0);
                    *above = Some(range.map_or((next, line), |at| merged[at]));
                    next += 1;
                }
                let cell = above.map(|(at, last)| (&cells[at], last));
                match cell.filter(|(cell, last)| cell.0.0 == line || line <= *last) {
                    Some(((place, text, stored), _)) => {
                        count(if place.0 == line { "" } else { text })?;
                        row.push(text);
                        row.stored.push(stored.clone());
                    }
                    None => {
                        row.push("");
                        row.stored.push(Stored::Text);
                    }
                }
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

/// How much a sheet's first rows are like reviews; None if it is empty or lacks what the options name.
fn merit(rows: &[Row], options: &ReadOptions) -> Option<f32> {
    let layout = Layout::find(rows, options).ok()?;
    let (names, data) = (layout.columns(rows, rows.first()?.width()), &rows[layout.start..]);
    let names = if layout.header.is_some() { names } else { vec![String::new(); names.len()] };
    let columns = column::sample(&names, data.len(), |row, column| data[row].get(column));
    // A legend has filled and varied sentences too, so opinions count again.
    let merits = columns
        .iter()
        .map(|column| column.merit_under(options) * (0.05 + column.share(has_opinion)));
    Some(merits.fold(0.0, f32::max) * data.len().min(5) as f32)
}
