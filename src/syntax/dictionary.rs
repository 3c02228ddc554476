//! The readings of a word, from the first of three tables that has it: whole forms, stems with their
//! paradigms, and guesses by the last letters.

use super::tag::{Penn, Tag};
use super::word_map::WordMap;
use crate::text::{Key, Kind};
use serde::{Deserialize, Serialize};

/// The most letters in a paradigm's ending.
pub const LONGEST_ENDING: usize = 10;
/// The most last letters that a guess looks at.
pub const LONGEST_GUESS: usize = 6;
/// The most readings of one word.
pub const MOST_READINGS: usize = 8;

/// What the tagger chooses: a universal tag and a Penn tag at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TagPair {
    /// The universal tag.
    pub tag: Tag,
    /// The Penn tag, in English.
    pub penn: Option<Penn>,
}

/// How a folded word becomes its lemma.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edit {
    /// How many letters go.
    pub cut: u8,
    /// What comes in their place, as an index into [`Dictionary::additions`]. The first is empty.
    pub addition: u16,
}

/// One way to read a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Interpretation {
    /// An index into [`Dictionary::labels`].
    pub label: u8,
    /// How rare this reading of the word is, from 0 for nearly always up.
    pub rarity: u8,
    /// How it gives the lemma.
    pub edit: Edit,
    /// Whether it is a function word.
    pub is_stop: bool,
}

/// The words that have the same readings.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WordClass {
    /// The likeliest first.
    pub readings: Vec<Interpretation>,
    /// Whether the last reading is a name that needs a capital letter.
    pub ends_in_name: bool,
    /// Whether the dictionary that the pack was built from has these words.
    pub is_known: bool,
    /// Whether the tagger has weights for these words themselves.
    pub is_frequent: bool,
}

impl WordClass {
    /// The readings of a word with or without capitals.
    #[inline]
    pub fn readings(&self, has_capital: bool) -> &[Interpretation] {
        &self.readings[..self.readings.len() - usize::from(self.ends_in_name && !has_capital)]
    }
}

/// The result of a look-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// An index into [`Dictionary::classes`].
    pub class: u16,
    /// The letters after the stem, which go before a reading's own edit is made.
    pub ending: u8,
}

impl Found {
    /// A class whose edits apply to the whole word.
    #[inline]
    pub fn whole(class: u16) -> Self {
        Self { class, ending: 0 }
    }

    /// The edit of the whole word under one of its readings.
    #[inline]
    pub fn edit(self, reading: &Interpretation) -> Edit {
        Edit { cut: reading.edit.cut.saturating_add(self.ending), ..reading.edit }
    }
}

/// The forms of the stems that inflect alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Paradigm {
    /// The numbers of its endings, ascending.
    pub endings: Vec<u16>,
    /// The class of each.
    pub classes: Vec<u16>,
}

/// A language's words.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dictionary {
    /// What the tagger chooses from.
    pub labels: Vec<TagPair>,
    /// What edits put in the place of the letters that they cut.
    pub additions: Vec<String>,
    /// The classes that the tables point at.
    pub classes: Vec<WordClass>,
    /// The classes of frequent and irregular words and marks.
    pub forms: WordMap,
    /// The paradigms of stems.
    pub stems: WordMap,
    /// The numbers of the paradigms' endings.
    pub endings: WordMap,
    /// The paradigms that the stems point at.
    pub paradigms: Vec<Paradigm>,
    /// The classes of other words, by their last letters.
    pub guesses: WordMap,
    /// The class of a token that no table has, by its kind.
    pub kinds: [u16; 6],
    /// Words that are written as the end of another: `'s`, `nt`.
    pub clitics: Vec<String>,
    /// The clitics of the words in which no apostrophe shows one: `dont`, `im`.
    pub contractions: WordMap,
}

impl Dictionary {
    /// A dictionary of no language, to which every word is a noun.
    pub fn blank() -> Self {
        let tags = [Tag::Noun, Tag::Numeral, Tag::Symbol, Tag::Punctuation];
        let class = |label| WordClass {
            readings: vec![Interpretation {
                label,
                rarity: 0,
                edit: Edit::default(),
                is_stop: label > 0,
            }],
            ends_in_name: false,
            is_known: false,
            is_frequent: false,
        };
        Self {
            labels: tags.map(|tag| TagPair { tag, penn: None }).into(),
            additions: vec![String::new()],
            classes: (0..4).map(class).collect(),
            kinds: [0, 1, 2, 1, 2, 3],
            ..Self::default()
        }
    }

    /// Whether every index points at something.
    pub fn is_sound(&self) -> bool {
        let is_class = |&class: &u16| usize::from(class) < self.classes.len();
        let reading_is_sound = |reading: &Interpretation| {
            usize::from(reading.label) < self.labels.len()
                && usize::from(reading.edit.addition) < self.additions.len()
        };
        self.additions.first().is_some_and(String::is_empty)
            && self.classes.iter().all(|class| {
                (1 + usize::from(class.ends_in_name)..=MOST_READINGS)
                    .contains(&class.readings.len())
                    && class.readings.iter().all(reading_is_sound)
            })
            && self.paradigms.iter().all(|Paradigm { endings, classes }| {
                endings.len() == classes.len() && classes.iter().all(is_class)
            })
            && self.kinds.iter().all(is_class)
            && self.forms.indexes(self.classes.len())
            && self.guesses.indexes(self.classes.len())
            && self.stems.indexes(self.paradigms.len())
            && self.contractions.indexes(self.clitics.len())
    }

    /// The class that a look-up found.
    #[inline]
    pub fn class(&self, found: Found) -> &WordClass {
        &self.classes[usize::from(found.class)]
    }

    /// The tags of a reading.
    #[inline]
    pub fn label(&self, reading: &Interpretation) -> TagPair {
        self.labels[usize::from(reading.label)]
    }

    /// The class of a token that no table has.
    #[inline]
    pub fn by_kind(&self, kind: Kind) -> Found {
        Found::whole(self.kinds[kind as usize])
    }

    /// Looks up a folded word.
    pub fn find(&self, word: &str) -> Found {
        self.forms.get(Key::of(word)).map_or_else(|| self.find_unlisted(word), Found::whole)
    }

    /// Looks up a folded word that is not among the whole forms.
    pub fn find_unlisted(&self, word: &str) -> Found {
        self.by_stem(word).or_else(|| self.guess(word)).unwrap_or(self.by_kind(Kind::Word))
    }

    /// The longest stem whose paradigm has the rest of the word.
    fn by_stem(&self, word: &str) -> Option<Found> {
        if self.paradigms.is_empty() {
            return None;
        }
        let splits = std::iter::once(word.len()).chain(letters_from_the_end(word));
        splits.zip(0..=LONGEST_ENDING as u8).find_map(|(split, letters)| {
            let (stem, ending) = word.as_bytes().split_at(split);
            let ending = self.endings.get(Key::of_bytes(ending))?;
            let paradigm = &self.paradigms[usize::from(self.stems.get(Key::of_bytes(stem))?)];
            let class = paradigm.classes[paradigm.endings.binary_search(&ending).ok()?];
            Some(Found { class, ending: letters })
        })
    }

    /// The class of the longest listed run of last letters that leaves two letters before it.
    fn guess(&self, word: &str) -> Option<Found> {
        let third = word.char_indices().nth(2)?.0;
        let tails = letters_from_the_end(word).take(LONGEST_GUESS).take_while(|&at| at >= third);
        tails.filter_map(|at| self.guesses.get(Key::of(&word[at..]))).last().map(Found::whole)
    }

    /// The clitic that a folded word ends in.
    pub fn clitic(&self, word: &str) -> Option<&str> {
        let listed = self.contractions.get(Key::of(word));
        listed.map(|clitic| self.clitics[usize::from(clitic)].as_str()).or_else(|| {
            let tail = &word[word.bytes().rposition(|byte| byte == b'\'')?..];
            self.clitics.iter().map(String::as_str).find(|&clitic| clitic == tail)
        })
    }

    /// Turns the folded word that fills `buffer` from `start` on into its lemma.
    #[inline]
    pub fn apply(&self, edit: Edit, buffer: &mut String, start: usize) {
        for _ in 0..edit.cut {
            if buffer.len() > start {
                buffer.pop();
            }
        }
        buffer.push_str(self.additions.get(usize::from(edit.addition)).map_or("", String::as_str));
    }
}

/// Where each letter of a word starts, the last first.
#[inline]
fn letters_from_the_end(word: &str) -> impl Iterator<Item = usize> {
    (0..word.len()).rev().filter(|&at| word.is_char_boundary(at))
}
