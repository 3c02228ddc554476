//! The sources of the English sentiment pack.

use super::mix::{ALWAYS, Mix, Part, Source, graded, labelled, passages};
use crate::corpus::{Corpora, Record, TextSet};
use crate::network::course::Lesson;
use crate::{lexicons, masc};
use opinio::internal::learn::sigmoid;
use opinio::internal::sentiment::linear::head::Pair;
use opinio::internal::sentiment::vocabulary::StoredVocabulary;
use opinio::internal::train::Grade;
use opinio::internal::train::sentiment::Sample;
use opinio::{Label, Result};
use serde::Deserialize;

/// Each product domain of the Multi-Domain Sentiment sets, and its fold.
const PRODUCTS: [(&str, usize); 14] = [
    ("apparel", 1),
    ("baby", 0),
    ("books", ALWAYS),
    ("camera_photo", 2),
    ("dvd", ALWAYS),
    ("electronics", 2),
    ("health_personal_care", 0),
    ("kitchen_housewares", 1),
    ("magazines", 1),
    ("music", 2),
    ("software", 2),
    ("sports_outdoors", 0),
    ("toys_games", 0),
    ("video", ALWAYS),
];

/// The name of the source that a fine-tuned RoBERTa labelled.
pub const TEACHER: &str = "teacher";

/// The genres of MASC that state facts.
const FACTUAL_GENRES: [&str; 5] =
    ["newspaper", "technical", "govt-docs", "non-fiction", "court-transcript"];

#[derive(Deserialize)]
struct Split {
    #[serde(flatten)]
    record: Record,
    split: Option<String>,
    valence: Option<f32>,
}

/// Lets a rating be written as shops write it, "1.0 out of 5 stars". Alone, "stars" is praise.
pub fn with_rating_forms(stored: &StoredVocabulary) -> Result<StoredVocabulary> {
    let mut words = stored.entries()?;
    for spellings in words.iter_mut().map(|word| &mut word.spellings) {
        let form = match spellings[0].split_once(" out of ") {
            Some((_, "5" | "five" | "10" | "ten")) => format!("{} stars", spellings[0]),
            _ if matches!(spellings[0].as_bytes(), [b'0'..=b'9']) => format!("{}.0", spellings[0]),
            _ => continue,
        };
        spellings.push(form);
    }
    let StoredVocabulary { alphabet, endings, contractions, .. } = stored.clone();
    Ok(StoredVocabulary::new(&words, alphabet, endings, contractions))
}

/// Adds every English source.
pub fn add_sources(mix: &mut Mix, corpora: &Corpora) -> Result<()> {
    add_reviews(mix, corpora)?;
    add_sentences(mix, corpora)?;
    add_facts(mix, corpora)
}

/// The sentences that the teacher labelled, less the test cases.
pub fn taught(corpora: &Corpora) -> Result<Vec<Lesson>> {
    /// The teacher is surer than it should be.
    const TEMPERATURE: f32 = 1.3;
    #[derive(Deserialize)]
    struct Taught {
        text: String,
        polarity: f32,
        neutrality: f32,
    }
    let lesson = |Taught { text, polarity, neutrality }| {
        let [polarity, neutrality] = [polarity, neutrality].map(|odds| sigmoid(odds / TEMPERATURE));
        let (chances, weight) =
            (Pair { polarity, neutrality }, Pair { polarity: 1.0, neutrality: 0.7 });
        Lesson { text, chances, weight, rate: 1.0, source: TEACHER.into(), linear: None }
    };
    let (mut cases, mut lessons) = (TextSet::default(), Vec::new());
    crate::cases::all().for_each(|case| _ = cases.insert(&case.text));
    for path in corpora.list("en/teacher/")? {
        let fresh =
            corpora.records::<Taught>(&path)?.into_iter().filter(|own| !cases.contains(&own.text));
        lessons.extend(fresh.map(lesson));
    }
    Ok(lessons)
}

/// Adds every fourth of the teacher's sentences, lightly: more would cost the linear model its
/// accuracy on whole reviews. The network takes them all.
pub fn add_taught(mix: &mut Mix, corpora: &Corpora) -> Result<()> {
    let start = mix.samples.len();
    for lesson in taught(corpora)?.into_iter().step_by(4) {
        let grade = Grade { label: lesson.label(), stars: None };
        let sample = Sample::new(lesson.text, grade);
        let weight = Pair { polarity: 0.05, neutrality: 0.05 };
        mix.samples.push(Sample { positivity: lesson.chances.polarity, weight, ..sample });
    }
    let range = start..mix.samples.len();
    mix.sources.push(Source { name: TEACHER.into(), range, rate: 0.0, reviews: false });
    Ok(())
}

/// The records of the files under some prefixes, without test splits.
fn read(corpora: &Corpora, prefixes: &[&str]) -> Result<Vec<Split>> {
    let mut records: Vec<Split> = Vec::new();
    for prefix in prefixes {
        for path in corpora
            .list(&format!("en/{prefix}"))?
            .iter()
            .filter(|path| path.ends_with(".jsonl.xz") && !path.contains("test"))
        {
            records.extend(corpora.records(path)?);
        }
    }
    records.retain(|record| record.split.as_deref() != Some("test"));
    Ok(records)
}

fn texts(records: Vec<Split>) -> impl Iterator<Item = (String, Grade)> {
    records.into_iter().filter_map(|split| graded(split.record))
}

fn add_reviews(mix: &mut Mix, corpora: &Corpora) -> Result<()> {
    let mut titles = Vec::new();
    let mut add = |name: &str, prefixes: &[&str], part: Part| -> Result<()> {
        let records = read(corpora, prefixes)?;
        titles.extend(records.iter().filter(|split| !split.record.title.is_empty()).filter_map(
            |Split { record, .. }| {
                graded(Record {
                    text: record.title.clone(),
                    title: String::new(),
                    ..record.clone()
                })
            },
        ));
        mix.add(name, part, texts(records));
        Ok(())
    };
    for (domain, fold) in PRODUCTS {
        let copies = ["mds_raw", "mds_hatn", "mds_mtl"].map(|set| format!("{set}/{domain}"));
        add(
            domain,
            &copies.each_ref().map(String::as_str),
            Part::reviews(fold, if fold == ALWAYS { 1.0 } else { 1.5 }),
        )?;
    }
    add(
        "films",
        &["imdb/", "imdb_counterfactual/", "movie_review_v2/"],
        Part::reviews(ALWAYS, 0.6),
    )?;
    add("hotels", &["tripadvisor/"], Part::reviews(0, 0.8))?;
    add("apps", &["apps/"], Part::reviews(ALWAYS, 0.3))?;
    add("clothing", &["clothing/"], Part::reviews(1, 0.6))?;
    add("fast food", &["fast_food/"], Part::reviews(1, 0.7))?;
    add("restaurants", &["cebab/"], Part::reviews(1, 1.0))?;
    add("e-books", &["amazon/kindle"], Part::reviews(ALWAYS, 0.8))?;
    add("instruments", &["amazon/musical"], Part::reviews(2, 0.5))?;
    add(
        "sundries",
        &["amazon/beauty", "amazon/fashion", "amazon/gift", "amazon/magazines"],
        Part::reviews(1, 0.5),
    )?;
    // Many titles and fields only name a thing, so they teach polarity alone.
    titles.retain(|(_, grade)| grade.label != Label::Neutral);
    mix.add("titles", Part::sentences(ALWAYS, 0.5), titles);
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality *= 0.1);
    mix.add("pros and cons", Part::reviews(ALWAYS, 0.2), texts(read(corpora, &["pros_cons/"])?));
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality *= 0.3);
    Ok(())
}

fn add_sentences(mix: &mut Mix, corpora: &Corpora) -> Result<()> {
    mix.add("sst dev", Part::sentences(2, 1.0), texts(read(corpora, &["sst/dev"])?));
    mix.add("sst", Part::sentences(ALWAYS, 1.5), texts(read(corpora, &["sst/train"])?));
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality *= 0.3);
    let phrases =
        corpora.text("en/sst/train.trees.txt.xz")?.lines().flat_map(phrases).collect::<Vec<_>>();
    mix.add("sst phrases", Part::sentences(ALWAYS, 0.2), phrases);
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality *= 0.3);
    for (name, prefix, weight) in [
        ("dynasent", "dynasent/", 2.0),
        ("tweets", "tweeteval/val", 2.0),
        ("aspect sentences", "semeval_absa/", 1.0),
    ] {
        mix.add(name, Part::sentences(ALWAYS, weight), texts(read(corpora, &[prefix])?));
        mix.deal(1);
        mix.show(1.5);
    }
    for (name, weight) in [("amazon", 1.0), ("tweets", 1.0), ("nyt", 0.5)] {
        // The mean of twenty raters is only a clear opinion well away from zero.
        let clear = read(corpora, &[&format!("vader_ground_truth/{name}")])?
            .into_iter()
            .filter_map(|split| match split.valence? {
                0.7.. => Some(labelled(split.record.text, Label::Positive)),
                ..-0.6 => Some(labelled(split.record.text, Label::Negative)),
                -0.25..0.25 => Some(labelled(split.record.text, Label::Neutral)),
                _ => None,
            });
        mix.add(&format!("vader {name}"), Part::sentences(2, weight), clear);
    }
    Ok(())
}

/// Every phrase of a Stanford Sentiment Treebank tree, such as `(3 (2 a) (3 gem))`, with its grade.
fn phrases(tree: &str) -> Vec<(String, Grade)> {
    let (mut open, mut words, mut phrases) = (Vec::new(), Vec::new(), Vec::new());
    for piece in tree.split(' ') {
        if let Some(class) = piece.strip_prefix('(') {
            open.push((class.parse::<f32>().unwrap_or(2.0) + 1.0, words.len()));
            continue;
        }
        let word = piece.trim_end_matches(')');
        words.push(match word {
            "-LRB-" | "-RRB-" => ",",
            word => word,
        });
        for (stars, start) in (word.len()..piece.len()).filter_map(|_| open.pop()) {
            phrases.extend(graded(Record {
                text: words[start..].join(" "),
                rating: Some(stars),
                scale: Some(5.0),
                ..Record::default()
            }));
        }
    }
    phrases
}

fn add_facts(mix: &mut Mix, corpora: &Corpora) -> Result<()> {
    let plots = crate::sources::plots(corpora)?;
    mix.add_facts("plots", 1.0, passages(&plots, &[1, 2, 3, 1, 4, 2, 1, 3, 2, 8, 1, 20]));
    let nouns = lexicons::member(corpora, "en/lexicons/wordnet-3.0.tar.xz", "data.noun")?;
    let glosses = nouns.lines().step_by(10).filter_map(|synset| synset.split_once(" | "));
    let definitions: Vec<String> = glosses
        .filter_map(|(_, gloss)| Some(format!("{}.", gloss.split(';').next()?.trim())))
        .collect();
    mix.add_facts("definitions", 0.3, passages(&definitions, &[1, 1, 2, 3]));
    let goods = read(corpora, &["amazon_products/"])?.into_iter().map(|split| split.record.text);
    mix.add_facts("product descriptions", 0.5, goods);
    mix.add_facts(
        "papers",
        3.0,
        read(corpora, &["kw_semeval2017/"])?.into_iter().map(|split| split.record.text),
    );

    let sentences = masc::sentences(corpora, &FACTUAL_GENRES)?;
    mix.add_facts("news and reports", 0.8, passages(&sentences, &[1, 2, 1, 3, 1, 2, 8, 1, 2, 30]));
    Ok(())
}
