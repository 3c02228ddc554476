//! The choice of the text, label and rating columns.

use super::{assert_says, read, refusal};
use opinio::Code;
use opinio::internal::table::{self, ReadOptions};

#[test]
fn the_text_is_found_in_the_usual_exports() {
    let (long, short) = ("It boils fast and looks great", "Best kettle I own");
    let exports = [
        ("reviewerName,summary,reviewText", "reviewText"),
        ("Review ID,Review Title,REVIEW TEXT", "REVIEW TEXT"),
        ("userName,replyContent,content", "content"),
        ("reviews.username,reviews.title,reviews.text", "reviews.text"),
        ("Автор,Заголовок,Текст отзыва", "Текст отзыва"),
        ("Who,Product name,What did you think of it?", "What did you think of it?"),
        ("user,clean_text,text", "text"),
    ];
    for (header, text) in exports {
        let row = format!("ann,{short},{long}\n");
        assert_eq!(read(format!("{header}\n{row}{row}")).chosen.text, text);
    }
}

#[test]
fn two_text_columns_are_listed_with_the_option_that_chooses() {
    let file = "id,Pros,Cons\n1,It boils very fast,The lid is loose\n";
    let error = refusal(file);
    assert_eq!(error.code, Code::AmbiguousTable);
    assert_says(&error, &["\"Pros\", \"Cons\"", "--text-column", "textColumn"]);

    let choose = |name: &str| {
        table::read(
            file.as_bytes(),
            &ReadOptions { text_column: Some(name.into()), ..Default::default() },
        )
    };
    assert_eq!(choose("cons").unwrap().chosen.text, "Cons");
    assert_says(
        &choose("body").unwrap_err(),
        &["no column is named body", "\"id\", \"Pros\", \"Cons\""],
    );
}

#[test]
fn labels_and_ratings_are_found_by_name_or_by_content() {
    let chosen = |file: &str| {
        let chosen = read(file).chosen;
        [chosen.label, chosen.rating].map(Option::unwrap_or_default)
    };
    assert_eq!(chosen("text,Sentiment,Stars,Helpful votes\nFine,1,4,3\n"), ["Sentiment", "Stars"]);
    assert_eq!(chosen("text,a,b,verified\nFine,Pos,★★★★,yes\n"), ["a", "b"]);
    assert_eq!(
        chosen("text,class,food rating,overall rating\nFine,Economy,3,4\n"),
        ["", "overall rating"]
    );
}

#[test]
fn two_rating_columns_trouble_only_those_who_need_ratings() {
    let table = read("text,food rating,service rating\nFine,3,5\n");
    assert_eq!(table.chosen.rating, None);
    let error = table.examples(&ReadOptions::default()).unwrap_err();
    assert_says(&error, &["\"food rating\", \"service rating\"", "--rating-column"]);
}

#[test]
fn unnamed_and_repeated_columns_get_distinct_names() {
    assert_eq!(read(",text,id,id\n0,Fine,1,2\n").columns, ["column 1", "text", "id", "id (2)"]);
}
