//! The second paper's formulas, on inputs small enough to work by hand.

use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::syntax::Syntax;
use opinio::internal::train::extraction::{
    Collections, Domain, ExtractionProfile, Frequencies, PaperFeature, Ratings, Review, Share,
    log_weirdness, score, tfidf,
};
use opinio::internal::train::{Example, OpinionWord, merge_lexicons};
use opinio::{Code, Label};

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
}

#[test]
fn ratings_and_labels_go_onto_the_ten_point_scale() {
    let rated = |rating, scale| Example { rating, scale, ..Example::default() };
    for (rating, scale, expected) in
        [(1.0, 5.0, 1.0), (3.0, 5.0, 5.5), (5.0, 5.0, 10.0), (7.0, 10.0, 7.0)]
    {
        assert_near(score(&rated(Some(rating), Some(scale))).unwrap(), expected);
    }
    for (label, middle) in [(Label::Negative, 2.5), (Label::Neutral, 5.5), (Label::Positive, 8.5)] {
        assert_near(score(&Example::labelled("", label)).unwrap(), middle);
    }
}

#[test]
fn weirdness_is_the_ratio_of_two_probabilities() {
    let special = Share { count: 6, total: 100 };
    assert_near(log_weirdness(special, Share { count: 20, total: 1000 }).exp(), 3.0);
    assert_near(log_weirdness(special, Share { count: 0, total: 100 }).exp(), 12.0);
}

#[test]
fn tfidf_is_inquerys_belief() {
    // tf = 6 / 8, and idf = log(9.95) / log(100).
    assert_near(tfidf(6, Share { count: 10, total: 99 }), 0.4 + 0.6 * 0.75 * 0.498_912);
    assert_near(tfidf(0, Share { count: 10, total: 99 }), 0.4);
}

#[test]
fn deviation_variance_and_likelihood_follow_section_3_4() {
    let (mut word, mut all) = (Ratings::default(), Ratings::default());
    word.add(10.0, 3);
    word.add(2.0, 1);
    all.add(10.0, 50);
    all.add(2.0, 50);
    assert_near(word.expected(), 8.0);
    assert_near(word.deviation(&all), 2.0);
    assert_near(word.variance(), 76.0 - 64.0);
    // Chance gives 2 occurrences to each of the two categories.
    let likelihoods = word.likelihoods(&all);
    assert_near(likelihoods[9].exp(), 4.0 / 3.0);
    assert_near(likelihoods[1].exp(), 2.0 / 3.0);
    assert_near(likelihoods[4], 0.0);
}

#[test]
fn a_domain_counts_its_four_collections() {
    let profile = ExtractionProfile {
        news: Frequencies::new(99, [("fine", 33)]),
        ..ExtractionProfile::default()
    };
    let syntax = Syntax::default();
    let mut reader = profile.reader(&syntax);
    let reviews = [
        ("One two three four five six seven fine!", 10.0),
        ("One two three four five six seven fine...", 10.0),
        ("Two three four five six seven fine. One two three four five six seven fine.", 10.0),
        ("Fine fine fine fine fine fine fine fine.", 10.0),
        ("Rare rare rare rare so-so.", 1.0),
        ("So-so so-so so-so.", 1.0),
    ]
    .map(|(text, score)| Review { text: reader.read(text).unwrap(), score });
    let collections = Collections {
        reviews: &reviews.each_ref(),
        descriptions: &["A fine plot", "A long plot", "A cast"]
            .map(|text| reader.read(text).unwrap()),
        news: &[reader.read("A parking fine").unwrap()],
        nouns: &[reader.read("fine").unwrap()],
    };
    let domain = finish(Domain::new(collections, &reader, &profile, &ProgressReporter::default()));

    // "one" occurs three times, and "rare" in a single review.
    let words: Vec<&str> = domain.candidates.iter().map(|one| one.word.as_str()).collect();
    assert_eq!(words, ["fine", "five", "four", "seven", "six", "so-so", "three", "two"]);
    let feature = |feature: PaperFeature| domain.candidates[0].features[feature as usize];
    assert_near(feature(PaperFeature::Frequency).exp_m1(), 12.0);
    // Only the plain sentence of eight words is left out of the small collection.
    assert_near(feature(PaperFeature::SmallFrequency).exp_m1(), 11.0);
    assert_near(feature(PaperFeature::DocumentFrequency).exp_m1(), 4.0);
    assert_near(feature(PaperFeature::WeirdnessNews).exp(), (4.0 / 6.0) / (34.0 / 100.0));
    assert_near(feature(PaperFeature::WeirdnessDescriptions).exp(), (4.0 / 6.0) / (1.0 / 3.0));
    assert_near(feature(PaperFeature::WeirdnessFrequency).exp(), (12.0 / 47.0) / (1.0 / 8.0));
    assert_near(feature(PaperFeature::WeirdnessSmallFrequency).exp(), (11.0 / 39.0) / (1.0 / 8.0));
    assert_near(feature(PaperFeature::Deviation), 10.0 - (39.0 * 10.0 + 8.0) / 47.0);
    assert_near(feature(PaperFeature::Variance), 0.0);
}

fn lexicon(words: &[(&str, f32, f32)]) -> Vec<OpinionWord> {
    let word = |&(word, probability, polarity): &(&str, f32, f32)| OpinionWord {
        word: word.into(),
        probability,
        polarity,
    };
    words.iter().map(word).collect()
}

#[test]
fn merging_weighs_words_by_the_formula_of_section_5() {
    let films = lexicon(&[("gripping", 0.9, 1.0), ("cheap", 0.6, -1.0)]);
    // Out of order, with a repeat in another letter case.
    let phones =
        lexicon(&[("slow", 0.4, -0.5), ("Cheap", 0.1, 0.0), ("cheap", 0.8, 0.4), ("ok", 0.2, 0.1)]);
    let merged = merge_lexicons(&[films, phones]).unwrap();
    let expected = [
        ("cheap", 0.8 * (0.5 + 1.0) / 2.0, (-0.6 + 0.32) / 1.4),
        ("gripping", 0.9 / 2.0, 1.0),
        ("slow", 0.4 * 0.75 / 2.0, -0.5),
        ("ok", 0.2 * 0.5 / 2.0, 0.1),
    ];
    assert_eq!(merged.len(), expected.len());
    for (found, (word, weight, polarity)) in merged.iter().zip(expected) {
        assert_eq!(found.word, word);
        assert_near(found.probability, weight);
        assert_near(found.polarity, polarity);
    }
    assert_eq!(merge_lexicons(&[]).unwrap(), []);
}

#[test]
fn merging_names_the_word_whose_number_is_out_of_range() {
    for bad in [("a", 1.5, 0.0), ("a", f32::NAN, 0.0), ("a", 0.5, -2.0), (" ", 0.5, 0.0)] {
        let error = merge_lexicons(&[Vec::new(), lexicon(&[("b", 0.9, 0.0), bad])]).unwrap_err();
        assert_eq!(error.code, Code::InvalidArgument);
        assert!(error.message.starts_with("lexicons[1][1]: the "), "{error}");
    }
}
