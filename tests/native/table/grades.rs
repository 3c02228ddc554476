//! Labels and ratings as people write them.

use super::{assert_says, read};
use opinio::Example;
use opinio::Label::{self, Negative, Neutral, Positive};
use opinio::ReadOptions;
use opinio::{Code, Result};

fn examples(column: &str, cells: &[&str], options: ReadOptions) -> Result<Vec<Option<Example>>> {
    let rows: String = cells.iter().map(|cell| format!("A review;{cell}\n")).collect();
    read(format!("text;{column}\n{rows}")).examples(&options).map(|examples| examples.rows)
}

fn labels(cells: &[&str], meanings: Option<&str>) -> Result<Vec<Label>> {
    let options = ReadOptions { labels: meanings.map(String::from), ..Default::default() };
    Ok(examples("label", cells, options)?
        .into_iter()
        .flatten()
        .filter_map(|example| example.label)
        .collect())
}

fn ratings(column: &str, cells: &[&str], scale: Option<f32>) -> Result<Vec<(f32, f32)>> {
    let examples = examples(column, cells, ReadOptions { scale, ..Default::default() })?;
    Ok(examples
        .into_iter()
        .flatten()
        .filter_map(|example| example.rating.zip(example.scale))
        .collect())
}

#[test]
fn labels_are_read_in_words_signs_and_numbers() {
    let spellings = [
        ["Pos", " NEGATIVE ", "neutral."],
        ["Положительный", "негатив", "Нейтрально"],
        ["very positive", "__label__neg", "Mixed"],
        ["1", "-1", "0"],
        ["+", "-", "neu"],
    ];
    for cells in spellings {
        assert_eq!(labels(&cells, None).unwrap(), [Positive, Negative, Neutral], "{cells:?}");
    }
    assert_eq!(labels(&["1.0", "0"], None).unwrap(), [Positive, Negative]);
}

#[test]
fn numbered_classes_need_their_meanings() {
    let error = labels(&["0", "1", "2"], None).unwrap_err();
    assert_eq!(error.code, Code::AmbiguousTable);
    assert_says(&error, &["row 4", "\"2\"", "--labels"]);
    let meanings = Some("0=negative,1=neutral,2=positive");
    assert_eq!(labels(&["0", "1", "2"], meanings).unwrap(), [Negative, Neutral, Positive]);
}

#[test]
fn ratings_are_read_as_people_write_them() {
    let cells = ["4,5", "4/5", "★★★★", "★★☆☆☆", "⭐️⭐️⭐️", "1 star", "4.0 out of 5 stars", "3 из 5"];
    let expected = [4.5, 4.0, 4.0, 2.0, 3.0, 1.0, 4.0, 3.0].map(|rating| (rating, 5.0));
    assert_eq!(ratings("rating", &cells, None).unwrap(), expected);
    assert_eq!(
        ratings("rating", &["8/10", "2/4", "80%"], None).unwrap(),
        [(8.0, 10.0), (2.0, 4.0), (80.0, 100.0)]
    );
}

#[test]
fn the_scale_comes_from_the_option_the_name_or_the_range() {
    let scale = |column, cells: &[&str], given| ratings(column, cells, given).unwrap()[0].1;
    assert_eq!(scale("rating", &["1", "5"], None), 5.0);
    assert_eq!(scale("rating", &["1", "7", "10"], None), 10.0);
    assert_eq!(scale("rating", &["35", "95"], None), 100.0);
    assert_eq!(scale("Rating (1-10)", &["1", "5"], None), 10.0);
    assert_eq!(scale("rating", &["1", "7"], Some(7.0)), 7.0);
}

#[test]
fn an_unclear_scale_is_an_error() {
    for cells in [&["1", "4", "7"][..], &["1", "2", "3"], &["1", "5", "4", "10"], &["1", "5", "45"]]
    {
        let error = ratings("rating", cells, None).unwrap_err();
        assert_eq!(error.code, Code::AmbiguousTable);
        assert_says(&error, &["--scale", &format!("row {}", cells.len() + 1)]);
    }
}

#[test]
fn a_missing_value_leaves_its_row_out() {
    let cells = ["5", "", "n/a", "#DIV/0!", "NaN", "1"];
    let kept: Vec<bool> = examples("rating", &cells, Default::default())
        .unwrap()
        .iter()
        .map(Option::is_some)
        .collect();
    assert_eq!(kept, [true, false, false, false, false, true]);
}

#[test]
fn a_few_unreadable_cells_are_noted_by_their_rows_and_many_are_an_error() {
    let file = "text,rating,label\n\"Two\nlines\",5,pos\n\nFine,3 or 4,spam\nFine,6,neg\nFine,1,neg\nFine,2,neg\n";
    let options = ReadOptions { scale: Some(5.0), ..Default::default() };
    let examples = read(file).examples(&options).unwrap();
    assert_eq!(examples.rows.iter().flatten().count(), 4);
    assert!(examples.notes[0].ends_with(r#"row 4 ("spam")"#), "{:?}", examples.notes);
    assert!(
        examples.notes[1].ends_with(r#"row 4 ("3 or 4"), row 5 ("6")"#),
        "{:?}",
        examples.notes
    );
    assert_says(
        &ratings("rating", &["5", "meh", "hm", "1"], None).unwrap_err(),
        &["2 of 4", "row 3"],
    );
    assert_says(&ratings("rating", &["5", "6"], Some(5.0)).unwrap_err(), &["row 3", "outside"]);
}

#[test]
fn ratings_may_have_words() {
    let cells = [
        "5 - Excellent",
        "Poor (2)",
        "FOUR",
        "one star",
        "Very satisfied",
        "4 von 5 Sternen",
        "3½",
        "★★ Bad",
        "Rating: 4/5",
    ];
    let expected = [5.0, 2.0, 4.0, 1.0, 5.0, 4.0, 3.5, 2.0, 4.0].map(|rating| (rating, 5.0));
    assert_eq!(ratings("rating", &cells, None).unwrap(), expected);
}

#[test]
fn one_slip_among_many_ratings_leaves_their_scale() {
    let cells = [&["5", "1", "4"].repeat(4)[..], &["55"]].concat();
    assert_eq!(ratings("rating", &cells, None).unwrap().len(), 12);
}

#[test]
fn a_tagged_files_verdicts_are_no_truth_and_a_correction_beats_all() {
    let grades = |file: &str| {
        let examples = read(file).examples(&Default::default())?.rows.into_iter();
        Ok(examples
            .map(|example| example.map(|example| example.grade().unwrap().label))
            .collect::<Vec<_>>())
    };
    let tagged = "text,label,score,stars,correction\nFine,positive,0.9123,4.5012,negative\nGood,positive,0.9001,4.6003,\n";
    assert_eq!(grades(tagged), Result::Ok(vec![Some(Negative), None]));
    assert_says(&grades(&tagged.replace("negative", "")).unwrap_err(), &["own verdicts"]);
    let rated =
        "text,stars,opinio_label,opinio_correction\nFine,5,positive,neutral\nGood,1,positive,\n";
    assert_eq!(grades(rated), Result::Ok(vec![Some(Neutral), Some(Negative)]));
}

#[test]
fn a_reviews_rating_is_the_number_that_was_written() {
    let reviews =
        read("review,score out of 10\nI love it,9.2\n").reviews(&Default::default()).unwrap();
    assert_eq!(reviews.rows[0].as_ref().unwrap().rating, Some(9.2));
}

#[test]
fn a_bare_zero_among_five_stars_is_no_rating() {
    let count = |column, cells: &[&str], scale| ratings(column, cells, scale).unwrap().len();
    assert_eq!(count("rating", &["5", "1", "0"], None), 2);
    assert_eq!(count("Rating (1-10)", &["9", "1", "0"], None), 2);
    assert_eq!(count("rating", &["5", "1", "0"], Some(5.0)), 3);
    assert_eq!(count("Rating (0-5)", &["5", "1", "0"], None), 3);
    assert_eq!(count("rating", &["5", "1", "0/5"], None), 3);
    assert_eq!(count("rating", &["10", "7", "0"], None), 3);
    let notes =
        read("review,rating\nGreat,5\nLovely,0\n").reviews(&Default::default()).unwrap().notes;
    assert!(notes[0].contains("row 3") && notes[0].contains("--scale"), "{notes:?}");
}

#[test]
fn a_tagged_file_is_known_in_any_letter_case() {
    for file in [
        "REVIEW,RATING,LABEL,SCORE,STARS\nGreat food,1,positive,0.9968,4.6946\nAwful,5,negative,-0.9,1.1234\n",
        "REVIEW,STARS,OPINIO_LABEL,OPINIO_STARS\nGreat food,1,positive,4.6946\nAwful,5,negative,1.1234\n",
        "Review,Stars,label,score,stars\nGreat food,1,positive,0.9968,4.6946\nAwful,5,negative,-0.9,1.1234\n",
    ] {
        let first = read(file).examples(&Default::default()).unwrap().rows.remove(0).unwrap();
        assert_eq!((first.label, first.rating), (None, Some(1.0)), "{file}");
    }
}

#[test]
fn a_review_has_its_correction_and_no_other_label() {
    let table =
        read("review,label,OPINIO_CORRECTION\nGreat food,pos,negative\nAwful service,neg,\n");
    let reviews = table.reviews(&Default::default()).unwrap().rows.into_iter().flatten();
    assert_eq!(Vec::from_iter(reviews.map(|review| review.label)), [Some(Negative), None]);
}
