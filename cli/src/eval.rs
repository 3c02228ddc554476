//! `opinio eval`: scores the packs against a table's labels or ratings.

use crate::models::Models;
use crate::source::ExampleSource;
use crate::{files, report};
use opinio::{
    Code, Error, Example, Label, Result, Scorecard, Scores, TellingPhrase, Verdict, telling_phrases,
};
use rayon::prelude::*;
use std::path::PathBuf;

/// The arguments of `opinio eval`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Tables of texts with labels or ratings; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    models: Models,
    #[command(flatten)]
    source: ExampleSource,
}

#[derive(serde::Serialize)]
struct Evaluation {
    #[serde(flatten)]
    scores: Scores,
    strongest: Vec<TellingPhrase>,
}

/// Prints the report.
pub fn run(Arguments { files: paths, json, source, models }: Arguments) -> Result<()> {
    let judge = models.load()?;
    let examples = source.examples(&paths)?;
    if examples.is_empty() {
        return Err(Error::new(Code::BadTable, "no row has both a text and a label or rating"));
    }
    let judged = |example: &Example| Ok((example.grade()?.label, judge.verdict(&example.text)?));
    let judged: Vec<(Label, Verdict)> = examples.par_iter().map(judged).collect::<Result<_>>()?;
    let scorecard: Scorecard = judged.iter().map(|(truth, verdict)| (*truth, verdict)).collect();

    let labelled = examples.iter().zip(&judged).map(|(one, (truth, _))| (&*one.text, *truth));
    let strongest = telling_phrases(labelled)?;

    let evaluation = Evaluation { scores: scorecard.scores(), strongest };
    let text = match json {
        true => report::json(&evaluation),
        false => report::text(&[("", &evaluation.scores)], &evaluation.strongest),
    };
    files::write(None, text.as_bytes())
}
