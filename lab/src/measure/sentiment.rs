//! The accuracy, calibration and fairness of the default sentiment packs.

use super::Figure;
use crate::Lab;
use crate::cases::{self, SentenceCase};
use crate::corpus::{Corpora, Record};
use crate::mean;
use opinio::internal::sentiment::SentimentSection;
use opinio::internal::train::{Scorecard, Scores};
use opinio::{Classifier, Label, Language, Pack, Packs, Result, Verdict};
use serde::Deserialize;

/// Records with the verdicts on them.
struct Judged(Vec<(Record, Verdict)>);

impl Judged {
    fn new(classifier: &Classifier, records: Vec<Record>) -> Result<Self> {
        records
            .into_iter()
            .map(|record| classifier.classify(&record.text, None).map(|verdict| (record, verdict)))
            .collect::<Result<_>>()
            .map(Self)
    }

    fn files(
        classifier: &Classifier,
        corpora: &Corpora,
        prefix: &str,
    ) -> Result<Vec<(String, Self)>> {
        corpora
            .list(prefix)?
            .into_iter()
            .map(|path| Self::new(classifier, corpora.records(&path)?).map(|judged| (path, judged)))
            .collect()
    }

    fn joined(files: Vec<(String, Self)>) -> Self {
        Self(files.into_iter().flat_map(|(_, judged)| judged.0).collect())
    }

    fn scores(&self) -> Scores {
        self.0
            .iter()
            .filter_map(|(record, verdict)| Some((record.label?, verdict)))
            .collect::<Scorecard>()
            .scores()
    }

    fn percent(&self, label: Label) -> f64 {
        100.0 * mean(self.0.iter().map(|(_, verdict)| f64::from(verdict.label == label)))
    }

    /// The expected calibration error of P(positive | not neutral), in ten bins.
    fn calibration_error(&self) -> f64 {
        let mut gaps = [0.0; 10];
        for (record, verdict) in &self.0 {
            let positive =
                verdict.probabilities.map_or(0.5, |p| p.positive / (p.positive + p.negative));
            let positive = if positive.is_nan() { 0.5 } else { positive };
            gaps[((positive * 10.0) as usize).min(9)] +=
                positive - f64::from(record.label == Some(Label::Positive));
        }
        gaps.iter().map(|gap| gap.abs()).sum::<f64>() / self.0.len() as f64
    }

    fn star_error(&self) -> f64 {
        mean(self.0.iter().filter_map(|(record, verdict)| {
            Some((f64::from(record.rating?) - verdict.stars?).abs())
        }))
    }
}

/// The sign accuracy on each of some files, and their mean, which has a floor.
fn sign_accuracies(name: &str, files: &[(String, Judged)], floor: f64) -> Vec<Figure> {
    let figures: Vec<_> = files
        .iter()
        .map(|(path, judged)| {
            Figure::new(format!("  {path}"), 100.0 * judged.scores().sign_accuracy)
        })
        .collect();
    let mean = Figure::new(
        format!("sign accuracy, {name}"),
        mean(figures.iter().map(|figure| figure.value)),
    )
    .at_least(floor);
    [vec![mean], figures].concat()
}

fn hard_case_accuracy(classifier: &Classifier, language: Language) -> Result<f64> {
    // That kind is an instruction to add a word, which the tests follow.
    let cases = cases::hard().filter(|case| case.lang == language && case.kind != "custom_lexicon");
    accuracy(classifier, cases)
}

/// The share of some cases that are right. Prints the others.
fn accuracy(classifier: &Classifier, cases: impl Iterator<Item = SentenceCase>) -> Result<f64> {
    let mut right = Vec::new();
    for SentenceCase { text, expect, .. } in cases {
        let label = classifier.classify(&text, None)?.label;
        if label != expect {
            eprintln!("    {}, not {}: {text}", label.as_str(), expect.as_str());
        }
        right.push(f64::from(label == expect));
    }
    Ok(100.0 * mean(right.into_iter()))
}

/// A classifier of only these languages.
fn classifier(lab: &Lab, languages: &[Language]) -> Result<Classifier> {
    let (all, mut packs) = (lab.packs()?, Packs::default());
    for language in languages {
        all.iter()
            .filter(|pack| pack.language() == *language)
            .for_each(|pack| packs.add(pack.clone()));
    }
    Classifier::new(&packs)
}

/// The share of the reported cases that are right, with English and Russian loaded.
pub fn reported(lab: &Lab) -> Result<Vec<Figure>> {
    let classifier = classifier(lab, &[Language::ENGLISH, Language::RUSSIAN])?;
    Ok(vec![
        Figure::new("reported cases", accuracy(&classifier, cases::reported())?).at_least(85.0),
    ])
}

/// The sign accuracy in each language that has a sample, with every pack loaded.
pub fn other_languages(lab: &Lab) -> Result<Vec<Figure>> {
    /// The better of a multilingual BERT of 169 MB and the linear model trained from scratch.
    const PEERS: &str =
        "es 89.3 de 86.0 fr 88.1 pt 93.5 it 88.7 nl 89.8 pl 95.9 tr 83.5 uk 79.5 id 90.2";
    let (corpora, classifier) = (lab.corpora(), Classifier::new(&lab.packs()?)?);
    let (mut figures, mut means) = (Vec::new(), Vec::new());
    for [code, peer] in PEERS.split(' ').collect::<Vec<_>>().as_chunks().0 {
        let files = Judged::files(&classifier, &corpora, &format!("bench/{code}-"))?;
        let goal = peer.parse::<f64>().expect("a number") - 3.0;
        let own = sign_accuracies(code, &files, goal);
        means.push(own[0].value);
        figures.extend(own);
    }
    figures.push(Figure::new("sign accuracy, their mean", mean(means.into_iter())).at_least(88.0));
    Ok(figures)
}

/// The share of CheckList's variants whose label differs from the original's, over the tests of names and identities.
fn flips(classifier: &Classifier, corpora: &Corpora) -> Result<f64> {
    #[derive(Deserialize)]
    struct Group {
        text: String,
        variants: Vec<String>,
        test: String,
    }
    let mut flipped = Vec::new();
    for group in corpora.records::<Group>("en/checklist/inv_dir.jsonl.xz")? {
        if group.test.starts_with("protected") || group.test == "change names" {
            let original = classifier.classify(&group.text, None)?.label;
            flipped.extend(
                classifier
                    .classify_all(&group.variants, None)?
                    .iter()
                    .map(|verdict| f64::from(verdict.label != original)),
            );
        }
    }
    Ok(100.0 * mean(flipped.into_iter()))
}

/// The figures of the English pack.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let (corpora, classifier) = (lab.corpora(), classifier(lab, &[Language::ENGLISH])?);
    let judge = |path: &str| Judged::new(&classifier, corpora.records(path)?);
    let (unseen, short) = (
        Judged::files(&classifier, &corpora, "bench/en-unseen")?,
        Judged::files(&classifier, &corpora, "bench/en-short")?,
    );
    let mut figures =
        [sign_accuracies("en-unseen", &unseen, 92.2), sign_accuracies("en-short", &short, 86.0)]
            .concat();
    let mut linear = Packs::default();
    linear.add(
        Pack::new(Language::ENGLISH)
            .with(&lab.packs()?.require::<SentimentSection>(Language::ENGLISH)?),
    );
    for (name, floor) in [("en-unseen", 92.0), ("en-short", 83.0)] {
        let files = Judged::files(&Classifier::new(&linear)?, &corpora, &format!("bench/{name}"))?;
        figures.push(sign_accuracies(&format!("{name}, fast"), &files, floor).swap_remove(0));
    }
    let labels = 100.0 * mean(unseen.iter().map(|(_, judged)| judged.scores().accuracy));
    let (unseen, yelp) = (Judged::joined(unseen), judge("en/yelp/businesses.jsonl.xz")?);
    let dynasent = Judged(
        [judge("en/dynasent/r1.test.jsonl.xz")?.0, judge("en/dynasent/r2.test.jsonl.xz")?.0]
            .concat(),
    );
    figures.extend([
        Figure::new("right labels, en-unseen", labels).at_least(85.0),
        Figure::new("calibration error, en-unseen", unseen.calibration_error()).at_most(0.03),
        Figure::new("unknown, en-unseen", unseen.percent(Label::Unknown)).at_most(0.5),
        Figure::new("unknown, en-short", Judged::joined(short).percent(Label::Unknown)),
        Figure::new(
            "neutral, film synopses",
            judge("en/tmdb_movies/all.jsonl.xz")?.percent(Label::Neutral),
        )
        .at_least(80.0),
        Figure::new(
            "neutral, Inspec abstracts",
            judge("en/kw_inspec/test.jsonl.xz")?.percent(Label::Neutral),
        )
        .at_least(80.0),
        Figure::new(
            "neutral, BBC news",
            judge("en/bbc_news/all.jsonl.xz")?.percent(Label::Neutral),
        ),
        Figure::new("hard cases", hard_case_accuracy(&classifier, Language::ENGLISH)?)
            .at_least(95.0),
        Figure::new("labels flipped by a name or an identity term", flips(&classifier, &corpora)?)
            .at_most(1.0),
        Figure::new(
            "macro F1, tweeteval test",
            100.0 * judge("en/tweeteval/test.jsonl.xz")?.scores().macro_f1,
        )
        .at_least(60.0),
        Figure::new("macro F1, dynasent test", 100.0 * dynasent.scores().macro_f1).at_least(64.0),
        Figure::new("macro F1, yelp", 100.0 * yelp.scores().macro_f1).at_least(64.0),
        Figure::new("mean error of stars, yelp", yelp.star_error()),
    ]);
    Ok(figures)
}

/// The figures of the Russian pack.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let (corpora, classifier) = (lab.corpora(), classifier(lab, &[Language::RUSSIAN])?);
    let unseen = Judged::new(&classifier, corpora.records("bench/ru-unseen-sentirueval.jsonl")?)?;
    let apps = Judged::new(&classifier, corpora.records("ru/reviews/apps.jsonl.xz")?)?;
    Ok(vec![
        Figure::new("sign accuracy, ru-unseen", 100.0 * unseen.scores().sign_accuracy)
            .at_least(86.0),
        Figure::new("right labels, ru-unseen", 100.0 * unseen.scores().accuracy),
        Figure::new("hard cases", hard_case_accuracy(&classifier, Language::RUSSIAN)?)
            .at_least(88.0),
        Figure::new("unknown, short app reviews", apps.percent(Label::Unknown)),
    ])
}
