//! Guesses which known word an unknown one is: stretched, inflected, compounded, misspelt or glued to "not".

use super::{Role, StoredVocabulary, Traits, UNKNOWN, Vocabulary, WordId};
use crate::collections::{Filter, Table};
use crate::language::Script;
use crate::text::Key;

/// Shorter words have too many neighbours for a slip to be mended.
const SHORTEST_MENDED: usize = 6;
const LONGEST_MENDED: usize = 40;
const LONGEST_ENDING: usize = 6;

/// Letters that only close an ending, and letters that are one.
const TAIL: u16 = 1;
const ENDING: u16 = 2;

/// What each outcome says about the language, in half nats.
const FIT_MENDED: i8 = 1;
const FIT_INFLECTED: i8 = -1;
const FIT_UNKNOWN: i8 = -4;
const FIT_BRAND: i8 = -1;
const FIT_ALIEN: i8 = -12;

/// The reading of one token.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub id: WordId,
    /// A word that was written as the start of the token: the "do" of "don't".
    pub first: Option<WordId>,
    pub fit: i8,
    /// Whether it has a letter that the language lacks.
    pub alien: bool,
}

impl Guess {
    pub fn exactly(id: WordId, fit: i8) -> Self {
        Self { id, first: None, fit, alien: false }
    }
}

/// The indexes that guessing needs.
#[derive(Clone, Debug)]
pub struct Speller {
    /// Opinion words, whole and with each letter left out (Garbe's symmetric deletion).
    neighbours: Table,
    /// The keys of `neighbours` and of the negators. Most guesses are wrong, and end here.
    likely: Filter<2048>,
    /// A trie of the endings, read from their last letters.
    endings: Option<Table>,
    /// Whether two known words may be written as one.
    compounds: bool,
    /// A bit for each of the alphabet's letters, by the low bits of its code.
    letters: [u64; 32],
}

impl Speller {
    #[inline(never)]
    pub fn new(stored: &StoredVocabulary) -> Self {
        let mut endings = Table::with_capacity(0);
        for ending in stored.endings.split(' ') {
            let mut path = Key(0);
            for (at, letter) in ending.char_indices().rev() {
                path = path.then(Key(letter.into()));
                let node = if at == 0 { ENDING } else { endings.get(path.for_table()).max(TAIL) };
                endings.insert(path.for_table(), node);
            }
        }
        let (mut letters, compounds) = ([0; 32], stored.endings == "*");
        for letter in stored.alphabet.chars().chain('\0'..='\x7F') {
            letters[letter as usize / 64 % 32] |= 1 << (letter as u32 % 64);
        }
        Self {
            neighbours: Table::with_capacity(8192),
            likely: Filter::default(),
            endings: (!stored.endings.is_empty() && !compounds).then_some(endings),
            compounds,
            letters,
        }
    }

    /// Notes a spelling of a word. Only clear opinion words are worth the risk of a wrong guess.
    #[inline]
    pub fn learn(&mut self, spelling: &[u8], id: WordId, row: Traits) {
        if row.role == Role::Negator {
            self.likely.insert(Key::of_bytes(spelling).0);
        }
        if row.grade.abs() == super::MAX_GRADE
            && let Ok(word) = str::from_utf8(spelling)
            && (SHORTEST_MENDED..=LONGEST_MENDED).contains(&word.chars().count())
        {
            each_neighbour(word, |key| {
                self.neighbours.insert(key.for_table(), id);
                self.likely.insert(key.0);
                None
            });
        }
    }

    /// Points the index at the words' new numbers.
    pub fn renumber(&mut self, replace: impl Fn(WordId) -> WordId) {
        self.neighbours.map_values(replace);
    }

    /// The stems that a word may have, longest first.
    pub fn stems<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let shortest = if self.endings.is_some() { 3 } else { 4 };
        let first_cut = word.char_indices().nth(shortest).map_or(word.len(), |(at, _)| at);
        let (mut cuts, mut path) =
            (word[first_cut..].char_indices().rev().take(LONGEST_ENDING), Key(0));
        std::iter::from_fn(move || {
            loop {
                let (at, letter) = cuts.next()?;
                path = path.then(Key(letter.into()));
                match self.endings.as_ref().map_or(ENDING, |endings| endings.get(path.for_table()))
                {
                    ENDING => return Some(&word[..first_cut + at]),
                    TAIL => {}
                    _ => return None,
                }
            }
        })
    }

    /// Whether the alphabet has all of a word's letters, and how many runs of three or more it has.
    #[inline(never)]
    fn survey(&self, word: &str) -> (bool, u32) {
        let (mut native, mut last, mut run, mut runs) = (true, '\0', 0, 0);
        for letter in word.chars() {
            native &= self.has_letter(letter);
            (last, run) = (letter, run * u32::from(letter == last) + 1);
            runs += u32::from(run == 3);
        }
        (native, runs)
    }

    fn has_letter(&self, letter: char) -> bool {
        self.letters[letter as usize / 64 % 32] >> (letter as u32 % 64) & 1 != 0
    }
}

/// Visits a hash of a word, and of the word without each letter but the first, until one gives a
/// number. The hash is a polynomial, so that each follows from the one before.
fn each_neighbour(word: &str, mut visit: impl FnMut(Key) -> Option<WordId>) -> Option<WordId> {
    const BASE: u64 = 0xD6E8_FEB8_6659_FD93;
    let extend = |hash: u64, letter: char| hash.wrapping_add(letter.into()).wrapping_mul(BASE);
    let mut letters = word.chars();
    let mut left_out = letters.next_back().filter(|_| word.len() <= 4 * LONGEST_MENDED)?;
    let (mut hash, mut power) = (letters.clone().fold(0, extend), BASE);
    visit(Key(extend(hash, left_out))).or_else(|| {
        letters.rev().find_map(|letter| {
            let found = visit(Key(hash));
            let change = u64::from(left_out).wrapping_sub(letter.into());
            hash = hash.wrapping_add(change.wrapping_mul(power));
            (left_out, power) = (letter, power.wrapping_mul(BASE));
            found
        })
    })
}

impl Vocabulary {
    /// The best reading of a folded word that the vocabulary lacks.
    #[inline(never)]
    pub(super) fn guess(&self, word: &str, may_be_name: bool) -> Guess {
        let script = Script::of(word);
        if script == Script::LATIN && self.script != Script::LATIN {
            return Guess::exactly(UNKNOWN, FIT_BRAND);
        }
        let (native, runs) = self.speller.survey(word);
        if script != self.script || !native {
            // An accent alone, as in "crème", is much weaker evidence than another script.
            let accent = script == self.script && script == Script::LATIN;
            return Guess {
                alien: !accent,
                ..Guess::exactly(UNKNOWN, if accent { FIT_ALIEN / 2 } else { FIT_ALIEN })
            };
        }
        let found = |id: Option<WordId>, fit| id.map(|id| Guess::exactly(id, fit));
        found(self.unstretched(word, runs), FIT_MENDED)
            .or_else(|| {
                if self.speller.compounds {
                    return self.freely(word, may_be_name);
                }
                if may_be_name {
                    return None;
                }
                found(self.inflected(word), FIT_INFLECTED)
                    .or_else(|| self.unglued(word))
                    .or_else(|| found(self.mended(word), FIT_MENDED))
            })
            .unwrap_or(Guess::exactly(UNKNOWN, FIT_UNKNOWN))
    }

    /// A guess where any ending or a second word may follow a known one: the likelier readings first.
    fn freely(&self, word: &str, may_be_name: bool) -> Option<Guess> {
        let found = |id: Option<WordId>| id.map(|id| Guess::exactly(id, FIT_INFLECTED));
        let near = self.speller.stems(word).take(if may_be_name { 1 } else { 2 });
        found(near.filter_map(|stem| self.id(Key::of(stem))).next())
            .or_else(|| self.compound(word))
            .or_else(|| {
                let rest = || {
                    self.unglued(word)
                        .or_else(|| found(self.mended(word).or_else(|| self.inflected(word))))
                };
                (!may_be_name).then(rest).flatten()
            })
    }

    /// "Hotelzimmer", "supervriendelijk": two known words, perhaps with a linking letter between.
    fn compound(&self, word: &str) -> Option<Guess> {
        const SHORTEST_PART: usize = 4;
        let cuts = word.chars().count().checked_sub(2 * SHORTEST_PART)?.min(LONGEST_MENDED) + 1;
        word.char_indices().skip(SHORTEST_PART).take(cuts).find_map(|(at, _)| {
            let (modifier, head) = word.split_at(at);
            let id = self.id(Key::of(head))?;
            let mut spellings = [modifier].into_iter().chain(self.speller.stems(modifier).take(1));
            let first = spellings.find_map(|spelling| self.id(Key::of(spelling)))?;
            Some(Guess { first: Some(first), ..Guess::exactly(id, FIT_INFLECTED) })
        })
    }

    /// The known stem of a word.
    pub(super) fn inflected(&self, word: &str) -> Option<WordId> {
        self.speller.stems(word).find_map(|stem| self.id(Key::of(stem)))
    }

    /// "goooood": each run of three letters or more is cut to two or to one.
    fn unstretched(&self, word: &str, runs: u32) -> Option<WordId> {
        if runs == 0 {
            return None;
        }
        let letters: Vec<char> = word.chars().collect();
        let candidates = (0..1_u32 << runs.min(3)).filter_map(|mut doubled| {
            let mut short = String::new();
            for run in letters.chunk_by(|a, b| a == b) {
                short.extend(
                    &run[..if run.len() < 3 { run.len() } else { 1 + (doubled & 1) as usize }],
                );
                doubled >>= u32::from(run.len() >= 3);
            }
            self.id(Key::of(&short)).or_else(|| self.inflected(&short))
        });
        // Words are numbered from the commonest, and "good" must win over "god".
        candidates.min_by_key(|&id| (id == UNKNOWN, id))
    }

    /// "непонравилось": a negator with the space after it left out.
    fn unglued(&self, word: &str) -> Option<Guess> {
        word.char_indices().skip(2).take(3).find_map(|(at, _)| {
            let key =
                Some(Key::of(&word[..at])).filter(|key| self.speller.likely.may_hold(key.0))?;
            let negator =
                self.id(key).filter(|&id| self.rows[usize::from(id)].role == Role::Negator)?;
            let rest = &word[at..];
            let id = self
                .id(Key::of(rest))
                .or_else(|| self.inflected(rest))
                .filter(|_| rest.chars().count() >= 4)?;
            Some(Guess { first: Some(negator), ..Guess::exactly(id, FIT_INFLECTED) })
        })
    }

    /// "excelent": one slip away from a strong opinion word.
    fn mended(&self, word: &str) -> Option<WordId> {
        word.chars().nth(SHORTEST_MENDED - 2)?;
        each_neighbour(word, |key| {
            let Speller { likely, neighbours, .. } = &self.speller;
            likely.may_hold(key.0).then(|| neighbours.get(key.for_table())).filter(|&id| id != 0)
        })
    }
}
