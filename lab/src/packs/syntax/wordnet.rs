//! WordNet's lemmas for an English word, by its rules of detachment and its lists of exceptions.

use super::classes::Analysis;
use crate::corpus::Corpora;
use opinio::Result;
use opinio::internal::syntax::dictionary::TagPair;
use opinio::internal::syntax::{Penn, Tag};
use rustc_hash::FxHashMap;

/// A part of speech, an ending of its words, and what the lemma may have in that ending's place.
const DETACHMENTS: &[(Tag, &str, &[&str])] = &[
    (Tag::Noun, "s", &[""]),
    (Tag::Noun, "ses", &["s"]),
    (Tag::Noun, "xes", &["x"]),
    (Tag::Noun, "zes", &["z"]),
    (Tag::Noun, "hes", &["h"]),
    (Tag::Noun, "ies", &["y"]),
    (Tag::Noun, "men", &["man"]),
    (Tag::Verb, "s", &[""]),
    (Tag::Verb, "es", &[""]),
    (Tag::Verb, "ies", &["y"]),
    (Tag::Verb, "ed", &["e", ""]),
    (Tag::Verb, "ing", &["e", ""]),
    (Tag::Adjective, "er", &["e", ""]),
    (Tag::Adjective, "est", &["e", ""]),
];

/// The lemmas of WordNet.
#[derive(Default)]
pub struct WordNet {
    /// How often each lemma is tagged in SemCor, plus a little for each of its senses.
    weights: FxHashMap<(Tag, String), f32>,
    exceptions: FxHashMap<(Tag, String), String>,
}

impl WordNet {
    /// Reads the index of senses and the exception lists.
    pub fn read(corpora: &Corpora) -> Result<Self> {
        let mut wordnet = Self::default();
        for (path, bytes) in corpora.archive("en/lexicons/wordnet-3.0.tar.xz")? {
            let text = String::from_utf8_lossy(&bytes);
            let tag = match path.trim_start_matches("wordnet/") {
                "noun.exc" => Tag::Noun,
                "verb.exc" => Tag::Verb,
                "adj.exc" => Tag::Adjective,
                "adv.exc" => Tag::Adverb,
                "index.sense" => {
                    for (tag, lemma, uses) in text.lines().filter_map(sense) {
                        *wordnet.weights.entry((tag, lemma.into())).or_default() += uses + 0.5;
                    }
                    continue;
                }
                _ => continue,
            };
            for mut words in text.lines().map(str::split_ascii_whitespace) {
                if let (Some(form), Some(lemma)) = (words.next(), words.next()) {
                    wordnet.exceptions.insert((tag, form.into()), lemma.into());
                }
            }
        }
        Ok(wordnet)
    }

    /// Every reading of a word, weighted by its lemma's uses and the usual share of such a form.
    pub fn analyze(&self, word: &str) -> Vec<Analysis> {
        let mut analyses = Vec::new();
        for tag in [Tag::Noun, Tag::Verb, Tag::Adjective, Tag::Adverb] {
            let detached =
                DETACHMENTS.iter().filter(|rule| rule.0 == tag).flat_map(|(_, ending, endings)| {
                    let stem = word
                        .strip_suffix(ending)
                        .filter(|stem| stem.len() > 1 && !word.ends_with("ss"));
                    endings.iter().filter_map(move |ending| Some(format!("{}{ending}", stem?)))
                });
            let mut lemmas = match self.exceptions.get(&(tag, word.into())) {
                Some(lemma) => vec![lemma.clone()],
                None => detached.collect(),
            };
            // `hoped` is not a form of `hop`, which would have doubled its last letter.
            lemmas
                .retain(|lemma| lemma != word && self.weights.contains_key(&(tag, lemma.clone())));
            lemmas.truncate(1);
            for lemma in lemmas.into_iter().chain([word.into()]) {
                let Some(uses) = self.weights.get(&(tag, lemma.clone())) else { continue };
                for &(as_tag, penn, share) in labels(tag, word, lemma != word) {
                    let lemma = if as_tag == tag { lemma.clone() } else { word.into() };
                    let label = TagPair { tag: as_tag, penn: Some(penn) };
                    analyses.push(Analysis { label, lemma, weight: uses * share });
                }
            }
        }
        analyses
    }
}

/// The part of speech, the lemma and the tagged uses in a line of `index.sense`.
fn sense(line: &str) -> Option<(Tag, &str, f32)> {
    let (lemma, rest) = line.split_once('%')?;
    let tag = match rest.bytes().next()? {
        b'1' => Tag::Noun,
        b'2' => Tag::Verb,
        b'4' => Tag::Adverb,
        _ => Tag::Adjective,
    };
    Some((tag, lemma, rest.rsplit(' ').next()?.parse().ok()?))
}

/// The labels of a form, each with its usual share of the lemma's uses.
fn labels(tag: Tag, word: &str, is_inflected: bool) -> &'static [(Tag, Penn, f32)] {
    use Tag::{Adjective, Adverb, Noun, Verb};
    match (tag, is_inflected) {
        (Noun, false) => &[(Noun, Penn::Nn, 0.75), (Adjective, Penn::Jj, 0.01)],
        (Noun, true) => &[(Noun, Penn::Nns, 0.25)],
        (Verb, false) => &[(Verb, Penn::Vb, 0.25), (Verb, Penn::Vbp, 0.1), (Noun, Penn::Nn, 0.02)],
        (Verb, true) if word.ends_with("ing") => {
            &[(Verb, Penn::Vbg, 0.15), (Noun, Penn::Nn, 0.03), (Adjective, Penn::Jj, 0.015)]
        }
        (Verb, true) if word.ends_with('s') => &[(Verb, Penn::Vbz, 0.08), (Noun, Penn::Nns, 0.005)],
        (Verb, true) => {
            &[(Verb, Penn::Vbd, 0.16), (Verb, Penn::Vbn, 0.2), (Adjective, Penn::Jj, 0.03)]
        }
        (Adjective, false) => &[(Adjective, Penn::Jj, 0.9), (Noun, Penn::Nn, 0.03)],
        (Adjective, true) if word.ends_with("st") => &[(Adjective, Penn::Jjs, 0.04)],
        (Adjective, true) => &[(Adjective, Penn::Jjr, 0.05), (Adverb, Penn::Rbr, 0.005)],
        (_, false) => &[(Adverb, Penn::Rb, 1.0)],
        (_, true) if word.ends_with("st") => &[(Adverb, Penn::Rbs, 0.03)],
        (_, true) => &[(Adverb, Penn::Rbr, 0.05)],
    }
}
