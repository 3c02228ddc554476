//! Writes small xlsx files, for the library's and the command's tests.

use std::io::{Cursor, Write};

/// A workbook of named sheets, each given as the XML of its rows, and of shared strings.
pub fn workbook(sheets: &[(&str, &str)], strings: &[&str]) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (at, (name, rows)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" r:id="s{at}"/>"#);
        links += &format!(
            r#"<Relationship Id="s{at}" Type="{KIND}/worksheet" Target="worksheets/{at}.xml"/>"#
        );
        let sheet = format!(
            r#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>"#
        );
        add(&format!("xl/worksheets/{at}.xml"), sheet);
    }
    let link =
        format!(r#"<Relationship Id="b" Type="{KIND}/officeDocument" Target="xl/workbook.xml"/>"#);
    let strings: String = strings.iter().map(|text| format!("<si><t>{text}</t></si>")).collect();
    add("_rels/.rels", format!("<Relationships>{link}</Relationships>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{KIND}"><sheets>{names}</sheets></workbook>"#),
    );
    add("xl/sharedStrings.xml", format!(r#"<sst uniqueCount="4000000000">{strings}</sst>"#));
    add(
        "xl/styles.xml",
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#
            .into(),
    );
    zip.finish().unwrap().into_inner()
}

/// The XML of rows of text.
pub fn rows(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    rows.iter()
        .map(|row| format!("<row>{}</row>", row.iter().map(cell).collect::<String>()))
        .collect()
}
