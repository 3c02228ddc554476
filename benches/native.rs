//! The Rust side of `make bench`: reads a list of jobs as JSON, and prints the figures of each.

use opinio::internal::analyzer::{AnalyzeOptions, AnalyzerOptions, Input};
use opinio::internal::learn::gibbs::{Sampler, Text};
use opinio::internal::learn::mixture::Prior;
use opinio::{Analyzer, Classifier, Language, Method, ModelSize, Packs, Result, Selection};
use serde::Deserialize;
use serde_json::{Value, json};
use std::hint::black_box;
use std::io;
use std::time::Instant;

/// As in `time.mjs`.
const BUDGET_SECONDS: f64 = 0.25;
const LEAST_PASSES: usize = 3;

#[derive(Deserialize)]
#[serde(tag = "operation", rename_all = "camelCase")]
enum Job {
    Classify { texts: Vec<String> },
    ClassifyFast { texts: Vec<String> },
    Explain { texts: Vec<String> },
    Analyze { texts: Vec<String> },
    MetaClassify { texts: Vec<String> },
    AnalyzePage { texts: Vec<String> },
    ClassifyAll { texts: Vec<String> },
    Summarize { texts: Vec<String> },
    Lda { documents: Vec<Vec<u32>>, topics: u16, alpha: f32, sweeps: usize },
}

struct Models {
    classifier: Classifier,
    fast: Classifier,
    analyzer: Analyzer,
    paper: Analyzer,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let packs = Packs::shipped(&[Language::ENGLISH, Language::RUSSIAN, "de".parse()?])?;
    let fast = Selection { model: ModelSize::Fast, ..Selection::default() };
    let analyzer = |method| Analyzer::new(&packs, &AnalyzerOptions { method, words: Vec::new() });
    let models = Models {
        classifier: Classifier::new(&packs)?,
        fast: Classifier::new(&fast.packs(packs.clone()))?,
        analyzer: analyzer(Method::Default)?,
        paper: analyzer(Method::MetaFeatures)?,
    };
    let jobs: Vec<Job> = serde_json::from_reader(io::stdin().lock())?;
    let figures = jobs.into_iter().map(|job| run(job, &models)).collect::<Result<Value>>()?;
    println!("{figures}");
    Ok(())
}

fn run(job: Job, Models { classifier, fast, analyzer, paper }: &Models) -> Result<Value> {
    let options = AnalyzeOptions::default();
    match job {
        Job::Classify { texts } => each(&texts, |text| classifier.classify(text, None)),
        Job::ClassifyFast { texts } => each(&texts, |text| fast.classify(text, None)),
        Job::Explain { texts } => each(&texts, |text| classifier.explain(text, None)),
        Job::Analyze { texts } => each(&texts, |text| analyzer.analyze(text, options)),
        Job::MetaClassify { texts } => each(&texts, |text| paper.classify(text, None)),
        Job::AnalyzePage { texts } => {
            each(&texts, |html| analyzer.analyze(Input::Page { html, url: None }, options))
        }
        Job::ClassifyAll { texts } => best(|| classifier.classify_all(&texts, None)),
        Job::Summarize { texts } => {
            let reviews: Vec<_> = texts.iter().map(|text| text.as_str().into()).collect();
            best(|| analyzer.summarize(&reviews, &Default::default()))
        }
        Job::Lda { documents, topics, alpha, sweeps } => {
            let words = documents.iter().flatten().max().map_or(0, |&last| last as usize + 1);
            let texts: Vec<Text> =
                documents.into_iter().map(|words| Text { words, unlikely_labels: 0 }).collect();
            let start = Instant::now();
            let mut sampler =
                Sampler::new(&texts, &vec![None; words], Prior::lda(topics, alpha), 1);
            (0..sweeps).for_each(|_| sampler.sweep());
            Ok(json!({ "seconds": start.elapsed().as_secs_f64(), "fit": sampler.log_likelihood() }))
        }
    }
}

fn each<T>(texts: &[String], call: impl Fn(&str) -> Result<T>) -> Result<Value> {
    best(|| texts.iter().try_for_each(|text| call(text).map(|result| drop(black_box(result)))))
}

/// The seconds of the fastest pass.
fn best<T>(pass: impl Fn() -> Result<T>) -> Result<Value> {
    let (began, mut seconds) = (Instant::now(), Vec::new());
    while seconds.len() < LEAST_PASSES || began.elapsed().as_secs_f64() < BUDGET_SECONDS {
        let start = Instant::now();
        black_box(pass()?);
        seconds.push(start.elapsed().as_secs_f64());
    }
    Ok(seconds.into_iter().fold(f64::INFINITY, f64::min).into())
}
