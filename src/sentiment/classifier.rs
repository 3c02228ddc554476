//! The classifier: verdicts from the model of each text's language.

use super::corrections::CorrectionsSection;
use super::explanation::Explanation;
use super::linear::SentimentSection;
use super::model::Model;
use super::reading::Reading;
use super::routing::{Route, Router};
use super::vocabulary::Terms;
use crate::error::each;
use crate::pack::{Lazy, Section};
use crate::text::Document;
use crate::{Code, Error, Language, Pack, Packs, Result, Verdict};

/// Gives verdicts in the languages of its packs.
///
/// ```
/// use opinio::{Classifier, Label, Language, Packs};
///
/// let classifier = Classifier::new(&Packs::shipped(&[Language::ENGLISH])?)?;
/// assert_eq!(classifier.classify("Not bad at all, I love it.", None)?.label, Label::Positive);
///
/// let foreign = classifier.classify("Zeer slechte service!", None)?;
/// assert_eq!((foreign.label, foreign.language.as_str()), (Label::Unknown, "nl"));
/// # Ok::<(), opinio::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Classifier {
    router: Router,
}

impl Classifier {
    /// A classifier for each language that has a `sentiment` section.
    pub fn new(packs: &Packs) -> Result<Self> {
        let (mut models, mut correcting) = (Vec::new(), Vec::new());
        for pack in packs.iter().filter(|pack| pack.has(SentimentSection::NAME)) {
            let compile = |pack: &Pack| Ok(Model::of(pack)?.expect("the pack has the section"));
            correcting.extend(pack.has(CorrectionsSection::NAME).then_some(models.len()));
            models.push((pack.language(), Lazy::new(pack, compile)?));
        }
        if models.is_empty() {
            return Err(Error::new(Code::MissingPack, "no loaded pack has a sentiment section"));
        }
        Ok(Self { router: Router::new(models, correcting) })
    }

    /// The classifier with own words and phrases, each with a strength from -1 to 1. They replace
    /// what the model knows of them, and obey negation.
    pub fn with_words<S: AsRef<str>>(mut self, words: &[(S, f32)]) -> Result<Self> {
        let words: Vec<(&str, f32)> =
            words.iter().map(|(word, strength)| (word.as_ref(), *strength)).collect();
        for (word, strength) in &words {
            let fault = match Document::new(word)?.tokens() {
                [] => "is blank",
                _ if !(-1.0..=1.0).contains(strength) => "needs a number from -1 to 1",
                _ => continue,
            };
            return Err(Error::new(Code::InvalidArgument, format!("words: \"{word}\" {fault}")));
        }
        if !words.is_empty() {
            self.router.models.iter_mut().try_for_each(|(_, model)| model.define(&words))?;
        }
        Ok(self)
    }

    /// The languages that it serves.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.router.models.iter().map(|(language, _)| *language)
    }

    /// The language of a text, if no pack serves it.
    pub fn missing_language(&self, text: &str) -> Result<Option<Language>> {
        let document = Document::new(text)?;
        let reading = self.read(&document, None);
        Ok((!reading.is_served()).then(|| reading.language()))
    }

    /// The verdict on a text. Its language is detected unless it is given.
    pub fn classify(&self, text: &str, language: Option<Language>) -> Result<Verdict> {
        Ok(self.read(&Document::new(text)?, language).verdict())
    }

    /// The verdict on each text. An error names the index of the text that caused it.
    pub fn classify_all<S: AsRef<str>>(
        &self,
        texts: &[S],
        language: Option<Language>,
    ) -> Result<Vec<Verdict>> {
        each("texts", texts, |text| self.classify(text.as_ref(), language))
    }

    /// The verdict on a text, with its reasons.
    pub fn explain(&self, text: &str, language: Option<Language>) -> Result<Explanation> {
        Ok(self.read(&Document::new(text)?, language).explain())
    }

    /// Finds a document's language and looks its words up, for the stages that follow.
    #[doc(hidden)]
    pub fn read<'a>(
        &'a self,
        document: &'a Document<'a>,
        language: Option<Language>,
    ) -> Reading<'a> {
        // A corrected text keeps its label, whatever language it is taken for.
        let correction = if language.is_none() { self.router.correction(document) } else { None };
        let served = |place: usize, Terms { terms, .. }| {
            let (language, model) = &self.router.models[place];
            let given = model.correction(document).or(correction.map(|(_, label)| label));
            Reading::new(document, *language, Some(model), terms, given)
        };
        let (language, place) = match language {
            Some(language) => (language, self.router.place(language)),
            None => match self.router.route(document) {
                Route::Served(place, terms) => return served(place, terms),
                Route::Unserved(language) => (language, correction.map(|(place, _)| place)),
            },
        };
        match place {
            Some(place) => served(place, self.router.read(place, document)),
            None => Reading::new(document, language, None, Vec::new(), None),
        }
    }
}
