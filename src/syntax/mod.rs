//! Words, parts of speech and lemmas, behind one interface for every language.

mod parse;
mod tag;

pub use parse::{Entry, Parse, Word};
pub use tag::{Penn, Tag, Tags};

use crate::pack::Section;
use crate::text::{Document, Kind, fold, fold_into};
use serde::{Deserialize, Serialize};

/// A language's dictionary and tagger. The default knows no language: each token is a word, each
/// word is a noun, and its lemma is its folded form.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Syntax {}

impl Section for Syntax {
    const NAME: &'static str = "syntax";
}

impl Syntax {
    /// The words of a document, with their tags and lemmas.
    pub fn parse(&self, document: &Document) -> Parse {
        let mut words = Vec::with_capacity(document.tokens().len());
        for (sentence, tokens) in (0..).zip(document.sentences()) {
            words.extend(tokens.map(|index| {
                let token = document.tokens()[index];
                let is_word = token.kind == Kind::Word;
                Word {
                    key: token.key,
                    lemma: token.key,
                    span: token.span,
                    token: index as u32,
                    sentence,
                    tag: if is_word { Tag::Noun } else { Tag::Punctuation },
                    penn: None,
                    kind: token.kind,
                    case: token.case,
                    is_stop: !is_word,
                }
            }));
        }
        Parse { words }
    }

    /// The string whose key is a parsed word's `lemma`.
    pub fn lemma(&self, document: &Document, word: &Word) -> String {
        let mut lemma = String::new();
        self.lemma_into(document, word, &mut lemma);
        lemma
    }

    /// Appends [`Syntax::lemma`]'s result to a buffer.
    pub fn lemma_into(&self, document: &Document, word: &Word, lemma: &mut String) {
        if word.is_word() {
            fold_into(document.slice(word.span), lemma);
        } else {
            document.fold_into(&document.tokens()[word.token as usize], lemma);
        }
    }

    /// What is known of one word, in any letter case, without its context.
    pub fn look_up(&self, word: &str) -> Entry {
        let tags = [Tag::Noun].into_iter().collect();
        Entry { lemma: fold(word), tag: Tag::Noun, tags, is_known: false, is_stop: false }
    }
}
