//! `opinio index` and `opinio recommend`.

use super::Folder;

const ITEMS: &str = "ID;Review
weak;The battery is terrible and dies in an hour
strong;The battery is excellent and lasts all week
dirty;The hotel room was dirty and awful
none;
";
const PAGE: &str =
    "<title>Kettle</title><p>This wonderful kettle boils water fast. I love the kettle.</p>";

fn indexed() -> Folder {
    let folder = Folder::with(&[("items.csv", ITEMS), ("kettle.html", PAGE)]);
    let run = folder.run("index items.csv kettle.html -o all.catalog");
    assert!(run.ok && run.err.ends_with("items in the catalog: 4\n"), "{}", run.err);
    folder
}

#[test]
fn a_complaint_finds_complaints_on_its_subject() {
    let folder = indexed();
    let best = |options: &[&str]| {
        let arguments =
            [&["recommend", "all.catalog", "awful battery", "--limit", "1"], options].concat();
        folder.pipe("", &arguments).records().remove(0)
    };
    assert_eq!(best(&[])["text"], "The battery is terrible and dies in an hour");
    assert_eq!(best(&["--sentiment", "positive"])["id"], "strong");
    assert_eq!(
        best(&["--sentiment", "any", "--exclude", "weak", "--exclude", "dirty"])["id"],
        "strong"
    );
}

#[test]
fn the_weights_of_a_context_table_decide_the_order() {
    let folder = indexed();
    let best = |battery: &str, kettle: &str| {
        folder.write(
            "context.csv",
            format!("text;weight\nA great battery;{battery}\nA great kettle;{kettle}\n"),
        );
        folder.run("recommend all.catalog --context context.csv --limit 1")
    };
    assert_eq!(best("3", "0,1").field("id"), ["strong"]);
    assert_eq!(best("0,1", "3").field("id"), ["kettle.html"]);
    best("1", "much").assert_failed_with("row 3");
}

#[test]
fn a_repeated_id_is_numbered_and_a_file_that_is_no_catalog_is_refused() {
    let folder = Folder::with(&[("items.csv", &ITEMS.replace("strong", "weak"))]);
    assert!(folder.run("index items.csv -o all.catalog").ok);
    let best = folder.run("recommend all.catalog battery --sentiment positive --limit 1");
    assert_eq!(best.field("id"), ["weak#2"]);
    folder.run("recommend items.csv battery").assert_failed_with("catalog");
}
