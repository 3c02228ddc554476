//! Texts whose aspect terms are marked, from the public sets and from `data/*/aspects.txt`.

use super::corpus::Corpora;
use opinio::internal::aspects::{AspectFinder, AspectModels, CutSentence};
use opinio::internal::syntax::{Syntax, Word};
use opinio::internal::text::{Document, Span};
use opinio::internal::vectors::WordVectors;
use opinio::{Classifier, Label, Language, Packs, Result};
use serde::Deserialize;
use std::ops::Range;

/// A text with its terms.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    /// The text.
    pub text: String,
    /// Its terms.
    pub terms: Vec<Term>,
}

/// A marked term.
#[derive(Clone, Debug)]
pub struct Term {
    /// The term.
    pub text: String,
    /// Where it stands, if it is in the text.
    pub span: Option<Span>,
    /// Its class, unless it is both praised and criticized.
    pub label: Option<Label>,
}

impl Term {
    /// Which of a sentence's words it is, if it is in that sentence.
    pub fn words(&self, words: &[Word]) -> Option<Range<usize>> {
        let span = self.span?;
        let start = words.partition_point(|word| word.span.end <= span.start);
        let end = words.partition_point(|word| word.span.start < span.end);
        (start < end).then_some(start..end)
    }
}

impl Marked {
    /// Gives each term the first place that a longer one has not taken: the sets have no offsets.
    fn located(text: String, mut terms: Vec<Term>) -> Self {
        terms.sort_by_key(|term| std::cmp::Reverse(term.text.len()));
        let (lower, mut taken) = (text.to_ascii_lowercase(), Vec::<Span>::new());
        for term in &mut terms {
            let wanted = term.text.to_ascii_lowercase();
            let places = text.match_indices(&term.text).chain(lower.match_indices(&wanted));
            term.span = places
                .map(|(start, found)| Span {
                    start: start as u32,
                    end: (start + found.len()) as u32,
                })
                .filter(|span| {
                    taken.iter().all(|other| other.end <= span.start || span.end <= other.start)
                })
                .filter(|span| !text[..span.start as usize].ends_with(char::is_alphabetic))
                .find(|span| !text[span.end as usize..].starts_with(char::is_alphabetic));
            taken.extend(term.span);
        }
        Self { text, terms }
    }
}

/// The texts of a set in the form of SemEval, MAMS or SentiRuEval, with their explicit terms.
pub fn public(corpora: &Corpora, path: &str) -> Result<Vec<Marked>> {
    #[derive(Deserialize)]
    struct Record {
        text: String,
        aspects: Vec<Mark>,
    }
    #[derive(Deserialize)]
    struct Mark {
        term: String,
        #[serde(alias = "sentiment")]
        label: String,
        r#type: Option<String>,
    }
    let marked = |Record { text, aspects }| {
        let explicit = aspects.into_iter().filter(|mark: &Mark| {
            mark.term != "NULL" && mark.r#type.as_ref().is_none_or(|kind| kind == "explicit")
        });
        let terms = explicit.map(|mark| Term {
            label: [Label::Positive, Label::Negative, Label::Neutral]
                .into_iter()
                .find(|label| label.as_str() == mark.label),
            text: mark.term,
            span: None,
        });
        Marked::located(text, terms.collect())
    };
    Ok(corpora.records(path)?.into_iter().map(marked).collect())
}

/// The sentences of a file that marks terms as `[term]+`, `[term]-` or `[term]0`.
pub fn written(file: &str) -> Vec<Marked> {
    let sentence = |line: &str| {
        let mut pieces = line.split('[');
        let mut marked =
            Marked { text: pieces.next().unwrap_or_default().into(), terms: Vec::new() };
        for (term, rest) in pieces.filter_map(|piece| piece.split_once(']')) {
            let (sign, rest) = rest.split_at_checked(1).unwrap_or(("", rest));
            let label = [("+", Label::Positive), ("-", Label::Negative), ("0", Label::Neutral)]
                .into_iter()
                .find_map(|(known, label)| (known == sign).then_some(label));
            let start = marked.text.len() as u32;
            let span = Some(Span { start, end: start + term.len() as u32 });
            marked.terms.push(Term { text: term.into(), span, label });
            marked.text.extend([term, rest]);
        }
        marked
    };
    file.lines().filter(|line| !line.starts_with('#')).map(sentence).collect()
}

/// The reviews of one of Hu and Liu's two sets of products, as lists of sentences. Only the terms
/// that a sentence praises or criticizes are marked, and only those that it names are kept.
pub fn hu_liu(corpora: &Corpora, set: u8) -> Result<Vec<Vec<Marked>>> {
    let sentence = |line: &str| {
        let (marks, text) = line.split_once("##")?;
        let terms = marks.split(',').filter_map(|mark| {
            let (term, grade) = mark.split_once('[')?;
            let label = if grade.starts_with('-') { Label::Negative } else { Label::Positive };
            Some(Term { text: term.trim().into(), span: None, label: Some(label) })
        });
        let mut marked = Marked::located(
            text.trim().into(),
            terms.filter(|term| !term.text.is_empty()).collect(),
        );
        marked.terms.retain(|term| term.span.is_some());
        Some(marked)
    };
    let mut reviews = Vec::new();
    for (path, bytes) in corpora.archive("en/hu_liu_aspects/all.tar.xz")? {
        if path.contains(&format!("product_reviews_{set}/")) && !path.ends_with("README.txt") {
            let file = String::from_utf8_lossy(&bytes);
            reviews.extend(
                file.split("[t]").map(|review| review.lines().filter_map(sentence).collect()),
            );
        }
    }
    reviews.retain(|review: &Vec<Marked>| !review.is_empty());
    Ok(reviews)
}

/// The stages that find aspects.
pub struct Stages {
    /// The language.
    pub language: Language,
    /// Its sentiment model.
    pub classifier: Classifier,
    /// Its tagger.
    pub syntax: Syntax,
    /// Its vocabulary.
    pub vectors: WordVectors,
    /// Its aspect models, unless they are yet to be trained.
    pub models: Option<AspectModels>,
}

impl Stages {
    /// The stages of one language, without its aspect models.
    pub fn new(packs: &Packs, language: Language) -> Result<Self> {
        let (classifier, syntax) = (Classifier::new(packs)?, packs.require(language)?);
        let vectors = WordVectors::compile(packs.require(language)?)?;
        Ok(Self { language, classifier, syntax, vectors, models: None })
    }

    /// Shows each sentence of a text to `visit`.
    pub fn view(&self, text: &str, mut visit: impl FnMut(&mut CutSentence)) -> Result<()> {
        let document = Document::new(text)?;
        let reading = self.classifier.read(&document, Some(self.language));
        let parse = self.syntax.parse(&document);
        let finder = AspectFinder { vectors: &self.vectors, models: self.models.as_ref() };
        finder.sentences(&document, &parse, &reading.judge(), &mut |sentence, _| visit(sentence));
        Ok(())
    }
}
