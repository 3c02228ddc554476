//! The classifier: routes a text to the model of its language.

use super::linear::SentimentSection;
use super::model::Model;
use super::reading::Reading;
use super::vocabulary::{Term, Terms};
use super::{Explanation, Verdict};
use crate::error::each;
use crate::language::{self, Script};
use crate::pack::{Lazy, Section};
use crate::text::{Document, Kind};
use crate::{Code, Error, Language, Pack, Packs, Result};

/// A text that fits a language this well, in eighths of a nat, is not tried in the others.
const SURE_FIT: i32 = 64;

/// Gives verdicts in the languages of its packs.
#[derive(Clone, Debug)]
pub struct Classifier {
    models: Vec<(Language, Lazy<Model>)>,
}

impl Classifier {
    /// A classifier for each language that has a `sentiment` section.
    pub fn new(packs: &Packs) -> Result<Self> {
        let mut models = Vec::new();
        for pack in packs.iter().filter(|pack| pack.has(SentimentSection::NAME)) {
            let compile = |pack: &Pack| Ok(Model::of(pack)?.expect("the pack has the section"));
            models.push((pack.language(), Lazy::new(pack, compile)?));
        }
        if models.is_empty() {
            return Err(Error::new(Code::MissingPack, "no loaded pack has a sentiment section"));
        }
        Ok(Self { models })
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
            self.models.iter_mut().try_for_each(|(_, model)| model.define(&words))?;
        }
        Ok(self)
    }

    /// The languages that it serves.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.models.iter().map(|(language, _)| *language)
    }

    /// The likeliest language of a text, if no pack serves it.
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
    pub fn read<'a>(
        &'a self,
        document: &'a Document<'a>,
        language: Option<Language>,
    ) -> Reading<'a> {
        let language = match language.map_or_else(|| self.detect(document), Err) {
            Ok((language, model, terms)) => {
                return Reading::new(document, language, Some(model), terms);
            }
            Err(language) => language,
        };
        let model =
            self.models.iter().find(|(served, _)| *served == language).map(|(_, model)| &**model);
        let terms = model.map(|model| model.vocabulary().read(document).terms).unwrap_or_default();
        Reading::new(document, language, model, terms)
    }

    /// The model whose words fit the document best or, if none fits, a guess at its language.
    fn detect(&self, document: &Document) -> Result<(Language, &Model, Vec<Term>), Language> {
        let words = || document.tokens().iter().filter(|token| token.kind == Kind::Word);
        let scripts = || words().map(|word| Script::of(document.slice(word.span)));
        // Emoji and numbers alone belong to every language.
        let script = scripts().next().ok_or(self.models[0].0)?;
        let likely = |model: &&(Language, Lazy<Model>)| model.1.vocabulary().script() == script;
        let mut best = (0, None);
        for (language, model) in self
            .models
            .iter()
            .filter(likely)
            .chain(self.models.iter().filter(|model| !likely(model)))
        {
            let vocabulary = model.vocabulary();
            let own_script = vocabulary.script() == script;
            if !own_script && (best.0 >= SURE_FIT || document.text().is_ascii()) {
                break;
            }
            if !own_script && !scripts().any(|script| script == vocabulary.script()) {
                continue;
            }
            let Terms { terms, mut fit } = vocabulary.read(document);
            if own_script {
                let knows_a_word = fit <= 0 && words().any(|word| vocabulary.knows(word.key));
                fit += script.benefit_of_doubt(knows_a_word);
            }
            if fit > best.0 {
                best = (fit, Some((*language, &**model, terms)));
            }
        }
        best.1.ok_or_else(|| language::identify(document.text()))
    }
}
