//! Keywords, with the shipped packs.

use crate::analyzer::PACKS;
use opinio::internal::collect::Sources;
use opinio::internal::collections::Sparse;
use opinio::internal::keywords::{Keyword, KeywordExtractor, KeywordSection, PaperFeatures};
use opinio::internal::syntax::{Syntax, Tag};
use opinio::internal::text::Document;
use opinio::{Code, Language, Packs};
use std::sync::LazyLock;

const LANGUAGES: [Language; 2] = [Language::ENGLISH, Language::RUSSIAN];

static MODELS: LazyLock<[(Syntax, KeywordExtractor); 2]> = LazyLock::new(|| {
    LANGUAGES.map(|language| {
        (
            PACKS.require(language).unwrap(),
            KeywordExtractor::compile(&PACKS.require(language).unwrap()).unwrap(),
        )
    })
});

fn extract(text: &str, sources: Option<&Sources>, limit: usize) -> Vec<Keyword> {
    let (syntax, extractor) = &MODELS[usize::from(text.contains(|c| ('а'..='я').contains(&c)))];
    let document = Document::new(text).unwrap();
    extractor.extract(&document, &syntax.parse(&document), sources, limit)
}

fn terms(text: &str) -> Vec<String> {
    extract(text, None, 10).into_iter().map(|keyword| keyword.term).collect()
}

#[test]
fn no_piece_of_a_contraction_is_a_keyword() {
    let found = terms("It’s light, it’s warm and it’s a good tent.");
    assert_eq!(found[0], "tent");
    assert!(found.iter().all(|term| ["tent", "light", "warm"].contains(&&term[..])), "{found:?}");
}

#[test]
fn a_repeated_word_is_one_keyword_in_its_plainest_spelling() {
    assert_eq!(terms("Strap broke. Strap again."), ["Strap"]);
    assert_eq!(terms("Straps are useful, but the strap broke."), ["strap"]);
    assert_eq!(terms("Без зарядки он бесполезен, а зарядка сломалась."), ["зарядка"]);
}

#[test]
fn russian_phrases_keep_their_genitives_and_their_letters() {
    assert_eq!(terms("Надёжный замок, крепкий замок"), ["замок"]);
    assert_eq!(terms("Порадовало качество звука."), ["качество звука"]);
    assert_eq!(terms("Это тёплый плед. Очень теплый плед."), ["тёплый плед"]);
}

#[test]
fn synonyms_are_one_keyword() {
    assert_eq!(terms("I sold the car. The automobile was old."), ["car"]);
}

#[test]
fn a_phrase_is_kept_whole_and_its_parts_are_not_repeated() {
    assert_eq!(terms("The battery life is great. I love the battery\nlife."), ["battery life"]);
    assert_eq!(terms("They met at the Bank of England."), ["Bank of England"]);
    assert_eq!(
        terms("We met Ada Lovelace. Ada Lovelace waved, and we thanked Lovelace."),
        ["Ada Lovelace"]
    );
    assert_eq!(terms("We like the real-time sync."), ["real-time sync"]);
}

#[test]
fn what_a_review_dwells_on_comes_first() {
    let review = "I bought this for my kitchen last year. The burr grinder is quiet, and a burr grinder at this price is rare. My sister has the same burr grinder.";
    let found = extract(review, None, 10);
    assert_eq!(found[0].term, "burr grinder");
    assert!(found.is_sorted_by(|a, b| a.score >= b.score));
    assert_eq!(extract(review, None, 2), found[..2]);
    assert_eq!(extract(review, None, usize::MAX), found);
    assert!(extract(review, None, 0).is_empty());
}

#[test]
fn each_source_tag_raises_the_words_that_it_has() {
    let score = |sources: &Sources| {
        let found = extract("The kettle is fine, and so is the toaster.", Some(sources), 10);
        found.iter().find(|keyword| keyword.term == "toaster").unwrap().score
    };
    for place in 0..Sources::COUNT {
        let mut sources = Sources::default();
        let plain = score(&sources);
        let Sources { url, title, description, headings, links, image_alts } = &mut sources;
        [url, title, description, headings, links, image_alts][place].push_str("A Toaster");
        assert!(score(&sources) > plain, "place {place}");
    }
}

#[test]
fn the_papers_features_follow_its_definitions() {
    let features = PaperFeatures {
        has_capitals: true,
        first_position: 5,
        occurrence: 4,
        idf: 3.0,
        tag: Tag::Adjective,
        places: 0b10_0010,
    };
    assert_eq!(
        features.values(16),
        [1.0, 5.0, 0.3125, 4.0, 0.25, 0.75, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]
    );
}

#[test]
fn random_text_gives_distinct_keywords_from_the_text() {
    let pieces = [
        "tent",
        "Tent",
        "pole",
        "of",
        "Paris",
        "7",
        "-",
        "well-made",
        "the",
        "green",
        "folded",
        ".",
        "😀",
        "isn't",
        "x",
        "замок",
        "двери",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for length in (0..400).chain([20_000]) {
        let text = (0..length % 20_001)
            .map(|_| pieces[random.usize(..pieces.len() - length % 2 * 2)])
            .collect::<Vec<_>>()
            .join(" ");
        let found = extract(&text, None, 50);
        for (index, keyword) in found.iter().enumerate() {
            assert!(
                text.contains(&keyword.term) && (0.0..=1.0).contains(&keyword.score),
                "{keyword:?}"
            );
            assert!(found[..index].iter().all(|other| other.term != keyword.term), "{keyword:?}");
        }
    }
}

#[test]
fn a_damaged_section_is_refused() {
    let sound: KeywordSection =
        Packs::shipped(&LANGUAGES[..1]).unwrap().require(Language::ENGLISH).unwrap();
    let damages: [fn(&mut KeywordSection); 3] = [
        |section| _ = section.weights.pop(),
        |section| section.weights[3] = f32::NAN,
        // One gap, and no value for it.
        |section| {
            section.vocabulary.synonyms = postcard::from_bytes::<Sparse<u16>>(&[1, 5, 0]).unwrap()
        },
    ];
    for damage in damages {
        let mut section = sound.clone();
        damage(&mut section);
        assert_eq!(KeywordExtractor::compile(&section).unwrap_err().code, Code::BadPack);
    }
}
