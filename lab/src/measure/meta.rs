//! The accuracy of the shipped packs of the meta-feature method, and what their gates stop.

use super::Figure;
use crate::Lab;
use crate::corpus::Record;
use opinio::internal::sentiment::meta::MetaModel;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::Document;
use opinio::{Label, Language, Result};

pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    figures(lab, Language::ENGLISH, 80.0, "en/bbc_news/")
}

pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    figures(lab, Language::RUSSIAN, 75.0, "ru/news/nezavisimaya")
}

/// The figures on a language's unseen reviews, and on texts that hold no opinion.
fn figures(lab: &Lab, language: Language, floor: f64, facts: &str) -> Result<Vec<Figure>> {
    let (corpora, packs) = (lab.corpora(), lab.packs()?);
    let syntax: Syntax = packs.require(language)?;
    let model = MetaModel::compile(&packs.require(language)?)?;
    // For some files, the mean percentages of right labels, of neutral ones and of right signs.
    let percentages = |prefix: &str, step: usize| -> Result<[f64; 3]> {
        let mut paths = corpora.list(prefix)?;
        paths.retain(|path| path.contains(".jsonl"));
        let mut means = [0.0; 3];
        for path in &paths {
            let records: Vec<Record> = corpora.records(path)?;
            let share = 100.0 / (paths.len() * records.len().div_ceil(step)) as f64;
            for Record { text, label, .. } in records.iter().step_by(step) {
                let verdict = model.verdict(&syntax.parse(&Document::new(text)?), language);
                let right_sign = match verdict.score.unwrap_or(0.0) {
                    0.0 => 0.5,
                    score => f64::from((score > 0.0) == (*label == Some(Label::Positive))),
                };
                means[0] += share * f64::from(Some(verdict.label) == *label);
                means[1] += share * f64::from(verdict.label == Label::Neutral);
                means[2] += share * right_sign;
            }
        }
        Ok(means)
    };
    let [right, neutral, signs] = percentages(&format!("bench/{language}-unseen-"), 1)?;
    Ok(vec![
        Figure::new(format!("sign accuracy, {language}-unseen"), signs).at_least(floor),
        Figure::new("  with each neutral verdict as half right", right + neutral / 2.0)
            .at_least(floor),
        Figure::new("  neutral verdicts", neutral),
        Figure::new(format!("neutral verdicts on {facts}"), percentages(facts, 5)?[1]),
    ])
}
