//! From tokens to a treebank's words: contractions come apart, listed compounds come together, and
//! each word is looked up.

use super::dictionary::{Dictionary, Edit, Found};
use super::{Tag, Word};
use crate::text::{Document, Key, Kind, Span, Token, fold_into};
use std::ops::Range;

/// The most bytes that a clitic is written in: `&rsquo;ll`.
const LONGEST_CLITIC: usize = 12;
const HYPHEN: Key = Key::of("-");
const APOSTROPHE: Key = Key::of("'");

/// Collects a document's words, untagged, with what the dictionary says of each.
pub struct Splitter<'a> {
    dictionary: &'a Dictionary,
    document: &'a Document<'a>,
    folded: String,
    /// The number of the sentence being read.
    sentence: u32,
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
    pub fn sentence(&mut self, tokens: Range<usize>) -> usize {
        let first = self.words.len();
        self.found.clear();
        let mut index = tokens.start;
        let tokens = &self.document.tokens()[..tokens.end];
        while let Some(token) = tokens.get(index) {
            let may_join = token.key == APOSTROPHE
                || tokens.get(index + 1).is_some_and(|next| next.key == HYPHEN);
            if may_join && let Some(count) = self.join(&tokens[index..], index) {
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
    fn push(&mut self, &Token { key, span, kind, case, .. }: &Token, index: usize, found: Found) {
        self.found.push(found);
        self.words.push(Word {
            key,
            lemma: key,
            span,
            token: index as u32,
            sentence: self.sentence,
            tag: Tag::Other,
            penn: None,
            kind,
            case,
            is_stop: true,
            edit: Edit::default(),
        });
    }

    /// Folds a span into the buffer, and gives its key.
    fn fold(&mut self, span: Span) -> Key {
        self.folded.clear();
        fold_into(self.document.slice(span), &mut self.folded);
        Key::of(&self.folded)
    }

    /// Adds a listed compound (`из-за`) or a clitic that stands alone (`it 's`), if the tokens start
    /// with one, and returns how many it took.
    #[inline(never)]
    fn join(&mut self, tokens: &[Token], index: usize) -> Option<usize> {
        let parts = tokens.get(..if tokens[0].key == APOSTROPHE { 2 } else { 3 })?;
        let (first, last) = (parts[0], parts[parts.len() - 1]);
        if last.kind != Kind::Word
            || parts.windows(2).any(|two| two[0].span.end != two[1].span.start)
        {
            return None;
        }
        let span = first.span.through(last.span);
        let key = self.fold(span);
        let class = self.dictionary.forms.get(key)?;
        self.push(&Token { key, span, kind: Kind::Word, ..first }, index, Found::whole(class));
        Some(parts.len())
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
