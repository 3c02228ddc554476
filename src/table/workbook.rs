//! Rows from an xlsx workbook. Only cells that hold something take memory, whatever size a sheet claims.

use super::header::Layout;
use super::{MAX_CELLS, MAX_COLUMNS, MAX_TABLE_BYTES, ReadOptions, Row};
use super::{ambiguous, bad, names, too_large};
use crate::{Error, Result};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{Cursor, Read};

/// The most that a workbook unpacks to.
const MOST_UNPACKED: u64 = 1 << 30;
/// A workbook may unpack to this much, and to [`MOST_RATIO`] times its size more. Real ones reach 30.
const FREELY_UNPACKED: u64 = 32 << 20;
const MOST_RATIO: u64 = 200;
/// The most sheets among which the reader looks for the reviews.
const MOST_SHEETS: usize = 256;
/// How many rows of a sheet show whether it has a header.
const GLANCE: usize = 40;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The name and the filled rows of the sheet that holds the reviews.
pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<(String, Vec<Row>)> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheet = choose(&mut book, options)?;
    let rows = rows(&mut book, &sheet, usize::MAX)?;
    Ok((sheet, rows))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    bad(format!("the file is a damaged workbook, or a zip archive of another kind ({cause})"))
}

/// Refuses an archive that unpacks to too much, or to more than it says.
fn check_size(bytes: &[u8]) -> Result<()> {
    let limit = MOST_UNPACKED.min(FREELY_UNPACKED + MOST_RATIO * bytes.len() as u64);
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut total = 0u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = part.size();
        total = total.saturating_add(size);
        if total > limit {
            return Err(too_large("the unpacked workbook", (limit >> 20) as usize, "MB"));
        }
        if std::io::copy(&mut part.take(size + 1), &mut std::io::sink()).map_err(damaged)? > size {
            return Err(damaged("a part is larger than it says"));
        }
    }
    Ok(())
}

/// The sheet that the options name, or the only visible one with a known header, or with anything.
fn choose(book: &mut Book, options: &ReadOptions) -> Result<String> {
    const OPTION: &str = "--sheet (sheet)";
    let all = book.sheet_names();
    if let Some(name) = &options.sheet {
        let missing = format!("no sheet is named {name}; the sheets are");
        let missing = || ambiguous(&missing, all.iter().map(String::as_str), OPTION);
        return names::position(&all, name).map(|at| all[at].clone()).ok_or_else(missing);
    }
    if all.len() > MOST_SHEETS {
        return Err(too_large(
            "the workbook",
            MOST_SHEETS,
            "sheets; name one with --sheet (sheet)",
        ));
    }
    let (mut filled, mut named) = (Vec::new(), Vec::new());
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let rows = rows(book, &sheet.name, GLANCE)?;
            let layout = Layout::find(&rows, options);
            let names_text = |cell| {
                options.text_column.as_ref().map_or_else(
                    || names::Name::read(cell).is_some_and(|name| name.role == names::Role::Text),
                    |name| names::same(name, cell),
                )
            };
            if layout.known > 0 && rows[layout.titles].filled().any(names_text) {
                named.push(sheet.name.clone());
            }
            filled.extend((!rows.is_empty()).then_some(sheet.name));
        }
    }
    match &(if named.is_empty() { filled } else { named })[..] {
        [] => Err(bad("the workbook is empty")),
        [sheet] => Ok(sheet.clone()),
        sheets => {
            let sheets = sheets.iter().map(String::as_str);
            Err(ambiguous("several sheets could hold the reviews", sheets, OPTION))
        }
    }
}

/// The first `most` filled rows of a sheet, without the columns that are empty throughout.
fn rows(book: &mut Book, sheet: &str, most: usize) -> Result<Vec<Row>> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut cells, mut columns) = (Vec::<((u32, u32), Cow<str>)>::new(), BTreeSet::new());
    let (mut height, mut bytes) = (0, 0);
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let ((line, column), text) = (cell.get_position(), text(cell.get_value()));
        bytes += text.len();
        if bytes > MAX_TABLE_BYTES {
            return Err(too_large("the sheet's text", MAX_TABLE_BYTES >> 20, "MB"));
        }
        if text.trim_start().is_empty() {
            continue;
        }
        height += usize::from(cells.last().is_none_or(|((last, _), _)| *last != line));
        if height > most {
            break;
        }
        columns.insert(column);
        if columns.len() > MAX_COLUMNS || height.saturating_mul(columns.len()) > MAX_CELLS {
            return Err(too_large("the sheet", MAX_CELLS, "cells"));
        }
        cells.push(((line, column), text));
    }
    cells.sort_by_key(|(position, _)| *position);
    cells.dedup_by_key(|(position, _)| *position);
    let row = |cells: &[((u32, u32), Cow<str>)]| {
        let (mut row, mut rest) = (Row::default(), cells.iter().peekable());
        row.start(u64::from(cells[0].0.0) + 1);
        for column in &columns {
            row.push(rest.next_if(|((_, at), _)| at == column).map_or("", |(_, text)| text));
        }
        row
    };
    Ok(cells.chunk_by(|a, b| a.0.0 == b.0.0).map(row).collect())
}

/// A cell as text: a number as it is stored, a date in ISO 8601, a formula as its last result.
fn text<'a>(value: &DataRef<'a>) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone().into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => truth.to_string().into(),
        DataRef::Error(error) => error.to_string().into(),
        // The last day of a spreadsheet's calendar is 9999-12-31.
        DataRef::DateTime(time)
            if time.is_duration() || !(0.0..2_958_466.0).contains(&time.as_f64()) =>
        {
            time.as_f64().to_string().into()
        }
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let date = format!("{year:04}-{month:02}-{day:02}");
            let clock = format!("{hour:02}:{minute:02}:{second:02}");
            match time.as_f64() {
                ..1.0 => clock.into(),
                serial if serial.fract() == 0.0 => date.into(),
                _ => format!("{date} {clock}").into(),
            }
        }
    }
}
