//! Extraction with the shipped packs.

use opinio::internal::job::{Job, ProgressReporter, finish};
use opinio::internal::lexicon::Lexicon;
use opinio::internal::lexicon::{read_extracted, write_extracted};
use opinio::internal::train::extraction::ExtractorSection;
use opinio::internal::train::{Example, ExtractOptions, OpinionWord, extract_lexicon};
use opinio::{Classifier, Code, Label, Pack};

use crate::rated::*;

fn polarity(lexicon: &[OpinionWord], word: &str) -> Option<f32> {
    lexicon.iter().find(|found| found.word == word).map(|found| found.polarity)
}

#[test]
fn rated_reviews_alone_give_opinion_words_with_their_signs() {
    for (language, praise, blame, plain) in [
        (EN, "excellent", "awful", ["the", "room", "not", "very", "bought"]),
        (RU, "отличный", "ужасный", ["и", "номер", "не", "очень", "купить"]),
    ] {
        let lexicon = extract(reviews(language), &ExtractOptions::default()).unwrap();
        assert!(polarity(&lexicon, praise).unwrap() > 0.2, "{lexicon:?}");
        assert!(polarity(&lexicon, blame).unwrap() < -0.2, "{lexicon:?}");
        assert_eq!(plain.map(|word| polarity(&lexicon, word)), [None; 5]);
        assert!(lexicon.is_sorted_by(|a, b| a.probability >= b.probability));
        assert!(lexicon.iter().all(|word| word.check().is_ok()));
    }
}

#[test]
fn an_invented_word_is_found_and_then_serves_the_classifier() {
    let mut reviews = reviews(EN);
    reviews.iter_mut().for_each(|review| review.text = review.text.replace("awful", "grumpsy"));
    let lexicon = extract(reviews, &ExtractOptions::default()).unwrap();
    let read = Lexicon::from_tsv(str::from_utf8(&write_extracted(&lexicon)).unwrap()).unwrap();
    assert_eq!(read.len(), lexicon.len());
    let words: Vec<_> = read.strengths().collect();
    let classifier = Classifier::new(&packs()).unwrap().with_words(&words).unwrap();
    assert_eq!(classifier.classify("It is grumpsy.", Some(EN)).unwrap().label, Label::Negative);
}

#[test]
fn reviews_without_ratings_get_the_models_verdicts() {
    let unrated = |review: Example| Example {
        text: review.text.replace("awful", "grumpsy"),
        ..Example::default()
    };
    let lexicon =
        extract(reviews(EN).into_iter().map(unrated).collect(), &Default::default()).unwrap();
    assert!(polarity(&lexicon, "excellent").unwrap() > 0.2, "{lexicon:?}");
    assert!(polarity(&lexicon, "grumpsy").unwrap() < 0.0, "{lexicon:?}");
}

#[test]
fn a_small_file_turns_no_plain_opinion_word_and_its_lexicon_costs_no_accuracy() {
    let files: [&[u8]; 2] = [
        include_bytes!("../../www/samples/products.csv"),
        include_bytes!("../../www/samples/films.csv"),
    ];
    let options = opinio::ReadOptions::default();
    for file in files {
        let table = opinio::Table::read(file, &options).unwrap();
        let reviews: Vec<Example> =
            table.examples(&options).unwrap().rows.into_iter().flatten().collect();
        let lexicon = extract(reviews.clone(), &ExtractOptions::default()).unwrap();
        let side = |word| polarity(&lexicon, word).unwrap_or(0.0);
        assert!(
            ["wonderful", "great", "excellent", "perfect"].iter().all(|word| side(word) >= 0.0)
        );
        assert!(["useless", "bad", "terrible", "poor"].iter().all(|word| side(word) <= 0.0));
        assert!(side("wonderful") > 0.0 && side("poor") < 0.0, "{lexicon:?}");
        let words: Vec<_> = lexicon.iter().map(|word| (&word.word, word.polarity)).collect();
        let right = |words: &[(&String, f32)]| {
            let classifier = Classifier::new(&packs()).unwrap().with_words(words).unwrap();
            let is_right = |one: &&Example| {
                Some(classifier.classify(&one.text, None).unwrap().label) == one.label
            };
            reviews.iter().filter(is_right).count()
        };
        assert!(right(&words) >= right(&[]));
    }
}

#[test]
fn clear_ratings_turn_what_the_model_knows() {
    let mut reviews = reviews(EN);
    reviews.iter_mut().for_each(|review| review.rating = review.rating.map(|stars| 6.0 - stars));
    let lexicon = extract(reviews, &ExtractOptions::default()).unwrap();
    assert!(polarity(&lexicon, "excellent").unwrap() < 0.0);
    assert!(polarity(&lexicon, "awful").unwrap() > 0.0);
}

#[test]
fn a_word_that_descriptions_or_news_use_becomes_less_likely() {
    let probability = |options: ExtractOptions| {
        let options = ExtractOptions { limit: Some(usize::MAX), ..options };
        let lexicon = extract(reviews(EN), &options).unwrap();
        lexicon.into_iter().find(|found| found.word == "excellent").unwrap().probability
    };
    let texts = |word: &str| vec![format!("It has an {word} cover of steel."); 5000];
    let described = |word| ExtractOptions { descriptions: texts(word), ..Default::default() };
    let reported = |word| ExtractOptions { news: texts(word), ..Default::default() };
    assert!(probability(described("excellent")) < probability(described("outer")));
    assert!(probability(reported("excellent")) < probability(reported("outer")));
}

#[test]
fn a_job_reports_rising_progress_and_gives_the_same_words() {
    let (packs, options) = (packs(), ExtractOptions { limit: Some(20), ..Default::default() });
    let mut fractions = Vec::new();
    let job =
        Job::new(async |reporter| extract_lexicon(reviews(RU), &options, &packs, &reporter).await);
    let lexicon = job.run(|progress| fractions.push(progress.fraction)).unwrap();
    assert!(fractions.len() > 10 && fractions.is_sorted() && fractions[fractions.len() - 1] <= 1.0);
    assert_eq!(lexicon.len(), 20);
    assert_eq!(lexicon, extract(reviews(RU), &options).unwrap());
}

#[test]
fn unusable_reviews_get_an_error_that_says_what_is_needed() {
    let changed = |change: fn(usize, &mut Example)| {
        let mut reviews = reviews(EN);
        reviews.iter_mut().enumerate().for_each(|(index, review)| change(index, review));
        reviews
    };
    let english = ExtractOptions { language: Some(EN), ..Default::default() };
    for (reviews, expected) in [
        (Vec::new(), "at least 50 reviews with text, and there are 0"),
        (changed(|index, one| one.text.truncate(usize::from(index < 9) << 20)), "there are 9"),
        (changed(|_, one| one.rating = Some(4.0)), "both good and bad reviews"),
        (
            changed(|index, one| one.rating = Some(if index == 7 { 9.0 } else { 1.0 })),
            "reviews[7]: the rating 9 is outside its scale",
        ),
        (changed(|_, one| one.scale = None), "reviews[0]: a rating needs its scale"),
        (changed(|index, one| one.text = format!("word{index}")), "needs more reviews"),
        (changed(|_, one| one.text = "!".into()), "needs more reviews"),
        (reviews(RU), "not written in the language \"en\""),
    ] {
        let error = extract(reviews, &english).unwrap_err();
        assert_eq!(error.code, Code::BadTrainingData);
        assert!(error.message.contains(expected), "{error}");
    }
    let german = ExtractOptions { language: "de".parse().ok(), ..Default::default() };
    assert_eq!(extract(reviews(EN), &german).unwrap_err().code, Code::MissingPack);
}

#[test]
fn a_model_that_does_not_fit_the_features_is_refused() {
    let mut packs = packs();
    let mut json = serde_json::to_value(packs.require::<ExtractorSection>(EN).unwrap()).unwrap();
    json["extractor"]["first"]["weights"] = serde_json::json!([1.0]);
    packs.add(Pack::new(EN).with(&serde_json::from_value::<ExtractorSection>(json).unwrap()));
    let options = ExtractOptions::default();
    let result =
        finish(extract_lexicon(reviews(EN), &options, &packs, &ProgressReporter::default()));
    assert_eq!(result.unwrap_err().code, Code::BadPack);
}

#[test]
fn a_lexicon_that_a_spreadsheet_saved_reads_the_same() {
    let expected = [OpinionWord { word: "тупой".into(), probability: 0.9, polarity: -0.25 }];
    assert_eq!(read_extracted(&write_extracted(&expected)).unwrap(), expected);
    let saved = "\u{feff}My words;;\r\nPolarity;Word;Probability\r\n-0,25;тупой;0,9\r\n;;\r\n";
    assert_eq!(read_extracted(saved.as_bytes()).unwrap(), expected);
    for (file, fault) in [
        ("word\tpolarity\ngood\t1\n", "no column is named probability"),
        ("word\tprobability\tpolarity\ngood\t1\t1\nbad\t90\t-1\n", "line 3: the probability must"),
        ("word\tprobability\tpolarity\ngood\t1\thigh\n", "line 2: the polarity is not a number"),
    ] {
        let error = read_extracted(file.as_bytes()).unwrap_err();
        assert!(error.code == Code::BadLexicon && error.message.starts_with(fault), "{error}");
    }
}
