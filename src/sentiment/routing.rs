//! Finds which model a text is for, from the detector's guesses and the loaded vocabularies.

use super::model::Model;
use super::vocabulary::Terms;
use crate::language::{Detector, Guesses, Script};
use crate::pack::Lazy;
use crate::text::{Document, Kind, Token};
use crate::{Label, Language};

/// A text is surely in its script's commonest language if it fits that vocabulary by this much,
/// and by so much more for each token, in eighths of a nat.
const SURE_FIT: [i32; 2] = [26, 1];
/// A text of up to this many tokens must also have no other words: two cognates would fit as well.
const FEW_TOKENS: usize = 8;
/// A text of more tokens than this is read in that language only if some of them are its words.
const PROBED_TOKENS: usize = 32;
/// What a language gains for being loaded, in nats: people load those that they expect.
const LOADED: f32 = 0.5;
/// What an eighth of a nat of fit is worth beside the detector, which has seen the same letters.
const FIT_WORTH: f32 = 0.1;
/// The least and the most that a fit adds. A small pack lacks most words of its own language.
const FIT_RANGE: [f32; 2] = [-4.0, 6.0];
/// The most that it adds against a language that is not loaded, which may share those words.
const MOST_FIT_ABROAD: f32 = 0.5;

/// The models of a classifier, each with its language.
#[derive(Clone, Debug)]
pub struct Router {
    pub models: Vec<(Language, Lazy<Model>)>,
    /// The models of the commonest language of each script.
    leading: Vec<(Script, usize)>,
    /// The models of languages that the detector knows little or not at all.
    rare: Vec<usize>,
    /// The models that hold corrections.
    correcting: Vec<usize>,
}

/// Where a text goes.
pub enum Route {
    /// To a model, by its place, whose vocabulary has read it.
    Served(usize, Terms),
    /// Nowhere: this is its language, unless that is undetermined.
    Unserved(Language),
}

impl Router {
    pub fn new(models: Vec<(Language, Lazy<Model>)>, correcting: Vec<usize>) -> Self {
        let profiles = &Detector::shipped().profiles;
        let (mut leading, mut rare) = (Vec::new(), Vec::new());
        for (place, (language, _)) in models.iter().enumerate() {
            let own = profiles.iter().find(|it| it.language == *language && it.is_well_known);
            let Some(own) = own else {
                rare.push(place);
                continue;
            };
            let first = profiles.iter().find(|it| it.script == own.script);
            if first.is_some_and(|first| first.language == *language) {
                leading.push((own.script, place));
            }
        }
        Self { models, leading, rare, correcting }
    }

    /// The place of a language's model.
    pub fn place(&self, language: Language) -> Option<usize> {
        self.models.iter().position(|(served, _)| *served == language)
    }

    /// A document as one model's vocabulary reads it.
    pub fn read(&self, place: usize, document: &Document) -> Terms {
        self.models[place].1.vocabulary().read(document)
    }

    /// The label that a user gave to this very text, with the place of the model that holds it.
    #[inline]
    pub fn correction(&self, document: &Document) -> Option<(usize, Label)> {
        let held = |&place: &usize| Some((place, self.models[place].1.correction(document)?));
        self.correcting.iter().find_map(held)
    }

    #[inline]
    pub fn route(&self, document: &Document) -> Route {
        let tokens = document.tokens();
        let first = tokens.iter().find(|token| token.kind == Kind::Word);
        let script = first.map(|word| Script::of(document.slice(word.span)));
        let leading = self.leading.iter().find(|leading| Some(leading.0) == script);
        let tried = leading
            .filter(|&&(_, place)| tokens.len() <= PROBED_TOKENS || self.knows_some(place, tokens))
            .map(|&(_, place)| (place, self.read(place, document)));
        match tried {
            Some((place, terms)) if self.rare.is_empty() && self.is_sure(place, &terms, tokens) => {
                Route::Served(place, terms)
            }
            _ => self.detect(document, tried),
        }
    }

    #[inline]
    fn is_sure(&self, place: usize, terms: &Terms, tokens: &[Token]) -> bool {
        let vocabulary = self.models[place].1.vocabulary();
        let is_known = |token: &Token| token.kind != Kind::Word || vocabulary.knows(token.key);
        terms.fit >= SURE_FIT[0] + SURE_FIT[1] * tokens.len() as i32
            && (tokens.len() > FEW_TOKENS || tokens.iter().all(is_known))
    }

    /// Whether a vocabulary has half of the first words, which is far quicker to tell than a
    /// foreign text is to read.
    fn knows_some(&self, place: usize, tokens: &[Token]) -> bool {
        let vocabulary = self.models[place].1.vocabulary();
        let words = tokens.iter().filter(|token| token.kind == Kind::Word).take(12);
        words.filter(|word| vocabulary.knows(word.key)).nth(5).is_some()
    }

    #[inline(never)]
    fn detect(&self, document: &Document, tried: Option<(usize, Terms)>) -> Route {
        // Emoji, numbers and "N/A" belong to every language.
        let guesses = Detector::shipped().guess(document).filter(|_| !document.is_placeholder());
        let Some(guesses) = guesses else {
            let (place, terms) = tried.unwrap_or_else(|| (0, self.read(0, document)));
            return Route::Served(place, terms);
        };
        let (language, served) = self.weigh(document, &guesses, tried);
        match self.try_rare(document, guesses.script, served) {
            Some((place, terms)) => Route::Served(place, terms),
            None => Route::Unserved(guesses.name(language)),
        }
    }

    /// The likeliest language that is not served, and a served one if that is likelier. Only a
    /// language that could still win reads the text.
    fn weigh(
        &self,
        document: &Document,
        guesses: &Guesses,
        mut tried: Option<(usize, Terms)>,
    ) -> (Language, Option<(usize, Terms)>) {
        let (mut unserved, mut bar) = (Language::UNDETERMINED, f32::NEG_INFINITY);
        let mut candidates = Vec::with_capacity(self.models.len());
        for &(language, score) in &guesses.scores {
            match self.place(language) {
                Some(place) => candidates.push((place, score + LOADED)),
                None if score > bar => (unserved, bar) = (language, score),
                None => {}
            }
        }
        let (mut served, mut best) = (None, bar);
        while let Some(next) =
            (0..candidates.len()).max_by(|&a, &b| candidates[a].1.total_cmp(&candidates[b].1))
        {
            let (place, score) = candidates.swap_remove(next);
            if score + FIT_RANGE[1] <= best || score + MOST_FIT_ABROAD <= bar {
                break;
            }
            let read = tried.take_if(|(read, _)| *read == place);
            let terms = read.map_or_else(|| self.read(place, document), |(_, terms)| terms);
            let score = score + (FIT_WORTH * terms.fit as f32).clamp(FIT_RANGE[0], FIT_RANGE[1]);
            if score > best {
                (best, served) = (score, Some((place, terms)));
            }
        }
        (unserved, served)
    }

    /// A rare language takes a text that fits its vocabulary at all, and better than the winner's.
    fn try_rare(
        &self,
        document: &Document,
        script: Script,
        mut served: Option<(usize, Terms)>,
    ) -> Option<(usize, Terms)> {
        let fit = |(place, terms): &(usize, Terms)| {
            let vocabulary = self.models[*place].1.vocabulary();
            let is_known = |token: &Token| token.kind == Kind::Word && vocabulary.knows(token.key);
            terms.fit + script.benefit_of_doubt(document.tokens().iter().any(is_known))
        };
        for &place in &self.rare {
            if self.models[place].1.vocabulary().script() == script {
                let rival = (place, self.read(place, document));
                if fit(&rival) > served.as_ref().map_or(0, fit).max(0) {
                    served = Some(rival);
                }
            }
        }
        served
    }
}
