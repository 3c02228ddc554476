//! Reading and writing users' files.

use super::value::{argument, plain};
use crate::table::{
    self, CORRECTION, OutputFormat, ReadOptions, Row, Table, TableReader, TaggedLayout,
    TaggedWriter,
};
use crate::{Code, Error, Label, Result, Verdict};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// Reads a table from a file's bytes. A row's text is null where it is the main column's cell.
#[wasm_bindgen(js_name = readTable, unchecked_return_type = "[Table, (string | null)[]]")]
pub fn read_table(bytes: &[u8], options: JsValue) -> Result<JsValue> {
    let options = argument(options)?;
    let mut table = Table::read(bytes, &options)?;
    let mut notes = table.examples(&options).map(|examples| examples.notes).unwrap_or_default();
    table.notes.append(&mut notes);
    let main = table.column(&[&table.chosen.text]).unwrap_or_default();
    let texts =
        table.texts().zip(&table.rows).map(|(text, row)| (text != row[main]).then_some(text));
    Ok(plain(&(&table, texts.collect::<Vec<_>>())))
}

/// The example in each row of a table, if it has one.
#[wasm_bindgen(js_name = readExamples, unchecked_return_type = "(Example | null)[]")]
pub fn read_examples(table: JsValue, options: JsValue) -> Result<JsValue> {
    Ok(plain(&argument::<Table>(table)?.examples(&argument(options)?)?.rows))
}

/// The review in each row of a table, if it has one.
#[wasm_bindgen(js_name = readReviews, unchecked_return_type = "(TableReview | null)[]")]
pub fn read_reviews(table: JsValue, options: JsValue) -> Result<JsValue> {
    Ok(plain(&argument::<Table>(table)?.reviews(&argument(options)?)?.rows))
}

/// The text of a saved page or a document.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &[u8], encoding: Option<String>, is_page: bool) -> Result<String> {
    (if is_page { table::decode_page } else { table::decode })(bytes, encoding.as_deref())
}

/// The values by which a column of numbers or dates sorts.
#[wasm_bindgen(js_name = sortKeys, unchecked_return_type = "(number | null)[] | null")]
pub fn sort_keys(cells: Vec<String>) -> JsValue {
    plain(&table::sort_keys(&cells.iter().map(String::as_str).collect::<Vec<_>>()))
}

/// A CSV file in which no cell is a formula.
#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(columns: Vec<String>, rows: JsValue) -> Result<Vec<u8>> {
    Ok(table::to_csv(&columns, &argument::<Vec<Vec<String>>>(rows)?))
}

/// A workbook in which no cell is a formula.
#[wasm_bindgen(js_name = writeXlsx)]
pub fn write_xlsx(columns: Vec<String>, rows: JsValue) -> Result<Vec<u8>> {
    table::to_xlsx(&columns, &argument::<Vec<Vec<String>>>(rows)?)
}

/// A file with a verdict for each of its rows.
#[wasm_bindgen(js_name = writeTagged, unchecked_return_type = "{ bytes: Uint8Array<ArrayBuffer>; format: OutputFormat }")]
pub fn write_tagged(bytes: &[u8], verdicts: JsValue, options: JsValue) -> Result<JsValue> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Additions {
        format: Option<OutputFormat>,
        corrections: Option<Vec<Option<Label>>>,
        themes: Option<Vec<String>>,
    }
    #[derive(Serialize)]
    struct TaggedFile {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        bytes: js_sys::Uint8Array,
        format: OutputFormat,
    }

    let verdicts: Vec<Option<Verdict>> = argument(verdicts)?;
    let Additions { format, corrections, themes } = argument(options.clone())?;
    let options: ReadOptions = argument(options)?;
    let names = [themes.as_ref().map(|_| "themes"), corrections.as_ref().map(|_| CORRECTION)];
    let mut layout = TaggedLayout::new(&names.into_iter().flatten().collect::<Vec<_>>());
    let mut reader = TableReader::open(bytes, &options)?;
    reader.skip_rows()?;
    layout.add(&reader);
    let format = format.unwrap_or(layout.format());
    let mut writer = TaggedWriter::new(format, layout, true)?;
    let (mut reader, mut row, mut count) = (TableReader::open(bytes, &options)?, Row::default(), 0);
    while reader.read(&mut row)? {
        let theme = themes.as_ref().map(|themes| themes.get(count).map_or("", String::as_str));
        let label = corrections.as_ref().map(|labels| labels.get(count).copied().flatten());
        let extra = [theme, label.map(|label| label.map_or("", Label::as_str))];
        let verdict = verdicts.get(count).and_then(Option::as_ref);
        writer.write(0, &row, verdict, &extra.into_iter().flatten().collect::<Vec<_>>())?;
        count += 1;
    }
    if count != verdicts.len() {
        let message = format!("verdicts has {} items, and the file {count} rows", verdicts.len());
        return Err(Error::new(Code::InvalidArgument, message));
    }
    Ok(plain(&TaggedFile { bytes: writer.finish()?.as_slice().into(), format }))
}
