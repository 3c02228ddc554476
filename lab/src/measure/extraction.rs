//! Measures the extractors and the published Russian lexicon.

use super::Figure;
use crate::Lab;
use crate::corpus::Record;
use crate::extraction::{GoldLexicon, Study, cross_validate, ranked, shipped_lexicon};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::train::extraction::ExtractorSection;
use opinio::internal::train::{Example, ExtractOptions, extract_lexicon};
use opinio::{Classifier, Label, Language, Result};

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
    Ok(vec![
        precision("films, two folds by word", &films).at_least(68.0),
        precision("books, reviews alone", &alone).at_least(65.0),
        precision("books, with descriptions", &described).at_least(65.0),
        precision("ru.lexicon.tsv", &shipped_lexicon(lab)?).at_least(72.0),
        Figure::new("Signs as model-labelled, first 1000 of books", signs).at_least(80.0),
    ])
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
        let (precision, signs) = (hu_liu.precision(&words, 300), hu_liu.sign_accuracy(&words, 300));
        figures.push(
            Figure::new(format!("Precision@300 on Hu-Liu, {name}"), precision).at_least(60.0),
        );
        figures
            .push(Figure::new(format!("Signs as Hu-Liu, first 300, {name}"), signs).at_least(80.0));
    }
    figures.extend(as_own_words(lab, "yelp/businesses")?);
    figures.extend(as_own_words(lab, "airlines/seat")?);
    Ok(figures)
}

/// The classifier on half of a domain, without and with the words extracted from the other half.
fn as_own_words(lab: &Lab, name: &str) -> Result<[Figure; 2]> {
    let (packs, language) = (lab.packs()?, Some(Language::ENGLISH));
    let records = lab.corpora().records::<Record>(&format!("en/{name}.jsonl.xz"))?;
    let graded = records.into_iter().map(Example::from).filter(|review| review.grade().is_ok());
    let reviews: Vec<Example> = graded.collect();
    let (half, options) = (reviews.iter().step_by(2).cloned(), ExtractOptions::default());
    let lexicon =
        finish(extract_lexicon(half.collect(), &options, &packs, &ProgressReporter::default()))?;
    let words: Vec<_> = lexicon.into_iter().map(|word| (word.word, word.polarity)).collect();
    let accuracy = |case: &str, words: &[(String, f32)]| -> Result<Figure> {
        let classifier = Classifier::new(&packs)?.with_words(words)?;
        let mut recalls = 0.0;
        for (label, sign) in [(Label::Positive, 1.0), (Label::Negative, -1.0)] {
            let held_out = reviews.iter().skip(1).step_by(2).filter(|one| one.label == Some(label));
            let texts: Vec<&str> = held_out.map(|review| review.text.as_str()).collect();
            let verdicts = classifier.classify_all(&texts, language)?;
            let right = verdicts.iter().filter(|one| one.score.is_some_and(|x| x * sign > 0.0));
            recalls += right.count() as f64 / texts.len() as f64;
        }
        Ok(Figure::new(format!("Balanced sign accuracy {case}, {name}"), 50.0 * recalls))
    };
    Ok([accuracy("alone", &[])?, accuracy("with the words", &words)?.at_least(85.0)])
}
