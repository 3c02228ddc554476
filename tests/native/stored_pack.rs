use crate::training::{classifier, train, turkish};
use opinio::internal::sentiment::SentimentSection;
use opinio::{Code, Label, Language, Pack, Packs};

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
    assert!(Pack::new(pack.language()).with(&section).to_bytes() == FORMAT_1);
    let classifier = classifier(FORMAT_1).unwrap();
    let label = |text| classifier.classify(text, None).unwrap().label;
    assert_eq!(label("This kettle is excellent and I love it."), Label::Positive);
    assert_eq!(label("A terrible, boring and stupid mess."), Label::Negative);
    assert_eq!(label("Das Gerät ist nach zwei Wochen kaputt gegangen."), Label::Unknown);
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
            Err(error) => assert!([Code::BadPack, Code::MissingPack].contains(&error.code)),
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
