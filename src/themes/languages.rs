//! What summarizing needs of the loaded languages.

use crate::aspects::Mention;
use crate::syntax::Word;
use crate::text::{Document, Key};
use crate::vectors::WordVectors;
use crate::{Language, Result};

/// A word or phrase to look for, in any of its inflections.
#[derive(Clone, Debug)]
pub struct Seed {
    /// Its words, without marks.
    pub words: Vec<Word>,
    /// The index of its theme.
    pub theme: usize,
}

impl Seed {
    /// How many of some words it takes up, if they start with it.
    pub fn length_in(&self, words: &[Word]) -> Option<usize> {
        let mut rest =
            words.iter().enumerate().filter(|(index, word)| *index == 0 || word.key != Key::HYPHEN);
        self.words.iter().try_fold(0, |_, own| {
            let (index, word) = rest.next()?;
            (word.key == own.key || word.lemma == own.lemma).then_some(index + 1)
        })
    }
}

/// The loaded languages.
pub trait Languages {
    /// A language's vocabulary, if the language is loaded.
    fn vectors(&self, language: Language) -> Option<&WordVectors>;

    /// The words of a text in a loaded language.
    fn words(&self, text: &str, language: Language) -> Result<Vec<Word>>;

    /// Shows `found` each mention of a seed in a document.
    fn find(
        &self,
        document: &Document,
        language: Language,
        seeds: &[Seed],
        found: &mut dyn FnMut(&Seed, &Mention),
    );
}
