//! A tokenized text, which every stage reads.

use super::token::{ELLIPSIS, LINK, STARS};
use super::tokenizer::MAX_TOKENS;
use super::{
    Key, Kind, Span, Token, character, emoticon, fold_into, masked, placeholder, tokenizer,
};
use crate::{Code, Error, Result};
use std::ops::Range;

/// The longest text that is accepted, in UTF-8 bytes: five times "War and Peace".
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// A text with its tokens.
#[derive(Clone, Debug)]
pub struct Document<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Document<'a> {
    /// Tokenizes a text, or refuses one longer than [`MAX_TEXT_BYTES`] or five million tokens.
    pub fn new(text: &'a str) -> Result<Self> {
        Self::with_buffer(text, Vec::with_capacity(text.len().min(MAX_TEXT_BYTES) / 4 + 4))
    }

    /// As [`Document::new`], in the memory that [`Document::into_buffer`] gave back.
    pub fn with_buffer(text: &'a str, mut tokens: Vec<Token>) -> Result<Self> {
        Self::check_length(text)?;
        tokens.clear();
        tokenizer::tokenize(text, &mut tokens);
        if tokens.len() > MAX_TOKENS {
            let message = format!("the text has more than {MAX_TOKENS} words and marks; split it");
            return Err(Error::new(Code::TooLarge, message));
        }
        Ok(Self { text, tokens })
    }

    /// Refuses a text longer than [`MAX_TEXT_BYTES`].
    pub(crate) fn check_length(text: &str) -> Result<()> {
        if text.len() > MAX_TEXT_BYTES {
            let message = format!(
                "the text has {} bytes and the limit is {MAX_TEXT_BYTES}; split it",
                text.len()
            );
            return Err(Error::new(Code::TooLarge, message));
        }
        Ok(())
    }

    /// The document's memory, for the next one.
    pub fn into_buffer(self) -> Vec<Token> {
        self.tokens
    }

    /// The caller's string.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The tokens, in order.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// Whether the whole text only fills a field, as "N/A", "No comment", "..." or a blank does.
    #[inline]
    pub fn is_placeholder(&self) -> bool {
        placeholder::is_placeholder(&self.tokens)
    }

    /// The text of a span, as it was written.
    pub fn slice(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    /// The span from the first to the last of a non-empty range of tokens.
    pub fn span(&self, tokens: Range<usize>) -> Span {
        self.tokens[tokens.start].span.through(self.tokens[tokens.end - 1].span)
    }

    /// The sentences, as non-empty ranges of tokens.
    pub fn sentences(&self) -> impl Iterator<Item = Range<usize>> {
        self.tokens.chunk_by(|_, next| !next.starts_sentence).scan(0, |start, sentence| {
            *start += sentence.len();
            Some(*start - sentence.len()..*start)
        })
    }

    /// The string whose [`Key`] is the token's.
    pub fn folded(&self, token: &Token) -> String {
        let mut folded = String::new();
        self.fold_into(token, &mut folded);
        folded
    }

    /// As [`Document::folded`], in the text itself if the token is written that way, or else in a buffer.
    #[inline]
    pub fn folded_in<'b>(&'b self, token: &Token, buffer: &'b mut String) -> &'b str {
        let written = self.slice(token.span);
        if Key::of(written) == token.key {
            return written;
        }
        buffer.clear();
        self.fold_into(token, buffer);
        buffer
    }

    /// Appends [`Document::folded`]'s result to a buffer.
    pub fn fold_into(&self, token: &Token, folded: &mut String) {
        let written = self.slice(token.span);
        match token.kind {
            Kind::Word | Kind::Number => {
                let start = folded.len();
                fold_into(written, folded);
                masked::unmask(folded, start);
            }
            _ => {
                let mut names = [ELLIPSIS, LINK].into_iter().chain(STARS).chain(emoticon::FOLDED);
                match names.find(|name| Key::of(name) == token.key) {
                    Some(name) => folded.push_str(name),
                    None => folded.extend(
                        character::at(written, 0).map(|(first, _)| character::plain_mark(first)),
                    ),
                }
            }
        }
    }
}
