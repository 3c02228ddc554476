//! A sentiment model's words: how the tokens of a text become numbered terms.

mod own_words;
mod phrases;
mod read;
mod spelling;
mod stored;
mod traits;

#[cfg(feature = "train")]
pub use own_words::spell;
pub use read::{Term, Terms};
#[cfg(feature = "train")]
pub use stored::Lexeme;
pub use stored::StoredVocabulary;
pub use traits::{FIRST_WORD, MAX_GRADE, NUMBER, Role, Traits, UNKNOWN, WordId, grade};

use crate::Result;
use crate::collections::Table;
use crate::language::Script;
use crate::text::Key;
use phrases::Phrases;
use spelling::Speller;

/// The most words and phrases that a vocabulary holds, placeholders included.
pub const MAX_WORDS: usize = WordId::MAX as usize;

/// Words ready to be looked up.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    ids: Table,
    rows: Vec<Traits>,
    phrases: Phrases,
    /// Each contraction's place in `expansions`, counted from 1.
    contractions: Table,
    expansions: Vec<[WordId; 2]>,
    speller: Speller,
    script: Script,
}

impl Vocabulary {
    /// Checks and compiles stored words.
    pub fn compile(stored: &StoredVocabulary) -> Result<Self> {
        Self::compile_if_sound(stored).ok_or_else(stored::damaged)
    }

    #[inline(never)]
    fn compile_if_sound(stored: &StoredVocabulary) -> Option<Self> {
        let rows: Vec<Traits> = std::iter::repeat_n(Traits::default(), FIRST_WORD.into())
            .chain(stored.rows()?)
            .collect();
        let sound = (usize::from(NUMBER) + 1..=MAX_WORDS).contains(&rows.len())
            && stored.contractions.len() < 1 << 16
            && rows.iter().all(|row| (-MAX_GRADE..=MAX_GRADE).contains(&row.grade));
        let mut vocabulary = sound.then(|| Self {
            ids: Table::with_capacity(stored.spelling_count()),
            phrases: Phrases::new(),
            contractions: Table::with_capacity(256),
            expansions: Vec::new(),
            rows,
            speller: Speller::new(stored),
            script: Script::of(&stored.alphabet),
        })?;
        let mut phrases = Vec::new();
        stored.each_spelling(|spelling, index| {
            let id = FIRST_WORD + index as WordId;
            if !vocabulary.file_word(spelling, id) {
                phrases.push((spelling.to_vec(), id));
            }
        })?;
        for contraction in stored.contractions.split_ascii_whitespace() {
            let mut keys = contraction.split(['=', '+']).map(Key::of);
            let (key, words) =
                (keys.next()?, [vocabulary.id(keys.next()?)?, vocabulary.id(keys.next()?)?]);
            vocabulary.expansions.push(words);
            vocabulary.contractions.insert(key.for_table(), vocabulary.expansions.len() as u16);
        }
        for (phrase, id) in phrases {
            let words: Option<Vec<_>> = phrase
                .split(|&byte| byte == b' ')
                .map(|word| vocabulary.id(Key::of_bytes(word)))
                .collect();
            vocabulary.phrases.insert(&words?, id);
        }
        Some(vocabulary)
    }

    /// Files a spelling, unless it is a phrase. A wasm engine optimizes a function for its next call
    /// and never for the one that is running, so the body of this loop is a function of its own.
    #[inline(never)]
    fn file_word(&mut self, spelling: &[u8], id: WordId) -> bool {
        let is_word = !spelling.contains(&b' ');
        if is_word {
            self.ids.insert(Key::of_bytes(spelling).for_table(), id);
            self.speller.learn(spelling, id, self.rows[usize::from(id)]);
        }
        is_word
    }

    /// The number of a spelling, if the vocabulary has it.
    #[inline(always)]
    pub fn id(&self, key: Key) -> Option<WordId> {
        Some(self.ids.get(key.for_table())).filter(|&id| id != 0)
    }

    /// Whether a spelling is a word of its own, and not one that counts as a name or a number.
    #[inline]
    pub fn knows(&self, key: Key) -> bool {
        self.id(key).is_some_and(|id| id > NUMBER)
    }

    /// The two words for which a contraction stands.
    pub fn contraction(&self, key: Key) -> Option<[WordId; 2]> {
        let place = usize::from(self.contractions.get(key.for_table()));
        place.checked_sub(1).map(|place| self.expansions[place])
    }

    /// The properties of each word, by its number.
    #[inline]
    pub fn rows(&self) -> &[Traits] {
        &self.rows
    }

    /// The script in which its language is written.
    pub fn script(&self) -> Script {
        self.script
    }
}
