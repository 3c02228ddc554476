//! Measures the extractors and the published Russian lexicon.

use super::Figure;
use crate::Lab;
use crate::corpus::Record;
use crate::extraction::{GoldLexicon, Study, cross_validate, ranked, shipped_lexicon};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::train::extraction::ExtractorSection;
use opinio::internal::train::{Example, ExtractOptions, OpinionWord, extract_lexicon};
use opinio::{Classifier, Label, Language, Packs, Result};

/// The Russian extractor on books, which did not train it; the method on films; the published list.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let (packs, language) = (lab.packs()?, Language::RUSSIAN);
    let (ExtractorSection { profile, extractor }, syntax) =
        (packs.require(language)?, packs.require(language)?);
    let mut study = Study::new(lab, language, &syntax, &profile)?;
    let public = GoldLexicon::public(&lab.corpora(), language)?;
    let books = study.read("books")?;
    let extract = |described| {
        finish(
            extractor
                .rank(&study.sample(&books, usize::MAX, described), &ProgressReporter::default()),
        )
    };
    let (alone, described) = (extract(false), extract(true));
    let films = study.read("movies")?;
    let films = [study.domain(&films)];
    let held_out = cross_validate(&films, &public, 2);
    let films = ranked(&films[0], held_out[0].iter().map(|[.., mean]| *mean));
    let precision = |name: &str, words| {
        Figure::new(format!("Precision@1000, {name}"), public.precision(words, 1000))
    };
    let signs = GoldLexicon::model_labelled(language)?.sign_accuracy(&alone, 1000);
    let mut figures = vec![
        precision("films, two folds by word", &films).at_least(68.0),
        precision("books, reviews alone", &alone).at_least(65.0),
        precision("books, with descriptions", &described).at_least(65.0),
        precision("ru.lexicon.tsv", &shipped_lexicon(lab)?).at_least(72.0),
        Figure::new("Signs as model-labelled, first 1000 of books", signs).at_least(80.0),
    ];
    figures.extend(as_own_words(lab, "ru/reviews/phones")?);
    Ok(figures)
}

/// The English extractor on two domains that did not train it, though Hu and Liu's list did.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let (packs, language) = (lab.packs()?, Language::ENGLISH);
    let (ExtractorSection { profile, extractor }, syntax) =
        (packs.require(language)?, packs.require(language)?);
    let mut study = Study::new(lab, language, &syntax, &profile)?;
    let hu_liu = GoldLexicon::public(&lab.corpora(), language)?;
    let mut figures = Vec::new();
    for name in ["yelp/businesses", "ice_cream/reviews"] {
        let source = study.read(name)?;
        let words = finish(extractor.rank(&study.domain(&source), &ProgressReporter::default()));
        let sided =
            extracted(study.records(name)?.into_iter().map(Example::from).collect(), &packs)?;
        let (precision, signs) = (hu_liu.precision(&words, 300), hu_liu.sign_accuracy(&sided, 300));
        figures.push(
            Figure::new(format!("Precision@300 on Hu-Liu, {name}"), precision).at_least(60.0),
        );
        figures
            .push(Figure::new(format!("Signs as Hu-Liu, first 300, {name}"), signs).at_least(85.0));
    }
    for name in ["yelp/businesses", "airlines/seat", "cars/all"] {
        figures.extend(as_own_words(lab, &format!("en/{name}"))?);
    }
    Ok(figures)
}

/// The lexicon that a user gets from the graded ones of some reviews.
fn extracted(mut reviews: Vec<Example>, packs: &Packs) -> Result<Vec<OpinionWord>> {
    reviews.retain(|review| review.grade().is_ok());
    finish(extract_lexicon(
        reviews,
        &ExtractOptions::default(),
        packs,
        &ProgressReporter::default(),
    ))
}

/// The classifier on half of a domain, and what it gains by the words that are extracted from the
/// other half, or from 300 reviews of that.
fn as_own_words(lab: &Lab, name: &str) -> Result<Vec<Figure>> {
    let packs = lab.packs()?;
    let records = lab.corpora().records::<Record>(&format!("{name}.jsonl.xz"))?;
    let mut reviews: Vec<Example> = records.into_iter().map(Example::from).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut reviews);
    let (seen, unseen) = reviews.split_at(reviews.len() / 2);
    let accuracy = |lexicon: &[OpinionWord]| -> Result<f64> {
        let words: Vec<_> = lexicon.iter().map(|word| (&word.word, word.polarity)).collect();
        let classifier = Classifier::new(&packs)?.with_words(&words)?;
        let mut recalls = 0.0;
        for (label, sign) in [(Label::Positive, 1.0), (Label::Negative, -1.0)] {
            let held_out = unseen.iter().filter(|one| one.label == Some(label));
            let texts: Vec<&str> = held_out.map(|review| review.text.as_str()).collect();
            let verdicts = classifier.classify_all(&texts, None)?;
            let right = verdicts.iter().filter(|one| one.score.is_some_and(|x| x * sign > 0.0));
            recalls += right.count() as f64 / texts.len() as f64;
        }
        Ok(50.0 * recalls)
    };
    let alone = accuracy(&[])?;
    let mut figures = vec![Figure::new(format!("Balanced sign accuracy, {name}"), alone)];
    for size in [300, seen.len()] {
        let with = accuracy(&extracted(seen[..size].to_vec(), &packs)?)?;
        let floor = (alone * 10.0).floor() / 10.0 - 0.2;
        figures.push(
            Figure::new(format!("  with the words of {size} others"), with)
                .at_least(floor.max(85.0)),
        );
    }
    Ok(figures)
}
