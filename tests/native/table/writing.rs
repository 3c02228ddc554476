//! Output that a spreadsheet opens.

use super::read;
use opinio::{to_csv, to_xlsx};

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
