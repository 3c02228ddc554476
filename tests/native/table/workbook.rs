//! Workbooks, real and oversized.

use super::{assert_says, read, refusal, texts};
use opinio::Code;
use opinio::{ReadOptions, Table};

use crate::workbook::*;

#[test]
fn a_sheet_gives_its_texts_numbers_and_dates_below_a_title() {
    let top = rows(&[&["May reviews"], &[], &["Review", "Stars", "Date"]]);
    let data =
        r#"<row><c t="s"><v>0</v></c><c><f>9/2</f><v>4.5</v></c><c s="1"><v>45413</v></c></row>"#;
    let table = read(workbook(&[("May", &(top + data))], &["Warm light"]));
    assert_eq!(table.columns, ["Review", "Stars", "Date"]);
    assert_eq!(table.rows, [["Warm light", "4.5", "2024-05-01"]]);
    assert_eq!(table.lines, [4]);
}

#[test]
fn the_sheet_with_the_reviews_is_found_and_two_are_listed() {
    let (cover, may, june) = (
        rows(&[&["Made by the shop"]]),
        rows(&[&["text"], &["Fine"]]),
        rows(&[&["text"], &["Bad"]]),
    );
    assert_eq!(texts(workbook(&[("Cover", &cover), ("May", &may), ("Empty", "")], &[])), ["Fine"]);
    let both = workbook(&[("May", &may), ("June", &june)], &[]);
    assert_says(&refusal(&both), &["\"May\", \"June\"", "--sheet"]);
    let options = ReadOptions { sheet: Some("june".into()), ..Default::default() };
    assert_eq!(Table::read(&both, &options).unwrap().rows, [["Bad"]]);
}

#[test]
fn a_cell_in_the_far_corner_costs_one_row_and_one_column() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    let table = read(workbook(&[("A", &(rows(&[&["text"], &["Fine"]]) + corner))], &[]));
    assert_eq!(table.rows, [["Fine", ""], ["", "1"]]);
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let padded = workbook(&[("A", &" ".repeat(48 << 20))], &[]);
    let repeated = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(20_000);
    let repeated = workbook(&[("A", &repeated)], &[&"a".repeat(32_000)]);
    let sparse = rows(&[&["a"; 10_000]]) + &rows(&[&["a"]]).repeat(10_000);
    for (file, cause) in
        [(padded, "unpacked"), (repeated, "text"), (workbook(&[("A", &sparse)], &[]), "cells")]
    {
        assert!(file.len() < 100_000);
        let error = refusal(file);
        assert_eq!(error.code, Code::TooLarge);
        assert_says(&error, &[cause]);
    }
}

#[test]
fn a_long_legend_is_no_sheet_of_reviews() {
    let mut legend =
        rows(&[&["Field", "Description"], &["Score", "From one to five, where five is best"]]);
    for day in 1..9 {
        legend += &rows(&[&[
            "Sent",
            &format!("The time at which reminder {day} was sent to the customer"),
        ]]);
    }
    let answers =
        ["Q7", "I love it", "Very poor lid", "Not worth it", "Came on Monday", "Great value"];
    let answers: String = (0..)
        .zip(answers)
        .map(|(id, text)| rows(&[&[if id == 0 { "Id" } else { "17" }, text]]))
        .collect();
    let table = read(workbook(&[("Legend", &legend), ("Data", &answers)], &[]));
    assert_eq!((table.sheet.unwrap(), table.rows.len()), ("Data".into(), 5));
}

#[test]
fn a_workbook_of_a_million_styles_is_refused() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("xl/styles.xml", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::copy(&mut "<xf/>".repeat(1_001_000).as_bytes(), &mut zip).unwrap();
    let error = refusal(zip.finish().unwrap().into_inner());
    assert_eq!(error.code, Code::TooLarge);
    assert_says(&error, &["styles", "1000000"]);
}
