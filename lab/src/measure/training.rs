//! How well users' own training does: adapting the shipped pack, and learning from scratch.

use super::Figure;
use crate::Lab;
use crate::corpus::{Record, TextSet};
use crate::mean;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::train::{Example, Outlook, Start, TrainOptions, Trained, train_sentiment};
use opinio::{Classifier, Code, Error, Label, Pack, Packs, Result};
use std::fs;
use std::process::Command;
use std::time::Instant;

/// Each `en-unseen` sample, and the full set from which it was drawn.
const UNSEEN: [(&str, &str); 4] = [
    ("airline-seats", "airlines/seat"),
    ("businesses", "yelp/businesses"),
    ("cars", "cars/"),
    ("food", "ice_cream/reviews"),
];

fn is_polar(record: &Record) -> bool {
    matches!(record.label, Some(Label::Positive | Label::Negative))
}

fn trained(records: &[Record], options: &TrainOptions, packs: &Packs) -> Result<Trained> {
    let examples = records.iter().cloned().map(Example::from).collect();
    finish(train_sentiment(examples, options, packs, &ProgressReporter::default()))
}

fn train(records: &[Record], options: &TrainOptions, packs: &Packs) -> Result<Pack> {
    Ok(trained(records, options, packs)?.pack)
}

fn classifier_of(pack: Pack) -> Result<Classifier> {
    let mut packs = Packs::default();
    packs.add(pack);
    Classifier::new(&packs)
}

/// The sign accuracy in percent, with the language detected as it is for users.
fn accuracy(classifier: &Classifier, records: &[Record]) -> Result<f64> {
    let mut scorecard = opinio::internal::train::Scorecard::default();
    for Record { text, label, .. } in records {
        scorecard.add(label.unwrap_or(Label::Unknown), &classifier.classify(text, None)?);
    }
    Ok(100.0 * scorecard.scores().sign_accuracy)
}

/// What 400 random rows of each `en-unseen` source add to the shipped pack, over three draws.
pub fn adapting(lab: &Lab) -> Result<Vec<Figure>> {
    let (corpora, packs) = (lab.corpora(), lab.packs()?);
    let (shipped, samples) = (Classifier::new(&packs)?, corpora.benchmark_texts()?);
    let (mut figures, mut gains) = (Vec::new(), Vec::new());
    for (name, source) in UNSEEN {
        let sample = corpora.records(&format!("bench/en-unseen-{name}.jsonl"))?;
        let mut rows: Vec<Record> = corpora.records(&corpora.list(&format!("en/{source}"))?[0])?;
        rows.retain(|row| row.label.is_some() && !samples.contains(&row.text));
        let before = accuracy(&shipped, &sample)?;
        for seed in 0..3 {
            fastrand::Rng::with_seed(seed).shuffle(&mut rows);
            let adapted = train(&rows[..400], &TrainOptions::default(), &packs)?;
            gains.push(accuracy(&classifier_of(adapted)?, &sample)? - before);
        }
        let gain = mean(gains.iter().rev().take(3).copied());
        figures.push(Figure::new(format!("points gained, {name}"), gain));
    }
    let worst = gains.iter().copied().fold(f64::INFINITY, f64::min);
    figures.push(Figure::new("points gained, worst draw", worst).at_least(-1.0));
    figures.push(Figure::new("points gained, mean", mean(gains.into_iter())).at_least(0.0));
    Ok(figures)
}

/// The percentage of some records that get their labels.
fn label_accuracy(classifier: &Classifier, records: &[Record]) -> Result<f64> {
    let texts: Vec<&str> = records.iter().map(|record| record.text.as_str()).collect();
    let verdicts = classifier.classify_all(&texts, None)?;
    let right =
        records.iter().zip(verdicts).filter(|(record, one)| record.label == Some(one.label));
    Ok(100.0 * right.count() as f64 / records.len() as f64)
}

/// Adapting on the shipped model's mistakes among up to 600 rows of a source, alone and with some
/// rows that it got right, and what that does to up to 1,200 others.
pub fn corrections(lab: &Lab) -> Result<Vec<Figure>> {
    let (corpora, packs) = (lab.corpora(), lab.packs()?);
    let shipped = Classifier::new(&packs)?;
    let sources = UNSEEN.iter().map(|(_, source)| format!("en/{source}"));
    let others = ["en/tweeteval/test", "bench/ru-unseen", "other/pt-b2w", "other/tr-movies"];
    let (mut figures, mut least_held, mut false_gains) = (Vec::new(), 100.0_f64, 0);
    for source in sources.chain(others.map(String::from)) {
        let mut rows: Vec<Record> = corpora.records(&corpora.list(&source)?[0])?;
        fastrand::Rng::with_seed(1).shuffle(&mut rows);
        rows.retain(|row| row.label.is_some());
        rows.truncate(1800);
        let (seen, unseen) = rows.split_at(600.min(rows.len() / 2));
        let (mut wrong, mut right) = (Vec::new(), Vec::new());
        for row in seen {
            match shipped.classify(&row.text, None)?.label {
                Label::Unknown => (),
                label if Some(label) == row.label => right.push(row.clone()),
                _ => wrong.push(row.clone()),
            }
        }
        let (before, mut worst) = (label_accuracy(&shipped, unseen)?, f64::INFINITY);
        for (mistakes, confirmed) in [(5, 0), (30, 0), (600, 0), (30, 30), (600, 100), (600, 250)] {
            let mistakes = &wrong[..mistakes.min(wrong.len())];
            let examples = [mistakes, &right[..confirmed.min(right.len())]].concat();
            let Trained { pack, report } = trained(&examples, &TrainOptions::default(), &packs)?;
            let mut own = packs.clone();
            own.add(pack);
            let adapted = Classifier::new(&own)?;
            let gain = label_accuracy(&adapted, unseen)? - before;
            (worst, least_held) =
                (worst.min(gain), least_held.min(label_accuracy(&adapted, mistakes)?));
            false_gains += u32::from(report.change == Outlook::Better && gain < 0.0);
        }
        figures
            .push(Figure::new(format!("points gained, worst set, {source}"), worst).at_least(-1.0));
    }
    figures.push(Figure::new("corrections that hold, worst set", least_held).at_least(95.0));
    figures
        .push(Figure::new("losses that the report calls gains", false_gains.into()).at_most(0.0));
    Ok(figures)
}

/// The accuracy and the seconds of training.
type Outcome = (f64, f64);

fn from_scratch(lab: &Lab, language: &str, rows: &[Record], test: &[Record]) -> Result<Outcome> {
    let (language, from) = (Some(language.parse()?), Some(Start::Scratch));
    let (packs, start) = (lab.packs()?, Instant::now());
    let pack = train(rows, &TrainOptions { language, from, ..TrainOptions::default() }, &packs)?;
    let seconds = start.elapsed().as_secs_f64();
    Ok((accuracy(&classifier_of(pack)?, test)?, seconds))
}

/// The `fasttext` program, on lower-cased words and marks, with word pairs and on one thread.
fn fasttext(rows: &[Record], test: &[Record]) -> Result<Outcome> {
    let folder = tempfile::tempdir()?;
    for (name, records) in [("train", rows), ("test", test)] {
        let mut lines = String::new();
        for Record { text, label, .. } in records {
            let document = opinio::internal::text::Document::new(text)?;
            let words: Vec<_> =
                document.tokens().iter().map(|token| document.folded(token)).collect();
            lines += &format!("__label__{label:?} {}\n", words.join(" "));
        }
        fs::write(folder.path().join(name), lines)?;
    }
    let run = |arguments: &str| {
        let mut command = Command::new("fasttext");
        let output = command.args(arguments.split(' ')).current_dir(folder.path()).output();
        output.map_err(|error| Error::from(error).at("fasttext"))
    };
    let start = Instant::now();
    run("supervised -input train -output model -wordNgrams 2 -epoch 5 -lr 0.5 -dim 10 -thread 1")?;
    let seconds = start.elapsed().as_secs_f64();
    let report = String::from_utf8_lossy(&run("test model.bin test")?.stdout).into_owned();
    let share = report.lines().find_map(|line| line.strip_prefix("P@1\t")?.parse::<f64>().ok());
    Ok((100.0 * share.ok_or_else(|| Error::new(Code::Io, "fasttext gave no accuracy"))?, seconds))
}

/// Training from scratch beside fastText: IMDB's own split, and three folds of Turkish and Portuguese.
pub fn scratch(lab: &Lab) -> Result<Vec<Figure>> {
    let read = |path: &str| -> Result<Vec<Record>> {
        let mut records: Vec<Record> = lab.corpora().records(path)?;
        records.retain(is_polar);
        fastrand::Rng::with_seed(1).shuffle(&mut records);
        Ok(records)
    };
    let (rows, test) = (read("en/imdb/train.jsonl.xz")?, read("en/imdb/test.jsonl.xz")?);
    let (ours, theirs) = (from_scratch(lab, "en", &rows, &test)?, fasttext(&rows, &test)?);
    let mut figures = vec![
        Figure::new("accuracy, IMDB", ours.0).at_least(90.5),
        Figure::new("  fastText", theirs.0),
        Figure::new("seconds of training, IMDB", ours.1),
        Figure::new("  fastText", theirs.1),
    ];
    for (language, name) in [("tr", "tr-movies"), ("pt", "pt-b2w")] {
        let (mut records, mut seen) =
            (read(&format!("other/{name}.jsonl.xz"))?, TextSet::default());
        records.retain(|record| seen.insert(&record.text));
        let (mut ours, mut theirs, third) = (0.0, 0.0, records.len() / 3);
        for _ in 0..3 {
            let (test, rows) = records.split_at(third);
            ours += from_scratch(lab, language, rows, test)?.0 / 3.0;
            theirs += fasttext(rows, test)?.0 / 3.0;
            records.rotate_left(third);
        }
        figures.push(Figure::new(format!("accuracy, {name}"), ours).at_least(theirs));
        figures.push(Figure::new("  fastText", theirs));
    }
    Ok(figures)
}
