use crate::analyzer::{ANALYZER, PACKS};
use crate::catalog::{ask, best, items};
use opinio::{
    Analyzer, AnalyzerOptions, Catalog, Code, Item, Label, Language, Packs, RecommendOptions,
    Recommendation, Rule, Topics, Wanted,
};
use std::collections::BTreeMap;

/// What both rules recommend for a text.
fn answers(catalog: &Catalog, text: &str) -> [Vec<Recommendation>; 2] {
    let options =
        |rule| RecommendOptions { rule, limit: 999, sentiment: Wanted::Any, exclude: Vec::new() };
    [Rule::Default, Rule::Paper].map(|rule| ask(catalog, text, &options(rule)))
}

#[test]
fn any_history_of_edits_survives_saving() {
    let texts: Vec<String> =
        items().into_iter().filter_map(|item| item.text).chain([String::new()]).collect();
    for seed in 0..8 {
        let mut random = fastrand::Rng::with_seed(seed);
        let topics = if seed % 2 == 0 { Topics::Shipped } else { Topics::Fit(3) };
        let mut catalog = ANALYZER.index(&[], topics).unwrap();
        let (mut reopened, mut held) = (catalog.clone(), BTreeMap::new());
        for _ in 0..25 {
            let ids: Vec<String> =
                (0..random.u32(1..9)).map(|_| random.u32(..80).to_string()).collect();
            if random.u32(..3) == 0 {
                let there = ids.iter().filter(|&id| held.remove(id).is_some()).count();
                assert_eq!([catalog.remove(&ids), reopened.remove(&ids)], [there; 2]);
            } else {
                let mut new = Vec::new();
                for id in ids {
                    let text = random.choice(&texts).unwrap();
                    held.entry(id).or_insert_with_key(|id| {
                        new.push(Item::text(id, text));
                        text
                    });
                }
                catalog.add(&new).unwrap();
                reopened.add(&new).unwrap();
            }
            reopened = ANALYZER.open_catalog(&reopened.to_bytes()).unwrap();
            assert_eq!(reopened.to_bytes(), catalog.to_bytes(), "seed {seed}");
            assert_eq!(reopened.len(), held.len());
            assert!(held.iter().all(|(id, text)| reopened.text(id) == Some(text)));
            let query = random.choice(&texts).unwrap();
            let found = answers(&reopened, query);
            assert_eq!(found, answers(&catalog, query), "seed {seed}");
            assert!(found.iter().flatten().all(|found| held.contains_key(&found.id)));
        }
    }
}

#[test]
fn other_models_index_a_saved_catalog_again() {
    let bytes = ANALYZER
        .index(&[Item::text("a", "The parcel arrived on Tuesday.")], Topics::Shipped)
        .unwrap()
        .to_bytes();
    let options =
        AnalyzerOptions { words: vec![("parcel".into(), -1.0)], ..AnalyzerOptions::default() };
    let label = |analyzer: &Analyzer| {
        answers(&analyzer.open_catalog(&bytes).unwrap(), "The parcel is here.")[0][0].label
    };
    assert_eq!(label(&ANALYZER), Label::Neutral);
    assert_eq!(label(&Analyzer::new(&PACKS, &options).unwrap()), Label::Negative);
}

#[test]
fn a_catalog_opens_without_the_packs_of_its_items_languages() {
    let english =
        Analyzer::new(&Packs::shipped(&[Language::ENGLISH]).unwrap(), &AnalyzerOptions::default())
            .unwrap();
    let bytes = |count| ANALYZER.index(&items()[..count], Topics::Shipped).unwrap().to_bytes();
    assert_eq!(english.open_catalog(&bytes(16)).unwrap().to_bytes(), bytes(16));
    let mut mixed = english.open_catalog(&bytes(20)).unwrap();
    assert_eq!(mixed.to_bytes(), bytes(20));
    assert_eq!(best(&mixed, "A boring novel", 1), ["book-bad"]);
    // An item that is added meanwhile is read properly once its language is loaded.
    mixed
        .add(&[Item::text("ru-hotel", "Ужасная гостиница, грязные номера и грубый персонал.")])
        .unwrap();
    let whole = ANALYZER.open_catalog(&mixed.to_bytes()).unwrap();
    assert_eq!(best(&whole, "Отвратительный номер в гостинице", 1), ["ru-hotel"]);
    assert_eq!(
        english.open_catalog(include_bytes!("../fixtures/format-1.catalog")).unwrap().len(),
        21
    );
}

#[test]
fn a_damaged_catalog_is_an_error() {
    let bytes = ANALYZER.index(&items(), Topics::Shipped).unwrap().to_bytes();
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    for damaged in [&flipped, &bytes[..bytes.len() - 1], &bytes[..7], b"", b"<!doctype html>"] {
        assert_eq!(ANALYZER.open_catalog(damaged).unwrap_err().code, Code::BadCatalog);
    }
}

#[test]
fn nonsense_behind_a_good_checksum_never_panics() {
    let bytes = ANALYZER.index(&items()[..6], Topics::Fit(2)).unwrap().to_bytes();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..1500 {
        let mut changed = bytes.clone();
        changed[random.usize(12..bytes.len())] = random.u8(..);
        let checksum = crc32fast::hash(&changed[12..]);
        changed[8..12].copy_from_slice(&checksum.to_le_bytes());
        let Ok(mut catalog) = ANALYZER.open_catalog(&changed) else {
            refused += 1;
            continue;
        };
        opened += 1;
        let found = answers(&catalog, "The battery is awful.");
        assert!(found.iter().flatten().all(|found| (0.0..=1.0).contains(&found.similarity)));
        catalog.remove(&["battery-bad-1"]);
        catalog.add(&[Item::text("new", "A fine battery.")]).unwrap();
    }
    assert!(opened > 0 && refused > 0);
}

/// The file holds `items()`, a page and three fitted topics. It is never to be written again.
#[test]
fn a_catalog_of_format_1_opens_whole() {
    let catalog = ANALYZER.open_catalog(include_bytes!("../fixtures/format-1.catalog")).unwrap();
    assert_eq!(catalog.len(), 21);
    assert!(items().iter().all(|item| catalog.text(&item.id) == item.text.as_deref()));
    assert_eq!(catalog.text("page.html"), Some("The tent leaks and the zipper broke. Useless."));
    assert_eq!(best(&catalog, "battery life is not great", 2), ["battery-bad-1", "battery-bad-2"]);
    assert_eq!(best(&catalog, "Ужасно скучная книга", 1), ["ru-book-bad"]);
    let [_, by_topic] = answers(&catalog, "Terrible battery life: the phone is dead in two hours.");
    assert!(by_topic[0].shared_topic.contains(&"battery".into()));
}

/// Release 0.1 wrote these files and their results. They are never to be written again.
#[test]
fn released_catalogs_give_the_released_results() {
    let read = |name: &str| std::fs::read(format!("tests/fixtures/release-0.1/{name}")).unwrap();
    let pinned: serde_json::Value = serde_json::from_slice(&read("recommendations.json")).unwrap();
    for name in ["shipped-topics", "fitted-topics"] {
        let catalog = ANALYZER.open_catalog(&read(&format!("{name}.catalog"))).unwrap();
        assert_eq!(catalog.len(), 21);
        for query in pinned[name].as_array().unwrap() {
            let text = query["text"].as_str().unwrap();
            assert_eq!(best(&catalog, text, 1), [query["best"].as_str().unwrap()], "{name}");
            let expected: BTreeMap<String, f64> =
                serde_json::from_value::<Vec<_>>(query["paper"].clone())
                    .unwrap()
                    .into_iter()
                    .collect();
            let [_, by_topic] = answers(&catalog, text);
            assert_eq!(by_topic.len(), expected.len(), "{name}: {text}");
            assert!(
                by_topic.iter().all(|found| (found.similarity - expected[&found.id]).abs() < 1e-3),
                "{name}: {text}"
            );
        }
    }
}
