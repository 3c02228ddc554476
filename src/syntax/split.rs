//! From tokens to a treebank's words: contractions come apart, hashtags and listed compounds and
//! abbreviations come together, and each word is looked up.

use super::dictionary::{Dictionary, Found};
use super::parse::Word;
use crate::text::{Document, Key, Kind, Span, Token, fold_into};
use std::ops::Range;

/// The most bytes that a clitic is written in: `&rsquo;ll`.
const LONGEST_CLITIC: usize = 12;
/// The most bytes of an abbreviation before its first full stop.
const LONGEST_ABBREVIATION: u32 = 6;

/// Collects a document's words, untagged, with what the dictionary says of each.
pub struct Splitter<'a> {
    dictionary: &'a Dictionary,
    document: &'a Document<'a>,
    folded: String,
    /// The number of the sentence being read.
    sentence: u32,
    /// The words so far.
    pub words: Vec<Word>,
    /// The look-ups of the last sentence's words.
    pub found: Vec<Found>,
}

impl<'a> Splitter<'a> {
    /// A splitter at the start of a document.
    pub fn new(dictionary: &'a Dictionary, document: &'a Document) -> Self {
        let tokens = document.tokens().len();
        Self {
            dictionary,
            document,
            folded: String::with_capacity(64),
            sentence: 0,
            words: Vec::with_capacity(tokens + tokens / 16 + 2),
            found: Vec::with_capacity(64),
        }
    }

    /// Adds the words of the next sentence, and returns where they start.
    #[inline(never)]
    pub fn sentence(&mut self, tokens: Range<usize>) -> usize {
        let first = self.words.len();
        self.found.clear();
        let mut index = tokens.start;
        let tokens = &self.document.tokens()[..tokens.end];
        self.dictionary.forms.prefetch(tokens[index..].iter().map(|token| token.key));
        while let Some(token) = tokens.get(index) {
            let longest = most_parts(token, tokens.get(index + 1));
            if longest > 1
                && let Some(count) = self.join(&tokens[index..], longest, index)
            {
                index += count;
                continue;
            }
            match self.dictionary.forms.get(token.key) {
                Some(class) => self.push(token, index, Found::whole(class)),
                None if token.kind == Kind::Word => self.unlisted(token, index),
                None => self.push(token, index, self.dictionary.by_kind(token.kind)),
            }
            index += 1;
        }
        self.sentence += 1;
        first
    }

    #[inline(always)]
    fn push(&mut self, token: &Token, index: usize, found: Found) {
        self.found.push(found);
        self.words.push(Word::untagged(token, index, self.sentence));
    }

    /// Folds a span into the buffer, and gives its key.
    fn fold(&mut self, span: Span) -> Key {
        self.folded.clear();
        fold_into(self.document.slice(span), &mut self.folded);
        Key::of(&self.folded)
    }

    /// Adds the longest hashtag or listed word that several tokens start with, if there is one, and
    /// returns how many it took.
    #[inline(never)]
    fn join(&mut self, tokens: &[Token], longest: usize, index: usize) -> Option<usize> {
        let (first, second) = (tokens[0], tokens[1]);
        if first.kind != Kind::Word && second.kind != Kind::Word {
            return None;
        }
        let pairs = tokens.windows(2).take(longest - 1);
        let touching = 1 + pairs.take_while(|pair| pair[0].span.end == pair[1].span.start).count();
        (2..=touching).rev().find(|&count| {
            let span = first.span.through(tokens[count - 1].span);
            let key = self.fold(span);
            let (found, case) = match first.key {
                Key::HASH => (Some(self.dictionary.by_kind(Kind::Link)), second.case),
                _ => (self.dictionary.forms.get(key).map(Found::whole), first.case),
            };
            let word = Token { key, span, kind: Kind::Word, case, ..first };
            found.map(|found| self.push(&word, index, found)).is_some()
        })
    }

    /// Adds a word that is not among the whole forms, in two parts if it ends in a clitic.
    #[inline(never)]
    fn unlisted(&mut self, token: &Token, index: usize) {
        let dictionary = self.dictionary;
        self.fold(token.span);
        let Some(clitic) = dictionary.clitic(&self.folded) else {
            return self.push(token, index, dictionary.find_unlisted(&self.folded));
        };
        let Span { start, end } = token.span;
        let text = self.document.text();
        let split = (start + 1..end).rev().take(LONGEST_CLITIC).find(|&split| {
            text.is_char_boundary(split as usize)
                && self.fold(Span { start: split, end }) == Key::of(clitic)
        });
        let split = split.unwrap_or(end);
        for span in [Span { start, end: split }, Span { start: split, end }] {
            if span.start < span.end {
                let key = self.fold(span);
                self.push(&Token { key, span, ..*token }, index, dictionary.find(&self.folded));
            }
        }
    }
}

/// How many tokens, from this one on, could be one word: `#tag`, `'s`, `из-за`, `Dr.`, `U.S.`.
#[inline(always)]
fn most_parts(token: &Token, next: Option<&Token>) -> usize {
    match (token.key, next.map(|next| next.key)) {
        (Key::HASH | Key::APOSTROPHE, Some(_)) => 2,
        (_, Some(Key::HYPHEN)) => 3,
        (_, Some(Key::FULL_STOP)) if token.span.end - token.span.start <= LONGEST_ABBREVIATION => 4,
        _ => 1,
    }
}
