//! Chooses the examples whose labels an adapted pack holds text by text.

use super::base::Sections;
use crate::job::ProgressReporter;
use crate::sentiment::CorrectionsSection;
use crate::sentiment::model::Model;
use crate::text::{Document, Key, Kind};
use crate::train::sentiment::samples::{Sample, each_document};
use crate::{Label, Result};
use std::collections::BTreeMap;

/// Many people write the same text of so few words, such as "Good", and one may misplace the stars.
const STOCK_PHRASE: usize = 2;

/// What the copies of one text say.
#[derive(Default)]
struct Votes {
    /// For each label: its count, whether one of those must hold, and the last one's place.
    labels: [(u32, bool, usize); 3],
    /// Whether the model gives each label, with its network and without.
    is_given: [bool; 3],
}

/// The earlier corrections, with the labels that the model misses. A rating often belies its text,
/// so it is remembered only among samples that were `picked` for being mistakes. Where the copies
/// of a text disagree, most of them win, and then the last. The model also misses a text that
/// `strays`: one that is taken for another language.
pub async fn remember(
    samples: &[Sample],
    picked: bool,
    sections: &Sections,
    strays: impl Fn(&Document) -> bool,
    earlier: &CorrectionsSection,
    reporter: &ProgressReporter,
) -> Result<CorrectionsSection> {
    const LABELS: [Label; 3] = [Label::Positive, Label::Negative, Label::Neutral];
    let model = Model::compile(&sections.linear, sections.network.as_ref())?;
    let (mut texts, mut at) = (BTreeMap::<Key, Votes>::new(), 0);
    each_document(samples, "checking", reporter, |document| {
        let sample = &samples[at];
        let votes = texts
            .entry(CorrectionsSection::fingerprint(document))
            .or_insert(Votes { is_given: [true; 3], ..Votes::default() });
        let (count, must_hold, last) = &mut votes.labels[sample.label as usize];
        if sample.is_labelled || picked {
            let verdicts = labels(&model, document);
            let words = document.tokens().iter().filter(|token| token.kind == Kind::Word).count();
            let is_opposite = ![sample.label, verdicts[0]].contains(&Label::Neutral);
            *must_hold |= sample.is_labelled || words > STOCK_PHRASE || !is_opposite;
            votes.is_given[sample.label as usize] &=
                verdicts == [sample.label; 2] && !strays(document);
        }
        (*count, *last, at) = (*count + 1, at, at + 1);
    })
    .await?;
    let mut remembered = earlier.to_map();
    for (key, Votes { labels, is_given }) in texts {
        let winner = (0..LABELS.len()).max_by_key(|&label| labels[label]).unwrap_or_default();
        match (labels[winner].1, is_given[winner]) {
            (true, false) => _ = remembered.insert(key, LABELS[winner]),
            (true, true) => _ = remembered.remove(&key),
            (false, _) => (),
        }
    }
    Ok(CorrectionsSection::from_map(remembered))
}

/// A text's label from the whole model, and from its linear part.
fn labels(model: &Model, document: &Document) -> [Label; 2] {
    let terms = model.vocabulary().read(document).terms;
    let (linear, margins) = (model.linear(), model.linear().margins(&terms));
    if document.is_placeholder() {
        return [Label::Neutral; 2];
    }
    [model.probabilities(&terms).label(), linear.head().probabilities(margins).label()]
}
