//! Verdicts, evidence and own words in the languages that share one recipe.

use opinio::{Classifier, Label, Packs};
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
