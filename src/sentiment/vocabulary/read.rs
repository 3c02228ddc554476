//! Reads a document as terms, and measures on the way how well it fits the vocabulary's language.

use super::spelling::Guess;
use super::{NUMBER, UNKNOWN, Vocabulary, WordId, table_key};
use crate::text::{Case, Document, Key, Kind, Token};
use std::hint::select_unpredictable;

/// How many tokens are looked up together.
const BLOCK: usize = u64::BITS as usize;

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
        let mut read = Terms { terms: Vec::with_capacity(tokens.len()), fit: 0 };
        let (mut folded, mut ids) = (String::new(), [0; BLOCK]);
        for (number, block) in tokens.chunks(BLOCK).enumerate() {
            let (fit, mut unusual) = self.look_up_usual(block, &mut ids);
            read.fit += 4 * fit;
            let term = |at: usize| Term {
                id: ids[at % BLOCK],
                starts_sentence: block[at].starts_sentence,
                token: (number * BLOCK + at) as u32,
            };
            let mut start = 0;
            while unusual != 0 {
                let at = unusual.trailing_zeros() as usize;
                read.terms.extend((start..at).map(term));
                self.read_unusual(document, term(at), &mut read, &mut folded);
                (start, unusual) = (at + 1, unusual & (unusual - 1));
            }
            read.terms.extend((start..block.len()).map(term));
        }
        self.phrases.merge(&mut read.terms);
        read
    }

    /// Finds the known words that need no further thought, without a branch, so that their cache
    /// misses overlap. Gives the sum of their fits, and a bit for each of the other tokens.
    #[inline(never)]
    fn look_up_usual(&self, tokens: &[Token], ids: &mut [WordId; BLOCK]) -> (i32, u64) {
        let mut unusual = 0;
        for (token, slot) in tokens.iter().zip(&mut *ids).rev() {
            let id = self.ids.get_near(table_key(token.key));
            let usual = (id > UNKNOWN) & !is_capitalized(token);
            *slot = select_unpredictable(usual, id, 0);
            unusual = unusual << 1 | u64::from(!usual);
        }
        let fits = ids[..tokens.len()].iter().map(|&id| self.rows[usize::from(id)].fit);
        (fits.map(i32::from).sum(), unusual)
    }

    #[inline(never)]
    fn read_unusual(&self, document: &Document, term: Term, read: &mut Terms, folded: &mut String) {
        let (tokens, index) = (document.tokens(), term.token as usize);
        let token = &tokens[index];
        let capitalized = is_capitalized(token);
        let known = self.id(token.key);
        let mut guess = match (known, token.kind) {
            (None, Kind::Punctuation)
                if !token.starts_sentence
                    && (token.key == APOSTROPHE || joins_words(tokens, index)) =>
            {
                return;
            }
            (None, Kind::Punctuation) if token.key == HYPHEN => {
                Guess::exactly(self.id(COMMA).unwrap_or(UNKNOWN), 0)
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
        let follows_unknown =
            !term.starts_sentence && read.terms.last().is_some_and(|last| last.id == UNKNOWN);
        let may_be_name = capitalized || token.case != Case::Lower && guess.id == UNKNOWN;
        let is_hashtag = tokens[..index]
            .last()
            .is_some_and(|before| before.key == HASH && before.span.end == token.span.start);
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
            && !read.terms.last().is_some_and(|last| self.phrases.holds(last.id, guess.id))
        {
            guess.id = UNKNOWN;
        }
        // "San Diego" must read as "Boston" does.
        if guess.id == UNKNOWN && follows_unknown {
            return;
        }
        match guess.first {
            Some(first) => read.terms.extend([
                Term { id: first, ..term },
                Term { id: guess.id, starts_sentence: false, ..term },
            ]),
            None => read.terms.push(Term { id: guess.id, ..term }),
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

const HYPHEN: Key = Key::of("-");
const APOSTROPHE: Key = Key::of("'");
const HASH: Key = Key::of("#");
const COMMA: Key = Key::of(",");

/// Whether a word has a capital in mid-sentence that "I" does not explain.
#[inline(always)]
fn is_capitalized(token: &Token) -> bool {
    (token.case == Case::Title) & !token.starts_sentence & (token.key != const { Key::of("i") })
}

/// Whether a hyphen stands between two words, so that "top-notch" reads as "top notch".
fn joins_words(tokens: &[Token], index: usize) -> bool {
    let span = tokens[index].span;
    tokens[index].key == HYPHEN
        && span.end - span.start == 1
        && tokens[index - 1].span.end == span.start
        && tokens
            .get(index + 1)
            .is_some_and(|next| next.span.start == span.end && next.kind == Kind::Word)
}
