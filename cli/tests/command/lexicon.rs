use crate::rated::{EN, extract, reviews};
use opinio::{Example, ExtractOptions, Lexicon, read_extracted, write_extracted};
use std::process::{Command, Output};

/// Runs `opinio lexicon OPERATION a.tsv b.tsv` on two files.
fn combine(operation: &str, files: [&[u8]; 2]) -> Output {
    let (folder, names) = (tempfile::tempdir().unwrap(), ["a.tsv", "b.tsv"]);
    for (name, bytes) in names.iter().zip(files) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_opinio"));
    command.args(["lexicon", operation]).args(names).current_dir(&folder).output().unwrap()
}

#[test]
fn the_command_combines_files_of_any_encoding_and_writes_no_formula() {
    let utf16 = "\u{feff}Good\t-1\nтёплый\tpositive\n".encode_utf16().flat_map(u16::to_le_bytes);
    let files = [b"good\t0.5\n=cool\t1\n".as_slice(), &utf16.collect::<Vec<_>>()];
    let cases = [
        ("union", "'=cool\t1\t0\ngood\t0.5\t0\nтёплый\t0.9\t0.05\n"),
        ("intersect", "good\t0.5\t0\n"),
        ("subtract", "'=cool\t1\t0\n"),
    ];
    for (operation, rows) in cases {
        let written = String::from_utf8(combine(operation, files).stdout).unwrap();
        assert_eq!(written, format!("word\tpositive\tnegative\n{rows}"));
    }
}

#[test]
fn the_command_names_the_file_and_the_line_of_a_fault() {
    let output = combine("union", [b"good\t1\n", b"fine\t1\nbad\tx\n"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_eq!(output.stderr, b"opinio: b.tsv: line 2: \"x\" is not a number\n");
}

#[test]
fn the_commands_extract_merge_and_feed_the_set_operations() {
    let folder = tempfile::tempdir().unwrap();
    let line = |review: &Example| serde_json::to_string(review).unwrap() + "\n";
    let table: String = reviews(EN).iter().map(line).collect();
    std::fs::write(folder.path().join("reviews.jsonl"), table).unwrap();
    let run = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opinio"));
        let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    run("lexicon extract reviews.jsonl -o all.tsv");
    run("lexicon extract reviews.jsonl --limit 3 -o three.tsv");
    let expected = extract(reviews(EN), &ExtractOptions::default()).unwrap();
    assert_eq!(std::fs::read(folder.path().join("all.tsv")).unwrap(), write_extracted(&expected));
    let merged = read_extracted(&run("lexicon merge all.tsv three.tsv")).unwrap();
    assert_eq!((merged.len(), &merged[0].word), (expected.len(), &expected[0].word));
    let rest = String::from_utf8(run("lexicon subtract all.tsv three.tsv")).unwrap();
    assert_eq!(Lexicon::from_tsv(&rest).unwrap().len(), expected.len() - 3);
}
