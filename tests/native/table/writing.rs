//! Output that a spreadsheet opens.

use opinio::internal::table::{inert, to_csv};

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
    for cell in ["-5", "+1.5", "-4,5", "-1e-3", "-15%", "-1,234.5", "-", "", "a=b"] {
        assert_eq!(inert(cell), cell);
    }
}

#[test]
fn a_csv_file_quotes_every_separator_and_guards_its_names() {
    let csv = to_csv(&["=name".into(), "n".into()], &[vec!["a;=1 \"b\"".into(), "-1".into()]]);
    assert_eq!(String::from_utf8(csv).unwrap(), "\u{FEFF}'=name,n\n\"a;=1 \"\"b\"\"\",-1\n");
}
