//! The Russian recipe: a small copy of what `rumorph` knows. Its dictionary gives the stems and
//! paradigms, and its neural tagger labels reviews to learn from, beside two treebanks.

use super::Recipe;
use super::classes::{Analysis, shared_start};
use super::paradigms::Lexeme;
use super::usage::{self, Usage, compound};
use crate::corpus::{Corpora, TextSet};
use crate::treebank::Sentence;
use crate::{Lab, treebank};
use opinio::internal::syntax::Tag;
use opinio::internal::syntax::dictionary::TagPair;
use opinio::internal::text::{Document, Kind, Span, fold};
use opinio::{Code, Error, Language, Pack, Result};
use rayon::prelude::*;
use rumorph::{Dictionary, Source};
use std::collections::BTreeMap;

/// The raw text that says which words are worth storing.
const RAW: &[&str] = &["ru/reviews/", "ru/news/nezavisimaya"];

/// `rumorph` tags the first sentences of one text in so many.
const SAMPLE_EVERY: usize = 8;
const SAMPLED_SENTENCES: usize = 3;
/// How many tagged uses its analyses of a word count for.
const RUMORPH_USES: f32 = 3.0;
/// The weight of a use in the Russian National Corpus, where one in the raw text weighs 1.
const GENERAL_TRUST: f32 = 0.5;
/// How often in a million words a lexeme must be used to be stored.
const LEAST_LEXEME: f32 = 0.2;

/// Builds `ru.syntax`.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let corpora = lab.corpora();
    let rumorph = Dictionary::bundled().map_err(failure)?;
    let texts = corpora.texts(RAW, usize::MAX)?;
    let usage = usage::count(&texts, |word| rumorph.is_known(word))?;
    let analyze = |word: &str, usage| {
        let analyses =
            rumorph.analyze(&written(word, usage)).into_iter().map(|analysis| Analysis {
                label: label(&rumorph, &analysis),
                lemma: lemma(&rumorph, &analysis),
                weight: analysis.prob as f32 * RUMORPH_USES,
            });
        (analyses.filter(|analysis| analysis.weight > 0.0).collect(), rumorph.is_known(word))
    };
    let mut sentences = treebanks(&corpora)?;
    let sample = texts.par_iter().step_by(SAMPLE_EVERY).map(|text| tag(text, &rumorph));
    sentences.extend(sample.collect::<Result<Vec<_>>>()?.into_iter().flatten());
    let recipe = Recipe {
        language: Language::RUSSIAN,
        lists: include_str!("../../../data/ru/syntax.txt"),
        sentences,
        loose_sentences: Vec::new(),
        lexemes: lexemes(&corpora, &usage, &rumorph)?,
        usage,
        analyze: &analyze,
        least_per_million: 0.5,
        frequent_uses: 20.0,
        least_guess_gain: 6.0,
        epochs: 4,
    };
    recipe.build()
}

fn failure(error: rumorph::Error) -> Error {
    Error::new(Code::Io, error.to_string()).at("rumorph")
}

fn label(rumorph: &Dictionary, analysis: &rumorph::Analysis) -> TagPair {
    let tag = rumorph.ud_tag(analysis.ud).and_then(|tag| Tag::named(tag.pos()));
    TagPair { tag: tag.unwrap_or(Tag::Other), penn: None }
}

/// The folded lemma. The treebanks keep a preposition as it is written: `во`, not `в`.
fn lemma(rumorph: &Dictionary, analysis: &rumorph::Analysis) -> String {
    let is_preposition = label(rumorph, analysis).tag == Tag::Adposition;
    fold(if is_preposition { &analysis.word } else { &analysis.lemma })
}

/// A folded word as it is mostly written: a capital makes `rumorph` prefer a name.
fn written(word: &str, usage: Usage) -> String {
    let mut letters = word.chars();
    let capital =
        letters.by_ref().take(usize::from(usage.capitals > 0.5)).flat_map(char::to_uppercase);
    capital.collect::<String>() + letters.as_str()
}

/// The treebanks' training and development sentences, less the few that their test sets have too.
fn treebanks(corpora: &Corpora) -> Result<Vec<Sentence>> {
    let read = |name| treebank::read(corpora, &format!("ru/ud/ru_{name}.conllu.xz"), false);
    let mut tested = TextSet::default();
    for sentence in [read("taiga-ud-test")?, read("gsd-ud-test")?].concat() {
        tested.insert(&sentence.text);
    }
    let mut sentences =
        [read("taiga-ud-train-2020")?, read("taiga-ud-dev")?, read("gsd-ud-dev")?].concat();
    sentences.retain(|sentence| !tested.contains(&sentence.text));
    Ok(sentences)
}

/// The first sentences of a text, as `rumorph` tags them.
fn tag(text: &str, rumorph: &Dictionary) -> Result<Vec<Sentence>> {
    let document = Document::new(text)?;
    let sentence = |tokens: std::ops::Range<usize>| {
        let (mut spans, mut rest) = (Vec::<Span>::new(), &document.tokens()[tokens.clone()]);
        let mut is_emotion = Vec::new();
        while !rest.is_empty() {
            let is_compound = compound(&document, rest).is_some_and(|word| rumorph.is_known(&word));
            let is_abbreviation = matches!(rest, [letter, stop, ..]
                if letter.kind == Kind::Word
                    && letter.span.start + 2 == stop.span.start
                    && document.slice(stop.span) == "."
                    && document.slice(letter.span) != "я");
            let (word, after) =
                rest.split_at(if is_compound { 3 } else { 1 + usize::from(is_abbreviation) });
            spans.push(word[0].span.through(word[word.len() - 1].span));
            is_emotion.push(word[0].kind == Kind::Emotion);
            rest = after;
        }
        let forms: Vec<&str> = spans.iter().map(|&span| document.slice(span)).collect();
        let mut sentence = Sentence::default();
        for (index, analyses) in
            rumorph.analyze_sentence(&forms).map_err(failure)?.iter().enumerate()
        {
            if let Some(best) = analyses.first() {
                let tag = if is_emotion[index] { Tag::Symbol } else { label(rumorph, best).tag };
                sentence.push(forms[index], &lemma(rumorph, best), tag, None);
            }
            if spans.get(index + 1).is_some_and(|next| next.start > spans[index].end) {
                sentence.text.push(' ');
            }
        }
        Ok(sentence)
    };
    document.sentences().take(SAMPLED_SENTENCES).map(sentence).collect()
}

/// The lexemes that are commonest in reviews and in the Russian National Corpus.
fn lexemes(
    corpora: &Corpora,
    usage: &BTreeMap<String, Usage>,
    rumorph: &Dictionary,
) -> Result<Vec<Lexeme>> {
    let list = corpora.text("ru/freq/freqrnc2011.tsv")?;
    let general = list.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some((fields.next()?.to_owned(), fields.nth(1)?.parse::<f32>().ok()? * GENERAL_TRUST))
    });
    let reviewed = usage.iter().map(|(word, &usage)| (written(word, usage), usage.per_million));
    let mut weights = BTreeMap::new();
    for (word, per_million) in reviewed.chain(general).filter(|(word, _)| !word.contains('-')) {
        for analysis in
            rumorph.analyze(&word).into_iter().filter(|one| one.source == Source::Dictionary)
        {
            let (key, weight) = (
                (fold(&analysis.lemma), label(rumorph, &analysis)),
                per_million * analysis.prob as f32,
            );
            weights.entry(key).or_insert((0.0, analysis)).0 += weight;
        }
    }
    let common = weights.into_iter().filter(|(_, (weight, _))| *weight >= LEAST_LEXEME);
    let lexeme = |((lemma, _), (weight, analysis)): ((String, _), (f32, _))| {
        let forms = rumorph.forms(&analysis).into_iter().filter_map(|form| {
            let (word, tag) = (fold(&form.word), rumorph.ud_tag(form.ud)?);
            // Abbreviations and prefixed degrees (`получше`) would leave the lexeme no stem.
            let keeps_stem =
                shared_start(&lemma, &word).chars().count() + 4 >= lemma.chars().count();
            let is_regular =
                keeps_stem || tag.feat("Degree").is_none() && tag.feat("Abbr").is_none();
            is_regular.then(|| (word, label(rumorph, &form)))
        });
        let mut forms: Vec<_> = forms.collect();
        forms.sort();
        forms.dedup();
        Lexeme { lemma, forms, weight }
    };
    Ok(common.map(lexeme).collect())
}
