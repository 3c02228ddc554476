//! The user's edits to the themes: words that are ignored, and themes that are renamed or hidden.

use super::digest::{Digest, Remark, Spelling};
use super::languages::Languages;
use super::request::{Review, SummarizeOptions};
use super::topical::TermHead;
use crate::syntax::Word;
use crate::text::{Key, KeyMap, KeySet, fold};
use crate::{Code, Error, Language, Result};

/// The options' lists, ready to be looked up. Letter case does not matter in any.
#[derive(Default)]
pub struct Edits<'a> {
    ignored: KeySet,
    /// What is ignored and has several words, folded.
    ignored_phrases: Vec<String>,
    /// The place of each old name in `renamings`.
    renamed: KeyMap<u32>,
    renamings: &'a [(String, String)],
    hidden: KeySet,
}

impl<'a> Edits<'a> {
    /// The ignored words are read in each of the `spoken` languages.
    pub fn new(
        options: &'a SummarizeOptions,
        spoken: &[Language],
        languages: &dyn Languages,
    ) -> Result<Self> {
        let mut edits = Self { renamings: &options.rename, ..Self::default() };
        for text in &options.ignore {
            let mut is_phrase = false;
            for &language in spoken {
                let words = languages.words(text, language)?;
                edits.ignored.insert(Word::phrase_key(&words));
                is_phrase |= words.len() > 1;
            }
            edits.ignored.insert(name_key(text));
            edits.ignored_phrases.extend(is_phrase.then(|| fold(text.trim())));
        }
        for ((old, _), place) in options.rename.iter().zip(0..) {
            edits.renamed.entry(name_key(old)).or_insert(place);
        }
        edits.hidden.extend(options.hide.iter().map(|name| name_key(name)));
        Ok(edits)
    }

    /// Whether a term, or any form of its head, is ignored.
    pub fn ignores(&self, spelling: &Spelling, head: &TermHead) -> bool {
        head.forms.iter().chain([&head.key]).any(|form| self.ignored.contains(form))
            || self.ignored.contains(&name_key(&spelling.text))
    }

    /// Drops the remarks whose term is a part of an ignored phrase in their passage.
    pub fn drop_phrases(
        &self,
        remarks: &mut Vec<(usize, Remark)>,
        digest: &Digest,
        reviews: &[Review],
    ) {
        if self.ignored_phrases.is_empty() {
            return;
        }
        let holding = |spelling: &Spelling| {
            let term = fold(&spelling.text);
            self.ignored_phrases.iter().filter(|phrase| phrase.contains(&term)).collect()
        };
        let holding: Vec<Vec<&String>> = digest.spellings.iter().map(holding).collect();
        remarks.retain(|(_, remark)| {
            let phrases = &holding[remark.spelling as usize];
            phrases.is_empty() || {
                let passage = fold(&reviews[remark.review as usize].text[remark.passage().range()]);
                !phrases.iter().any(|phrase| passage.contains(*phrase))
            }
        });
    }

    /// A theme's name after renaming, unless the theme is hidden.
    pub fn name(&self, name: String) -> Result<Option<String>> {
        let old = name_key(&name);
        let new = self.renamed.get(&old).map(|&place| self.renamings[place as usize].1.trim());
        if new == Some("") {
            let message = format!("rename: the new name of \"{name}\" is blank");
            return Err(Error::new(Code::InvalidArgument, message));
        }
        let name = new.map_or(name, String::from);
        let is_hidden = self.hidden.contains(&old) || self.hidden.contains(&name_key(&name));
        Ok((!is_hidden).then_some(name))
    }
}

/// The key that a name shares with its other spellings.
pub fn name_key(name: &str) -> Key {
    Key::of(&fold(name.trim()))
}
