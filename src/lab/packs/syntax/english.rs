//! The English recipe: the English Web Treebank, with WordNet and MASC for the words that it lacks.

use super::classes::Analysis;
use super::wordnet::WordNet;
use super::{Recipe, tune, usage};
use crate::lab::corpus::Corpora;
use crate::lab::{Lab, treebank};
use crate::syntax::dictionary::Label;
use crate::syntax::{Penn, Tag};
use crate::text::fold;
use crate::{Language, Pack, Result};
use std::collections::BTreeMap;

/// The raw text that says which words are worth listing, and which are names.
const RAW: &[&str] = &[
    "en/mds_unlabelled/",
    "en/amazon/",
    "en/apps/",
    "en/clothing/",
    "en/fast_food/",
    "en/newsgroups20/train",
];

/// Builds `en.syntax`.
pub fn english(lab: &Lab) -> Result<Pack> {
    let corpora = lab.corpora();
    let (wordnet, masc) = (WordNet::read(&corpora)?, masc(&corpora)?);
    let analyze = |word: &str, _| {
        let mut analyses = wordnet.analyze(word);
        let (is_known, total) =
            (!analyses.is_empty(), analyses.iter().map(|a| a.weight).sum::<f32>());
        analyses.iter_mut().for_each(|analysis| analysis.weight *= tune("wn", 2.0) / total);
        let tagged = masc.get(word).into_iter().flatten();
        let uses: f32 = tagged.clone().map(|(_, count)| count).sum();
        for (&label, count) in tagged {
            let same = analyses.iter().find(|analysis| analysis.label == label);
            let plain = word
                .strip_suffix('s')
                .filter(|_| matches!(label.penn, Some(Penn::Nns | Penn::Vbz)));
            let lemma = same.map_or(plain.unwrap_or(word), |analysis| &analysis.lemma).into();
            // MASC follows other conventions, so it only ever counts for a few uses.
            analyses.push(Analysis {
                label,
                lemma,
                weight: count / (tune("m1", 2.0) + uses / tune("m2", 4.0)),
            });
        }
        (analyses, is_known)
    };
    let recipe = Recipe {
        language: Language::ENGLISH,
        lists: include_str!("../../../../data/en/syntax.txt"),
        sentences: treebank::read(&corpora, "en/ud_ewt/train.conllu.xz", true)?,
        usage: usage::count(&usage::texts(&corpora, RAW)?, |_| false)?,
        analyze: &analyze,
        lexemes: Vec::new(),
        least_per_million: tune("lpm", 0.15),
        frequent_uses: tune("freq", 5.0),
        least_guess_gain: tune("gain", 4.0),
    };
    recipe.build()
}

/// How often MASC tags each word as a noun, name, verb, adjective, adverb or interjection.
fn masc(corpora: &Corpora) -> Result<BTreeMap<String, BTreeMap<Label, f32>>> {
    let mut counts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (_, bytes) in corpora.archive("en/masc_tagged/all.tar.xz")? {
        let text = String::from_utf8_lossy(&bytes);
        for (word, name) in text.split_whitespace().filter_map(|word| word.rsplit_once('_')) {
            let tag = match name.as_bytes() {
                [b'N', b'N', b'P', ..] => Tag::ProperNoun,
                [b'N', b'N', ..] => Tag::Noun,
                [b'V', b'B', ..] => Tag::Verb,
                [b'J', b'J', ..] => Tag::Adjective,
                [b'R', b'B', ..] => Tag::Adverb,
                b"UH" => Tag::Interjection,
                _ => continue,
            };
            if let penn @ Some(_) = Penn::named(name) {
                *counts.entry(fold(word)).or_default().entry(Label { tag, penn }).or_default() +=
                    1.0;
            }
        }
    }
    Ok(counts)
}
