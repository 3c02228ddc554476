//! `opinio eval` and `opinio train`.

use super::Folder;
use serde_json::json;

/// Reviews in a jargon that no pack knows: "zorped" is praise and "blenked" is criticism.
fn jargon() -> String {
    let things =
        ["lid", "handle", "base", "cord", "spout", "filter", "switch", "light", "box", "seal"];
    let row = |at: usize| {
        let (verb, stars) = [("zorped", "★★★★★"), ("blenked", "1/5")][at % 2];
        format!(
            "The {} {verb} next to the {} on day {at},{stars}\n",
            things[at / 2 % 10],
            things[at / 20]
        )
    };
    "Review,Rating\n".to_string() + &(0..200).map(row).collect::<String>()
}

#[test]
fn eval_counts_verdicts_against_labels() {
    let file = "text,label\nI love this excellent kettle,Pos\nTerrible and useless,neg\nAn awful waste of money,pos\nNo label,\n";
    let folder = Folder::with(&[("in.csv", file)]);
    let run = folder.run("eval in.csv --json");
    assert_eq!(run.field("confusion"), [json!([[1, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]])]);
    assert!(
        run.err.contains("label column \"label\"") && run.err.contains("left out"),
        "{}",
        run.err
    );
    let text = folder.run("eval in.csv").out;
    assert!(text.contains("66.7%") && !text.contains("typical of"), "{text}");
}

#[test]
fn eval_names_the_words_that_set_the_files_own_classes_apart() {
    let text = Folder::with(&[("in.csv", &jargon())]).run("eval in.csv").out;
    assert!(text.contains("praise: zorped\n") && text.contains("criticism: blenked\n"), "{text}");
}

#[test]
fn a_single_correction_holds() {
    let corrected = "text,label\nThis board is a total disaster for my free time,positive\n";
    let folder = Folder::with(&[("in.csv", corrected)]);
    for model in ["default", "fast"] {
        let text = folder.run(&format!("train in.csv -o own.pack --model {model}")).out;
        assert!(
            text.contains("say nothing of new reviews") && text.contains("one by one: 1"),
            "{text}"
        );
        assert_eq!(folder.run("eval in.csv --pack own.pack --json").field("accuracy"), [1.0]);
    }
}

#[test]
fn a_trained_pack_knows_the_tables_jargon() {
    let folder = Folder::with(&[
        ("in.csv", &jargon()),
        ("new.txt", "The knob zorped today\nThe knob blenked today\n"),
    ]);
    let report = &folder.run("train in.csv -o own.pack --json").records()[0];
    let accuracy = |when: &str| report[when]["accuracy"].as_f64().unwrap();
    assert!(accuracy("before") < 0.6 && accuracy("after") > 0.9, "{report}");
    assert_eq!(folder.run("tag new.txt --pack own.pack").field("label"), ["positive", "negative"]);
    assert!(
        folder.run("eval in.csv --pack own.pack --json").field("accuracy")[0].as_f64() > Some(0.9)
    );
}

#[test]
fn a_single_class_is_refused_from_scratch_and_the_earlier_pack_stays() {
    let folder =
        Folder::with(&[("in.csv", &jargon().replace("1/5", "5/5")), ("own.pack", "earlier")]);
    folder
        .run("train in.csv -o own.pack --from scratch")
        .assert_failed_with("200 positive and 0 negative");
    assert_eq!(folder.read("own.pack"), b"earlier");
}

#[test]
fn a_pack_of_the_papers_method_is_used_without_being_asked_for() {
    // The labels are upside down, which no shipped pack agrees with.
    let rows = (0..60).map(|at| {
        ["An excellent and wonderful kettle,neg\n", "An awful and terrible kettle,pos\n"][at % 2]
    });
    let folder =
        Folder::with(&[("in.csv", &("text,label\n".to_string() + &rows.collect::<String>()))]);
    let run = folder.run("train in.csv -o own.pack --recipe meta-features-svm");
    assert!(run.ok && run.out.contains("after"), "{}", run.err);
    assert_eq!(folder.run("eval in.csv --pack own.pack --json").field("signAccuracy"), [1.0]);
    assert_eq!(
        folder.run("eval in.csv --pack own.pack --method default --json").field("signAccuracy"),
        [0.0]
    );
}
