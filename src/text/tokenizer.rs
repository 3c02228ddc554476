//! One pass over the bytes of a text that finds its tokens and the starts of its sentences.

use super::padded::Padded;
use super::token::{ELLIPSIS, LINK, STARS};
use super::word::{self, LatinReader, Word};
use super::{Case, Key, KeySet, Kind, Span, Token, character, emoticon, fold_into, markup, masked};
use std::sync::LazyLock;

static ABBREVIATIONS: LazyLock<KeySet> = LazyLock::new(|| {
    include_str!("../../data/abbreviations.txt").split_whitespace().map(Key::of).collect()
});

/// What lies between the last token and the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    /// Nothing that ends a sentence.
    Space,
    /// One line break, which may be a mere wrap: a sentence starts unless a lower-case word follows.
    Line,
    /// A full stop or the like: a sentence starts at the next word.
    Stop,
    /// A blank line, a block tag, or the start of the text.
    Paragraph,
}

struct Tokenizer<'a> {
    text: &'a str,
    tokens: &'a mut Vec<Token>,
    gap: Gap,
    open_brackets: u32,
    folded: String,
}

/// The most words and marks in a text. Prose of the longest length has under four million.
pub const MAX_TOKENS: usize = 5_000_000;

/// Appends the tokens of a text, and stops soon after [`MAX_TOKENS`].
pub fn tokenize(text: &str, tokens: &mut Vec<Token>) {
    let mut tokenizer =
        Tokenizer { text, tokens, gap: Gap::Paragraph, open_brackets: 0, folded: String::new() };
    let (bytes, padded) = (text.as_bytes(), Padded::new(text.as_bytes()));
    let mut position = 0;
    while let Some(&byte) = bytes.get(position)
        && tokenizer.tokens.len() <= MAX_TOKENS
    {
        let plain = match byte {
            b'.' | b',' => tokenizer.plain_mark(position),
            b'A'..=b'Z' | b'a'..=b'z' => {
                tokenizer.words(|tokens| latin_words(padded.from(position), position, tokens))
            }
            0xD0 | 0xD1 => tokenizer.words(|tokens| cyrillic_words(bytes, position, tokens)),
            b' ' => Some(position + 1),
            _ => None,
        };
        position = plain.unwrap_or_else(|| tokenizer.other(position));
    }
}

/// [`plain_words`] in `rest`, which holds the text from a position on.
#[inline(never)]
fn latin_words(rest: &[u8], position: usize, tokens: &mut Vec<Token>) -> usize {
    let reader = LatinReader::new();
    plain_words(rest, position, tokens, |start| reader.read(rest, start))
}

#[inline(never)]
fn cyrillic_words(bytes: &[u8], position: usize, tokens: &mut Vec<Token>) -> usize {
    let rest = &bytes[position..];
    plain_words(rest, position, tokens, |start| word::cyrillic(rest, start))
}

/// Adds words with single spaces between them, as far as `read` can tell them, and returns their
/// end. It stops short of growing the list: without a call, a wasm engine keeps the loop in registers.
#[inline(always)]
fn plain_words(
    rest: &[u8],
    position: usize,
    tokens: &mut Vec<Token>,
    read: impl Fn(usize) -> Option<Word>,
) -> usize {
    let mut start = 0;
    while let Some(Word { end, key, case }) = read(start)
        && tokens.len() < tokens.capacity()
    {
        let span = Span { start: (position + start) as u32, end: (position + end) as u32 };
        tokens.push(Token { key, span, kind: Kind::Word, case, starts_sentence: false });
        match rest.get(end) {
            Some(b' ') => start = end + 1,
            Some(&next) if word::may_continue(next) => {
                tokens.pop();
                break;
            }
            _ => return position + end,
        }
    }
    position + start
}

impl Tokenizer<'_> {
    /// Has `add` read some words, and gives their end if it read any.
    #[inline(always)]
    fn words(&mut self, add: impl FnOnce(&mut Vec<Token>) -> usize) -> Option<usize> {
        let count = self.tokens.len();
        let end = add(self.tokens);
        let first = self.tokens.get_mut(count)?;
        first.starts_sentence =
            self.gap >= if first.case == Case::Lower { Gap::Stop } else { Gap::Line };
        self.gap = Gap::Space;
        Some(end)
    }

    /// Adds a token that is not a word. Emoji and closing marks stay with the sentence before them.
    fn mark(&mut self, start: usize, end: usize, kind: Kind, key: Key) -> usize {
        let trails = match kind {
            Kind::Emotion => true,
            Kind::Punctuation => self.touches_last(start),
            _ => false,
        };
        let starts_sentence = self.gap == Gap::Paragraph || self.gap != Gap::Space && !trails;
        if starts_sentence {
            self.gap = Gap::Space;
        }
        let span = Span { start: start as u32, end: end as u32 };
        self.tokens.push(Token { key, span, kind, case: Case::Lower, starts_sentence });
        end
    }

    fn touches_last(&self, position: usize) -> bool {
        self.tokens.last().is_some_and(|last| last.span.end as usize == position)
    }

    fn touching_word(&self, position: usize) -> Option<Token> {
        self.tokens
            .last()
            .copied()
            .filter(|last| last.kind == Kind::Word && self.touches_last(position))
    }

    fn is_one_letter(&self, word: &Token) -> bool {
        let written = &self.text[word.span.range()];
        !matches!(written.as_bytes(), [_, .., 0..0x80])
            && written.chars().skip(1).all(character::is_accent)
    }

    /// Adds a comma or a full stop that has a space after it, and gives the end of that.
    #[inline(always)]
    fn plain_mark(&mut self, start: usize) -> Option<usize> {
        let end = match self.text.as_bytes()[start..] {
            [b',', b' ', ..] => self.mark(start, start + 1, Kind::Punctuation, Key::COMMA),
            [b'.'] | [b'.', b' ', ..] => {
                self.stop_after(self.touching_word(start), start, start + 1)
            }
            _ => return None,
        };
        Some(end + 1)
    }

    /// Adds a full stop, which ends the sentence unless it ends an abbreviation.
    #[inline(always)]
    fn stop_after(&mut self, word: Option<Token>, start: usize, end: usize) -> usize {
        let abbreviates =
            word.is_some_and(|word| self.is_one_letter(&word) || ABBREVIATIONS.contains(&word.key));
        self.mark(start, end, Kind::Punctuation, Key::FULL_STOP);
        if !abbreviates {
            self.gap = Gap::Stop;
        }
        end
    }

    /// Reads whatever is at `start`, where the fast paths for words do not apply, and returns its end.
    #[inline(never)]
    fn other(&mut self, start: usize) -> usize {
        let text = self.text;
        let Some((first, length)) = character::at(text, start) else { return text.len() };
        let after = &text[start + length..];
        if masked::is_mask(first)
            && let Some(end) = self.masked_word(start, first, length)
        {
            return end;
        }
        match first {
            ',' => {
                return self.mark(start, start + length, Kind::Punctuation, Key::COMMA);
            }
            '.' | '…' => return self.full_stop(start, first, length),
            '\n' | '\u{2028}' | '\u{2029}' => {
                let blank_line = after.trim_start_matches([' ', '\t', '\r']).starts_with('\n');
                self.gap = self.gap.max(if blank_line { Gap::Paragraph } else { Gap::Line });
                return start + length;
            }
            '0'..='9' => return self.number(start),
            _ if character::is_letter(first) => return self.any_word(start),
            _ if character::is_blank(first) => return start + length,
            // The closing mark says it all, and the word after this one starts its sentence.
            '¡' | '¿' if self.touching_word(start).is_none() => return start + length,
            '★' | '⭐' | '☆' => return self.stars(start),
            _ if character::is_emoji(first) => return self.emoji(start, first, length),
            ':' if length == 1 && after.starts_with("//") => return self.link(start),
            '@' if length == 1
                && after.starts_with(|next: char| next.is_ascii_alphabetic() || next == '_') =>
            {
                return self.link(start);
            }
            '<' if length == 1 => {
                if let Some(tag) = markup::tag_at(text, start) {
                    self.gap = self.gap.max(if tag.breaks { Gap::Paragraph } else { Gap::Space });
                    return tag.end;
                }
            }
            _ => {}
        }
        if matches!(first, ':' | ';' | '=' | '<' | '>' | '^' | '-')
            && let Some((face, end)) = emoticon::at(text, start)
        {
            return self.mark(start, end, Kind::Emotion, Key::of(face));
        }
        let run = character::from(text, start + length).take_while(|&(next, _)| next == first);
        let (count, end) = run.fold((1, start + length), |(count, _), (_, end)| (count + 1, end));
        if let Some(face) = self.bracket_smiley(first, count, start, end) {
            return self.mark(start, end, Kind::Emotion, Key::of(face));
        }
        let plain = character::plain_mark(first);
        self.mark(start, end, Kind::Punctuation, key_of_char(plain));
        if matches!(plain, '!' | '?') {
            self.gap = Gap::Stop;
        }
        end
    }

    fn any_word(&mut self, start: usize) -> usize {
        let (Word { end, key, case }, next) = word::any(self.text, start, &mut self.folded);
        let span = Span { start: start as u32, end: end as u32 };
        self.words(|tokens| {
            tokens.push(Token { key, span, kind: Kind::Word, case, starts_sentence: false });
            next
        });
        next
    }

    /// Extends the last word over the mask at `start` and what follows, if that spells a swear word.
    fn masked_word(&mut self, start: usize, mask: char, length: usize) -> Option<usize> {
        const LONGEST: usize = 24;
        // One mark at a word's end is an exclamation or a footnote.
        let (next, _) = character::at(self.text, start + length)?;
        if !(character::is_letter(next) || masked::is_mask(next) && mask != '!') {
            return None;
        }
        let from = self.touching_word(start)?.span.start as usize;
        // Asterisks on both sides are emphasis.
        if self.text[..from].ends_with('*') {
            return None;
        }
        let written = character::from(self.text, from).take(LONGEST);
        let written = written
            .take_while(|&(next, _)| character::continues_word(next) || masked::is_mask(next));
        let (_, end) =
            written.filter(|&(next, _)| next != '!').last().filter(|last| last.1 > start)?;
        self.folded.clear();
        fold_into(&self.text[from..end], &mut self.folded);
        masked::unmask(&mut self.folded, 0);
        if self.folded.contains(masked::is_mask) {
            return None;
        }
        let word = self.tokens.last_mut()?;
        (word.key, word.span.end) = (Key::of(&self.folded), end as u32);
        Some(end)
    }

    fn full_stop(&mut self, start: usize, first: char, length: usize) -> usize {
        let after = &self.text[start + length..];
        let more = after.bytes().take_while(|&byte| byte == b'.').count();
        if more > 0 || first == '…' {
            self.mark(start, start + length + more, Kind::Punctuation, const { Key::of(ELLIPSIS) });
            self.gap = Gap::Line;
            return start + length + more;
        }
        let word = self.touching_word(start);
        if let Some(word) = word
            && length == 1
            && after.starts_with(|next: char| next.is_ascii_alphanumeric())
            && (word.key == const { Key::of("www") } || markup::is_top_level_domain(after))
        {
            return self.link(start);
        }
        self.stop_after(word, start, start + length)
    }

    fn number(&mut self, start: usize) -> usize {
        let text = self.text;
        let at = |position: usize| character::at(text, position).unwrap_or((' ', 0));
        let end = read_number(text, start, &mut self.folded);
        let (next, length) = at(end);
        if character::is_letter(next) && self.folded.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.any_word(start);
        }
        let key = Key::of(&self.folded);
        // A second slash makes it a date.
        if next == '/'
            && !text[..start].ends_with('/')
            && let Some(score) = Token::number(&self.folded)
        {
            let scale_end = read_number(text, end + length, &mut self.folded);
            if at(scale_end).0 != '/'
                && let Some(scale) = Token::number(&self.folded)
                && let Some(key) = Token::rating_key(score, scale)
            {
                return self.mark(start, scale_end, Kind::Rating, key);
            }
        }
        self.mark(start, end, Kind::Number, key)
    }

    fn stars(&mut self, start: usize) -> usize {
        let (mut end, mut filled, mut all) = (start, 0, 0);
        while let Some((next, length)) = character::at(self.text, end) {
            match next {
                '★' | '⭐' => (filled, all) = (filled + 1, all + 1),
                '☆' => all += 1,
                _ if character::is_emoji_modifier(next) => {}
                _ => break,
            }
            end += length;
        }
        // Outlines alone are the rating of people whose keyboard has no filled star.
        let stars: usize = match (filled, all) {
            (0, _) => all,
            (_, 10) if filled < all => filled / 2,
            _ => filled,
        };
        // One star that touches a number, as in `5★`, is a unit.
        if let (1, Some(&last)) = (all, self.tokens.last())
            && last.kind == Kind::Number
            && start - last.span.end as usize <= 1
            && let Some(key) = Token::number(&self.text[last.span.range()])
                .and_then(|score| Token::rating_key(score, 5.0))
        {
            self.tokens.pop();
            self.tokens.push(Token {
                key,
                kind: Kind::Rating,
                span: Span { end: end as u32, ..last.span },
                ..last
            });
            return end;
        }
        self.mark(start, end, Kind::Rating, Key::of(STARS[stars.clamp(1, 5) - 1]))
    }

    /// A whole emoji sequence, which folds to its first pictograph.
    fn emoji(&mut self, start: usize, first: char, length: usize) -> usize {
        let (mut end, mut joined) = (start + length, false);
        for next in self.text[end..].chars() {
            if !(next == '\u{200D}'
                || character::is_emoji_modifier(next)
                || joined && character::is_emoji(next))
            {
                break;
            }
            joined = next == '\u{200D}';
            end += next.len_utf8();
        }
        self.mark(start, end, Kind::Emotion, key_of_char(first))
    }

    /// A link found at its `://`, `@` or `.com`; the tokens that lead up to that become a part of it.
    fn link(&mut self, mut start: usize) -> usize {
        let end = markup::link_end(self.text, start);
        let in_address =
            |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_' | b'+');
        let text = self.text;
        while let Some(last) = self.tokens.pop_if(|last| {
            last.span.end as usize == start
                && last.kind != Kind::Link
                && text[last.span.range()].bytes().all(in_address)
        }) {
            start = last.span.start as usize;
            self.gap = if last.starts_sentence { Gap::Paragraph } else { Gap::Space };
        }
        self.mark(start, end, Kind::Link, const { Key::of(LINK) })
    }

    /// Brackets that pair with nothing are smileys, above all in Russian.
    fn bracket_smiley(
        &mut self,
        bracket: char,
        count: u32,
        start: usize,
        end: usize,
    ) -> Option<&'static str> {
        match bracket {
            ')' => {
                let unpaired = count > self.open_brackets;
                self.open_brackets = self.open_brackets.saturating_sub(count);
                let numbers_a_list = count == 1
                    && self.tokens.last().is_some_and(|last| {
                        last.kind == Kind::Number
                            || last.kind == Kind::Word && self.is_one_letter(last)
                    });
                (unpaired && !numbers_a_list).then_some(emoticon::SMILE)
            }
            '(' => {
                let after = self.text[end..].chars().next();
                let opens_nothing = after.is_none_or(|next| {
                    next == '\n' || next.is_whitespace() && self.touches_last(start)
                });
                if count > 1 || opens_nothing {
                    return Some(emoticon::FROWN);
                }
                self.open_brackets += 1;
                None
            }
            _ => None,
        }
    }
}

/// Puts the digits at `start`, with the separators between them, into a buffer, and gives their end.
fn read_number(text: &str, start: usize, digits: &mut String) -> usize {
    digits.clear();
    let mut end = start;
    for (next, after) in character::from(text, start) {
        let separates = || {
            matches!(next, '.' | ',' | ':')
                && end > start
                && character::at(text, after).is_some_and(|(next, _)| next.is_ascii_digit())
        };
        if !(next.is_ascii_digit() || separates()) {
            break;
        }
        digits.push(next);
        end = after;
    }
    end
}

fn key_of_char(character: char) -> Key {
    Key::of(character.encode_utf8(&mut [0; 4]))
}
