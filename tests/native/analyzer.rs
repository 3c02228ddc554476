use opinio::internal::analyzer::{AnalyzeOptions, AnalyzerOptions, ContextItem, Input, Item};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::recommend::{RecommendOptions, Rule, Topics};
use opinio::internal::sentiment::meta::{MetaModel, MetaSection};
use opinio::internal::syntax::Syntax;
use opinio::internal::text::Document;
use opinio::internal::train::{Example, TrainOptions, train_sentiment};
use opinio::{Analysis, Analyzer, Classifier, Code, Label, Language, Method, Packs};
use std::sync::LazyLock;

pub static PACKS: LazyLock<Packs> =
    LazyLock::new(|| Packs::shipped(&[Language::ENGLISH, Language::RUSSIAN]).unwrap());
pub static ANALYZER: LazyLock<Analyzer> =
    LazyLock::new(|| Analyzer::new(&PACKS, &AnalyzerOptions::default()).unwrap());

pub const GERMAN: &str =
    "Das Gerät ist nach zwei Wochen kaputt gegangen und niemand antwortet auf meine Briefe.";
const PHONE: &str = "The screen is gorgeous, but the battery is terrible.";

fn analyze<'a>(input: impl Into<Input<'a>>) -> Analysis {
    ANALYZER.analyze(input, AnalyzeOptions::default()).unwrap()
}

#[test]
fn an_analysis_has_the_classifiers_explanation_and_every_stage() {
    let analysis = analyze(PHONE);
    assert_eq!(
        analysis.explanation,
        Classifier::new(&PACKS).unwrap().explain(PHONE, None).unwrap()
    );
    let aspects: Vec<_> =
        analysis.aspects.iter().map(|aspect| (&*aspect.term, aspect.label)).collect();
    assert_eq!(aspects, [("screen", Label::Positive), ("battery", Label::Negative)]);
    assert!(analysis.keywords.iter().any(|keyword| keyword.term == "battery"));
    assert!(!analysis.topics.is_empty());
}

#[test]
fn offsets_count_the_utf16_units_of_a_pages_text() {
    let html = "<title>Shop</title><script>let x</script><p>😀 Отличный <b>звук</b>, но экран ужасный.</p>";
    let mut analysis = analyze(Input::Page { html, url: None });
    analysis.to_utf16();
    let units: Vec<u16> = analysis.text.encode_utf16().collect();
    let slice =
        |start: u32, end: u32| String::from_utf16(&units[start as usize..end as usize]).unwrap();
    let terms: Vec<_> =
        analysis.aspects.iter().map(|aspect| slice(aspect.start, aspect.end)).collect();
    assert_eq!(terms, ["звук", "экран"]);
    assert_eq!(analysis.explanation.sentences.last().unwrap().end as usize, units.len());
}

#[test]
fn topics_name_the_subject_and_do_not_depend_on_the_number_of_keywords() {
    for (text, word) in [
        (
            "The hotel room was clean, and the staff at the front desk found us a second bed.",
            "room",
        ),
        ("The lens focuses fast and the camera takes sharp photos without a flash.", "camera"),
        ("У телефона яркий экран и хорошая камера, а батарея держит два дня.", "телефон"),
    ] {
        let topics = analyze(text).topics;
        assert!(topics.iter().any(|topic| topic.words.iter().any(|own| own == word)), "{topics:?}");
        assert!((topics.iter().map(|topic| topic.weight).sum::<f64>() - 1.0).abs() < 1e-5);
        let bare = ANALYZER.analyze(text, AnalyzeOptions { keywords: 0, language: None }).unwrap();
        assert_eq!((bare.keywords.len(), bare.topics), (0, topics));
    }
}

#[test]
fn opinions_are_subjective_and_facts_are_not() {
    for (text, subjective) in [
        ("I absolutely love this blender, it is the best one I have ever owned.", true),
        ("What a dull, pointless movie.", true),
        ("The kettle came on Monday. Honestly it feels flimsy, and I hate the awful lid.", true),
        ("The package contains two cables and a charger.", false),
        ("Water boils at 100 degrees Celsius at sea level.", false),
        ("The council approved the budget on Tuesday, officials said.", false),
        ("Ужасный телефон, я очень разочарован.", true),
        ("Мне безумно понравилась эта книга!", true),
        ("Река впадает в Каспийское море в районе Астрахани.", false),
        ("В комплект входят кабель и зарядное устройство.", false),
    ] {
        let subjectivity = analyze(text).subjectivity.unwrap();
        assert_eq!(subjectivity > 0.5, subjective, "{text} {subjectivity}");
    }
}

#[test]
fn a_blank_text_is_neutral_and_about_nothing() {
    for analysis in ["", " \n"].map(analyze) {
        assert_eq!(
            (analysis.explanation.verdict.label, analysis.subjectivity),
            (Label::Neutral, Some(0.0))
        );
        assert!(analysis.keywords.is_empty() && analysis.topics.is_empty());
    }
}

#[test]
fn a_language_without_a_pack_is_unknown_and_named_for_translation() {
    let analysis = analyze(GERMAN);
    assert_eq!((analysis.explanation.verdict.label, analysis.subjectivity), (Label::Unknown, None));
    assert!(analysis.keywords.is_empty() && analysis.aspects.is_empty());
    let collected = ANALYZER.collect(GERMAN).unwrap();
    assert_eq!(
        (&*collected.text, collected.language.as_str(), collected.served),
        (GERMAN, "de", false)
    );
    assert!(ANALYZER.collect(PHONE).unwrap().served);
    let summary = ANALYZER.summarize(&[GERMAN.into(), PHONE.into()], &Default::default());
    assert_eq!(summary.unwrap().counts.unknown, 1);
}

#[test]
fn the_meta_feature_method_gives_the_verdicts_when_it_is_chosen() {
    let packs = Packs::shipped(&[Language::ENGLISH]).unwrap();
    let options = AnalyzerOptions { method: Method::MetaFeatures, ..AnalyzerOptions::default() };
    let analyzer = Analyzer::new(&packs, &options).unwrap();
    let model =
        MetaModel::compile(&packs.require::<MetaSection>(Language::ENGLISH).unwrap()).unwrap();
    let parse =
        packs.require::<Syntax>(Language::ENGLISH).unwrap().parse(&Document::new(PHONE).unwrap());
    let expected = model.explain(&parse, Language::ENGLISH);
    assert_ne!(expected.verdict, ANALYZER.classify(PHONE, None).unwrap());
    assert_eq!(analyzer.classify(PHONE, None).unwrap(), expected.verdict);
    assert_eq!(analyzer.explain(PHONE, None).unwrap(), expected);
    let analysis = analyzer.analyze(PHONE, AnalyzeOptions::default()).unwrap();
    assert_eq!(
        (analysis.explanation, analysis.subjectivity),
        (expected, model.subjectivity(&parse))
    );
    assert_eq!(analyzer.meta_features(GERMAN).unwrap_err().code, Code::MissingPack);
}

#[test]
fn a_sentiment_pack_alone_analyzes_and_recommends_in_a_new_language() {
    let things = ["das Gerät", "der Akku", "die Kamera", "das Hotel", "der Kaffee", "das Buch"];
    let praise = ["wunderbar", "ausgezeichnet", "großartig", "herrlich", "prima"];
    let blame = ["schrecklich", "furchtbar", "kaputt", "enttäuschend", "mies"];
    let mut examples = Vec::new();
    for (words, label) in [(praise, Label::Positive), (blame, Label::Negative)] {
        for (thing, word) in things.iter().flat_map(|thing| words.map(|word| (thing, word))) {
            let texts =
                [format!("{thing} ist wirklich {word}"), format!("ich finde {thing} {word}")];
            examples.extend(texts.map(|text| Example {
                text,
                label: Some(label),
                rating: None,
                scale: None,
            }));
        }
    }
    let item = |example: &Example| Item::text(&example.text, &example.text);
    let items: Vec<Item> = examples.iter().map(item).collect();
    let options = TrainOptions { language: Some("de".parse().unwrap()), ..TrainOptions::default() };
    let mut packs = Packs::default();
    packs.add(
        finish(train_sentiment(examples, &options, &packs, &ProgressReporter::default()))
            .unwrap()
            .pack,
    );
    let analyzer = Analyzer::new(&packs, &AnalyzerOptions::default()).unwrap();

    let text = "der Akku ist wirklich furchtbar";
    let analysis = analyzer.analyze(text, AnalyzeOptions::default()).unwrap();
    assert_eq!(
        (analysis.explanation.verdict.label, analysis.subjectivity),
        (Label::Negative, None)
    );
    let context = [ContextItem::text(text, 1.0)];
    let catalog = analyzer.index(&items, Topics::Shipped).unwrap();
    assert_eq!(catalog.recommend(&context, &RecommendOptions::default()).unwrap()[0].id, text);
    let paper = RecommendOptions { rule: Rule::Paper, ..RecommendOptions::default() };
    assert_eq!(catalog.recommend(&context, &paper).unwrap_err().code, Code::MissingPack);
    let fitted = analyzer.index(&items, Topics::Fit(4)).unwrap();
    assert!(fitted.recommend(&context, &paper).unwrap()[0].similarity > 0.99);
    let meta = AnalyzerOptions { method: Method::MetaFeatures, ..AnalyzerOptions::default() };
    assert_eq!(Analyzer::new(&packs, &meta).unwrap_err().code, Code::MissingPack);
}

#[test]
fn the_meta_feature_method_refuses_own_words_that_it_would_ignore() {
    let words = vec![("sick".into(), 0.9)];
    let options = AnalyzerOptions { method: Method::MetaFeatures, words };
    assert_eq!(Analyzer::new(&PACKS, &options).unwrap_err().code, Code::InvalidArgument);
}
