//! Tags and lemmas against the treebanks, from their raw text.

use super::Figure;
use crate::Lab;
use crate::treebank::{self, Sentence};
use opinio::internal::syntax::Syntax;
use opinio::internal::text::Document;
use opinio::{Language, Result};

/// The percentages of a treebank's words that come out right.
#[derive(Default)]
struct Accuracy {
    spans: f64,
    tags: f64,
    penn_tags: f64,
    lemmas: f64,
}

/// Judges each of a treebank's words that `counts` accepts by the parsed word at its first byte.
fn accuracy(syntax: &Syntax, sentences: &[Sentence], counts: fn(&str) -> bool) -> Result<Accuracy> {
    let (mut right, mut total) = (Accuracy::default(), 0.0);
    for Sentence { text, words } in sentences {
        let document = Document::new(text)?;
        let parse = syntax.parse(&document);
        for expected in words.iter().filter(|word| counts(&text[word.span.range()])) {
            total += 1.0;
            let at = parse.words().partition_point(|word| word.span.end <= expected.span.start);
            let Some(word) = parse.words().get(at) else { continue };
            right.spans += f64::from(word.span == expected.span);
            right.tags += f64::from(word.tag == expected.tag);
            right.penn_tags += f64::from(word.penn == expected.penn);
            right.lemmas += f64::from(syntax.lemma(&document, word) == expected.lemma);
        }
    }
    let [spans, tags, penn_tags, lemmas] =
        [right.spans, right.tags, right.penn_tags, right.lemmas].map(|right| 100.0 * right / total);
    Ok(Accuracy { spans, tags, penn_tags, lemmas })
}

fn lower_cased(sentences: &[Sentence]) -> Vec<Sentence> {
    sentences.iter().map(Sentence::lower_cased).collect()
}

/// The English Web Treebank: every word and mark.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let syntax: Syntax = lab.packs()?.require(Language::ENGLISH)?;
    let sentences = treebank::read(&lab.corpora(), "en/ud_ewt/test.conllu.xz", true)?;
    let all = accuracy(&syntax, &sentences, |_| true)?;
    let lower = accuracy(&syntax, &lower_cased(&sentences), |_| true)?;
    Ok(vec![
        Figure::new("universal tags, EWT test", all.tags).at_least(93.0),
        Figure::new("universal tags, EWT test, lower-cased", lower.tags),
        Figure::new("Penn tags, EWT test", all.penn_tags),
        Figure::new("lemmas, EWT test", all.lemmas),
        Figure::new("word boundaries, EWT test", all.spans),
    ])
}

/// Taiga and GSD: the words with a letter in them.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let syntax: Syntax = lab.packs()?.require(Language::RUSSIAN)?;
    let read =
        |name| treebank::read(&lab.corpora(), &format!("ru/ud/ru_{name}-ud-test.conllu.xz"), false);
    let words = |sentences: &[Sentence]| {
        accuracy(&syntax, sentences, |form| form.contains(char::is_alphabetic))
    };
    let sentences = read("taiga")?;
    let taiga = words(&sentences)?;

    let gsd = words(&read("gsd")?)?;
    Ok(vec![
        Figure::new("lemmas, Taiga test", taiga.lemmas).at_least(92.0),
        Figure::new("universal tags, Taiga test", taiga.tags).at_least(88.0),
        Figure::new(
            "universal tags, Taiga test, lower-cased",
            words(&lower_cased(&sentences))?.tags,
        ),
        Figure::new("word boundaries, Taiga test", taiga.spans),
        Figure::new("lemmas, GSD test", gsd.lemmas),
        Figure::new("universal tags, GSD test", gsd.tags),
    ])
}
