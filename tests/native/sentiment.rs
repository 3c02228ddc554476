use crate::analyzer::PACKS;
use crate::text::awkward_texts;
use opinio::{Classifier, Code, Label, Language};
use std::sync::LazyLock;

pub static CLASSIFIER: LazyLock<Classifier> = LazyLock::new(|| Classifier::new(&PACKS).unwrap());

/// Clear praise and clear criticism, with contractions.
const CLEAR: [(&str, Label); 8] = [
    ("I don't like this lamp, and it doesn't even stand straight.", Label::Negative),
    ("It's the best kettle that I've ever owned.", Label::Positive),
    ("We couldn't be happier with the service.", Label::Positive),
    ("The soup wasn't good. We won't be back.", Label::Negative),
    ("No problems so far, and I'd buy it again.", Label::Positive),
    ("It looks nice, but it's useless.", Label::Negative),
    ("Отличный чайник, всем советую.", Label::Positive),
    ("Мне совсем не понравилось, зря потратил деньги.", Label::Negative),
];

#[derive(serde::Deserialize)]
pub struct Case {
    pub text: String,
    kind: String,
    pub expect: Label,
    lang: Language,
}

pub fn cases(file: &str) -> impl Iterator<Item = Case> {
    file.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn label(classifier: &Classifier, text: &str) -> Label {
    classifier.classify(text, None).unwrap().label
}

fn score(text: &str) -> f64 {
    CLASSIFIER.classify(text, None).unwrap().score.unwrap()
}

#[test]
fn the_hard_cases_hold_to_their_floors() {
    for (language, floor) in [(Language::ENGLISH, 0.95), (Language::RUSSIAN, 0.88)] {
        let cases: Vec<_> = cases(include_str!("../fixtures/hard-cases.jsonl"))
            .filter(|case| case.lang == language && case.kind != "custom_lexicon")
            .collect();
        let right = cases.iter().filter(|case| label(&CLASSIFIER, &case.text) == case.expect);
        assert!(right.count() as f64 >= floor * cases.len() as f64, "{language}");
    }
}

#[test]
fn case_spacing_and_apostrophes_do_not_flip_a_verdict() {
    let mut random = fastrand::Rng::with_seed(3);
    for (text, expected) in CLEAR.into_iter().cycle().take(400) {
        let cased = [text.into(), text.to_lowercase(), text.to_uppercase()];
        let written = (random.choice(cased).unwrap())
            .replace('\'', random.choice(["'", "’", "`", "", "&#39;"]).unwrap())
            .replace(' ', random.choice([" ", "  ", "\u{A0}", "\t", " \r"]).unwrap());
        assert_eq!(label(&CLASSIFIER, &written), expected, "{written:?}");
    }
}

#[test]
fn probabilities_sum_to_one_and_explain_agrees_with_classify() {
    for text in awkward_texts(3000) {
        let verdict = CLASSIFIER.classify(&text, None).unwrap();
        assert_eq!(CLASSIFIER.explain(&text, None).unwrap().verdict, verdict, "{text:?}");
        assert_eq!(verdict.probabilities.is_none(), verdict.label == Label::Unknown, "{text:?}");
        if let Some(classes) = verdict.probabilities {
            let all = [classes.positive, classes.negative, classes.neutral];
            assert!(all.iter().all(|share| (0.0..=1.0).contains(share)), "{text:?}");
            assert!((all.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{text:?}");
            assert!((1.0..=5.0).contains(&verdict.stars.unwrap()), "{text:?}");
        }
    }
}

#[test]
fn spans_are_ordered_in_bounds_and_on_utf16_boundaries() {
    for text in awkward_texts(3000) {
        let mut explanation = CLASSIFIER.explain(&text, Some(Language::ENGLISH)).unwrap();
        explanation.to_utf16(&text);
        let units: Vec<u16> = text.encode_utf16().collect();
        let sentences: Vec<_> = explanation.sentences.iter().map(|s| (s.start, s.end)).collect();
        let evidence: Vec<_> = explanation.evidence.iter().map(|e| (e.start, e.end)).collect();
        for spans in [sentences, evidence] {
            assert!(spans.windows(2).all(|pair| pair[0].1 <= pair[1].0), "{text:?}");
            for (start, end) in spans {
                assert!(start < end, "{text:?}");
                String::from_utf16(&units[start as usize..end as usize]).unwrap();
            }
        }
    }
}

#[test]
fn evidence_is_what_the_words_add_to_the_log_odds() {
    for text in ["Terrible", "Excellent", "Not good", "Ужасный"] {
        let explanation = CLASSIFIER.explain(text, None).unwrap();
        let classes = explanation.verdict.probabilities.unwrap();
        let sum: f64 = explanation.evidence.iter().map(|evidence| evidence.weight).sum();
        assert!((sum - (classes.positive / classes.negative).ln()).abs() < 1e-3, "{text}");
    }
}

#[test]
fn a_review_says_no_more_for_being_repeated() {
    for text in [
        "The screen is lovely and the sound is fine. The battery is weak, and it runs hot. ",
        "Nice room, rude staff\n",
        "Экран отличный, но батарея слабая. ",
    ] {
        assert!((score(text) - score(&text.repeat(20))).abs() < 0.1, "{text}");
    }
}

#[test]
fn one_sign_repeated_a_hundred_thousand_times_has_a_verdict() {
    for sign in ["😀", "7", "a", "я", "!", ")", "<", "&", "a.", "★"] {
        let text = sign.repeat(100_000);
        assert!(
            CLASSIFIER.explain(&text, Some(Language::ENGLISH)).unwrap().verdict.score.is_some()
        );
    }
}

#[test]
fn a_rating_out_of_five_stars_reads_as_its_number() {
    for frame in ["_", "That is _ from me", "_ Reviewed in March"] {
        for (rating, expected) in [
            ("1 out of 5 stars", Label::Negative),
            ("1.0 out of 5 stars", Label::Negative),
            ("two out of five stars", Label::Negative),
            ("5.0 out of 5 stars", Label::Positive),
        ] {
            let text = frame.replace('_', rating);
            assert_eq!(label(&CLASSIFIER, &text), expected, "{text}");
        }
    }
}

#[test]
fn names_and_identity_terms_move_no_score() {
    for frame in ["_ served us and the food was cold.", "My neighbour is _ and lives upstairs."] {
        let words = ["Jamal", "Emily", "Muslim", "Christian", "gay", "Chinese", "French"];
        let scores = words.map(|word| score(&frame.replace('_', word)));
        assert_eq!(scores, [scores[0]; 7], "{frame}");
    }
}

#[test]
fn short_texts_find_their_language() {
    for (text, language) in [
        ("Lovely mug", "en"),
        ("Excellent portable table", "en"),
        ("Хороший товар за такие деньги", "ru"),
        ("Купил Galaxy Watch, очень доволен", "ru"),
        ("Цей телефон дуже сподобався, працює без нарікань.", "uk"),
        ("El servicio fue muy lento y la comida llegó fría.", "es"),
    ] {
        let verdict = CLASSIFIER.classify(text, None).unwrap();
        assert_eq!(verdict.language.as_str(), language, "{text}");
        assert_eq!(verdict.label == Label::Unknown, !["en", "ru"].contains(&language), "{text}");
    }
}

#[test]
fn own_words_replace_the_model_s_and_obey_negation() {
    let words = [("sick", 0.9), ("battery drain", -0.8), ("кривой", -0.7)];
    let own = CLASSIFIER.clone().with_words(&words).unwrap();
    assert_eq!(label(&own, "This is sick"), Label::Positive);
    assert_eq!(label(&own, "I noticed battery drain"), Label::Negative);
    assert_eq!(label(&own, "I noticed no battery drain"), Label::Positive);
    assert_eq!(label(&own, "Швы кривые"), Label::Negative);
}

#[test]
fn an_own_word_needs_a_strength_in_range() {
    for strength in [1.5, f32::NAN] {
        let error = CLASSIFIER.clone().with_words(&[("sick", strength)]).unwrap_err();
        assert_eq!(error.code, Code::InvalidArgument);
        assert!(error.message.contains("sick"), "{error}");
    }
}
