use crate::training::{classifier, train, turkish};
use opinio::internal::analyzer::AnalyzerOptions;
use opinio::internal::sentiment::SentimentSection;
use opinio::{Analyzer, Code, Label, Language, Pack, Packs, Selection};
use std::collections::BTreeMap;
use std::path::Path;

/// Trained from scratch on the English files of `www/samples`. Every release must open it: never rewrite it.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.pack");

/// The bytes with the checksum that their payload needs.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

fn small_pack() -> Vec<u8> {
    train(&turkish(30, 1), &Default::default()).unwrap().pack.to_bytes()
}

#[test]
fn a_pack_of_format_1_opens_whole_and_labels_clear_cases() {
    let pack = Pack::from_bytes(FORMAT_1).unwrap();
    let section = pack.get::<SentimentSection>().unwrap().unwrap();
    assert!(Pack::new(pack.language()).with(&section) == pack);
    assert!(Pack::from_bytes(&pack.to_bytes()).unwrap() == pack);
    let classifier = classifier(FORMAT_1).unwrap();
    let label = |text| classifier.classify(text, None).unwrap().label;
    assert_eq!(label("This kettle is excellent and I love it."), Label::Positive);
    assert_eq!(label("A terrible, boring and stupid mess."), Label::Negative);
    assert_eq!(label("Das Gerät ist nach zwei Wochen kaputt gegangen."), Label::Unknown);
}

/// `release-0.1` holds a pack of each kind that users could save with that release, and the scores
/// that it gave with them. They pin all that a section's numbers rest on: never rewrite them.
#[test]
fn the_packs_of_the_first_release_give_the_scores_that_they_gave() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-0.1");
    let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let pinned: BTreeMap<String, BTreeMap<String, f64>> =
        serde_json::from_slice(&read("scores.json")).unwrap();
    assert_eq!(pinned.len(), 6);
    for (name, scores) in pinned {
        let pack = Pack::from_bytes(&read(&format!("{name}.pack"))).unwrap();
        let language = Some(pack.language());
        let selection = Selection { own: Packs::from_iter([pack]), ..Selection::default() };
        let options = AnalyzerOptions { method: selection.method(), ..Default::default() };
        let analyzer = Analyzer::new(&selection.packs(Packs::all_shipped()), &options).unwrap();
        for (text, then) in scores {
            let now = analyzer.classify(&text, language).unwrap().score.unwrap();
            assert!((now - then).abs() < 1e-6, "{name} gave {then} and gives {now} for {text:?}");
        }
    }
}

#[test]
fn every_shipped_pack_is_sound() {
    for pack in Packs::all_shipped().iter() {
        let packs = Packs::from_iter([Pack::from_bytes(&pack.to_bytes()).unwrap()]);
        if pack.has("sentiment") {
            Analyzer::new(&packs, &AnalyzerOptions::default()).unwrap();
        }
    }
}

#[test]
fn a_pack_replaces_only_the_sections_that_it_has() {
    let (mut packs, own) =
        (Packs::shipped(&[Language::ENGLISH]).unwrap(), Pack::from_bytes(FORMAT_1).unwrap());
    let section = own.get::<SentimentSection>().unwrap();
    packs.add(own);
    assert!(packs.get::<SentimentSection>(Language::ENGLISH).unwrap() == section);
    assert!(packs.get::<opinio::internal::syntax::Syntax>(Language::ENGLISH).unwrap().is_some());
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused() {
    let bytes = small_pack();
    for at in 0..bytes.len() {
        assert_eq!(Pack::from_bytes(&bytes[..at]).unwrap_err().code, Code::BadPack);
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        let expected = if (4..8).contains(&at) { Code::NewerFormat } else { Code::BadPack };
        assert_eq!(Pack::from_bytes(&changed).unwrap_err().code, expected, "byte {at}");
    }
}

#[test]
fn nonsense_behind_a_good_checksum_is_refused_or_gives_finite_scores() {
    let (bytes, mut random) = (small_pack(), fastrand::Rng::with_seed(5));
    for _ in 0..2000 {
        let mut changed = bytes.clone();
        for _ in 0..random.u32(1..4) {
            changed[random.u32(12..bytes.len() as u32) as usize] = random.u8(..);
        }
        match classifier(&resealed(changed)) {
            Ok(classifier) => {
                let language = classifier.languages().next();
                let explanation = classifier.explain("Çok güzel, ama berbattı!", language).unwrap();
                assert!(explanation.verdict.score.unwrap().is_finite());
            }
            Err(error) => {
                assert!([Code::BadPack, Code::MissingPack, Code::NewerFormat].contains(&error.code))
            }
        }
    }
}

#[test]
fn a_small_pack_that_claims_to_be_huge_is_refused() {
    let mut bytes = Pack::new(Language::ENGLISH).to_bytes();
    // The last byte is the number of sections.
    bytes.pop();
    bytes.extend([0xFF, 0xFF, 0xFF, 0xFF, 0x0F]);
    assert_eq!(Pack::from_bytes(&resealed(bytes)).unwrap_err().code, Code::BadPack);
}
