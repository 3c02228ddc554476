//! `opinio tag`.

use super::Folder;
use crate::workbook::{rows, workbook};
use opinio::{Classifier, Language, Packs};
use serde_json::json;
use std::io::Read;

const PRAISE: &str = "I love this excellent kettle";
const BLAME: &str = "Terrible kettle and a waste of money";

#[test]
fn each_text_is_routed_to_its_own_language() {
    let lines = [
        PRAISE,
        "Ужасный чайник, сломался через день",
        "Der Wasserkocher ist wirklich sehr schön und kocht schnell",
        "Vedenkeitin on todella kaunis ja se keittää veden nopeasti",
    ];
    let run = Folder::with(&[]).pipe(&lines.join("\n"), &["tag", "-"]);
    assert_eq!(run.field("text"), lines);
    assert_eq!(run.field("label"), ["positive", "negative", "positive", "unknown"]);
    assert_eq!(run.field("language")[..3], ["en", "ru", "de"]);
    assert!(run.field("score")[3].is_null());
}

#[test]
fn the_numbers_are_the_classifiers_to_four_decimals() {
    let classifier = Classifier::new(&Packs::shipped(&[Language::ENGLISH]).unwrap()).unwrap();
    let verdict = classifier.classify(BLAME, None).unwrap();
    let shares = verdict.probabilities.unwrap();
    let numbers = [
        verdict.score.unwrap(),
        verdict.stars.unwrap(),
        shares.positive,
        shares.negative,
        shares.neutral,
    ];
    let numbers = numbers.map(|number| format!("{number:.4}")).join(",");
    let run =
        Folder::with(&[("in.csv", &format!("id,Review\n007,{BLAME}\n8,\n"))]).run("tag in.csv");
    let header = "id,Review,label,score,stars,positive,negative,neutral,language";
    assert_eq!(run.out, format!("{header}\n007,{BLAME},negative,{numbers},en\n8,,empty,,,,,,\n"));
    assert_eq!(run.err, "in.csv: text column \"Review\"; rows with no text: 1\n");
    let european = Folder::with(&[]).pipe(&format!("id;Review\n007;{BLAME}\n8;\n"), &["tag", "-"]);
    assert_eq!(european.out, run.out.replace(',', ";").replace('.', ","));
}

#[test]
fn the_rows_of_a_long_file_keep_their_order() {
    let rows: String =
        (0..40_000).map(|id| format!("{id},{}\n", [PRAISE, BLAME][id % 2])).collect();
    let run =
        Folder::with(&[]).pipe(&format!("id,text\n{rows}"), &["tag", "-", "--format", "jsonl"]);
    let records = run.records();
    assert_eq!(records.len(), 40_000);
    for (id, record) in records.iter().enumerate() {
        assert_eq!(
            (&record["id"], &record["label"]),
            (&json!(id), &json!(["positive", "negative"][id % 2]))
        );
    }
}

#[test]
fn a_users_column_is_never_overwritten() {
    let folder = Folder::with(&[("in.csv", &format!("text,Label\n{PRAISE},mine\n"))]);
    let once = folder.run("tag in.csv -o once.csv");
    assert!(once.ok && once.err.contains("opinio_label"));
    let twice = &folder.run("tag once.csv --format jsonl").records()[0];
    assert_eq!(
        [&twice["Label"], &twice["opinio_label"], &twice["opinio_opinio_label"]],
        ["mine", "positive", "positive"]
    );
}

#[test]
fn json_records_keep_their_values() {
    let members =
        format!(r#""id": 12345678901234567890123,"tags": [1.50, null],"text": "{PRAISE}""#);
    let file = format!("[{{\n  {}\n}},\n{{}}]", members.replace(",\"", ",\n  \""));
    let run = Folder::with(&[("in.json", &file)]).run("tag in.json");
    assert!(run.out.starts_with(&format!(r#"{{{members},"label":"positive","#)), "{}", run.out);
    assert_eq!(run.field("label"), ["positive", "empty"]);
}

#[test]
fn a_late_key_shapes_the_output_of_a_file_and_stops_a_pipe() {
    let file = "{\"text\":\"Fine\"}\n".repeat(2000) + r#"{"text":"Fine","score":"mine"}"#;
    let folder = Folder::with(&[("in.jsonl", &file)]);
    assert!(folder.run("tag in.jsonl --format csv").out.starts_with("text,score,opinio_label,"));
    folder.pipe(&file, &["tag", "-"]).assert_failed_with("line 2001: the key \"score\"");
}

#[test]
fn a_workbook_becomes_a_csv_file_with_no_formula() {
    let folder = Folder::with(&[]);
    folder.write(
        "in.xlsx",
        workbook(&[("May", &rows(&[&["text", "change"], &["=1+1", "-2.5"]]))], &[]),
    );
    assert!(folder.run("tag in.xlsx -o out.csv").ok);
    let csv = String::from_utf8(folder.read("out.csv")).unwrap();
    assert!(
        csv.starts_with("\u{FEFF}text,change,label,") && csv.contains("\n'=1+1,-2.5,"),
        "{csv}"
    );
}

#[test]
fn a_failed_run_leaves_the_earlier_output_and_no_other_file() {
    let broken = format!("id,text\n{}2,Fast, quiet\n", "1,A fine kettle\n".repeat(30_000));
    let folder = Folder::with(&[("in.csv", &broken), ("out.csv", "earlier")]);
    folder.run("tag in.csv -o out.csv").assert_failed_with("in.csv: line 30002");
    folder.run("tag missing.csv -o out.csv").assert_failed_with("missing.csv");
    folder.run("tag in.csv -o out.csv --pack in.csv").assert_failed_with("pack");
    folder.run("tag in.csv -o out.csv --language fi").assert_failed_with("\"fi\"");
    folder.run("tag in.csv -o ./in.csv").assert_failed_with("replace this input");
    folder.run("tag in.csv -o out.xls").assert_failed_with(".xlsx");
    assert_eq!(folder.read("out.csv"), b"earlier");
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_reader_that_has_had_enough_ends_the_run_quietly() {
    let folder = Folder::with(&[("in.txt", &"A fine kettle\n".repeat(50_000))]);
    let mut child = folder.command(&["tag", "in.txt"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn own_words_change_the_verdict() {
    let folder = Folder::with(&[
        ("words.tsv", "word\tstrength\nblenked\t-1\n"),
        ("in.txt", "The lid blenked"),
    ]);
    folder.write("praise.tsv", "word\tstrength\nblenked\t1\n");
    assert_eq!(folder.run("tag in.txt --words praise.tsv").field("label"), ["positive"]);
    assert_eq!(folder.run("tag in.txt --words words.tsv").field("label"), ["negative"]);
}

#[test]
fn a_json_output_is_one_list() {
    let folder = Folder::with(&[
        ("in.csv", &format!("id,text\n1,{PRAISE}\n2,{BLAME}\n")),
        ("none.csv", "id,text\n"),
    ]);
    let list = |input: &str| {
        assert!(folder.run(&format!("tag {input} -o out.json")).ok);
        serde_json::from_slice::<Vec<serde_json::Value>>(&folder.read("out.json")).unwrap()
    };
    assert_eq!(list("in.csv"), folder.run("tag in.csv --format jsonl").records());
    assert!(list("none.csv").is_empty());
}

#[test]
fn files_and_folders_share_one_output() {
    let folder = Folder::with(&[
        ("a.csv", &format!("id,text\n1,{PRAISE}\n")),
        ("posts/b.md", &format!("# Kettle\n\n{BLAME}\n")),
        ("posts/old/c.txt", &format!("{PRAISE}.\nIt is quick.")),
        ("posts/d.json", &format!(r#"[{{"shop":"North","text":"{BLAME}"}}]"#)),
        ("posts/.hidden.txt", "x"),
        ("posts/photo.png", "x"),
    ]);
    let run = folder.run("tag a.csv posts --format jsonl");
    assert_eq!(run.field("file"), ["a.csv", "posts/b.md", "posts/d.json", "posts/old/c.txt"]);
    assert_eq!(run.field("label"), ["positive", "negative", "negative", "positive"]);
    assert!(run.err.contains("photo.png"), "{}", run.err);
    let csv = folder.run("tag a.csv posts").out;
    assert!(
        csv.starts_with("id,text,shop,label,")
            && csv.contains(&format!("\n,{BLAME},North,negative,")),
        "{csv}"
    );
    assert!(
        folder.run("index a.csv posts -o all.catalog").err.ends_with("items in the catalog: 4\n")
    );
}
