//! Reads a document as terms, and measures on the way how well it fits the vocabulary's language.

use super::spelling::Guess;
use super::{NUMBER, UNKNOWN, Vocabulary, WordId};
use crate::text::{Case, Document, Key, Kind, Token};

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
        let mut folded = String::new();
        for (index, token) in tokens.iter().enumerate() {
            let term =
                Term { id: UNKNOWN, starts_sentence: token.starts_sentence, token: index as u32 };
            let capitalized = is_capitalized(token);
            match self.id(token.key) {
                Some(id) if id != UNKNOWN && !capitalized => {
                    read.fit += 4 * i32::from(self.rows[usize::from(id)].fit);
                    read.terms.push(Term { id, ..term });
                }
                known => self.read_unusual(document, term, known, &mut read, &mut folded),
            }
        }
        self.phrases.merge(&mut read.terms);
        read
    }

    #[inline(never)]
    fn read_unusual(
        &self,
        document: &Document,
        term: Term,
        known: Option<WordId>,
        read: &mut Terms,
        folded: &mut String,
    ) {
        let (tokens, index) = (document.tokens(), term.token as usize);
        let token = &tokens[index];
        let capitalized = is_capitalized(token);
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
                None => {
                    folded.clear();
                    document.fold_into(token, folded);
                    self.guess(folded, capitalized)
                }
            },
            (None, _) => Guess::exactly(UNKNOWN, 0),
        };
        // Names travel between languages, so capitalized words say little about the text's.
        let may_be_name =
            capitalized || token.case != Case::Lower && guess.id == UNKNOWN && !guess.alien;
        read.fit += if may_be_name && !guess.alien { 1 } else { 4 } * i32::from(guess.fit);
        if capitalized && guess.first.is_none() && self.is_name(tokens, index, guess.id) {
            guess.id = UNKNOWN;
        }
        // "San Diego" must read as "Boston" does.
        if guess.id == UNKNOWN
            && !term.starts_sentence
            && read.terms.last().is_some_and(|last| last.id == UNKNOWN)
        {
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
