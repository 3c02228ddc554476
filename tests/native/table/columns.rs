//! The choice of the text, label and rating columns.

use super::{assert_says, read, refusal};
use opinio::Code;
use opinio::{ReadOptions, Table};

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
    let file = "id,Q1,Q2\n1,It boils very fast,The lid is poor\n";
    let error = refusal(file);
    assert_eq!(error.code, Code::AmbiguousTable);
    assert_says(&error, &["\"Q1\", \"Q2\"", "--text-column", "textColumn"]);

    let choose = |name: &str| {
        Table::read(
            file.as_bytes(),
            &ReadOptions { text_columns: vec![name.into()], ..Default::default() },
        )
    };
    assert_eq!(choose("q2").unwrap().chosen.text, "Q2");
    assert_says(
        &choose("body").unwrap_err(),
        &["no column is named body", "\"id\", \"Q1\", \"Q2\""],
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

#[test]
fn pros_and_cons_are_marked_as_what_they_are() {
    let file = "Title,Pros,Cons,Comment\nGreat buy,\"Price, size\",None,I use it daily\n\
                ,n/a,Noise,\nI hate the…,Nothing,-,I hate the lid\n,,\"Nothing, all is fine\",\n";
    let table = read(file);
    assert_eq!(
        table.texts().collect::<Vec<_>>(),
        [
            "Great buy\n\n👍 Price, size\n\n👍\n\nI use it daily",
            "👎 Noise",
            "👎\n\nI hate the lid",
            "Nothing, all is fine"
        ]
    );
    assert_eq!(table.notes, [r#""Title", "Pros", "Cons", "Comment" are judged together"#]);
}

#[test]
fn a_products_title_and_an_owners_reply_are_no_part_of_the_review() {
    let rows = "Great Value steel kettle,Too loud,We are very sorry that you did not love it\n\
                Best Choice glass mug,I love it,Thank you so much! We are really happy to hear it\n";
    assert_eq!(
        read(format!("Product title,Comment,Owner reply\n{rows}")).text_columns,
        ["Comment"]
    );
}

#[test]
fn the_first_review_may_come_after_thousands_of_bare_ratings() {
    let table = read("{\"stars\":5}\n".repeat(3000) + r#"{"stars":1,"said":"It broke at once"}"#);
    assert_eq!(table.chosen.text, "said");
}

#[test]
fn reviews_come_with_their_dates_and_groups() {
    let table = read("Shop,Posted,Review,Stars\nNorth,01/02/2024,I love it,5\nSouth,,,1\n");
    let options = ReadOptions { group_column: Some("shop".into()), ..Default::default() };
    let reviews = table.reviews(&options).unwrap().rows;
    let first = reviews[0].clone().unwrap();
    assert_eq!((first.rating, first.scale, &reviews[1]), (Some(5.0), Some(5.0), &None));
    assert_eq!([first.date.unwrap(), first.group.unwrap()], ["01/02/2024", "North"]);
}

#[test]
fn short_reviews_win_over_long_replies() {
    let file = "Review,Response\nBad,We are very sorry to hear that you were not happy\n\
                Good,Thank you so much and we hope to see you very soon\n";
    assert_eq!(read(file).text_columns, ["Review"]);
}

#[test]
fn a_surveys_second_row_of_names_is_no_answer() {
    let table = read(
        "Respondent,Start,Any comments?\n,,Open-Ended Response\n\
         101,2024-01-02,Loved the staff\n102,2024-01-03,Dirty room\n",
    );
    assert_eq!(table.texts().collect::<Vec<_>>(), ["Loved the staff", "Dirty room"]);
}

#[test]
fn a_column_without_dates_is_not_the_dates() {
    let table = read("review,date\nGreat food,12:30\nAwful service,14:05\n");
    let found = table.reviews(&Default::default()).unwrap();
    assert!(found.rows.iter().flatten().all(|review| review.date.is_none()));
    assert!(found.notes[0].contains("no trend, since \"date\""), "{:?}", found.notes);
    let both = read("review,time,date\nGreat food,12:30,5 March 2024\n");
    assert_eq!(both.date_column.as_deref(), Some("date"));
}

#[test]
fn names_do_not_stand_in_for_blank_reviews() {
    assert_eq!(
        read("shop,review,stars\nNorth Street,,5\nSouth Gate,,1\n").text_columns,
        ["review"]
    );
    assert_eq!(read("said,review\nI love this kettle a lot,\nIt broke,\n").text_columns, ["said"]);
}
