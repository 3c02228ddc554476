//! The English recipe: the English Web Treebank, with WordNet and MASC for the words that it lacks.

use super::classes::Analysis;
use super::wordnet::WordNet;
use super::{Recipe, usage};
use crate::corpus::Corpora;
use crate::masc;
use crate::treebank::Sentence;
use crate::{Lab, treebank};
use opinio::internal::syntax::dictionary::TagPair;
use opinio::internal::syntax::{Penn, Tag};
use opinio::{Language, Pack, Result};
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

/// How many tagged uses WordNet's analyses of a word count for.
const WORDNET_USES: f32 = 2.0;
/// The most that MASC's count for, since it follows other conventions.
const MOST_MASC_USES: f32 = 4.0;

/// Builds `en.syntax`.
pub fn english(lab: &Lab) -> Result<Pack> {
    let corpora = lab.corpora();
    let (wordnet, loose_sentences) = (WordNet::read(&corpora)?, masc(&corpora)?);
    let masc = open_class_counts(&loose_sentences);
    let analyze = |word: &str, _| {
        let mut analyses = wordnet.analyze(word);
        let (is_known, total) =
            (!analyses.is_empty(), analyses.iter().map(|a| a.weight).sum::<f32>());
        analyses.iter_mut().for_each(|analysis| analysis.weight *= WORDNET_USES / total);
        let tagged = masc.get(word).into_iter().flatten();
        let uses: f32 = tagged.clone().map(|(_, count)| count).sum();
        for (&label, count) in tagged {
            let same = analyses.iter().find(|analysis| analysis.label == label);
            let plain = word
                .strip_suffix('s')
                .filter(|_| matches!(label.penn, Some(Penn::Nns | Penn::Vbz)));
            let lemma = same.map_or(plain.unwrap_or(word), |analysis| &analysis.lemma).into();
            analyses.push(Analysis { label, lemma, weight: count / (2.0 + uses / MOST_MASC_USES) });
        }
        (analyses, is_known)
    };
    let read = |part| treebank::read(&corpora, &format!("en/ud_ewt/{part}.conllu.xz"), true);
    let recipe = Recipe {
        language: Language::ENGLISH,
        lists: include_str!("../../../data/en/syntax.txt"),
        sentences: [read("train")?, read("dev")?].concat(),
        usage: usage::count(&corpora.texts(RAW, usize::MAX)?, |_| false)?,
        loose_sentences,
        analyze: &analyze,
        lexemes: Vec::new(),
        least_per_million: 0.15,
        frequent_uses: 5.0,
        least_guess_gain: 4.0,
        epochs: 8,
    };
    recipe.build()
}

/// The sentences of MASC. It has no universal tags, so only the open classes get theirs.
fn masc(corpora: &Corpora) -> Result<Vec<Sentence>> {
    let mut sentences = Vec::new();
    for (_, file) in masc::files(corpora)? {
        for line in file.lines() {
            let mut sentence = Sentence::default();
            for (word, name) in masc::tagged(line) {
                let tag = match name.as_bytes() {
                    [b'N', b'N', b'P', ..] => Tag::ProperNoun,
                    [b'N', b'N', ..] => Tag::Noun,
                    [b'V', b'B', ..] => Tag::Verb,
                    [b'J', b'J', ..] => Tag::Adjective,
                    [b'R', b'B', ..] => Tag::Adverb,
                    b"UH" => Tag::Interjection,
                    _ => Tag::Other,
                };
                // MASC tags the preposition `to` as it does the infinitive's.
                sentence.push(word, word, tag, Penn::named(name).filter(|&penn| penn != Penn::To));
                sentence.text.push(' ');
            }
            sentences.push(sentence);
        }
    }
    Ok(sentences)
}

/// How often each word is a noun, name, verb, adjective, adverb or interjection.
fn open_class_counts(sentences: &[Sentence]) -> BTreeMap<String, BTreeMap<TagPair, f32>> {
    let mut counts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for word in sentences.iter().flat_map(|sentence| &sentence.words) {
        if word.tag != Tag::Other && word.penn.is_some() {
            let label = TagPair { tag: word.tag, penn: word.penn };
            *counts.entry(word.lemma.clone()).or_default().entry(label).or_default() += 1.0;
        }
    }
    counts
}
