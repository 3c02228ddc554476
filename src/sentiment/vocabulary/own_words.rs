//! Adds a user's own words and phrases to a compiled vocabulary.

use super::{MAX_WORDS, NUMBER, Traits, Vocabulary, WordId};
use crate::language::Script;
use crate::text::{Document, Key, Kind};
use crate::{Code, Error, Result};

/// The evidence of language that an added word gives, in half nats.
const FIT: i8 = 4;

impl Vocabulary {
    /// Gives each word or phrase a new number with the given grade, so that nothing that the model
    /// learned about it applies. All its forms follow it. Words in another script get `None`.
    pub fn define(&mut self, words: &[(&str, i8)]) -> Result<Vec<Option<WordId>>> {
        let documents: Vec<Document> =
            words.iter().map(|(word, _)| Document::new(word)).collect::<Result<_>>()?;
        let spellings: Vec<Vec<String>> = documents.iter().map(spell).collect();
        let mut ids = vec![None; words.len()];
        let mut renumbered: Vec<WordId> = (0..self.rows.len() as WordId).collect();
        // Words go first, so that phrases are made of their new numbers.
        for (index, parts) in spellings.iter().enumerate() {
            let [word] = parts.as_slice() else { continue };
            if self.contraction(Key::of(word)).is_some() {
                continue;
            }
            if documents[index].tokens()[0].kind == Kind::Word
                && ![self.script, Script::LATIN].contains(&Script::of(word))
            {
                continue;
            }
            let old = self.lookup(word).map(usize::from).filter(|&old| old < renumbered.len());
            let id = self.push(Traits {
                grade: words[index].1,
                nameable: false,
                ..old.map_or(self.new_row(word), |old| self.rows[old])
            })?;
            match old {
                Some(old) => renumbered[old] = id,
                None => self.spell_as(word, id),
            }
            ids[index] = Some(id);
        }
        let renumber = |id: WordId| renumbered.get(usize::from(id)).copied().unwrap_or(id);
        self.ids.map_values(renumber);
        self.speller.renumber(renumber);
        self.expansions.iter_mut().for_each(|both| *both = both.map(renumber));
        for (index, parts) in spellings.iter().enumerate() {
            if parts.len() > 1 || parts.iter().any(|word| self.contraction(Key::of(word)).is_some())
            {
                ids[index] = Some(self.define_phrase(parts, words[index].1)?);
            }
        }
        Ok(ids)
    }

    fn define_phrase(&mut self, words: &[String], grade: i8) -> Result<WordId> {
        let mut parts = Vec::new();
        for word in words {
            match self.contraction(Key::of(word)) {
                Some(both) => parts.extend(both),
                None => parts.push(self.lookup_or_add(word)?),
            }
        }
        let id = self.push(Traits { grade, ..Traits::default() })?;
        self.phrases.insert(&parts, id);
        Ok(id)
    }

    /// The number of a word, unless it shares one with all names or all numbers.
    fn lookup(&self, word: &str) -> Option<WordId> {
        self.id(Key::of(word)).filter(|&id| id > NUMBER)
    }

    fn lookup_or_add(&mut self, word: &str) -> Result<WordId> {
        self.lookup(word).map(Ok).unwrap_or_else(|| {
            let id = self.push(self.new_row(word))?;
            self.spell_as(word, id);
            Ok(id)
        })
    }

    fn new_row(&self, word: &str) -> Traits {
        Traits { fit: if Script::of(word) == self.script { FIT } else { 0 }, ..Traits::default() }
    }

    /// Files a word, and its stem where that is free, so that its other forms find it too.
    fn spell_as(&mut self, word: &str, id: WordId) {
        self.ids.insert(Key::of(word).for_table(), id);
        let stem = self.speller.stems(word).take(2).last().map(Key::of);
        if let Some(stem) = stem.filter(|&stem| self.id(stem).is_none()) {
            self.ids.insert(stem.for_table(), id);
        }
    }

    fn push(&mut self, row: Traits) -> Result<WordId> {
        if self.rows.len() == MAX_WORDS {
            return Err(Error::new(
                Code::TooLarge,
                format!("words: a pack and its own words may hold {MAX_WORDS} words in all"),
            ));
        }
        self.rows.push(row);
        Ok(self.rows.len() as WordId - 1)
    }
}

/// The folded tokens of a word or phrase, without the hyphens and quotes that reading skips.
pub fn spell(phrase: &Document) -> Vec<String> {
    let mut parts: Vec<String> = phrase.tokens().iter().map(|token| phrase.folded(token)).collect();
    if parts.len() > 1 {
        parts.retain(|part| part != "-" && part != "'");
    }
    parts
}
