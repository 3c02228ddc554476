//! The default model's network: what it adds, and that it keeps the linear model's promises.

use crate::analyzer::PACKS;
use crate::sentiment::{CLASSIFIER, cases};
use opinio::internal::sentiment::NetworkSection;
use opinio::{Classifier, Code, Label, Language, ModelSize, Pack, Packs, Selection};
use std::sync::LazyLock;

static FAST: LazyLock<Classifier> = LazyLock::new(|| {
    let selection = Selection { model: ModelSize::Fast, ..Selection::default() };
    Classifier::new(&selection.packs(PACKS.clone())).unwrap()
});

fn reported_share(classifier: &Classifier) -> f64 {
    let cases: Vec<_> = cases(include_str!("../fixtures/reported-cases.jsonl")).collect();
    let right = cases
        .iter()
        .filter(|case| classifier.classify(&case.text, None).unwrap().label == case.expect);
    right.count() as f64 / cases.len() as f64
}

fn with_network(change: impl FnOnce(&mut NetworkSection)) -> opinio::Result<Classifier> {
    let mut section: NetworkSection = PACKS.require(Language::ENGLISH).unwrap();
    change(&mut section);
    let mut packs = Packs::shipped(&[Language::ENGLISH]).unwrap();
    packs.add(Pack::new(Language::ENGLISH).with(&section));
    let classifier = Classifier::new(&packs)?;
    classifier.classify("Not bad", Some(Language::ENGLISH))?;
    Ok(classifier)
}

#[test]
fn the_reported_cases_hold_to_their_floor_and_need_the_network() {
    assert!(reported_share(&CLASSIFIER) >= 0.85);
    assert!(reported_share(&FAST) < reported_share(&CLASSIFIER));
}

#[test]
fn a_trouble_that_is_gone_is_praise() {
    for (text, label) in [
        (
            "I had terrible back pain for years. After two weeks on this it is completely gone.",
            Label::Positive,
        ),
        (
            "I had terrible back pain for years. After two weeks on this it is even worse.",
            Label::Negative,
        ),
    ] {
        assert_eq!(CLASSIFIER.classify(text, None).unwrap().label, label, "{text}");
    }
}

#[test]
fn a_network_for_other_words_stays_out() {
    let text = "I wish I could say I loved it.";
    let stranger = with_network(|section| section.vocabulary ^= 1).unwrap();
    assert_eq!(stranger.classify(text, None), FAST.classify(text, None));
    assert_ne!(CLASSIFIER.classify(text, None), FAST.classify(text, None));
}

#[test]
fn a_network_of_the_wrong_shape_is_refused() {
    let faults: [fn(&mut NetworkSection); 5] = [
        |section| section.layers.truncate(1),
        |section| section.output.weights.truncate(5),
        |section| section.layers[0].mix.scales[3] = f32::NAN,
        |section| section.embeddings.0[0].parts = 1,
        |section| section.blend.doubt.0[1][0] = f32::INFINITY,
    ];
    for fault in faults {
        let error = with_network(fault).unwrap_err();
        assert!(error.code == Code::BadPack && error.message.contains("network"), "{error}");
    }
}

#[test]
fn any_weights_in_range_give_probabilities() {
    let mut random = fastrand::Rng::with_seed(1);
    let classifier = with_network(|section| {
        for layer in &mut section.layers {
            for matrix in [&mut layer.gates, &mut layer.mix] {
                matrix.weights.fill_with(|| random.u8(..));
                matrix.scales.fill(999.0);
            }
        }
    });
    let classifier = classifier.unwrap();
    for text in crate::text::awkward_texts(500) {
        let score = classifier.classify(&text, Some(Language::ENGLISH)).unwrap().score.unwrap();
        assert!(score.abs() <= 1.0, "{text:?}");
    }
}

#[test]
fn a_verdict_does_not_depend_on_the_text_before() {
    let texts: Vec<_> =
        cases(include_str!("../fixtures/hard-cases.jsonl")).map(|case| case.text).collect();
    let mut backwards =
        CLASSIFIER.classify_all(&texts.iter().rev().collect::<Vec<_>>(), None).unwrap();
    backwards.reverse();
    assert_eq!(CLASSIFIER.classify_all(&texts, None).unwrap(), backwards);
}

/// Texts of up to 500 of the cases' words, in any order: longer than the network reads at once.
fn shuffled_texts(count: usize) -> Vec<String> {
    let known: Vec<_> = cases(include_str!("../fixtures/hard-cases.jsonl")).collect();
    let known = known.iter().flat_map(|case| case.text.split(' ')).filter(|word| word.is_ascii());
    let (words, mut random) = (known.collect::<Vec<_>>(), fastrand::Rng::with_seed(1));
    let text = |_| {
        let longest = random.choice([3, 30, 500]).unwrap();
        let chosen = (0..random.usize(1..=longest)).map(|_| words[random.usize(..words.len())]);
        chosen.collect::<Vec<_>>().join(" ")
    };
    (0..count).map(text).collect()
}

#[test]
fn explain_agrees_with_classify_wherever_the_network_is_asked() {
    let always = with_network(|section| section.blend.doubt.0 = [[9.0, 0.0, 0.0, 0.0, 0.0]; 4]);
    let (always, mut changed) = (always.unwrap(), 0);
    for text in shuffled_texts(300) {
        let verdict = always.classify(&text, Some(Language::ENGLISH)).unwrap();
        assert_eq!(always.explain(&text, Some(Language::ENGLISH)).unwrap().verdict, verdict);
        let classes = verdict.probabilities.unwrap();
        assert!((classes.positive + classes.negative + classes.neutral - 1.0).abs() < 1e-9);
        changed += usize::from(FAST.classify(&text, Some(Language::ENGLISH)).unwrap() != verdict);
    }
    assert!(changed > 250, "{changed}");
}

#[test]
fn a_long_text_s_sentences_mostly_keep_the_labels_that_they_have_alone() {
    let all = cases(include_str!("../fixtures/reported-cases.jsonl")).map(|case| case.text);
    let is_one = |text: &String| CLASSIFIER.explain(text, None).unwrap().sentences.len() == 1;
    let sentences: Vec<_> = all.filter(|text| text.is_ascii()).filter(is_one).collect();
    let whole = CLASSIFIER.explain(&sentences.join("\n\n"), None).unwrap();
    assert_eq!(whole.sentences.len(), sentences.len());
    let alone = CLASSIFIER.classify_all(&sentences, None).unwrap();
    let same = whole.sentences.iter().zip(alone).filter(|(own, alone)| own.label == alone.label);
    assert!(same.count() * 10 >= sentences.len() * 9);
}
