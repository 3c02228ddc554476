//! Aspects and their summary, with the shipped packs.

use crate::analyzer::ANALYZER;
use opinio::Label::{Negative, Neutral, Positive, Unknown};
use opinio::internal::aspects::{AspectModels, AspectSection};
use opinio::{Aspect, Code, Label, LabelCounts, Language, Packs, Review, Summary};

fn find(text: &str) -> Vec<Aspect> {
    let is_russian = text.contains(|letter| ('а'..='я').contains(&letter));
    let language = Some(if is_russian { Language::RUSSIAN } else { Language::ENGLISH });
    let options = opinio::AnalyzeOptions { keywords: 0, language };
    ANALYZER.analyze(text, options).unwrap().aspects
}

#[track_caller]
fn check(text: &str, expected: &[(&str, Label)]) {
    let found = find(text);
    assert_eq!(
        found.iter().map(|aspect| (aspect.term.as_str(), aspect.label)).collect::<Vec<_>>(),
        expected
    );
}

fn summarize(texts: &[(&str, Label)]) -> Summary {
    let review = |&(text, label): &(&str, Label)| Review { label: Some(label), ..text.into() };
    let reviews = Vec::from_iter(texts.iter().map(review));
    let is_russian = texts[0].0.contains(|c| ('а'..='я').contains(&c));
    let language = if is_russian { opinio::Language::RUSSIAN } else { opinio::Language::ENGLISH };
    let digest = ANALYZER.digest(&reviews, Some(language)).unwrap();
    ANALYZER.summarize_digest(digest, &reviews, &Default::default()).unwrap()
}

#[test]
fn the_reported_cases_are_right() {
    for line in include_str!("../fixtures/aspect-cases.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = find(case["text"].as_str().unwrap()).into_iter();
        let found = found.map(|aspect| (aspect.term, aspect.label.as_str().into()));
        assert_eq!(serde_json::Value::Object(found.collect()), case["aspects"]);
    }
}

#[test]
fn inflections_of_a_term_have_one_key() {
    let keys = ["The batteries are weak.", "Great Battery!"].map(|text| find(text).remove(0).key);
    assert_eq!(keys, ["battery"; 2]);
}

#[test]
fn each_aspect_has_its_own_sentiment() {
    check(
        "The screen is gorgeous, but the battery is terrible",
        &[("screen", Positive), ("battery", Negative)],
    );
    check("Rude waiters and delicious pasta.", &[("waiters", Negative), ("pasta", Positive)]);
    check("Звук великолепный, но микрофон ужасный", &[("Звук", Positive), ("микрофон", Negative)]);
}

#[test]
fn negation_turns_an_aspect_round() {
    check("The battery life is not good.", &[("battery life", Negative)]);
    check("Качество сборки не понравилось.", &[("Качество сборки", Negative)]);
}

#[test]
fn one_opinion_covers_a_list() {
    check(
        "The food, service and decor were all excellent.",
        &[("food", Positive), ("service", Positive), ("decor", Positive)],
    );
}

#[test]
fn terms_that_trained_nothing_are_found() {
    check(
        "The tripod is sturdy but the clamp is flimsy.",
        &[("tripod", Positive), ("clamp", Negative)],
    );
    check("Отличный штатив, но ужасный объектив.", &[("штатив", Positive), ("объектив", Negative)]);
}

#[test]
fn a_text_about_nothing_has_no_aspects() {
    for text in ["", "😀", "I love it!", "My brother called me last week.", "Очень понравилось!"]
    {
        check(text, &[]);
    }
}

#[test]
fn random_text_gives_ordered_spans_of_the_text() {
    let pieces = [
        "screen ",
        "battery ",
        "of ",
        "-",
        "good ",
        "isn't ",
        "but ",
        ", ",
        ". ",
        "😀",
        "7 ",
        "it's ",
        "экран ",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let texts = (0..300).map(|length| {
        (0..length).map(|_| pieces[random.usize(..pieces.len() - length % 2)]).collect()
    });
    for text in texts.chain(["battery ".repeat(20_000)]) {
        let found = find(&text);
        assert!(found.is_sorted_by(|a, b| a.end <= b.start));
        for aspect in found {
            assert_eq!(text[aspect.start as usize..aspect.end as usize], aspect.term);
            assert!(aspect.score.abs() <= 1.0);
        }
    }
}

#[test]
fn a_summary_merges_by_lemma_and_counts_each_text_once() {
    let summary = summarize(&[
        ("The screen is gorgeous. Batteries are terrible.", Neutral),
        ("The battery is awful. I hate the battery.", Negative),
        ("Great battery!", Positive),
        ("", Unknown),
    ]);
    assert_eq!(summary.counts, LabelCounts { positive: 1, negative: 1, neutral: 1, unknown: 1 });
    let rows: Vec<_> = summary
        .aspects
        .iter()
        .map(|a| (a.term.as_str(), a.count, a.positive, a.negative, a.neutral))
        .collect();
    assert_eq!(rows, [("battery", 3, 1, 2, 0), ("screen", 1, 1, 0, 0)]);
    let examples = &summary.aspects[0].examples;
    assert_eq!(
        (examples[0].index, examples[0].sentence.as_str(), examples[0].label),
        (2, "Great battery!", Positive)
    );
    assert!(examples.iter().any(|example| example.sentence == "Batteries are terrible."));
}

#[test]
fn a_russian_summary_names_an_aspect_in_the_nominative() {
    let summary = summarize(&[("Очень доволен камерой.", Positive), ("Ужасная камера.", Negative)]);
    assert_eq!((summary.aspects[0].term.as_str(), summary.aspects[0].count), ("камера", 2));
}

#[test]
fn examples_are_few_distinct_and_short() {
    let long = format!("{} the screen is terrible {}", "é and ".repeat(500), "and é ".repeat(500));
    let texts =
        ["Great screen.", "Great screen.", "Excellent screen.", "The screen is nice.", &long];
    let summary = summarize(&texts.map(|text| (text, Positive)));
    let examples = &summary.aspects[0].examples;
    assert_eq!(
        examples.iter().map(|example| example.label).collect::<Vec<_>>(),
        [Positive, Positive, Negative]
    );
    assert_ne!(examples[0].sentence, examples[1].sentence);
    assert!(
        examples[2].sentence.len() < 450 && examples[2].sentence.contains("screen is terrible")
    );
}

#[test]
fn a_damaged_section_is_refused() {
    let mut section: AspectSection =
        Packs::shipped(&[Language::ENGLISH]).unwrap().require(Language::ENGLISH).unwrap();
    section.polarity.step = f32::NAN;
    assert_eq!(AspectModels::compile(&section).unwrap_err().code, Code::BadPack);
}
