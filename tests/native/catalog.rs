use crate::analyzer::{ANALYZER, GERMAN, PACKS};
use opinio::internal::analyzer::MAX_ITEMS;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::{Document, MAX_TEXT_BYTES};
use opinio::internal::topics::{Share, TextTopics, TopicSection};
use opinio::{
    Analyzer, Catalog, Code, ContextItem, Item, ItemDigest, Label, Packs, RecommendOptions,
    Recommendation, Rule, Topics, Verdict, Wanted,
};

/// Twenty model-written reviews, whose ids say what they are.
pub fn items() -> Vec<Item> {
    let lines = include_str!("../fixtures/catalog-items.tsv").lines();
    lines.filter_map(|line| line.split_once('\t')).map(|(id, text)| Item::text(id, text)).collect()
}

fn catalog() -> Catalog {
    ANALYZER.index(&items(), Topics::Shipped).unwrap()
}

pub fn ask(catalog: &Catalog, text: &str, options: &RecommendOptions) -> Vec<Recommendation> {
    catalog.recommend(&[ContextItem::text(text, 1.0)], options).unwrap()
}

/// The ids of the best items, in alphabetical order.
pub fn best(catalog: &Catalog, text: &str, limit: usize) -> Vec<String> {
    ids(ask(catalog, text, &RecommendOptions { limit, ..RecommendOptions::default() }))
}

fn ids(found: Vec<Recommendation>) -> Vec<String> {
    let mut ids: Vec<String> = found.into_iter().map(|found| found.id).collect();
    ids.sort();
    ids
}

fn wanting(sentiment: Wanted, limit: usize) -> RecommendOptions {
    RecommendOptions { sentiment, limit, ..RecommendOptions::default() }
}

#[test]
fn a_complaint_about_batteries_finds_complaints_about_batteries() {
    let catalog = catalog();
    assert_eq!(best(&catalog, "battery life is not great", 2), ["battery-bad-1", "battery-bad-2"]);
    let found = ask(&catalog, "Battery life is not great", &RecommendOptions::default());
    assert!(found.iter().all(|found| found.label == Label::Negative));
    assert!(found.is_sorted_by(|first, second| first.similarity >= second.similarity));
    assert!(found.iter().all(|found| (0.0..=1.0).contains(&found.similarity)));
    assert_eq!(found[0].shared_keywords, ["life", "Battery"]);
    assert!(found[0].shared_topic.contains(&"battery".into()));
}

#[test]
fn an_item_is_found_by_its_subject_without_a_shared_word() {
    let found = ask(&catalog(), "Superb sushi and tasty desserts!", &RecommendOptions::default());
    assert_eq!((&*found[0].id, found[0].shared_keywords.len()), ("food-good", 0));
}

#[test]
fn the_sentiment_can_be_named_or_left_open_and_items_excluded() {
    let (catalog, text) = (catalog(), "battery life is not great");
    assert_eq!(
        ids(ask(&catalog, text, &wanting(Wanted::Positive, 2))),
        ["battery-good-1", "battery-good-2"]
    );
    assert!(
        ask(&catalog, text, &wanting(Wanted::Any, 4))
            .iter()
            .all(|found| found.id.starts_with("battery"))
    );
    assert_eq!(ids(ask(&catalog, "My parcel was lost!", &wanting(Wanted::Neutral, 9))), ["parcel"]);
    let exclude = vec!["battery-bad-1".into(), "no such id".into()];
    let options = RecommendOptions { exclude, ..wanting(Wanted::Same, 1) };
    assert_eq!(ids(ask(&catalog, text, &options)), ["battery-bad-2"]);
}

#[test]
fn unrelated_items_are_not_returned() {
    let (catalog, all) = (catalog(), wanting(Wanted::Any, usize::MAX));
    assert_eq!(ask(&catalog, "oil prices", &all), []);
    let found = ids(ask(&catalog, "battery life is not great", &all));
    assert!(
        found.len() >= 4 && found.iter().all(|id| id.contains("battery") || id.contains("camera")),
        "{found:?}"
    );
}

#[test]
fn only_a_clear_opinion_filters_by_default() {
    let catalog = catalog();
    for text in [
        "camera lens",
        "The company reported that sales of its cameras fell by 12% in March, and closed a lens factory.",
    ] {
        assert_eq!(
            best(&catalog, text, 3),
            ["camera-bad", "camera-good-1", "camera-good-2"],
            "{text}"
        );
    }
    assert_eq!(best(&catalog, "An awful camera lens", 1), ["camera-bad"]);
}

#[test]
fn a_similarity_is_the_same_in_any_catalog() {
    let similarity = |items: &[Item]| {
        let found = ask(
            &ANALYZER.index(items, Topics::Shipped).unwrap(),
            "My phone's battery",
            &wanting(Wanted::Any, 9),
        );
        found.iter().find(|found| found.id == "battery-bad-1").unwrap().similarity
    };
    let items = items();
    assert_eq!([similarity(&items[..1]), similarity(&items[..4])], [similarity(&items); 2]);
}

#[test]
fn an_item_can_be_the_context_and_is_left_out() {
    let (catalog, options) = (catalog(), RecommendOptions::default());
    let by_text = RecommendOptions { exclude: vec!["hotel-good-1".into()], ..options.clone() };
    let found = catalog.recommend(&[ContextItem::item("hotel-good-1", 1.0)], &options).unwrap();
    assert_eq!(found, ask(&catalog, catalog.text("hotel-good-1").unwrap(), &by_text));
    assert_eq!(found[0].id, "hotel-good-2");
    let error = catalog.recommend(&[ContextItem::item("absent", 1.0)], &options).unwrap_err();
    assert_eq!(error.message, "context[0]: the catalog has no item with the id \"absent\"");
}

#[test]
fn a_persons_label_replaces_the_models() {
    let mut items = items();
    items[2].label = Some(Label::Negative);
    let catalog = ANALYZER
        .open_catalog(&ANALYZER.index(&items, Topics::Shipped).unwrap().to_bytes())
        .unwrap();
    let context =
        [ContextItem { label: Some(Label::Negative), ..ContextItem::text("A great battery", 1.0) }];
    let found = catalog.recommend(&context, &wanting(Wanted::Same, 3)).unwrap();
    assert_eq!(ids(found), ["battery-bad-1", "battery-bad-2", "battery-good-1"]);
}

#[test]
fn digests_of_slices_make_the_same_catalog() {
    let items = items();
    let digest = |first: usize| {
        let bytes = ANALYZER.digest_items(&items[first..first + 5], first).unwrap().to_bytes();
        ItemDigest::from_bytes(&bytes).unwrap()
    };
    let mut merged = ANALYZER.index(&[], Topics::Fit(3)).unwrap();
    let error = merged.add_digests([0, 4].map(digest).into()).unwrap_err();
    assert!(
        error.message.starts_with("items[5]: the id \"camera-bad\" is also the id of items[4]")
    );
    merged.add_digests([0, 5, 10, 15].map(digest).into()).unwrap();
    assert_eq!(merged.to_bytes(), ANALYZER.index(&items, Topics::Fit(3)).unwrap().to_bytes());
}

#[test]
fn a_topic_is_named_only_by_words_of_the_text() {
    let topics = |text: &str| ANALYZER.analyze(text, Default::default()).unwrap().topics;
    let seat =
        "No space for my legs on this flight, the seat was hard and the screen did not work.";
    let oil =
        "Oil prices rose as producers cut output of crude and refined products, traders said.";
    for text in [seat, oil, "The hotel room had a hard bed."] {
        let mut words = topics(text).into_iter().flat_map(|topic| topic.words);
        assert!(words.all(|word| text.to_lowercase().contains(&word)), "{text}");
    }
    assert!(!topics("The hotel room had a hard bed.").is_empty());
    assert!(topics(seat).iter().all(|topic| topic.words != ["space", "flight"]));
}

#[test]
fn every_document_of_a_context_counts_by_its_weight() {
    let catalog = catalog();
    let subjects = |camera, hotel, limit| {
        let context = [
            ContextItem::text("A great camera that takes lovely photos.", camera),
            ContextItem::text("A great hotel with lovely rooms.", hotel),
        ];
        let found = ids(catalog.recommend(&context, &wanting(Wanted::Same, limit)).unwrap());
        found.iter().map(|id| id.split('-').next().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(subjects(5.0, 1.0, 2), "camera camera");
    assert_eq!(subjects(0.0, 1e-300, 2), "hotel hotel");
    assert_eq!(subjects(1.0, 1.0, 4), "camera camera hotel hotel");
    assert_eq!(subjects(f64::MAX, f64::MAX, 4), "camera camera hotel hotel");
}

#[test]
fn a_mixed_catalog_answers_first_in_the_contexts_languages() {
    let mut catalog = catalog();
    assert_eq!(best(&catalog, "Батарею хватает ненадолго, ужасно", 1), ["ru-battery-bad"]);
    assert_eq!(best(&catalog, "Замечательные книги", 9), ["book-good", "ru-book-good"]);
    let both = ["A wonderful book", "Замечательный роман"].map(|text| ContextItem::text(text, 1.0));
    assert_eq!(
        ids(catalog.recommend(&both, &wanting(Wanted::Same, 2)).unwrap()),
        ["book-good", "ru-book-good"]
    );
    catalog.add(&[Item::text("german", GERMAN)]).unwrap();
    let found = ask(&catalog, GERMAN, &RecommendOptions::default());
    assert_eq!((&*found[0].id, found[0].label), ("german", Label::Unknown));
}

#[test]
fn a_complaint_finds_those_of_another_language() {
    let english = ANALYZER.index(&items()[..16], Topics::Shipped).unwrap();
    let found = ask(&english, "Ужасный аккумулятор, быстро садится", &RecommendOptions::default());
    assert_eq!(found[0].shared_keywords, ["аккумулятор"]);
    assert_eq!(ids(found), ["battery-bad-1", "battery-bad-2"]);
    let analyzer = Analyzer::new(&Packs::all_shipped(), &Default::default()).unwrap();
    let english = analyzer.index(&items()[..16], Topics::Shipped).unwrap();
    for text in [
        "Der Akku ist furchtbar und nach einer Stunde leer.",
        "La batería es pésima, no dura nada.",
        "La batterie est nulle, elle ne tient pas.",
        "Batarya çok kötü, hemen bitiyor.",
    ] {
        assert_eq!(best(&english, text, 2), ["battery-bad-1", "battery-bad-2"], "{text}");
    }
}

#[test]
fn the_papers_rule_is_equations_17_and_18() {
    let (catalog, options) = (
        catalog(),
        RecommendOptions { rule: Rule::Paper, limit: 99, ..RecommendOptions::default() },
    );
    // The rule reads all of a text's topics, and `analyze` only reports those that fit.
    let analyze = |text: &str| {
        let verdict = ANALYZER.classify(text, None).unwrap();
        let syntax: Syntax = PACKS.require(verdict.language).unwrap();
        let section: TopicSection = PACKS.require(verdict.language).unwrap();
        let parse = syntax.parse(&Document::new(text).unwrap());
        let keywords = ANALYZER.analyze(text, Default::default()).unwrap().keywords;
        let words = keywords.into_iter().map(|keyword| keyword.words);
        (verdict, TextTopics::new(&section.model, None, &parse, words).shares)
    };
    let analyzed: Vec<_> =
        items().into_iter().map(|item| (analyze(item.text.as_ref().unwrap()), item)).collect();
    let mut others_found = 0;
    for ((first, wanted), item) in &analyzed {
        let text = item.text.clone().unwrap();
        let near = |((second, own), item): &((Verdict, Vec<Share>), Item)| {
            let share = |shares: &[Share], topic| {
                shares
                    .iter()
                    .find(|share| share.topic == topic)
                    .map_or(0.0, |share| f64::from(share.weight))
            };
            let squares =
                (0..=255).map(|id| (share(own, id).sqrt() - share(wanted, id).sqrt()).powi(2));
            let distance = (squares.sum::<f64>() / 2.0).sqrt();
            let alike = (first.label, first.language) == (second.label, second.language);
            (alike && !own.is_empty() && !wanted.is_empty() && distance < 0.7)
                .then(|| (item.id.clone(), 1.0 - distance))
        };
        let expected: Vec<_> = analyzed.iter().filter_map(near).collect();
        let context = [ContextItem::text("A dreadful hotel.", 0.9), ContextItem::text(&text, 1.0)];
        let found = catalog.recommend(&context, &options).unwrap();
        assert_eq!(found.len(), expected.len(), "{text}");
        for (id, similarity) in expected {
            assert!(
                found
                    .iter()
                    .any(|found| found.id == id && (found.similarity - similarity).abs() < 1e-3),
                "{id}"
            );
        }
        others_found += found.len().saturating_sub(1);
    }
    assert!(others_found > 0);
}

#[test]
fn own_topics_are_fitted_on_the_items_as_they_come() {
    let mut catalog = ANALYZER.index(&[], Topics::Fit(2)).unwrap();
    let subjects = ["kayak, the paddle and the hull", "violin, the rosin and the bow"];
    for at in 0..24 {
        catalog
            .add(&[Item::text(at.to_string(), format!("I love the {}.", subjects[at % 2]))])
            .unwrap();
    }
    let options = RecommendOptions { rule: Rule::Paper, ..wanting(Wanted::Any, 99) };
    let found = ask(&catalog, "I love my new kayak.", &options);
    assert_eq!(found.len(), 12);
    let mut words = found[0].shared_topic.clone();
    words.sort();
    assert_eq!(words, ["hull", "kayak", "paddle"]);
}

#[test]
fn added_items_are_found_and_removed_ones_are_gone() {
    let mut catalog = catalog();
    let html = "<title>Tent</title><p>The tent leaks and the zipper broke. Useless.</p>";
    catalog
        .add(&[Item { id: "__proto__".into(), html: Some(html.into()), ..Item::default() }])
        .unwrap();
    assert_eq!(best(&catalog, "An awful, leaking tent", 1), ["__proto__"]);
    assert_eq!(catalog.remove(&["__proto__", "__proto__", "no such id"]), 1);
    assert!(!best(&catalog, "An awful, leaking tent", 99).contains(&"__proto__".into()));
    assert!(!catalog.to_bytes().windows(6).any(|bytes| bytes == b"zipper"));
    assert_eq!(catalog.remove(&items().into_iter().map(|item| item.id).collect::<Vec<_>>()), 20);
    assert!(catalog.is_empty() && best(&catalog, "A lovely hotel", 9).is_empty());
}

#[test]
fn a_catalog_larger_than_its_sample_finds_a_rare_word() {
    let reviews = items().into_iter().filter_map(|item| item.text).take(16).collect::<Vec<_>>();
    let many = (0..6000)
        .map(|at| Item::text(at.to_string(), format!("{} Model x{at}.", reviews[at % 16])));
    let catalog = ANALYZER.index(&many.collect::<Vec<_>>(), Topics::Shipped).unwrap();
    assert_eq!(best(&catalog, "The battery of my x4801 is terrible", 1), ["4801"]);
}

#[test]
fn nothing_to_go_by_gives_an_empty_list() {
    let (catalog, options) = (catalog(), RecommendOptions::default());
    assert_eq!(catalog.recommend(&[], &options).unwrap(), []);
    assert_eq!(
        catalog.recommend(&[ContextItem::text("A lovely hotel", 0.0)], &options).unwrap(),
        []
    );
    assert!(best(&catalog, " ", 9).is_empty() && best(&catalog, "A lovely hotel", 0).is_empty());
}

#[test]
fn bad_items_are_named_and_change_nothing() {
    let mut catalog = catalog();
    let (before, fine) = (catalog.to_bytes(), Item::text("new", "A fine mug."));
    for (bad, code, cause) in [
        (fine.clone(), Code::DuplicateId, "items[1]: the id \"new\" is also the id of items[0]"),
        (Item::text("parcel", "x"), Code::DuplicateId, "items[1]: the id \"parcel\" is already in"),
        (Item::default(), Code::InvalidArgument, "items[1]: give either text or html"),
        (
            Item::text("long", "a".repeat(MAX_TEXT_BYTES + 1)),
            Code::TooLarge,
            "items[1]: the text has",
        ),
    ] {
        let error = catalog.add(&[fine.clone(), bad]).unwrap_err();
        assert!(error.code == code && error.message.starts_with(cause), "{error}");
    }
    assert_eq!(catalog.add(&vec![Item::default(); MAX_ITEMS]).unwrap_err().code, Code::TooLarge);
    assert_eq!(catalog.to_bytes(), before);
}

#[test]
fn bad_weights_and_numbers_of_topics_are_refused() {
    let catalog = catalog();
    for weight in [-1.0, f64::NAN, f64::INFINITY] {
        let context = [ContextItem::text("fine", 1.0), ContextItem::text("fine", weight)];
        let error = catalog.recommend(&context, &RecommendOptions::default()).unwrap_err();
        assert!(
            error.code == Code::InvalidArgument
                && error.message.starts_with("context[1]: the weight")
        );
    }
    for count in [0, 257] {
        assert_eq!(
            ANALYZER.index(&[], Topics::Fit(count)).unwrap_err().code,
            Code::InvalidArgument
        );
    }
}

#[test]
fn a_brief_complaint_is_no_search_phrase() {
    let items = [
        Item::text("praise", "Great legroom, I loved this seat."),
        Item::text("blame", "Awful legroom, I hated this seat."),
    ];
    let catalog = ANALYZER.index(&items, Topics::Shipped).unwrap();
    for text in ["The legroom is not great", "The legroom isn't great", "Not great legroom"] {
        assert_eq!(best(&catalog, text, 2), ["blame"], "{text}");
    }
    for text in ["legroom", "not adjustable seat"] {
        assert_eq!(best(&catalog, text, 2), ["blame", "praise"], "{text}");
    }
}

#[test]
fn words_that_any_review_has_are_no_shared_keywords() {
    let items = [Item::text("a", "A good tent, and the one to buy.")];
    let catalog = ANALYZER.index(&items, Topics::Shipped).unwrap();
    let found = ask(&catalog, "Buy this one, it is a good tent", &wanting(Wanted::Any, 1));
    assert_eq!(found[0].shared_keywords, ["tent"]);
}
