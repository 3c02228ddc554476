//! The model-labelled test cases. They train nothing, and nothing that trains may mirror them.

use opinio::{Label, Language};
use serde::Deserialize;

/// A sentence of a kind that is easy to get wrong.
#[derive(Deserialize)]
pub struct SentenceCase {
    /// The sentence.
    pub text: String,
    /// Its kind.
    pub kind: String,
    /// Its label.
    pub expect: Label,
    /// Its language.
    pub lang: Language,
}

fn read(file: &'static str) -> impl Iterator<Item = SentenceCase> {
    file.lines().map(|line| serde_json::from_str(line).expect("the cases are valid"))
}

/// The kinds that people reported of other tools.
pub fn hard() -> impl Iterator<Item = SentenceCase> {
    read(include_str!("../../tests/fixtures/hard-cases.jsonl"))
}

/// The kinds that people reported of this one.
pub fn reported() -> impl Iterator<Item = SentenceCase> {
    read(include_str!("../../tests/fixtures/reported-cases.jsonl"))
}

/// Both.
pub fn all() -> impl Iterator<Item = SentenceCase> {
    hard().chain(reported())
}

#[cfg(test)]
mod tests {
    use crate::written::Written;
    use crate::written::template::{expands_to, letters};
    use std::collections::BTreeSet;

    fn words(text: &str) -> BTreeSet<String> {
        text.split_whitespace().map(letters).filter(|word| !word.is_empty()).collect()
    }

    /// Whether two texts share three quarters of their words.
    fn alike(a: &BTreeSet<String>, b: &BTreeSet<String>) -> bool {
        !a.is_empty() && 8 * a.intersection(b).count() >= 3 * (a.len() + b.len())
    }

    #[test]
    fn no_template_or_written_sentence_mirrors_a_case() {
        let cases: Vec<_> =
            super::all().map(|case| (letters(&case.text), words(&case.text))).collect();
        let mirrors = |text: &str| {
            let own = words(text);
            cases.iter().any(|(_, case)| alike(&own, case))
        };
        let mut found = Vec::new();
        for language in Written::languages().unwrap() {
            let written = Written::of(language).unwrap();
            let (templates, slots) = written.templates();
            for (template, (_, expansions)) in templates.zip(written.sentences(8)) {
                let exact = cases
                    .iter()
                    .any(|(case, _)| !case.is_empty() && expands_to(template, &slots, case));
                if exact || expansions.iter().any(|text| mirrors(text)) {
                    found.push(template.to_owned());
                }
            }
            found.extend(
                written.reviews().map(|(_, text)| text.to_owned()).filter(|text| mirrors(text)),
            );
        }
        assert!(found.is_empty(), "remove these:\n{}\n", found.join("\n"));
    }
}
