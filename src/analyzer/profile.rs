//! Reads a document for the ranker.

use super::input::Content;
use super::pipeline::Analyzer;
use crate::recommend::{Knowledge, Opinion, Profile};
use crate::syntax::Syntax;
use crate::text::Document;
use crate::{Label, Probabilities, Result};

/// What only a context's documents need.
pub struct Stance {
    pub probabilities: Option<Probabilities>,
    pub subjectivity: Option<f64>,
}

/// The profile of an item. `label` replaces the model's.
pub fn of_item(analyzer: &Analyzer, content: &Content, label: Option<Label>) -> Result<Profile> {
    Ok(read(analyzer, content, label, false)?.0)
}

/// The profile of a context's document, with its stance.
pub fn of_context(
    analyzer: &Analyzer,
    content: &Content,
    label: Option<Label>,
) -> Result<(Profile, Stance)> {
    read(analyzer, content, label, true)
}

fn read(
    analyzer: &Analyzer,
    content: &Content,
    label: Option<Label>,
    with_subjectivity: bool,
) -> Result<(Profile, Stance)> {
    let document = Document::new(&content.text)?;
    let (reading, stages) = analyzer.read(&document, None);
    let parse =
        stages.map_or_else(|| Syntax::default().parse(&document), |stages| stages.parse(&document));
    let verdict =
        stages.map_or_else(|| reading.verdict(), |stages| stages.verdict(&reading, &parse));
    let mut profile = Profile::new(
        &parse,
        verdict,
        stages.map_or_else(Knowledge::default, |stages| stages.knowledge()),
    );
    let stance = match label {
        Some(label) => {
            profile.opinion = Opinion::given(label);
            let [positive, negative, neutral] = [Label::Positive, Label::Negative, Label::Neutral]
                .map(|class| f64::from(class == label));
            Stance {
                probabilities: Some(Probabilities { positive, negative, neutral }),
                subjectivity: None,
            }
        }
        None => Stance {
            probabilities: verdict.probabilities,
            subjectivity: stages
                .filter(|_| with_subjectivity)
                .and_then(|stages| stages.subjectivity(&parse)),
        },
    };
    Ok((profile, stance))
}
