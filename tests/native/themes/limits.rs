//! Summaries at and past their limits.

use super::{ANALYZER, FLIGHTS, counted, reviews, summarize};
use opinio::{Code, Review, SummarizeOptions};

#[track_caller]
fn assert_refused(reviews: &[Review], options: &SummarizeOptions, limit: &str) {
    let error = ANALYZER.summarize(reviews, options).unwrap_err();
    assert_eq!(error.code, Code::TooLarge);
    assert!(error.message.contains(limit), "{error}");
}

fn own_themes(count: usize) -> SummarizeOptions {
    let themes = (0..count).map(|at| (format!("Theme {at}"), vec![format!("the x{at}")]));
    SummarizeOptions { themes: themes.collect(), ..Default::default() }
}

#[test]
fn options_are_taken_up_to_their_limits() {
    let summary = summarize(&["I hate the x4999 and the x7."], own_themes(5000));
    assert_eq!([counted(&summary, "Theme 4999"), counted(&summary, "Theme 8")], [vec![0], vec![]]);
    let one_more = SummarizeOptions { hide: vec!["Crew".into()], ..own_themes(5000) };
    assert_refused(&reviews(&FLIGHTS), &one_more, "10000 names");
    let long = SummarizeOptions { ignore: vec!["a".repeat(1001)], ..Default::default() };
    assert_refused(&reviews(&FLIGHTS), &long, "1000 bytes");
}

#[test]
fn too_many_reviews_are_refused_unread() {
    let error = SummarizeOptions::default().check(&vec![Review::default(); 2_000_001]).unwrap_err();
    assert_eq!(error.code, Code::TooLarge);
    assert!(error.message.contains("2000000 reviews"), "{error}");
}

#[test]
fn too_many_groups_for_the_themes_are_refused() {
    let grouped = |at: usize| Review { group: Some(at.to_string()), ..Review::default() };
    assert_refused(&Vec::from_iter((0..1001).map(grouped)), &own_themes(5000), "5000000 groups");
}

#[test]
fn dates_ages_apart_give_a_few_hundred_periods_at_most() {
    let dates = ["0001-01-01", "1900-06-01", "2199-12-31", "9999-12-31"];
    let all = dates.map(|date| Review { date: Some(date.into()), ..Review::from("Fine.") });
    let trend = ANALYZER.summarize(&all, &Default::default()).unwrap().trend.unwrap();
    assert_eq!((trend.periods.len(), trend.undated), (300, 2));
}
