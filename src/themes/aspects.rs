//! Merges the aspects of many reviews by their keys.

use super::digest::{Digest, Remark, Spelling, clearest_by_thing};
use super::numbering::Numbering;
use super::request::Review;
use super::summary::{AspectExample, AspectSummary};
use crate::Label;
use crate::collections::ranked;
use crate::text::Key;

/// How many examples an aspect keeps of each label.
const EXAMPLES: usize = 2;
/// Of a sentence with more bytes than this, only the passage is an example.
const LONGEST_EXAMPLE: usize = 400;

/// The merged aspects, the most mentioned first.
pub fn merge(digest: &Digest, reviews: &[Review]) -> Vec<AspectSummary> {
    let oddness =
        |spelling: &Spelling| (!spelling.is_lemma, spelling.text.contains(char::is_uppercase));
    let (mut known, mut plainest) = (Numbering::default(), Vec::<&Spelling>::new());
    let mut aspect_of = Vec::with_capacity(digest.spellings.len());
    for spelling in &digest.spellings {
        aspect_of.push(spelling.is_aspect.then(|| {
            let aspect = known.place(Key::of(&spelling.key), &mut plainest, || spelling);
            if oddness(spelling) < oddness(plainest[aspect]) {
                plainest[aspect] = spelling;
            }
            aspect
        }));
    }
    let remarks = digest.remarks.iter();
    let mut remarks =
        remarks.filter_map(|remark| Some((aspect_of[remark.spelling as usize]?, remark)));
    let lists = clearest_by_thing(&mut remarks, plainest.len());
    let summary = |aspect: usize| {
        let remarks = &lists[aspect];
        let labels = [Label::Positive, Label::Negative, Label::Neutral];
        let [positive, negative, neutral] = labels
            .map(|label| remarks.iter().filter(|remark| remark.label == label).count() as u32);
        let sum: f64 = remarks.iter().map(|remark| f64::from(remark.score)).sum();
        AspectSummary {
            term: plainest[aspect].text.clone(),
            key: plainest[aspect].key.clone(),
            count: remarks.len() as u32,
            positive,
            negative,
            neutral,
            score: sum / remarks.len() as f64,
            examples: labels
                .into_iter()
                .flat_map(|label| examples(remarks, label, reviews))
                .collect(),
        }
    };
    ranked(lists.iter().map(|list| list.len() as f32)).map(summary).collect()
}

/// The clearest distinct sentences of one label.
fn examples(remarks: &[&Remark], label: Label, reviews: &[Review]) -> Vec<AspectExample> {
    let remarks: Vec<_> = remarks.iter().filter(|remark| remark.label == label).collect();
    let shown = |remark: &Remark| {
        let spans = [remark.sentence(), remark.passage()].into_iter();
        spans
            .map(|span| span.range())
            .find(|span| span.len() <= LONGEST_EXAMPLE)
            .unwrap_or(remark.term().range())
    };
    let clarity = |remark: &&&Remark| {
        let strength =
            if label == Label::Neutral { 1.0 - remark.score.abs() } else { remark.score.abs() };
        // Of two sentences that are as sure, the shorter reads better.
        strength - shown(remark).len() as f32 / 2000.0
    };
    let mut examples = Vec::<AspectExample>::new();
    for remark in ranked(remarks.iter().map(clarity)).map(|index| remarks[index]) {
        let sentence = &reviews[remark.review as usize].text[shown(remark)];
        if examples.iter().all(|example| example.sentence != sentence) {
            examples.push(AspectExample { index: remark.review, sentence: sentence.into(), label });
        }
        if examples.len() == EXAMPLES {
            break;
        }
    }
    examples
}
