use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::sentiment::meta::MetaModel;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::Document;
use opinio::internal::train::{Example, Recipe, TrainOptions, Trained, train_sentiment};
use opinio::{Code, Explanation, Label, Language, Pack, Packs, Result};

fn shipped() -> Packs {
    Packs::shipped(&[Language::ENGLISH, Language::RUSSIAN]).unwrap()
}

fn explainer(packs: &Packs, language: Language) -> impl Fn(&str) -> Explanation + use<> {
    let model = MetaModel::compile(&packs.require(language).unwrap()).unwrap();
    let syntax: Syntax = packs.require(language).unwrap();
    move |text| {
        let parse = syntax.parse(&Document::new(text).unwrap());
        let explanation = model.explain(&parse, language);
        assert_eq!(explanation.verdict, model.verdict(&parse, language));
        explanation
    }
}

#[test]
fn the_shipped_method_tells_praise_from_criticism_and_from_news() {
    let explain = explainer(&shipped(), Language::ENGLISH);
    let label = |text| explain(text).verdict.label;
    assert_eq!(label("I love this kettle, it is excellent and easy to clean."), Label::Positive);
    assert_eq!(label("I hate this kettle, it is flimsy and it doesn't work."), Label::Negative);
    let news = "The government said on Monday that the crisis had killed trade in the region.";
    assert_eq!([label(news), label(""), label("!!!")], [Label::Neutral; 3]);
}

#[test]
fn the_russian_pack_reads_inflected_words() {
    let explain = explainer(&shipped(), Language::RUSSIAN);
    let label = |text| explain(text).verdict.label;
    assert_eq!(label("Очень доволен, отличные наушники с прекрасным звуком."), Label::Positive);
    assert_eq!(label("Ужасные наушники с отвратительным звуком, не советую."), Label::Negative);
}

#[test]
fn a_negation_that_is_toned_down_is_still_a_negation() {
    let explain = explainer(&shipped(), Language::RUSSIAN);
    for text in [
        "Еда не очень вкусная",
        "Я не очень доволен покупкой",
        "Не очень мне понравился фильм",
        "Не очень-то приятно",
        "Не так уж хорош",
        "Камера не очень хорошо снимает",
        "Фильм не очень",
    ] {
        assert_eq!(explain(text).verdict.label, Label::Negative, "{text}");
    }
    for text in ["Не зря купил", "Вовсе не плохой фильм", "Еда очень вкусная"]
    {
        assert_eq!(explain(text).verdict.label, Label::Positive, "{text}");
    }
}

#[test]
fn repeating_a_review_does_not_turn_its_verdict() {
    let explain = explainer(&shipped(), Language::ENGLISH);
    let reviews = [
        ("I love this excellent kettle, though the lid is stiff. ", Label::Positive),
        ("The colour is nice, but I hate this useless, flimsy kettle. ", Label::Negative),
    ];
    for (review, label) in reviews {
        for copies in [1, 5, 20, 100, 1000] {
            assert_eq!(explain(&review.repeat(copies)).verdict.label, label, "{copies} {review}");
        }
    }
}

#[test]
fn evidence_spans_the_negator_and_has_the_sign_of_its_word() {
    let text = "The screen is excellent. I would not recommend the useless charger.";
    let explanation = explainer(&shipped(), Language::ENGLISH)(text);
    let evidence = explanation.evidence.iter();
    let found: Vec<_> = evidence
        .map(|word| (&text[word.start as usize..word.end as usize], word.weight > 0.0))
        .collect();
    assert_eq!(found, [("excellent", true), ("not recommend", false), ("useless", false)]);
    let labels: Vec<_> = explanation.sentences.iter().map(|sentence| sentence.label).collect();
    assert_eq!(labels, [Label::Positive, Label::Negative]);
    assert!(explanation.mixed);
}

#[test]
fn any_text_gets_a_distribution_and_ordered_evidence() {
    let explain = explainer(&shipped(), Language::ENGLISH);
    for text in crate::text::awkward_texts(2000) {
        let Explanation { verdict, evidence, .. } = explain(&text);
        let shares = verdict.probabilities.unwrap();
        assert!((shares.positive + shares.negative + shares.neutral - 1.0).abs() < 1e-9, "{text}");
        assert!(evidence.windows(2).all(|pair| pair[0].end <= pair[1].start), "{text}");
    }
}

/// Reviews of horror films, where "scary" is praise and "funny" criticism, and `zorpy` is slang.
fn horror_reviews() -> Vec<Example> {
    let reviews = (0..30).flat_map(|number| {
        [
            Example::labelled(format!("Film {number} is scary and zorpy."), Label::Positive),
            Example::labelled(format!("Film {number} is merely funny."), Label::Negative),
        ]
    });
    reviews.collect()
}

fn train(recipe: Recipe, language: Language, packs: &Packs) -> Result<Trained> {
    let words = vec![("zorpy".into(), 0.8)];
    let options = TrainOptions { recipe, language: Some(language), words, ..Default::default() };
    finish(train_sentiment(horror_reviews(), &options, packs, &ProgressReporter::default()))
}

#[test]
fn each_classifier_learns_a_users_examples_from_scratch() {
    for recipe in [Recipe::MetaFeatures, Recipe::MetaFeaturesSvm, Recipe::MetaFeaturesC45] {
        let mut packs = shipped();
        let Trained { pack, report } = train(recipe, Language::ENGLISH, &packs).unwrap();
        assert_eq!((report.after.examples, report.after.accuracy), (60, 1.0), "{recipe:?}");
        packs.add(Pack::from_bytes(&pack.to_bytes()).unwrap());
        let explain = explainer(&packs, Language::ENGLISH);
        let labels = ["Film 77 is scary and zorpy.", "Film 77 is merely funny."]
            .map(|text| explain(text).verdict.label);
        assert_eq!(labels, [Label::Positive, Label::Negative], "{recipe:?}");
    }
}

#[test]
fn training_is_deterministic_and_reports_the_examples_own_words() {
    let [first, second] =
        [(); 2].map(|()| train(Recipe::MetaFeatures, Language::ENGLISH, &shipped()).unwrap());
    assert_eq!(first.pack.to_bytes(), second.pack.to_bytes());
    let strongest = first.report.strongest.iter();
    let words: Vec<_> = strongest.map(|word| (word.feature.as_str(), word.weight > 0.0)).collect();
    assert_eq!(
        words,
        [("and", true), ("scary", true), ("zorpy", true), ("funny", false), ("merely", false)]
    );
}

#[test]
fn a_language_that_no_pack_recognizes_is_refused() {
    let error = train(Recipe::MetaFeatures, "tr".parse().unwrap(), &shipped()).unwrap_err();
    assert_eq!(error.code, Code::MissingPack);
    assert!(error.message.contains("default recipe"), "{error}");
}
