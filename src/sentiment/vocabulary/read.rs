//! Reads a document as terms, and measures on the way how well it fits the vocabulary's language.

use super::spelling::Guess;
use super::{NUMBER, UNKNOWN, Vocabulary, WordId};
use crate::text::{Case, Document, Key, Kind, Token};
use std::hint::select_unpredictable;

/// How many tokens are looked up together.
const BLOCK: usize = u64::BITS as usize;
/// Room for the terms that contractions add.
const SPARE: usize = 8;

/// A word, phrase or mark of a text, under its number in a vocabulary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    /// Its number.
    pub id: WordId,
    /// Whether a sentence starts here.
    pub starts_sentence: bool,
    /// The index of its first token. It runs up to the next term's.
    pub token: u32,
}

/// A document as one vocabulary reads it.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    /// The terms, in order.
    pub terms: Vec<Term>,
    /// The evidence that the document is in the vocabulary's language, in eighths of a nat.
    pub fit: i32,
}

impl Vocabulary {
    /// Looks each token up once.
    pub fn read(&self, document: &Document) -> Terms {
        let tokens = document.tokens();
        let mut read = Terms { terms: Vec::with_capacity(tokens.len() + SPARE), fit: 0 };
        let mut folded = String::new();
        for (number, block) in tokens.chunks(BLOCK).enumerate() {
            // Each token is first taken for one term.
            let (first, start) = ((number * BLOCK) as u32, read.terms.len());
            self.look_up(block, first, &mut read.terms);
            let (fit, mut unusual) = self.survey(block, &read.terms[start..]);
            read.fit += 4 * fit;
            while unusual != 0 {
                let place = read.terms.len() - (block.len() - unusual.trailing_zeros() as usize);
                self.read_unusual(document, place, &mut read, &mut folded);
                unusual &= unusual - 1;
            }
        }
        self.phrases.merge(&mut read.terms);
        read
    }

    /// Adds a term for each token, without a branch, so that their cache misses overlap.
    #[inline(never)]
    fn look_up(&self, tokens: &[Token], first: u32, terms: &mut Vec<Term>) {
        terms.extend(tokens.iter().enumerate().map(|(index, token)| Term {
            id: self.ids.get_near(token.key.for_table()),
            starts_sentence: token.starts_sentence,
            token: first + index as u32,
        }));
    }

    /// The sum of the fits of the known words that need no further thought, and a bit for each other token.
    #[inline(never)]
    fn survey(&self, tokens: &[Token], terms: &[Term]) -> (i32, u64) {
        let (mut fit, mut unusual) = (0, 0);
        for (token, term) in tokens.iter().zip(terms).rev() {
            let usual = (term.id > UNKNOWN) & !is_capitalized(token);
            fit += select_unpredictable(usual, self.rows[usize::from(term.id)].fit.into(), 0);
            unusual = unusual << 1 | u64::from(!usual);
        }
        (fit, unusual)
    }

    /// Numbers the term at a place, which may also become two terms or none.
    #[inline(never)]
    fn read_unusual(
        &self,
        document: &Document,
        place: usize,
        read: &mut Terms,
        folded: &mut String,
    ) {
        let (term, before) = (read.terms[place], read.terms[..place].last().map(|last| last.id));
        let (tokens, index) = (document.tokens(), term.token as usize);
        let token = &tokens[index];
        let capitalized = is_capitalized(token);
        let known = self.id(token.key);
        let mut guess = match (known, token.kind) {
            (None, Kind::Punctuation)
                if !token.starts_sentence
                    && (token.key == Key::APOSTROPHE || joins_words(tokens, index)) =>
            {
                read.terms.remove(place);
                return;
            }
            (None, Kind::Punctuation) if token.key == Key::HYPHEN => {
                Guess::exactly(self.id(Key::COMMA).unwrap_or(UNKNOWN), 0)
            }
            (Some(id), _) => Guess::exactly(id, self.rows[usize::from(id)].fit),
            (None, Kind::Number) => Guess::exactly(NUMBER, 0),
            (None, Kind::Word) => match self.contraction(token.key) {
                Some([first, id]) => Guess {
                    first: Some(first),
                    ..Guess::exactly(id, self.rows[usize::from(id)].fit)
                },
                None => self.guess(document.folded_in(token, folded), capitalized),
            },
            (None, _) => Guess::exactly(UNKNOWN, 0),
        };
        // Names and hashtags travel between languages, so they say little about the text's.
        let follows_unknown = !term.starts_sentence && before == Some(UNKNOWN);
        let may_be_name = capitalized || token.case != Case::Lower && guess.id == UNKNOWN;
        let is_hashtag = tokens[..index]
            .last()
            .is_some_and(|before| before.key == Key::HASH && before.span.end == token.span.start);
        let weight = match known {
            _ if guess.alien => 4,
            None if is_hashtag => 0,
            None if may_be_name && follows_unknown => 0,
            _ if may_be_name => 1,
            _ => 4,
        };
        read.fit += weight * i32::from(guess.fit);
        if capitalized
            && guess.first.is_none()
            && guess.id != UNKNOWN
            && self.is_name(tokens, index, guess.id)
            && !before.is_some_and(|before| self.phrases.holds(before, guess.id))
        {
            guess.id = UNKNOWN;
        }
        read.terms[place].id = guess.id;
        // "San Diego" must read as "Boston" does.
        if guess.id == UNKNOWN && follows_unknown {
            read.terms.remove(place);
        } else if let Some(first) = guess.first {
            read.terms[place].starts_sentence = false;
            read.terms.insert(place, Term { id: first, ..term });
        }
    }

    /// Whether a word with a capital in mid-sentence is a name or a part of a title, as in
    /// "we saw Die Hard". Clear opinion words are taken as emphasis instead: "the Best Hotel".
    fn is_name(&self, tokens: &[Token], index: usize, id: WordId) -> bool {
        const LONGEST_TITLE: usize = 4;
        let row = self.rows[usize::from(id)];
        let before = tokens[..index]
            .iter()
            .rev()
            .take(LONGEST_TITLE)
            .take_while(|token| is_capitalized(token))
            .count();
        let after = tokens[index + 1..]
            .iter()
            .take(LONGEST_TITLE)
            .take_while(|token| is_capitalized(token))
            .count();
        let lead = &tokens[index - before - 1];
        let in_prose = lead.kind == Kind::Word
            && (lead.case == Case::Lower || lead.starts_sentence && before + after == 0);
        let may_be_title = row.role == super::Role::Plain && row.grade.abs() < super::MAX_GRADE;
        in_prose && (row.nameable || may_be_title && (1..LONGEST_TITLE).contains(&(before + after)))
    }
}

/// Whether a word has a capital in mid-sentence that "I" does not explain.
#[inline(always)]
fn is_capitalized(token: &Token) -> bool {
    (token.case == Case::Title) & !token.starts_sentence & (token.key != const { Key::of("i") })
}

/// Whether a hyphen stands between two words, so that "top-notch" reads as "top notch".
fn joins_words(tokens: &[Token], index: usize) -> bool {
    let span = tokens[index].span;
    tokens[index].key == Key::HYPHEN
        && span.end - span.start == 1
        && tokens[index - 1].span.end == span.start
        && tokens
            .get(index + 1)
            .is_some_and(|next| next.span.start == span.end && next.kind == Kind::Word)
}
