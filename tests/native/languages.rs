//! Verdicts, evidence and own words in the languages that share one recipe, and what holds for detecting any.

use opinio::{Classifier, Label, Language, Packs};
use std::sync::LazyLock;

static ALL: LazyLock<Classifier> =
    LazyLock::new(|| Classifier::new(&Packs::all_shipped()).unwrap());

/// A language, a sentence with a place for a word, a negator, a word of praise and one of blame.
const FRAMES: [[&str; 5]; 10] = [
    ["es", "La cama de la habitación _ es #.", "no", "cómoda", "horrible"],
    ["de", "Das Bett in unserem Zimmer ist _ #.", "nicht", "bequem", "schrecklich"],
    ["fr", "Le lit de notre chambre est _ #.", "pas", "confortable", "horrible"],
    ["pt", "A cama do nosso quarto _ é #.", "não", "confortável", "horrível"],
    ["it", "Il letto della nostra camera _ è #.", "non", "comodo", "orribile"],
    ["nl", "Het bed in onze kamer is _ #.", "niet", "comfortabel", "verschrikkelijk"],
    ["pl", "Łóżko w naszym pokoju _ jest #.", "nie", "wygodne", "okropne"],
    ["tr", "Odamızdaki yatak # _.", "değil", "rahat", "berbat"],
    ["uk", "Ліжко в нашому номері _ #.", "не", "зручне", "жахливе"],
    ["id", "Kasur di kamar kami _ #.", "tidak", "nyaman", "jelek"],
];

fn fill(frame: &str, negator: &str, word: &str) -> String {
    frame.replace('_', negator).replace('#', word)
}

fn label(classifier: &Classifier, text: &str, language: &str) -> Label {
    classifier.classify(text, Some(language.parse().unwrap())).unwrap().label
}

#[test]
fn each_language_is_found_and_reads_praise_blame_and_negation() {
    for [language, frame, negator, praise, blame] in FRAMES {
        for (negator, word, label) in [
            ("", praise, Label::Positive),
            ("", blame, Label::Negative),
            (negator, praise, Label::Negative),
        ] {
            let text = fill(frame, negator, word);
            let verdict = ALL.classify(&text, None).unwrap();
            assert_eq!((verdict.language.as_str(), verdict.label), (language, label), "{text}");
        }
    }
}

#[test]
fn the_strongest_evidence_holds_the_opinion_word() {
    for [_, frame, _, _, blame] in FRAMES {
        let text = fill(frame, "", blame);
        let evidence = ALL.explain(&text, None).unwrap().evidence;
        let strongest = evidence.iter().min_by(|a, b| a.weight.total_cmp(&b.weight)).unwrap();
        assert!(text[strongest.start as usize..strongest.end as usize].contains(blame), "{text}");
    }
}

#[test]
fn own_words_win_in_each_language() {
    let own = ALL.clone().with_words(&FRAMES.map(|[.., blame]| (blame, 0.9))).unwrap();
    for [language, frame, _, _, blame] in FRAMES {
        assert_eq!(label(&own, &fill(frame, "", blame), language), Label::Positive, "{blame}");
    }
}

#[test]
fn elided_dotted_compounded_and_unaccented_words_are_read() {
    for (language, text, expected) in [
        ("fr", "L'horrible chambre", Label::Negative),
        ("it", "Un'ottima colazione", Label::Positive),
        ("tr", "KIRIK GELDİ", Label::Negative),
        ("tr", "cok kotu", Label::Negative),
        ("de", "Ein Katastrophenhotel", Label::Negative),
        ("nl", "Een rommelwinkel", Label::Negative),
        ("pl", "swietna obsluga", Label::Positive),
    ] {
        assert_eq!(label(&ALL, text, language), expected, "{text}");
    }
}

/// Seeded texts of runs of neighbouring characters from anywhere in Unicode, some among real words.
fn arbitrary_texts() -> impl Iterator<Item = String> {
    let words = Vec::from_iter(FRAMES.iter().flat_map(|[_, frame, ..]| frame.split(' ')));
    let mut random = fastrand::Rng::with_seed(17);
    (0..1500).map(move |_| {
        let mut text = String::new();
        let end = [0x80, 0x600, 0x3100, 0x1_0000, 0x11_0000][random.usize(..5)];
        for _ in 0..random.u32(..40) {
            let first = random.u32(..end);
            match random.u8(..3) {
                0 => text += words[random.usize(..words.len())],
                _ => text.extend(
                    (0..random.u32(1..9)).filter_map(|_| char::from_u32(first + random.u32(..24))),
                ),
            }
            text.extend(random.choice([' ', ' ', '\n']).filter(|_| random.u8(..5) > 0));
        }
        text
    })
}

fn detected(text: &str) -> Language {
    ALL.classify(text, None).unwrap().language
}

#[test]
fn any_text_gets_one_language_whatever_was_read_before() {
    let texts = Vec::from_iter(arbitrary_texts());
    let mut languages = Vec::from_iter(texts.iter().map(|text| detected(text)));
    let fresh = Classifier::new(&Packs::all_shipped()).unwrap();
    for (text, &language) in texts.iter().zip(&languages).rev() {
        let verdict = fresh.classify(text, None).unwrap();
        let missing = fresh.missing_language(text).unwrap();
        assert_eq!(verdict.language, language, "{text:?}");
        assert_eq!(missing.is_some(), verdict.label == Label::Unknown, "{text:?}");
    }
    languages.sort();
    languages.dedup();
    assert!(languages.len() > 20, "{languages:?}");
}

#[test]
fn white_space_around_a_text_does_not_change_its_language() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut space = || ["", " ", "\t", "\n\n", "\r\n", "\u{A0}", " \u{3000} "][random.usize(..7)];
    for text in arbitrary_texts() {
        let padded = format!("{}{text}{}", space(), space());
        assert_eq!(detected(&padded), detected(&text), "{padded:?}");
    }
}

#[test]
fn a_review_keeps_its_language_in_any_case_and_among_numbers_and_emoji() {
    let mut random = fastrand::Rng::with_seed(19);
    let noise =
        ["10/10", "2024-03-05", "😀", "👍👍", "!!!", "https://example.org/the/best/page", "€20"];
    let mut noise = || noise[random.usize(..noise.len())];
    for [language, frame, negator, praise, _] in FRAMES {
        let text = fill(frame, negator, praise);
        let noisy = (0..10).map(|_| format!("{} {text} {}", noise(), noise()));
        for variant in noisy.chain([text.to_uppercase(), text.to_lowercase()]) {
            assert_eq!(detected(&variant).as_str(), language, "{variant}");
        }
    }
}

#[test]
fn a_review_keeps_its_language_however_often_it_is_repeated() {
    let mut misread = Vec::new();
    for [language, frame, negator, praise, _] in FRAMES {
        for (times, start) in (1..40).flat_map(|times| [(times, ""), (times, "2024-03-05 ")]) {
            let found =
                detected(&(start.to_owned() + &(fill(frame, negator, praise) + " ").repeat(times)));
            misread.extend(
                (found.as_str() != language).then(|| format!("{language} x{times}: {found}")),
            );
        }
    }
    assert_eq!(misread, [""; 0]);
}
