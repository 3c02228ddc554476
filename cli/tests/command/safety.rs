//! No run costs the user a file, or leaves one behind.

use super::Folder;
use std::fs::File;
use std::io::Write;

const TABLE: &str = "review,rating\nLovely kettle,5\nAwful lid,1\n";
const WORDS: &str = "good\t1\n";

#[test]
fn no_output_replaces_an_input() {
    let folder =
        Folder::with(&[("q.csv", TABLE), ("w.tsv", WORDS), ("v.tsv", WORDS), ("in/q.csv", TABLE)]);
    std::fs::hard_link(folder.0.path().join("q.csv"), folder.0.path().join("link.csv")).unwrap();
    let commands = [
        "tag q.csv -o link.csv",
        "tag in -o in/q.csv",
        "tag q.csv --words w.tsv -o w.tsv",
        "tag q.csv --pack w.tsv -o w.tsv",
        "train q.csv --words w.tsv -o w.tsv",
        "index in q.csv -o q.csv",
        "lexicon extract q.csv -o q.csv",
        "lexicon extract in/q.csv --news q.csv -o q.csv",
        "lexicon union v.tsv w.tsv -o w.tsv",
    ];
    for command in commands {
        folder.run(command).assert_failed_with("replace this input");
    }
    let table =
        || File::options().read(true).append(true).open(folder.0.path().join("q.csv")).unwrap();
    let from_it = folder.command(&["train", "-", "-o", "q.csv"]).stdin(table()).output().unwrap();
    let onto_it = folder.command(&["tag", "q.csv"]).stdout(table()).output().unwrap();
    for run in [from_it, onto_it] {
        assert!(String::from_utf8_lossy(&run.stderr).contains("replace this input"));
    }
    assert_eq!([folder.read("q.csv"), folder.read("w.tsv")], [TABLE.as_bytes(), WORDS.as_bytes()]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_draft() {
    let folder = Folder::with(&[]);
    let mut child = folder.command(&["tag", "-", "-o", "out.csv"]).spawn().unwrap();
    // More than a pipe holds, so the command is at work when this returns.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all("A fine kettle\n".repeat(20_000).as_bytes()).unwrap();
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 1);
    let interrupt = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(!child.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 0);
}

#[test]
fn a_closed_standard_error_does_not_stop_the_work() {
    let folder = Folder::with(&[("q.csv", TABLE)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(
        folder
            .command(&["index", "q.csv", "-o", "q.catalog"])
            .stderr(writer)
            .status()
            .unwrap()
            .success()
    );
    assert!(!folder.read("q.catalog").is_empty());
}

#[test]
fn a_forgotten_name_costs_no_file() {
    let json = r#"[{"text":"Lovely kettle"}]"#;
    let folder =
        Folder::with(&[("a.csv", TABLE), ("b.csv", TABLE), ("a.json", json), ("b.json", json)]);
    for command in [
        "index -o a.csv b.csv",
        "train b.csv -o a.csv",
        "tag -o a.csv b.csv",
        "summarize -o a.json b.json",
    ] {
        folder.run(command).assert_failed_with("replace this file");
    }
    assert_eq!([folder.read("a.csv"), folder.read("a.json")], [TABLE.as_bytes(), json.as_bytes()]);
    for command in [
        "index -o c.bin b.csv",
        "tag -o c.csv b.csv",
        "tag -o c.json b.json",
        "summarize -o d.json b.json",
    ] {
        for _ in 0..2 {
            let run = folder.run(command);
            assert!(run.ok, "{command}: {}", run.err);
        }
    }
}
