//! `opinio summarize`, and the themes column of `opinio tag`.

use crate::Folder;
use serde_json::{Value, json};

const REVIEWS: &str = "review,stars,date,shop
They lost my luggage.,1,2024-01-05,North
,3,2024-01-06,North
😀 The crew was lovely.,5,2024-02-07,South
Our bags were ruined </script><b>\u{1b}[31m.,2,2024-03-09,South
";

fn folder() -> Folder {
    Folder::with(&[("in.csv", REVIEWS), ("own.txt", "# Mine\nCases: suitcase\n")])
}

#[test]
fn the_table_lists_themes_and_keeps_text_from_steering_the_terminal() {
    let run = folder().run("summarize in.csv --group-column shop");
    assert!(
        run.out.starts_with("3 reviews: ") && run.out.contains("Mean rating 2.67 of 5."),
        "{}{}",
        run.out,
        run.err
    );
    let row = run.out.lines().find(|line| line.starts_with("Luggage")).unwrap();
    assert_eq!(
        row.split_whitespace().take(5).collect::<Vec<_>>(),
        ["Luggage", "2", "0", "2", "2.33"]
    );
    assert!(run.out.contains("South: 2") && !run.out.contains('\u{1b}'));
}

#[test]
fn json_counts_rows_and_utf16_units() {
    let summary = &folder().run("summarize in.csv --format json --themes own.txt").records()[0];
    assert_eq!(
        (&summary["themes"][0]["name"], &summary["trend"]["unit"]),
        (&json!("Cases"), &json!("week"))
    );
    assert_eq!(
        summary["themes"][1]["mentions"],
        json!([{ "index": 2, "start": 3, "end": 22, "label": "positive" }])
    );
    let brief = &folder().run("summarize in.csv --brief").records()[0];
    assert_eq!(brief["themes"][0]["mentions"], json!([{ "index": 0 }, { "index": 3 }]));
}

#[test]
fn in_a_report_text_stays_text() {
    let folder = folder();
    assert!(folder.run("summarize in.csv -o report.html --title </script><i>").ok);
    let page = String::from_utf8(folder.read("report.html")).unwrap();
    assert!(
        page.contains("\\u003c/script>\\u003ci>")
            && !page.contains("</script><i>")
            && !page.contains("</script><b>")
    );
    folder.run("summarize in.csv -o report.pdf").assert_failed_with(".html");
}

#[test]
fn unclear_dates_name_the_option() {
    let folder = Folder::with(&[(
        "in.csv",
        "review,date\nGreat screen,03/04/2024\nBad battery,05/04/2024\n",
    )]);
    folder.run("summarize in.csv --date-column date").assert_failed_with("--date-order");
    assert!(folder.run("summarize in.csv --date-column date --date-order dmy").ok);
}

#[test]
fn tag_adds_each_reviews_themes() {
    let cells =
        folder().run("tag in.csv --format jsonl --themes own.txt --limit 2").field("opinio_themes");
    let cells: Vec<_> = cells.iter().map(|cell| Value::as_str(cell).unwrap_or_default()).collect();
    assert_eq!(cells, ["Cases (negative)", "", "Crew (positive)", "Cases (negative)"]);
}

#[test]
fn corrections_overrule_the_model() {
    let table = "review,correction\nThe food was great,negative\nAwful food here,\n";
    let folder = Folder::with(&[("in.csv", table)]);
    assert!(folder.run("summarize in.csv").out.starts_with("2 reviews: 100% negative."));
    assert!(folder.run("index in.csv -o in.catalog").ok);
    assert_eq!(folder.run("recommend in.catalog food").field("label"), ["negative"; 2]);
}

#[test]
fn a_folders_earlier_outputs_are_not_counted() {
    let folder = Folder::with(&[("f/in.csv", REVIEWS)]);
    for output in ["f/a.html", "f/b.json", "f/c.txt"] {
        assert!(folder.run(&format!("summarize f -o {output}")).ok);
    }
    let run = folder.run("summarize f");
    assert!(
        run.out.starts_with("3 reviews") && run.err.contains("a.html: left out"),
        "{}",
        run.err
    );
    assert!(folder.run("tag f/in.csv -o f/tagged.csv").ok);
    for command in ["summarize f", "index f -o all.catalog"] {
        folder.run(command).assert_failed_with("tagged.csv: this is a tagged copy");
    }
    folder.write("f/in.csv", "review\nA lovely crew\n");
    assert!(folder.run("summarize f").out.starts_with("4 reviews"));
}

#[test]
fn options_that_cannot_apply_are_refused() {
    let folder = folder();
    folder.write("own.xlsx", opinio::to_xlsx(&["Cases".into()], &[]).unwrap());
    for (command, cause) in [
        ("tag in.csv --limit 2", "--with-themes"),
        ("tag in.csv -o out.csv.gz", ".xlsx"),
        ("summarize in.csv --brief -o out.html", ".json"),
        ("summarize in.csv --themes own.xlsx", "save it as CSV"),
    ] {
        folder.run(command).assert_failed_with(cause);
    }
}
