//! `opinio eval`: scores the packs against a table's labels or ratings.

use super::models::Models;
use super::source::Source;
use super::{files, report};
use opinio::internal::train::sentiment::Feature;
use opinio::internal::train::{Example, Scores, Tally};
use opinio::{Code, Error, Label, Language, Result, Verdict};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The arguments of `opinio eval`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A table of texts with labels or ratings; - is standard input
    file: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    models: Models,
}

#[derive(serde::Serialize)]
struct Evaluation {
    #[serde(flatten)]
    scores: Scores,
    strongest: Vec<Feature>,
}

/// Prints the report.
pub fn run(Arguments { file, json, source, models }: Arguments) -> Result<()> {
    let judge = models.load()?;
    let examples = source.examples(&file)?;
    if examples.is_empty() {
        let error = Error::new(Code::BadTable, "no row has both a text and a label or rating");
        return Err(files::named(&file)(error));
    }
    let judged = |example: &Example| Ok((example.grade()?.label, judge.verdict(&example.text)?));
    let judged: Vec<(Label, Verdict)> = examples.par_iter().map(judged).collect::<Result<_>>()?;
    let tally: Tally = judged.iter().map(|(truth, verdict)| (*truth, verdict)).collect();

    let mut counts = BTreeMap::<Language, usize>::new();
    judged.iter().for_each(|(_, verdict)| *counts.entry(verdict.language).or_default() += 1);
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    let strongest = commonest.map_or(Ok(Vec::new()), |(language, _)| judge.strongest(language))?;

    let evaluation = Evaluation { scores: tally.scores(), strongest };
    let text = match json {
        true => report::json(&evaluation),
        false => report::text(&[("", &evaluation.scores)], &evaluation.strongest),
    };
    files::write(None, text.as_bytes())
}
