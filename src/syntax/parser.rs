//! A language's dictionary and tagger, which together parse a document.

use super::dictionary::{Dictionary, Edit};
use super::outline::Outlines;
use super::parse::{Lexeme, Parse, Word};
use super::split::Splitter;
use super::tagger::{self, Context, Tagger};
use crate::Error;
use crate::pack::Section;
use crate::text::{Case, Document, Key, Kind, fold, fold_into};
use serde::{Deserialize, Serialize};

/// A language's dictionary and tagger. The default knows no language: each token is a word, each
/// word is a noun, and its lemma is its folded form.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "(Dictionary, Tagger)")]
pub struct Syntax {
    dictionary: Dictionary,
    tagger: Tagger,
    #[serde(skip)]
    outlines: Outlines,
}

impl Section for Syntax {
    const NAME: &'static str = "syntax";
}

impl Default for Syntax {
    fn default() -> Self {
        Self::new(Dictionary::blank(), Tagger { weights: Vec::new() })
    }
}

impl TryFrom<(Dictionary, Tagger)> for Syntax {
    type Error = Error;

    fn try_from((dictionary, tagger): (Dictionary, Tagger)) -> Result<Self, Error> {
        if dictionary.is_sound() && [0, tagger::WEIGHTS].contains(&tagger.weights.len()) {
            Ok(Self::new(dictionary, tagger))
        } else {
            Err(Self::damaged("its tables do not fit together"))
        }
    }
}

impl Syntax {
    fn new(dictionary: Dictionary, tagger: Tagger) -> Self {
        let outlines = Outlines::new(&dictionary);
        Self { dictionary, tagger, outlines }
    }

    /// The words of a document, with their tags and lemmas.
    pub fn parse(&self, document: &Document) -> Parse {
        let dictionary = &self.dictionary;
        let mut splitter = Splitter::new(dictionary, document);
        let (mut context, mut lemma) = (Context::default(), String::with_capacity(64));
        for tokens in document.sentences() {
            let first = splitter.sentence(tokens);
            let (words, found) = (&mut splitter.words[first..], &splitter.found);
            self.outlines.prefetch(found);
            context.read(document.text(), words, found, &self.outlines);
            for (index, (word, &found)) in words.iter_mut().zip(found).enumerate() {
                let outline = self.outlines.of(found);
                let reading = match self.outlines.choices(outline, word.case != Case::Lower) {
                    None => &outline.likeliest,
                    Some(several) => self.tagger.choose(&context.features(index), several),
                };
                context.settle(index, reading);
                let label = dictionary.label(reading);
                (word.tag, word.penn) = (label.tag, label.penn);
                if word.is_word() {
                    (word.is_stop, word.edit) = (reading.is_stop, found.edit(reading));
                }
                if word.edit != Edit::default() || word.kind == Kind::Link {
                    lemma.clear();
                    self.lemma_into(document, word, &mut lemma);
                    word.lemma = Key::of(&lemma);
                }
            }
        }
        Parse { words: splitter.words }
    }

    /// The string whose key is a parsed word's `lemma`.
    pub fn lemma(&self, document: &Document, word: &Word) -> String {
        let mut lemma = String::new();
        self.lemma_into(document, word, &mut lemma);
        lemma
    }

    /// Appends [`Syntax::lemma`]'s result to a buffer.
    pub fn lemma_into(&self, document: &Document, word: &Word, lemma: &mut String) {
        if matches!(word.kind, Kind::Word | Kind::Link) {
            let start = lemma.len();
            fold_into(document.slice(word.span), lemma);
            self.dictionary.apply(word.edit, lemma, start);
        } else {
            document.fold_into(&document.tokens()[word.token as usize], lemma);
        }
    }

    /// What is known of one word, in any letter case, without its context.
    pub fn look_up(&self, word: &str) -> Lexeme {
        let dictionary = &self.dictionary;
        let mut lemma = fold(word);
        let found = dictionary.find(&lemma);
        let class = dictionary.class(found);
        let likeliest = &class.readings[0];
        dictionary.apply(found.edit(likeliest), &mut lemma, 0);
        Lexeme {
            lemma,
            tag: dictionary.label(likeliest).tag,
            tags: class.readings(false).iter().map(|other| dictionary.label(other).tag).collect(),
            is_known: class.is_known,
            is_stop: likeliest.is_stop,
        }
    }
}
