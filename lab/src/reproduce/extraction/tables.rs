//! Tables 1, 2 and 4: the learners, the single features, and the move to other domains.

use super::{FOLDS, lists, row};
use crate::Lab;
use crate::extraction::{
    GoldLexicon, RUSSIAN_DOMAINS, SETTINGS, Study, cross_validate, cross_validate_paper, ranked,
};
use crate::learn::ensemble::EnsembleSettings;
use crate::learn::forest::ForestSettings;
use crate::learn::logit_boost::BoostSettings;
use crate::learn::tree::Growth;
use crate::reproduce::output::print_table;
use opinio::internal::train::extraction::{Domain, ExtractorSection, PAPER_FEATURES, PaperFeature};
use opinio::{Language, Result};

/// Weka 3.6's defaults: hardly any ridge, ten stumps, and ten full trees that choose each split
/// among 1 + log2 of the features.
const WEKA: EnsembleSettings = EnsembleSettings {
    ridge: 1e-8,
    boost: BoostSettings {
        rounds: 10,
        shrinkage: 1.0,
        example_share: 1.0,
        growth: Growth { depth: 1, least_leaf: 1, input_share: 1.0 },
    },
    forest: ForestSettings {
        trees: 10,
        most_examples: usize::MAX,
        growth: Growth {
            depth: usize::MAX,
            least_leaf: 1,
            input_share: (PAPER_FEATURES.ilog2() + 1) as f32 / PAPER_FEATURES as f32,
        },
    },
};

/// The rows of Table 2, with the paper's figures.
const SINGLE_FEATURES: [(&str, PaperFeature, f64); 14] = [
    ("TFIDF, small - news", PaperFeature::TfidfSmallNews, 38.5),
    ("TFIDF, small - descriptions", PaperFeature::TfidfSmallDescriptions, 36.4),
    ("TFIDF, reviews - news", PaperFeature::TfidfNews, 30.5),
    ("TFIDF, reviews - descriptions", PaperFeature::TfidfDescriptions, 39.8),
    ("Weirdness, reviews - news, by texts", PaperFeature::WeirdnessNews, 31.7),
    ("Weirdness, reviews - descriptions, by texts", PaperFeature::WeirdnessDescriptions, 48.1),
    ("Weirdness, small - descriptions", PaperFeature::WeirdnessSmallFrequency, 49.1),
    ("Weirdness, reviews - descriptions", PaperFeature::WeirdnessFrequency, 46.6),
    ("Dev", PaperFeature::Deviation, 35.5),
    ("Var, lowest first", PaperFeature::Variance, 21.5),
    ("Lhc, the largest", PaperFeature::Likelihood, 33.0),
    ("Frequency, reviews", PaperFeature::Frequency, 26.9),
    ("Frequency, small", PaperFeature::SmallFrequency, 31.9),
    ("Document frequency", PaperFeature::DocumentFrequency, 27.8),
];

/// Runs the experiment in Russian, and then in English against Hu and Liu's list.
pub fn extraction(lab: &Lab) -> Result<()> {
    let english = ["imdb/train", "amazon/kindle_books", "tripadvisor/hotels", "yelp/businesses"];
    let packs = lab.packs()?;
    for (language, names) in
        [(Language::RUSSIAN, &RUSSIAN_DOMAINS[..]), (Language::ENGLISH, &english)]
    {
        let (ExtractorSection { profile, .. }, syntax) =
            (packs.require(language)?, packs.require(language)?);
        let mut study = Study::new(lab, language, &syntax, &profile)?;
        let labels = GoldLexicon::public(&lab.corpora(), language)?;
        let (mut domains, mut undescribed, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        for name in names {
            let source = study.read(name)?;
            let domain = study.domain(&source);
            let listed = domain.candidates.iter().filter(|one| labels.holds(&one.word)).count();
            let sizes =
                [source.reviews.len(), source.descriptions.len(), domain.candidates.len(), listed];
            rows.push(row(
                &format!("{name} ({})", domain.nouns.join(", ")),
                0,
                sizes.map(|n| n as f64),
            ));
            domains.push(domain);
            undescribed.push(study.sample(&source, usize::MAX, false));
        }
        let header = "Domain (its nouns) | Reviews | Descriptions | Candidates | On the list";
        print_table(&format!("{language}: the collections"), header, rows);
        print_tables(language, names, [&domains, &undescribed], &labels);
    }
    Ok(())
}

fn print_tables(
    language: Language,
    names: &[&str],
    [domains, undescribed]: [&[Domain]; 2],
    labels: &GoldLexicon,
) {
    let films = &domains[0];
    let precision = |scores: Vec<f32>| labels.precision(&ranked(films, scores), 1000);
    eprintln!("cross-validating");
    let methods = [
        ("Paper's features, Weka's defaults", cross_validate_paper(domains, labels, FOLDS, WEKA)),
        ("Paper's features, our settings", cross_validate_paper(domains, labels, FOLDS, SETTINGS)),
        ("All features, our settings", cross_validate(domains, labels, FOLDS)),
        ("The same without descriptions", cross_validate(undescribed, labels, FOLDS)),
    ];

    let print = |title: &str, header: &str, rows: &[String]| {
        print_table(&format!("{language}: {title}"), header, rows.to_vec());
    };

    let rows = methods.each_ref().map(|(name, held_out)| {
        let of = |learner: usize| precision(held_out[0].iter().map(|all| all[learner]).collect());
        row(name, 1, (0..4).map(of))
    });
    let header = "Method | Logistic regression | LogitBoost | Random forest | Mean";
    print("Table 1, Precision@1000 on films", header, &rows);

    let rows = SINGLE_FEATURES.map(|(name, feature, published)| {
        let sign = if feature == PaperFeature::Variance { -1.0 } else { 1.0 };
        let scores = films.candidates.iter().map(|one| sign * one.features[feature as usize]);
        row(name, 1, [precision(scores.collect()), published])
    });
    print("Table 2, Precision@1000 of single features", "Feature | Here | Paper", &rows);

    let rows = methods.each_ref().map(|(name, held_out)| {
        let lists = lists(&domains[1..], &held_out[1..]);
        row(name, 1, lists.iter().map(|list| labels.precision(list, 1000)))
    });
    let header = format!("Method | {}", names[1..].join(" | "));
    print("Table 4, Precision@1000 of the film model elsewhere", &header, &rows);
}
