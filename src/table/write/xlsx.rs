//! A workbook of one sheet, in which each cell has its own type and opens alike under any settings.

use crate::table::fault::too_large;
use crate::table::limits::MAX_CELLS;
use crate::table::row::Stored;
use crate::{Code, Error, Result};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Url, Workbook, Worksheet, XlsxError};
use rustc_hash::FxHashMap;

/// The widths of columns, in characters.
const WIDTHS: std::ops::RangeInclusive<usize> = 8..=60;
/// Number formats below this id are built in, and follow the reader's settings.
const BUILT_IN_FORMATS: u32 = 50;
/// A sheet holds this many links.
const MOST_LINKS: usize = 65_530;

/// Writes cells from left to right.
#[derive(Default)]
pub struct SheetWriter {
    sheet: Worksheet,
    row: u32,
    column: usize,
    widths: Vec<usize>,
    formats: FxHashMap<(Option<u32>, String), Format>,
    links: usize,
    /// Whether the numbers in cells of text have a decimal comma.
    pub has_decimal_comma: bool,
}

impl SheetWriter {
    pub fn new<'a>(name: Option<&str>, header: impl Iterator<Item = &'a str>) -> Result<Self> {
        let (mut writer, bold) = (Self::default(), Format::new().set_bold());
        // Other programs allow names that Excel does not, and those get its default.
        let _ = name.map(|name| writer.sheet.set_name(name).map(drop));
        for name in header {
            writer.put(name, |sheet, row, column| {
                sheet.write_string_with_format(row, column, name, &bold).map(drop)
            })?;
        }
        writer.sheet.set_freeze_panes(1, 0).map_err(unfit)?;
        writer.end_row().map(|()| writer)
    }

    /// Writes a cell as what it stores or, if it comes from a text file, as a number only where
    /// that looks just the same.
    pub fn cell(&mut self, text: &str, stored: Option<&Stored>) -> Result<()> {
        match stored {
            None => match self.exact_number(text) {
                Some((number, 0)) => self.number(text, number, (None, "0")),
                Some((number, decimals)) => {
                    self.number(text, number, (None, &format!("0.{:0<decimals$}", "")))
                }
                None => self.text(text),
            },
            Some(Stored::Number(number, Some(format))) => {
                self.number(text, *number, (format.format_id, &format.format_code))
            }
            Some(Stored::Number(number, None)) => self.number(text, *number, (Some(0), "")),
            Some(Stored::Truth(truth)) => self
                .put(text, |sheet, row, column| sheet.write_boolean(row, column, *truth).map(drop)),
            Some(Stored::Link(address)) if self.links < MOST_LINKS => {
                self.links += 1;
                self.put(text, |sheet, row, column| {
                    // The text is written apart, since a link's own is limited to 255 characters.
                    let _ = sheet.write_url(row, column, Url::new(&**address)).map(drop);
                    sheet
                        .write_string_with_format(row, column, text, &Format::new().set_hyperlink())
                        .map(drop)
                })
            }
            Some(Stored::Text | Stored::Link(_)) => self.text(text),
        }
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        self.put(text, |sheet, row, column| sheet.write_string(row, column, text).map(drop))
    }

    /// A cell's value and its number of decimals, if it is a plain number of at most 15 digits.
    fn exact_number(&self, text: &str) -> Option<(f64, usize)> {
        let mark = if self.has_decimal_comma { ',' } else { '.' };
        let is_plain = |c: char| c.is_ascii_digit() || c == '-' || c == mark;
        let text =
            (text.len() <= 15 && text.chars().all(is_plain)).then(|| text.replace(',', "."))?;
        let (number, decimals) =
            (text.parse::<f64>().ok()?, text.split_once('.').map_or(0, |(_, part)| part.len()));
        (format!("{:.decimals$}", number + 0.0) == text).then_some((number, decimals))
    }

    fn number(&mut self, text: &str, number: f64, (id, code): (Option<u32>, &str)) -> Result<()> {
        let format = self.formats.entry((id, code.into())).or_insert_with(|| match id {
            Some(id @ ..BUILT_IN_FORMATS) => Format::new().set_num_format_index(id as u8),
            _ => Format::new().set_num_format(code),
        });
        let format = format.clone();
        // A date's own format may be longer than its text, and one that does not fit shows as ###.
        let shown = if code.contains("mmm") { &format!("{text} {code}") } else { text };
        self.put(shown, |sheet, row, column| {
            sheet.write_number_with_format(row, column, number, &format).map(drop)
        })
    }

    fn put(
        &mut self,
        shown: &str,
        write: impl FnOnce(&mut Worksheet, u32, u16) -> Result<(), XlsxError>,
    ) -> Result<()> {
        if self.widths.len() <= self.column {
            self.widths.push(*WIDTHS.start());
        }
        let width = &mut self.widths[self.column];
        *width = shown.chars().take(*WIDTHS.end()).count().max(*width);
        self.column += 1;
        write(&mut self.sheet, self.row, u16::try_from(self.column - 1).unwrap_or(u16::MAX))
            .map_err(unfit)
    }

    pub fn end_row(&mut self) -> Result<()> {
        (self.row, self.column) = (self.row + 1, 0);
        match self.widths.len().saturating_mul(self.row as usize) > MAX_CELLS {
            true => Err(too_large("the workbook", MAX_CELLS, "cells; write CSV instead")),
            false => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        for (column, width) in (0..).zip(self.widths) {
            self.sheet.set_column_width(column, width as f64 + 2.0).map_err(unfit)?;
        }
        let mut book = Workbook::new();
        // With a fixed date, the same table gives the same bytes.
        let date = ExcelDateTime::from_ymd(2000, 1, 1).map_err(unfit)?;
        book.set_properties(&DocProperties::new().set_creation_datetime(&date));
        book.push_worksheet(self.sheet);
        book.save_to_buffer().map_err(unfit)
    }
}

fn unfit(error: XlsxError) -> Error {
    let limits = "1,048,576 rows, 16,384 columns and 32,767 characters in a cell";
    Error::new(
        Code::TooLarge,
        format!("a workbook holds {limits}; write CSV or JSON instead ({error})"),
    )
}

/// An xlsx workbook, in which plain numbers are numbers and all else is text.
pub fn to_xlsx(columns: &[String], rows: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut sheet = SheetWriter::new(None, columns.iter().map(String::as_str))?;
    for row in rows {
        row.iter().try_for_each(|cell| sheet.cell(cell, None))?;
        sheet.end_row()?;
    }
    sheet.finish()
}
