//! A workbook of one sheet, in which each cell has its own type and opens alike under any settings.

use crate::table::fault::too_large;
use crate::table::limits::MAX_WRITTEN_CELLS;
use crate::table::row::CellValue;
use crate::text::Key;
use crate::{Code, Error, Result};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Url, Workbook, Worksheet, XlsxError};
use rustc_hash::FxHashMap;

/// The widths of columns, in characters.
const WIDTHS: std::ops::RangeInclusive<usize> = 8..=60;
/// Number formats below this id are built in, and follow the reader's settings.
const BUILT_IN_FORMATS: u32 = 50;
/// The format of the most decimals that a plain number has.
const DECIMALS: &str = "0.0000000000000";
/// A sheet holds this many rows.
const MOST_ROWS: usize = 1 << 20;
/// And this many links.
const MOST_LINKS: usize = 65_530;

/// Writes cells from left to right.
#[derive(Default)]
pub struct SheetWriter {
    sheet: Worksheet,
    row: u32,
    column: usize,
    widths: Vec<usize>,
    /// By the id of a built-in format, or else the hash of a code.
    formats: FxHashMap<Key, Format>,
    links: usize,
}

impl SheetWriter {
    pub fn new<'a>(name: Option<&str>, header: impl Iterator<Item = &'a str>) -> Result<Self> {
        let (mut writer, bold) = (Self::default(), Format::new().set_bold());
        // Other programs allow names that Excel does not, and those get its default.
        let _ = name.map(|name| writer.sheet.set_name(name).map(drop));
        for name in header {
            let (row, column) = writer.next_cell(name);
            writer.sheet.write_string_with_format(row, column, name, &bold).map_err(unfit)?;
        }
        writer.sheet.set_freeze_panes(1, 0).map_err(unfit)?;
        writer.end_row().map(|()| writer)
    }

    /// Writes a workbook's cell as what it stores.
    pub fn stored(&mut self, text: &str, stored: &CellValue) -> Result<()> {
        match stored {
            CellValue::Number(number, Some(format)) => {
                self.number(text, *number, (format.format_id, &format.format_code))
            }
            CellValue::Number(number, None) => self.general(text, *number),
            CellValue::Truth(truth) => {
                let (row, column) = self.next_cell(text);
                self.sheet.write_boolean(row, column, *truth).map(drop).map_err(unfit)
            }
            CellValue::Link(address) if self.links < MOST_LINKS => {
                self.links += 1;
                let ((row, column), format) = (self.next_cell(text), Format::new().set_hyperlink());
                // The text is written apart, since a link's own is limited to 255 characters.
                let _ = self.sheet.write_url(row, column, Url::new(&**address));
                self.sheet
                    .write_string_with_format(row, column, text, &format)
                    .map(drop)
                    .map_err(unfit)
            }
            CellValue::Text | CellValue::Link(_) => self.text(text),
        }
    }

    /// Writes a text file's cell, as a number only where that looks just the same.
    pub fn plain(&mut self, text: &str, decimal_mark: char) -> Result<()> {
        match exact_number(text, decimal_mark) {
            // A spreadsheet shows these as they are, and a format is slow to look up.
            Some((number, decimals @ ..=4))
                if text.len() <= 8 && (decimals == 0 || !text.ends_with('0')) =>
            {
                self.general(text, number)
            }
            Some((number, 0)) => self.number(text, number, (None, "0")),
            Some((number, decimals)) => {
                self.number(text, number, (None, &DECIMALS[..2 + decimals]))
            }
            None => self.text(text),
        }
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        let (row, column) = self.next_cell(text);
        self.sheet.write_string(row, column, text).map(drop).map_err(unfit)
    }

    fn general(&mut self, text: &str, number: f64) -> Result<()> {
        let (row, column) = self.next_cell(text);
        self.sheet.write_number(row, column, number).map(drop).map_err(unfit)
    }

    fn number(&mut self, text: &str, number: f64, (id, code): (Option<u32>, &str)) -> Result<()> {
        // A date's own format may be longer than its text, and one that does not fit shows as ###.
        let shown = if code.contains("mmm") { &format!("{text} {code}") } else { text };
        let (row, column) = self.next_cell(shown);
        let built_in = id.filter(|&id| id < BUILT_IN_FORMATS);
        let key = built_in.map_or_else(|| Key::of(code), |id| Key(id.into()));
        let format = self.formats.entry(key).or_insert_with(|| match built_in {
            Some(id) => Format::new().set_num_format_index(id as u8),
            None => Format::new().set_num_format(code),
        });
        self.sheet.write_number_with_format(row, column, number, format).map(drop).map_err(unfit)
    }

    /// The row and column of the next cell, whose column is widened for what it shows.
    fn next_cell(&mut self, shown: &str) -> (u32, u16) {
        if self.widths.len() <= self.column {
            self.widths.push(*WIDTHS.start());
        }
        let width = &mut self.widths[self.column];
        *width = shown.chars().take(*WIDTHS.end()).count().max(*width);
        self.column += 1;
        (self.row, u16::try_from(self.column - 1).unwrap_or(u16::MAX))
    }

    pub fn end_row(&mut self) -> Result<()> {
        (self.row, self.column) = (self.row + 1, 0);
        check_size(self.row as usize, self.widths.len())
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

/// A cell's value and its number of decimals, if it is a plain number of at most 15 digits.
fn exact_number(text: &str, decimal_mark: char) -> Option<(f64, usize)> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let parts = unsigned.split_once(decimal_mark);
    let (whole, fraction) = parts.unwrap_or((unsigned, ""));
    let are_digits =
        |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_plain = text.len() <= 15
        && are_digits(whole)
        && (whole == "0" || !whole.starts_with('0'))
        && (parts.is_none() || are_digits(fraction));
    let number: f64 = match decimal_mark {
        _ if !is_plain => return None,
        '.' => text.parse().ok()?,
        _ => text.replace(decimal_mark, ".").parse().ok()?,
    };
    (number != 0.0 || unsigned == text).then_some((number, fraction.len()))
}

fn check_size(rows: usize, columns: usize) -> Result<()> {
    if rows > MOST_ROWS {
        Err(unfit(XlsxError::RowColumnLimitError))
    } else if rows.saturating_mul(columns) > MAX_WRITTEN_CELLS {
        Err(too_large("the workbook", MAX_WRITTEN_CELLS, "cells; write CSV instead"))
    } else {
        Ok(())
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
    check_size(rows.len() + 1, columns.len())?;
    let mut sheet = SheetWriter::new(None, columns.iter().map(String::as_str))?;
    for (index, row) in rows.iter().enumerate() {
        let written = row.iter().try_for_each(|cell| sheet.plain(cell, '.'));
        written.map_err(|error| error.at(format_args!("rows[{index}]")))?;
        sheet.end_row()?;
    }
    sheet.finish()
}
