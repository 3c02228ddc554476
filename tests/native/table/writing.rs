//! Output that a spreadsheet opens.

use super::{assert_says, read};
use opinio::{
    Code, OutputFormat, ReadOptions, Row, TableReader, TaggedLayout, TaggedWriter, to_csv, to_xlsx,
};
use std::io::{Cursor, read_to_string};

/// A cell as it is read back from a CSV file.
fn inert(cell: &str) -> String {
    let csv = to_csv(&["text".into(), "cell".into()], &[vec!["I love it".into(), cell.into()]]);
    read(csv).rows[0][1].clone()
}

#[test]
fn a_text_that_could_be_a_formula_gets_an_apostrophe() {
    for cell in
        ["=1+1", "+SUM(A1)", "-2+3", "- too loud", "@cmd", " =1", "\t1", "＝1", "-inf", "-e1"]
    {
        assert_eq!(inert(cell), format!("'{cell}"));
    }
}

#[test]
fn numbers_and_plain_texts_stay_as_they_are() {
    for cell in [
        "-5",
        "+1.5",
        "-4,5",
        "-1e-3",
        "-15%",
        "-1,234.5",
        "-",
        "",
        "a=b",
        "Pros:\n- light (very)\n+ cheap; -5",
    ] {
        assert_eq!(inert(cell), cell);
    }
}

#[test]
fn a_csv_file_quotes_every_separator_and_guards_its_names() {
    let csv = to_csv(&["=name".into(), "n".into()], &[vec!["a;=1 \"b\"".into(), "-1".into()]]);
    assert_eq!(String::from_utf8(csv).unwrap(), "\u{FEFF}'=name,n\n\"a;'=1 \"\"b\"\"\",-1\n");
}

#[test]
fn nothing_inside_a_cell_is_a_formula_under_another_separator() {
    for formula in ["=1+1", " =1", "\"=1", "+SUM(A1)", "- SUM(A1)", "@A1", "-2+3", "- cmd|x"] {
        for sign in [";", "\t", "\n"] {
            assert_eq!(inert(&format!("Nice{sign}{formula}")), format!("Nice{sign}'{formula}"));
        }
    }
}

#[test]
fn random_cells_survive_a_workbook() {
    let mut random = fastrand::Rng::with_seed(3);
    let pieces = [
        "0", "7", "7", ".", "-", "=", "E", " ", "\r\n", "<", "&", "\u{1}", "_x000D_", "ё", "😀",
        "%",
    ];
    let mut cell = || {
        (0..random.usize(1..8)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()
    };
    let cells = std::iter::repeat_with(&mut cell).filter(|cell| !cell.trim().is_empty());
    let rows: Vec<_> = cells.take(3000).map(|cell| vec!["I love it".to_string(), cell]).collect();
    let table = read(to_xlsx(&["text".into(), "cell".into()], &rows).unwrap());
    rows.iter().zip(&table.rows).for_each(|(row, read)| assert_eq!(read, row));
    assert_eq!(table.rows.len(), rows.len());
}

/// Seeded rows of a review and a cell of formulas, escapes, control characters and any others.
fn hostile_rows() -> Vec<Vec<String>> {
    let pieces = [
        "=SUM(A1)",
        "{=1}",
        "+1",
        "-1",
        "@A1",
        "'",
        "\"",
        "]]>",
        "&#10;",
        "<f>",
        "_x",
        "_x005F_",
        "0041_",
        "1e5",
        "TRUE",
        "#N/A",
        "https://example.org",
        "\u{FFFE}",
        "\u{FFFF}",
        " ",
    ];
    let mut random = fastrand::Rng::with_seed(4);
    let mut piece = || match random.u8(..4) {
        0 => random.char('\0'..='\u{A0}').to_string(),
        1 => random.char(..).to_string(),
        _ => pieces[random.usize(..pieces.len())].to_string(),
    };
    let cells = (0..1500).map(|at| (0..=at % 6).map(|_| piece()).collect::<String>());
    cells
        .filter(|cell| !cell.trim().is_empty())
        .map(|cell| vec!["I love it".into(), cell])
        .collect()
}

#[track_caller]
fn assert_holds_as_text(book: Vec<u8>, rows: &[Vec<String>]) {
    let table = read(&book);
    assert_eq!(table.rows.len(), rows.len());
    rows.iter().zip(&table.rows).for_each(|(row, read)| assert_eq!(read[..2], row[..]));
    let mut archive = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    for part in ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"] {
        let xml = read_to_string(archive.by_name(part).unwrap()).unwrap();
        assert!(!xml.contains("<f>") && !xml.contains("<f ") && !xml.contains("<hyperlink"));
        let is_forbidden =
            |c| matches!(c, '\0'..='\u{8}' | '\u{B}'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}');
        assert_eq!(xml.matches(is_forbidden).next(), None, "XML 1.0 cannot hold it");
    }
}

#[test]
fn any_cell_stays_the_same_text_in_a_workbook_and_in_its_tagged_copy() {
    let rows = hostile_rows();
    let book = to_xlsx(&["text".into(), "cell".into()], &rows).unwrap();
    let options = ReadOptions { text_columns: vec!["text".into()], ..Default::default() };
    let (mut reader, mut layout) =
        (TableReader::open(&book[..], &options).unwrap(), TaggedLayout::default());
    layout.add(&reader);
    let (mut writer, mut row) =
        (TaggedWriter::new(OutputFormat::Xlsx, layout, true).unwrap(), Row::default());
    while reader.read(&mut row).unwrap() {
        writer.write(0, &row, None, &[]).unwrap();
    }
    assert_holds_as_text(book.clone(), &rows);
    assert_holds_as_text(writer.finish().unwrap(), &rows);
}

#[test]
fn a_table_that_no_workbook_holds_is_refused() {
    let names = |count: usize| Vec::from_iter((0..count).map(|at| format!("c{at}")));
    let long = |length| [vec!["a".into()], vec!["a".repeat(length)]];
    assert!(to_xlsx(&names(1), &long(32_767)).is_ok() && to_xlsx(&names(16_384), &[]).is_ok());
    for (written, parts) in [
        (to_xlsx(&names(1), &long(32_768)), ["rows[1]", "32,767"]),
        (to_xlsx(&names(16_385), &[]), ["16,384 columns", "CSV"]),
        (to_xlsx(&names(1), &vec![Vec::new(); 1 << 20]), ["1,048,576 rows", "CSV"]),
        (to_xlsx(&names(15), &vec![Vec::new(); 1_000_000]), ["15000000 cells", "CSV"]),
    ] {
        let error = written.unwrap_err();
        assert_eq!(error.code, Code::TooLarge);
        assert_says(&error, &parts);
    }
}

#[test]
fn a_list_needs_no_space_after_its_dashes() {
    let list = "Rooms:\n-clean\n-quiet at night\n+cheap.";
    assert_eq!(inert(list), list);
    assert_eq!(inert("Rooms:\n-A1"), "Rooms:\n'-A1");
}
