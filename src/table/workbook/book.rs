//! Chooses a workbook's sheet, and reads its rows.

use super::archive::{Extras, damaged, survey};
use super::grid::Grid;
use super::shown::CellFormat;
use crate::Result;
use crate::table::cell::has_opinion;
use crate::table::column;
use crate::table::fault::{ambiguous, bad, too_large};
use crate::table::header::{HeaderLayout, LAYOUT_ROWS};
use crate::table::limits::MAX_TABLE_BYTES;
use crate::table::names;
use crate::table::options::ReadOptions;
use crate::table::row::Row;
use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use std::io::Cursor;

/// The most sheets among which the reader looks for the reviews.
const MOST_SHEETS: usize = 256;
const OPTION: &str = "--sheet (sheet)";

/// An open workbook.
pub struct Book<'a> {
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    extras: Extras,
    /// The format of each style, once a sheet has been read.
    formats: Vec<CellFormat>,
}

impl<'a> Book<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(too_large("the workbook", MAX_TABLE_BYTES >> 20, "MB"));
        }
        let extras = survey(bytes)?;
        Ok(Self {
            xlsx: Xlsx::new(Cursor::new(bytes)).map_err(damaged)?,
            extras,
            formats: Vec::new(),
        })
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
            let unit = format!("sheets; name one with {OPTION}");
            return Err(too_large("the workbook", MOST_SHEETS, &unit));
        }
        if sheets.len() > 1 {
            let mut merits = Vec::new();
            for sheet in &sheets {
                merits.push(merit(&self.read(sheet, LAYOUT_ROWS, Extras::default())?, options));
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
        self.read(sheet, usize::MAX, self.extras)
    }

    fn read(&mut self, sheet: &str, most: usize, extras: Extras) -> Result<Vec<Row>> {
        let merged = extras.merged_cells.then(|| self.xlsx.merge_cells_by_sheet_name(sheet));
        let merged = merged.transpose().map_err(damaged)?.unwrap_or_default();
        let links = extras.links.then(|| self.xlsx.hyperlinks_by_sheet_name(sheet));
        let links = links.transpose().map_err(damaged)?.unwrap_or_default();
        let is_from_1904 = self.xlsx.has_1904_epoch();
        let mut reader = self.xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        if self.formats.is_empty() {
            self.formats.extend(reader.styles().iter().map(CellFormat::of));
        }
        let mut grid = Grid::default();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let general = CellFormat::GENERAL;
            let (shown, stored) =
                self.formats.get(style).unwrap_or(&general).read(cell.get_value(), is_from_1904);
            if !grid.push(cell.get_position(), shown, stored, most)? {
                break;
            }
        }
        let links = links.into_iter().filter_map(|link| {
            let fragment = link.location.map_or(String::new(), |place| format!("#{place}"));
            Some((link.range.start, link.target? + &fragment))
        });
        grid.rows(&merged, links)
    }
}

/// How much a sheet's first rows are like reviews; None if it is empty or lacks what the options name.
fn merit(rows: &[Row], options: &ReadOptions) -> Option<f32> {
    let layout = HeaderLayout::find(rows, options).ok()?;
    let (names, data) = (layout.columns(rows, rows.first()?.width()), &rows[layout.start..]);
    let names = if layout.header.is_some() { names } else { vec![String::new(); names.len()] };
    let columns = column::sample(&names, data.len(), |row, column| data[row].get(column));
    // A legend has filled and varied sentences too, so opinions count again.
    let merits = columns
        .iter()
        .map(|column| column.merit_under(options) * (0.05 + column.share(has_opinion)));
    Some(merits.fold(0.0, f32::max) * data.len().min(5) as f32)
}
