//! The corpora that need more than reading, and that several recipes use.

use crate::corpus::{Corpora, Record};
use opinio::Result;
use serde::Deserialize;

/// Pang and Lee's 5,000 review snippets and 5,000 sentences of plot summaries, each with whether it
/// is subjective.
pub fn films(corpora: &Corpora) -> Result<Vec<(String, bool)>> {
    #[derive(Deserialize)]
    struct Sentence {
        text: String,
        label: String,
    }
    let sentences = corpora.records::<Sentence>("en/subjectivity/all.jsonl.xz")?.into_iter();
    Ok(sentences.map(|sentence| (sentence.text, sentence.label == "subjective")).collect())
}

/// The sentences of plot summaries among [`films`].
pub fn plots(corpora: &Corpora) -> Result<Vec<String>> {
    let objective = films(corpora)?.into_iter().filter(|(_, subjective)| !subjective);
    Ok(objective.map(|(text, _)| text).collect())
}

/// A Russian domain's reviews. Film reviews end with their rating, which is cut out.
pub fn russian_reviews(corpora: &Corpora, domain: &str) -> Result<Vec<Record>> {
    let mut records: Vec<Record> = corpora.records(&format!("ru/reviews/{domain}.jsonl.xz"))?;
    if domain == "movies" {
        for record in &mut records {
            while let Some((before, after)) = record.text.split_once(" из 10") {
                record.text = before
                    .trim_end_matches(|last: char| {
                        last.is_ascii_digit() || matches!(last, ',' | '.')
                    })
                    .to_owned()
                    + after;
            }
        }
    }
    Ok(records)
}
