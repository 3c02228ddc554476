//! Themes, trends and groups, with the shipped packs.

mod limits;
mod properties;

use opinio::Label::{Negative, Positive};
use opinio::{
    Analyzer, Code, DateOrder, Digest, Direction, Packs, Review, SummarizeOptions, Summary, Theme,
    TimeUnit,
};
use std::sync::LazyLock;

static ANALYZER: LazyLock<Analyzer> =
    LazyLock::new(|| Analyzer::new(&Packs::all_shipped(), &Default::default()).unwrap());

const FLIGHTS: [&str; 8] = [
    "They lost my luggage and nobody cared.",
    "Our bags arrived ruined. The crew was lovely.",
    "The flight was delayed by five hours.",
    "Another terrible delay, and still no refund.",
    "The seat was awful 😀 but the food was wonderful.",
    "The seat belt was filthy.",
    "Excellent drinks, and the flight attendants were kind.",
    "I will never fly with Zorblax again, a horrible experience.",
];

fn reviews(texts: &[&str]) -> Vec<Review> {
    texts.iter().map(|&text| text.into()).collect()
}

fn summarize(texts: &[&str], options: SummarizeOptions) -> Summary {
    ANALYZER.summarize(&reviews(texts), &options).unwrap()
}

fn pairs(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(a, b)| (a.into(), b.into())).collect()
}

fn own(themes: &[(&str, &str)]) -> SummarizeOptions {
    let themes = themes
        .iter()
        .map(|&(name, seeds)| (name.into(), seeds.split(", ").map(Into::into).collect()));
    SummarizeOptions { themes: themes.collect(), ..Default::default() }
}

/// The theme that has a name or a term.
#[track_caller]
fn theme<'a>(summary: &'a Summary, term: &str) -> &'a Theme {
    let found = summary
        .themes
        .iter()
        .find(|theme| theme.name == term || theme.terms.iter().any(|own| own == term));
    found.unwrap_or_else(|| panic!("no theme has {term}: {:#?}", summary.themes))
}

#[track_caller]
fn counted(summary: &Summary, term: &str) -> Vec<u32> {
    theme(summary, term).mentions.iter().map(|mention| mention.index).collect()
}

#[test]
fn synonyms_and_inflections_join_and_different_things_stay_apart() {
    let summary = summarize(&FLIGHTS, Default::default());
    assert_eq!(counted(&summary, "luggage"), [0, 1]);
    assert_eq!(counted(&summary, "Delay"), [2, 3]);
    assert_eq!(counted(&summary, "crew"), [1, 6]);
    for (term, index) in [("seat", 4), ("seat belt", 5), ("food", 4), ("drinks", 6), ("refund", 3)]
    {
        assert_eq!(counted(&summary, term), [index], "{term}");
    }
    assert_eq!((theme(&summary, "Delay").negative, theme(&summary, "crew").positive), (2, 2));
}

#[test]
fn a_mention_is_the_passage_that_speaks_of_the_theme() {
    let mut summary = summarize(&FLIGHTS, Default::default());
    let food = theme(&summary, "food").mentions[0];
    assert_eq!(&FLIGHTS[4][food.start as usize..food.end as usize], "the food was wonderful");
    summary.to_utf16(&reviews(&FLIGHTS));
    // The emoji has four bytes and two units.
    assert_eq!(theme(&summary, "food").quotes[0].start, food.start - 2);
}

#[test]
fn names_empty_nouns_and_the_subject_are_no_themes() {
    let texts = [
        "This app is a terrible experience.",
        "I hate Zorblax, the login is broken.",
        "Great app. The people at Zorblax are the best thing ever.",
    ];
    let summary = summarize(&texts, Default::default());
    assert_eq!(Vec::from_iter(summary.themes.iter().map(|theme| &theme.name)), ["Login", "Defect"]);
}

#[test]
fn own_themes_catch_relatives_and_implied_mentions() {
    let texts = [
        "It was far too loud in there.",
        "The steak was superb.",
        "Lovely wine.",
        "The flurbo was awful.",
    ];
    let summary = summarize(
        &texts,
        own(&[("Din", "noise"), ("Eats", "food"), ("X", "flurbo"), ("None", "parking")]),
    );
    let found = ["Din", "Eats", "X", "None"].map(|name| counted(&summary, name));
    assert_eq!(found, [vec![0], vec![1], vec![3], vec![]]);
    assert!(summary.themes.iter().all(|theme| theme.name != "Flurbo"));
    assert_eq!(theme(&summary, "Din").mentions[0].label, Negative);
}

#[test]
fn themes_can_be_renamed_merged_hidden_and_ignored() {
    let options = SummarizeOptions {
        rename: pairs(&[("Food", "Catering"), ("drinks", "Catering")]),
        hide: vec!["Delay".into()],
        ignore: vec!["bag".into(), "seat belt".into()],
        ..Default::default()
    };
    let summary = summarize(&FLIGHTS, options);
    assert_eq!(
        (counted(&summary, "Catering"), counted(&summary, "luggage")),
        (vec![4, 6], vec![0])
    );
    assert!(summary.themes.iter().all(|theme| theme.name != "Delay" && theme.name != "Seat belt"));
    assert_eq!(
        summarize(&FLIGHTS, SummarizeOptions { limit: 2, ..Default::default() }).themes.len(),
        2
    );
}

#[test]
fn parts_give_the_same_summary_as_the_whole() {
    let (all, options) = (reviews(&FLIGHTS), own(&[("Kindness", "kind")]));
    for size in 1..5 {
        let mut digest = Digest::default();
        for part in all.chunks(size) {
            digest.append_bytes(&ANALYZER.digest(part, None).unwrap().to_bytes()).unwrap();
        }
        assert_eq!(
            ANALYZER.summarize_digest(digest, &all, &options),
            ANALYZER.summarize(&all, &options)
        );
    }
    let other = ANALYZER.digest(&all[..1], None).unwrap();
    assert_eq!(
        ANALYZER.summarize_digest(other, &all[1..2], &options).unwrap_err().code,
        Code::InvalidArgument
    );
    assert_eq!(
        Digest::default().append_bytes(b"nonsense").unwrap_err().code,
        Code::InvalidArgument
    );
}

#[test]
fn an_empty_input_gives_an_empty_summary() {
    let summary = summarize(&[], Default::default());
    assert!(summary.themes.is_empty() && summary.trend.is_none() && summary.rating.is_none());
    assert!(summarize(&["", "👍"], Default::default()).themes.is_empty());
}

#[test]
fn impact_is_what_the_mean_loses_to_complaints() {
    let rated = |(text, rating): (&str, f64)| Review { rating: Some(rating), ..text.into() };
    let all = [
        ("The battery is terrible.", 1.0),
        ("Wonderful screen.", 5.0),
        ("Great screen.", 4.0),
        ("Horrible, useless junk. I hate it.", 5.0),
    ];
    let summary = ANALYZER.summarize(&all.map(rated), &Default::default()).unwrap();
    let impact = theme(&summary, "battery").impact.unwrap();
    assert!((impact - (14.0 / 3.0 - 15.0 / 4.0)).abs() < 1e-9);
    assert_eq!(theme(&summary, "screen").impact, Some(0.0));
    assert_eq!(
        Vec::from_iter(summary.mismatches.iter().map(|found| (found.index, found.label))),
        [(3, Negative)]
    );
    let beyond = Review { scale: Some(5.0), ..rated(("Fine.", 7.0)) };
    assert!(
        ANALYZER
            .summarize(&[beyond], &Default::default())
            .unwrap_err()
            .message
            .starts_with("reviews[0]")
    );
}

/// Twenty reviews in each month of 2024, of which `complaints` gives the share about the battery.
fn year(complaints: impl Fn(u32) -> f32) -> Summary {
    let mut random = fastrand::Rng::with_seed(7);
    let review = |index: u32| {
        let month = index / 20 + 1;
        let text = if random.f32() < complaints(month) {
            "The battery is terrible."
        } else {
            "I love it."
        };
        let group = Some(if month < 7 { "1.0" } else { "2.0" }.into());
        Review { date: Some(format!("{}/{month}/2024", index % 20 + 1)), group, ..text.into() }
    };
    ANALYZER.summarize(&Vec::from_iter((0..240).map(review)), &Default::default()).unwrap()
}

#[test]
fn a_real_change_is_told_and_chance_is_not() {
    let summary = year(|month| if month < 7 { 0.05 } else { 0.6 });
    let trend = summary.trend.unwrap();
    assert_eq!(
        (trend.unit, trend.periods.len(), trend.periods[1].tally.count),
        (TimeUnit::Month, 12, 20)
    );
    let [change] = &trend.changes[..] else { panic!("{:?}", trend.changes) };
    assert_eq!(
        (&*change.theme, change.direction, &*change.since),
        ("Battery", Direction::Rose, "2024-07-01")
    );
    let later = &summary.groups[1];
    assert_eq!((&*later.name, later.differences[0].share), ("2.0", change.after));

    let steady = year(|_| 0.3);
    assert!(steady.trend.unwrap().changes.is_empty());
    assert!(steady.groups.iter().all(|group| group.differences.is_empty()));
}

#[test]
fn an_ambiguous_order_of_dates_needs_the_option() {
    let all = [Review { date: Some("03/04/2024".into()), ..Review::from("Fine.") }];
    assert!(
        ANALYZER.summarize(&all, &Default::default()).unwrap_err().message.contains("dateOrder")
    );
    let options = SummarizeOptions { date_order: Some(DateOrder::Dmy), ..Default::default() };
    assert_eq!(
        ANALYZER.summarize(&all, &options).unwrap().trend.unwrap().periods[0].start,
        "2024-04-03"
    );
}

#[test]
fn a_programs_day_zero_is_no_date_of_a_review() {
    let dates = ["1970-01-01", "12/31/1969 19:00", "1900-01-01", "2024-03-05", "2024-03-06"];
    let all = dates.map(|date| Review { date: Some(date.into()), ..Review::from("Fine.") });
    let trend = ANALYZER.summarize(&all, &Default::default()).unwrap().trend.unwrap();
    assert_eq!((trend.unit, trend.periods.len(), trend.undated), (TimeUnit::Day, 2, 3));
}

#[test]
fn translations_join_under_the_commonest_languages_name() {
    let texts = ["The battery is terrible.", "I love the battery.", "Батарея просто ужасная."];
    let summary = summarize(&texts, Default::default());
    let labels = theme(&summary, "Battery").mentions.iter().map(|mention| mention.label);
    assert_eq!(Vec::from_iter(labels), [Negative, Positive, Negative]);
}

#[test]
fn every_shipped_language_has_aspects_keywords_and_one_list_of_themes() {
    let texts = [
        "The battery is terrible and I am very disappointed with it.",
        "Батарея просто ужасная, я очень разочарован.",
        "La batería es horrible y estoy muy decepcionado.",
        "Der Akku ist schrecklich und ich bin sehr enttäuscht.",
        "La batterie est horrible et je suis très déçu.",
        "A bateria é horrível e estou muito decepcionado.",
        "La batteria è terribile e sono molto deluso.",
        "De batterij is verschrikkelijk en ik ben erg teleurgesteld.",
        "Bateria jest okropna i jestem bardzo rozczarowany.",
        "Bataryası berbat ve çok hayal kırıklığına uğradım.",
        "Акумулятор жахливий, і я дуже розчарований.",
        "Baterainya buruk sekali dan saya sangat kecewa.",
    ];
    assert_eq!(theme(&summarize(&texts, Default::default()), "Battery").negative, 12);
    for text in texts {
        let analysis = ANALYZER.analyze(text, Default::default()).unwrap();
        let battery = &analysis.aspects[0].term;
        assert!(analysis.keywords.iter().any(|keyword| &keyword.term == battery), "{text}");
    }
}

#[test]
fn ratings_with_no_scale_must_show_one() {
    let scale = |ratings: &[f64]| {
        let rated = ratings.iter().map(|&rating| Review { rating: Some(rating), .."Fine.".into() });
        let summary = ANALYZER.summarize(&Vec::from_iter(rated), &Default::default());
        summary.map(|summary| summary.rating.unwrap().scale)
    };
    assert_eq!(
        [&[2.0][..], &[3.0, 7.0, 9.0], &[40.0, 95.0]].map(scale),
        [Ok(5.0), Ok(10.0), Ok(100.0)]
    );
    for unclear in [&[5.0, 5.0, 4.0, 5.0, 55.0][..], &[20.0, 18.0, 15.0], &[7.0, 6.0, 5.0]] {
        assert!(scale(unclear).unwrap_err().message.contains("scale unclear"));
    }
}

#[test]
fn groups_that_read_alike_are_one() {
    let names = ["North End", "north  end", "NORTH END", "Café", "Cafe\u{301}", "C++", "C"];
    let all = names.map(|name| Review { group: Some(name.into()), .."Fine.".into() });
    let groups = ANALYZER.summarize(&all, &Default::default()).unwrap().groups;
    assert_eq!(
        Vec::from_iter(groups.iter().map(|group| (&*group.name, group.tally.count))),
        [("North End", 3), ("Café", 2), ("C++", 1), ("C", 1)]
    );
}

#[test]
fn the_forms_of_a_noun_are_one_theme_without_a_tagger() {
    let german = |noun| format!("Ich bin sehr enttäuscht, denn {noun} einfach schlecht.");
    for (pair, term) in [
        (["der Preis ist", "die Preise sind"].map(german), "Preis"),
        (["der Vertrag ist", "die Verträge sind"].map(german), "Vertrag"),
        (["der Abschlag ist", "die Abschläge sind"].map(german), "Abschlag"),
        (
            ["La gestión ha sido muy mala.", "Las gestiones han sido muy malas."].map(String::from),
            "gestión",
        ),
        (
            ["Ik vond het verhaal heel erg slecht.", "Ik vond de verhalen heel erg slecht."]
                .map(String::from),
            "verhaal",
        ),
    ] {
        let texts = pair.each_ref().map(String::as_str);
        assert_eq!(counted(&summarize(&texts, Default::default()), term), [0, 1]);
        assert_eq!(counted(&summarize(&texts, own(&[("Mine", term)])), "Mine"), [0, 1]);
        let ignoring = SummarizeOptions { ignore: vec![term.into()], ..Default::default() };
        assert_eq!(summarize(&texts, ignoring).themes, []);
    }
}
