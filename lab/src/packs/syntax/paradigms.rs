//! Groups a dictionary's lexemes into stems and the paradigms that they share.

use super::classes::{Codes, Role, Tally, shared_start};
use opinio::internal::syntax::dictionary::{LONGEST_ENDING, TagPair, WordClass};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// A paradigm whose lexemes weigh less costs more than listing the forms that are really used.
const LEAST_WEIGHT: f32 = 6.0;

/// A lemma with all its forms.
pub struct Lexeme {
    pub lemma: String,
    pub forms: Vec<(String, TagPair)>,
    /// Its uses in a million words.
    pub weight: f32,
}

/// Stems that inflect alike.
#[derive(Clone, Debug)]
pub struct Group {
    pub stems: Vec<String>,
    /// Each ending with its class.
    pub endings: Vec<(String, WordClass)>,
}

/// The groups of the lexemes' stems, the largest first. Lexemes with one stem are merged.
pub fn group(lexemes: &[Lexeme], codes: &mut Codes) -> Vec<Group> {
    let mut by_stem = BTreeMap::<&str, Vec<&Lexeme>>::new();
    for lexeme in lexemes {
        let forms = lexeme.forms.iter();
        let stem = forms.fold(lexeme.lemma.as_str(), |stem, (form, _)| shared_start(stem, form));
        if stem.chars().count() > 1 {
            by_stem.entry(stem).or_default().push(lexeme);
        }
    }
    let mut stems = FxHashMap::<Vec<(&str, WordClass)>, (Vec<String>, f32)>::default();
    for (stem, lexemes) in by_stem {
        let mut tallies = BTreeMap::<&str, Tally>::new();
        for Lexeme { lemma, forms, weight } in &lexemes {
            for (form, label) in forms {
                let ending = &form[stem.len()..];
                if ending.chars().count() <= LONGEST_ENDING {
                    tallies
                        .entry(ending)
                        .or_default()
                        .add(codes.reading(stem, *label, lemma), *weight);
                }
            }
        }
        let class = |(ending, tally): (_, Tally)| {
            // Exact weights would give nearly every ambiguous stem a paradigm of its own.
            let mut coarse = Tally::default();
            for (rank, (reading, _)) in tally.shares().into_iter().enumerate() {
                coarse.add(reading, if rank == 0 { 3.0 } else { 1.0 });
            }
            (ending, codes.class(&coarse, Role::Ending))
        };
        let (stems, weight) = stems.entry(tallies.into_iter().map(class).collect()).or_default();
        stems.push(stem.into());
        *weight += lexemes.iter().map(|lexeme| lexeme.weight).sum::<f32>();
    }
    let mut groups: Vec<Group> = (stems.into_iter())
        .filter(|(_, (_, weight))| *weight >= LEAST_WEIGHT)
        .map(|(endings, (stems, _))| Group {
            stems,
            endings: endings.into_iter().map(|(ending, class)| (ending.into(), class)).collect(),
        })
        .collect();
    groups.sort_by(|a, b| b.stems.len().cmp(&a.stems.len()).then_with(|| a.stems.cmp(&b.stems)));
    groups
}
