//! A vocabulary as it lies in a pack: front-coded spellings, and one column for each property.

use super::{Role, Traits};
use crate::Error;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

const ENDS_WORD: u8 = b'\n';
const ENDS_FORM: u8 = b'\t';

/// The words of a sentiment model, numbered in order from [`super::UNKNOWN`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredVocabulary {
    /// For each spelling: how many bytes it shares with the one before, the rest, and a newline if
    /// it is a new word or a tab if it is another form of the last word. Phrases hold spaces.
    #[serde(with = "serde_bytes")]
    spellings: Vec<u8>,
    /// The columns have one byte for each word.
    grades: ByteBuf,
    roles: ByteBuf,
    fits: ByteBuf,
    nameable: ByteBuf,
    /// The language's letters, commonest first.
    pub alphabet: String,
    /// The endings that may follow a known stem, separated by spaces. Without any, all may;
    /// with `*`, so may a second word.
    pub endings: String,
    /// Words that are read as two, such as `dont=do+not`, separated by spaces.
    pub contractions: String,
}

/// A word with its spellings.
#[cfg(feature = "train")]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexeme {
    /// The word, stem or phrase, and then its other forms. None is empty or holds a control character.
    pub spellings: Vec<String>,
    /// Its properties.
    pub row: Traits,
}

impl StoredVocabulary {
    /// The properties of each word, or `None` if the columns are damaged.
    pub(super) fn rows(&self) -> Option<impl Iterator<Item = Traits>> {
        let count = self.grades.len();
        let row = |at: usize| Traits {
            grade: self.grades[at] as i8,
            role: Role::ALL[usize::from(self.roles[at])],
            fit: self.fits[at] as i8,
            nameable: self.nameable[at] != 0,
        };
        let sound = [self.roles.len(), self.fits.len(), self.nameable.len()] == [count; 3]
            && usize::from(self.roles.iter().copied().fold(0, u8::max)) < Role::ALL.len();
        sound.then_some((0..count).map(row))
    }

    /// Differs between vocabularies that number their words differently.
    pub fn checksum(&self) -> u32 {
        crate::collections::checksum(&self.spellings)
    }

    /// How many spellings there are, at most.
    pub(super) fn spelling_count(&self) -> usize {
        self.spellings.iter().filter(|&&byte| byte == ENDS_WORD || byte == ENDS_FORM).count()
    }

    /// Calls `visit` with each spelling and the index of its word, or gives `None` if they are damaged.
    pub(super) fn each_spelling(&self, mut visit: impl FnMut(&[u8], usize)) -> Option<()> {
        let (mut spelling, mut words) = (Vec::new(), 0_usize);
        let mut rest = self.spellings.as_slice();
        while let [shared, tail @ ..] = rest {
            let end;
            (end, rest) = next_spelling(&mut spelling, usize::from(*shared), tail)?;
            words += usize::from(end == ENDS_WORD);
            visit(&spelling, words.checked_sub(1).filter(|&word| word < self.grades.len())?);
        }
        Some(())
    }
}

/// The error for words that make no sense.
pub(super) fn damaged() -> Error {
    crate::pack::damaged("sentiment", "its words do not decode")
}

/// Turns a spelling into the next one, and gives the byte that ends it and the bytes after that.
#[inline(never)]
fn next_spelling<'a>(
    spelling: &mut Vec<u8>,
    shared: usize,
    mut bytes: &'a [u8],
) -> Option<(u8, &'a [u8])> {
    spelling.truncate(shared);
    while let [byte, rest @ ..] = bytes {
        if matches!(*byte, ENDS_WORD | ENDS_FORM) {
            return Some((*byte, rest));
        }
        spelling.push(*byte);
        bytes = rest;
    }
    None
}

#[cfg(feature = "train")]
impl StoredVocabulary {
    /// Stores words, the first two of which stand for unknown words and numbers.
    pub fn new(
        entries: &[Lexeme],
        alphabet: String,
        endings: String,
        contractions: String,
    ) -> Self {
        let mut stored = Self { alphabet, endings, contractions, ..Self::default() };
        let mut previous: &[u8] = &[];
        for Lexeme { spellings, row } in entries {
            for (index, spelling) in spellings.iter().map(String::as_bytes).enumerate() {
                let shared =
                    previous.iter().zip(spelling).take(255).take_while(|(a, b)| a == b).count();
                stored.spellings.push(shared as u8);
                stored.spellings.extend_from_slice(&spelling[shared..]);
                stored.spellings.push(if index == 0 { ENDS_WORD } else { ENDS_FORM });
                previous = spelling;
            }
            stored.grades.push(row.grade as u8);
            stored.roles.push(row.role as u8);
            stored.fits.push(row.fit as u8);
            stored.nameable.push(row.nameable.into());
        }
        stored
    }

    /// The words.
    pub fn entries(&self) -> crate::Result<Vec<Lexeme>> {
        let mut entries: Vec<_> = self
            .rows()
            .ok_or_else(damaged)?
            .map(|row| Lexeme { spellings: Vec::new(), row })
            .collect();
        self.each_spelling(|spelling, word| {
            entries[word].spellings.push(String::from_utf8_lossy(spelling).into())
        })
        .filter(|()| entries.iter().all(|entry| !entry.spellings.is_empty()))
        .ok_or_else(damaged)?;
        Ok(entries)
    }
}
