//! Measures the subjectivity recipes by cross-validation, and the shipped packs on other kinds of text.

use super::Figure;
use crate::packs::subjectivity::{
    BEYOND_FILMS, Labelled, beyond_films, samples, treebank_sentences,
};
use crate::sources::films;
use crate::written::Written;
use crate::{Lab, lexicons};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::sentiment::jst::Jst;
use opinio::internal::sentiment::meta::gate_words;
use opinio::internal::subjectivity::Subjectivity;
use opinio::internal::syntax::{Parse, Syntax};
use opinio::internal::text::{Document, Key, KeyMap};
use opinio::{Language, Result};
use rayon::prelude::*;

const FOLDS: usize = 10;

/// A fitted model's probability that a text is subjective.
type Judge = Box<dyn Fn(&Parse) -> f64>;

/// The English figures.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let mut figures = folds(lab)?;
    let shipped = Shipped::new(lab, Language::ENGLISH)?;
    figures.extend(shipped.written()?);
    figures.extend([
        shipped.texts("unseen reviews called subjective", "bench/en-unseen-", true)?.at_least(90.0),
        shipped.texts("BBC articles called objective", "en/bbc_news/all", false)?.at_least(80.0),
        shipped.texts("abstracts called objective", "en/kw_inspec/test", false)?.at_least(90.0),
    ]);
    Ok(figures)
}

/// The Russian figures.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let shipped = Shipped::new(lab, Language::RUSSIAN)?;
    let encyclopedia = lab.corpora().text("ru/ud/ru_gsd-ud-test.conllu.xz")?;
    let mut figures = Vec::from(shipped.written()?);
    figures.extend([
        shipped.texts("unseen reviews called subjective", "bench/ru-unseen-", true)?.at_least(90.0),
        shipped
            .share(
                "Wikipedia sentences called objective",
                treebank_sentences(&encyclopedia),
                false,
            )?
            .at_least(90.0),
    ]);
    Ok(figures)
}

/// Ten folds of Pang and Lee's sentences.
fn folds(lab: &Lab) -> Result<Vec<Figure>> {
    let syntax: Syntax = lab.packs()?.require(Language::ENGLISH)?;
    let sentences = films(&lab.corpora())?;
    let parse = |(text, _): &Labelled| Ok(syntax.parse(&Document::new(text)?));
    let parses: Vec<Parse> = sentences.iter().map(parse).collect::<Result<_>>()?;
    let accuracy = |judge: &(dyn Fn(usize) -> Judge + Sync)| {
        let right = (0..FOLDS).into_par_iter().map(|fold| {
            let (judge, tested) = (judge(fold), (fold..parses.len()).step_by(FOLDS));
            tested.filter(|&at| (judge(&parses[at]) > 0.5) == sentences[at].1).count()
        });
        100.0 * right.sum::<usize>() as f64 / parses.len() as f64
    };
    let (own, other) =
        (samples(&syntax, &sentences, 1.0)?, samples(&syntax, &beyond_films(lab)?, BEYOND_FILMS)?);
    let linear = |other: &[_]| {
        accuracy(&|fold| {
            let model = Subjectivity::train(&outside(&own, fold).chain(other).collect::<Vec<_>>());
            Box::new(move |parse| model.of(parse))
        })
    };
    let lexicon = lexicons::hu_liu_and_dswn(&lab.corpora())?;
    let priors: KeyMap<_> =
        lexicon.iter().map(|(word, polarity)| (Key::of(word), polarity.orientation())).collect();
    let jst = accuracy(&|fold| {
        let words: Vec<Vec<Key>> =
            outside(&parses, fold).map(|parse| gate_words(parse.words()).collect()).collect();
        let classes: Vec<bool> = outside(&sentences, fold).map(|sentence| sentence.1).collect();
        let model = finish(Jst::train(
            &words,
            &classes,
            |word| priors.get(&word).copied(),
            1,
            &ProgressReporter::default(),
        ));
        Box::new(move |parse| model.subjectivity(gate_words(parse.words())))
    });
    Ok(vec![
        Figure::new("ten folds, the shipped recipe", linear(&other)).at_least(92.0),
        Figure::new("ten folds, trained on the folds alone", linear(&[])).at_least(92.0),
        Figure::new("ten folds, JST", jst),
    ])
}

fn outside<T>(values: &[T], fold: usize) -> impl Iterator<Item = &T> {
    values.iter().enumerate().filter(move |(at, _)| at % FOLDS != fold).map(|(_, value)| value)
}

struct Shipped<'a> {
    lab: &'a Lab,
    language: Language,
    syntax: Syntax,
    model: Subjectivity,
}

impl<'a> Shipped<'a> {
    fn new(lab: &'a Lab, language: Language) -> Result<Self> {
        let packs = lab.packs()?;
        Ok(Self {
            lab,
            language,
            syntax: packs.require(language)?,
            model: packs.require(language)?,
        })
    }

    fn written(&self) -> Result<[Figure; 2]> {
        let written = Written::of(self.language)?;
        let class = |wanted| {
            written
                .opinions_and_facts()
                .filter(move |sentence| sentence.1 == wanted)
                .map(|sentence| sentence.0)
        };
        Ok([
            self.share("model-labelled opinions called subjective", class(true), true)?
                .at_least(75.0),
            self.share("model-labelled facts called objective", class(false), false)?
                .at_least(75.0),
        ])
    }

    fn texts(&self, name: &str, prefix: &str, subjective: bool) -> Result<Figure> {
        let records = self.lab.corpora().sample(prefix, usize::MAX)?;
        self.share(name, records.iter().map(|record| record.text.as_str()), subjective)
    }

    /// The percentage of some texts that get a class.
    fn share<'b>(
        &self,
        name: &str,
        texts: impl Iterator<Item = &'b str>,
        subjective: bool,
    ) -> Result<Figure> {
        let (mut right, mut all) = (0.0, 0.0);
        for text in texts {
            right += f64::from(
                (self.model.of(&self.syntax.parse(&Document::new(text)?)) > 0.5) == subjective,
            );
            all += 1.0;
        }
        Ok(Figure::new(name, 100.0 * right / all))
    }
}
