//! The sample exports of `tests/fixtures/files`, read with no options.

use super::Folder;
use opinio::{ReadOptions, Table};
use serde_json::{Value, json};

/// The ratings, out of 5, of the twelve reviews of a kettle that most of the samples hold.
const RATINGS: [f32; 12] = [5.0, 1.0, 5.0, 1.0, 3.0, 4.0, 2.0, 5.0, 1.0, 5.0, 1.0, 4.0];
const FIRST: &str = "I love this kettle, it boils fast and looks great.";
const LAST: &str = "Good little kettle, would buy again.";

fn table(name: &str) -> Table {
    Table::read(&Folder::with_samples().read(name), &ReadOptions::default()).unwrap()
}

/// Each row's rating out of 5, or 0 if it gives no example.
fn ratings(table: &Table) -> Vec<f32> {
    let examples = table.examples(&ReadOptions::default()).unwrap().rows;
    assert!(
        examples.iter().flatten().all(|example| example.label.is_none())
            || table.chosen.label.as_deref() == Some("Sentiment")
    );
    examples
        .iter()
        .map(|row| row.as_ref().map_or(0.0, |row| 5.0 * row.rating.unwrap() / row.scale.unwrap()))
        .collect()
}

fn tagged(arguments: &str, key: &str) -> Vec<Value> {
    Folder::with_samples().run(&format!("tag {arguments} --format jsonl")).field(key)
}

#[test]
fn the_twelve_reviews_are_found_with_their_ratings() {
    let samples: [(&str, &[&str]); 12] = [
        ("header-words-in-a-row.csv", &["Comment"]),
        ("question-and-response.csv", &["Response"]),
        ("title-named-review.csv", &["Review", "Summary"]),
        ("legend-sheet.xlsx", &["What did you think of the kettle?"]),
        ("nested-reviews.json", &["comment"]),
        ("play-api.json", &["comments.userComment.text"]),
        ("shop-export.csv", &["Review Title", "Review Content"]),
        ("app-store-feed.json", &["title.label", "content.label"]),
        ("ratings-in-words.json", &["comment"]),
        ("ratings-with-words.csv", &["Review"]),
        ("yes-no-column.csv", &["Review"]),
        ("repeated-id.csv", &["reviews.title", "reviews.text"]),
    ];
    for (name, columns) in samples {
        let table = table(name);
        assert_eq!(table.text_columns, columns, "{name}");
        let texts: Vec<_> = table.texts().collect();
        assert!(texts[0].ends_with(FIRST) && texts[11].ends_with(LAST), "{name}: {texts:?}");
        assert_eq!(ratings(&table), RATINGS, "{name}");
    }
}

#[test]
fn pros_cons_and_comment_are_judged_together() {
    let samples = [
        ("pros-cons.csv", ["Review title", "Positive review", "Negative review"]),
        ("pros-cons-ru.csv", ["Достоинства", "Недостатки", "Комментарий"]),
    ];
    for (name, columns) in samples {
        assert_eq!(table(name).text_columns, columns);
        assert_eq!(ratings(&table(name)), RATINGS);
        for (label, rating) in
            tagged(name, "label").iter().zip(RATINGS).filter(|(_, rating)| *rating != 3.0)
        {
            assert_eq!(label, if rating > 3.0 { "positive" } else { "negative" }, "{name}");
        }
        assert!(Folder::with_samples().run(&format!("tag {name}")).err.contains("judged together"));
    }
}

#[test]
fn a_file_is_decoded_rightly_or_refused_with_its_line() {
    let folder = Folder::with_samples();
    assert_eq!(tagged("pound-1252.csv", "review"), ["They charged me £55 for a bag. Awful."]);
    assert_eq!(tagged("mac-roman.csv --encoding macintosh", "review")[1], "I don’t like it much");
    assert!(tagged("declared-1252.html", "text")[0].as_str().unwrap().contains("£20"));
    let refused = folder.run("tag cut-character.csv");
    refused.assert_failed_with("line 2");
    refused.assert_failed_with("--encoding");
    assert_eq!(
        tagged("cut-character.csv --encoding utf-8", "review")[..2],
        ["Хороший отел\u{FFFD}", "Ужасный грязный номер"]
    );
}

#[test]
fn titles_and_headers_are_told_from_data() {
    assert_eq!(tagged("header-words-in-lines.txt", "text").len(), 5);
    assert_eq!(tagged("title-with-date.csv", "Order"), [1, 2, 3]);
    assert_eq!(ratings(&table("two-row-header.xlsx")), [5.0, 1.0, 5.0, 1.0]);
    assert_eq!(
        tagged("backslash-quotes.csv", "review"),
        ["The so-called \"premium\" lid cracked, sadly", "Lovely mug, thanks"]
    );
}

#[test]
fn a_workbooks_cells_are_read_as_a_person_sees_them() {
    assert_eq!(ratings(&table("merged-rating.xlsx")), [5.0, 5.0, 1.0]);
    assert_eq!(ratings(&table("percent.xlsx")), [5.0, 1.0, 4.0, 1.0]);
    assert_eq!(tagged("error-text.xlsx", "label")[1], "empty");
    assert_eq!(
        table("formatted-cells.xlsx").rows[0][..7],
        ["02134", "15%", "$19.90", "TRUE", "1:30:00", "2025-03-04 10:30:00", "59.70"]
    );
}

#[test]
fn one_unreadable_rating_costs_its_own_row() {
    for (name, row, examples) in
        [("one-bad-rating.csv", "row 4", 4), ("error-rating.xlsx", "row 3", 3)]
    {
        let run = Folder::with_samples().run(&format!("eval {name} --json"));
        assert_eq!(run.field("examples"), [examples]);
        assert!(run.err.contains(row), "{}", run.err);
    }
}

#[test]
fn tagging_a_file_does_not_change_its_score() {
    let folder = Folder::with_samples();
    assert_eq!(folder.run("eval inverted-ratings.csv --json").field("accuracy"), [0.0]);
    for output in ["out.csv", "out.xlsx", "out.json"] {
        assert!(folder.run(&format!("tag inverted-ratings.csv -o {output}")).ok);
        assert_eq!(folder.run(&format!("eval {output} --json")).field("accuracy"), [json!(0.0)]);
    }
}

#[test]
fn every_review_is_an_item_whatever_its_id() {
    for (name, count) in [("one-line.json", 2), ("repeated-id.csv", 12)] {
        let run = Folder::with_samples().run(&format!("index {name} -o all.catalog"));
        assert!(
            run.ok && run.err.ends_with(&format!("items in the catalog: {count}\n")),
            "{}",
            run.err
        );
    }
}
