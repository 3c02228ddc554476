//! One pass over the bytes of a text that finds its tokens and the starts of its sentences.

use super::token::{ELLIPSIS, LINK, STARS};
use super::word::{self, Word};
use super::{Case, Key, KeySet, Kind, Span, Token, character, emoticon, markup};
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

/// Appends the tokens of a text.
pub fn tokenize(text: &str, tokens: &mut Vec<Token>) {
    let mut tokenizer =
        Tokenizer { text, tokens, gap: Gap::Paragraph, open_brackets: 0, folded: String::new() };
    let bytes = text.as_bytes();
    let mut position = 0;
    while let Some(&byte) = bytes.get(position) {
        let word = if byte.is_ascii_alphabetic() {
            word::latin(bytes, position)
        } else if byte == b' ' {
            position += 1;
            continue;
        } else if byte & 0xFE == 0xD0 {
            word::cyrillic(bytes, position)
        } else {
            position = tokenizer.other(position);
            continue;
        };
        let next = bytes.get(word.end).copied().unwrap_or(b' ');
        position = if next == b' ' {
            tokenizer.word(position, word) + 1
        } else if word::may_continue(next) {
            tokenizer.other(position)
        } else {
            tokenizer.word(position, word)
        };
        if next == b' ' {
            position = if byte.is_ascii() {
                plain_words(bytes, position, tokenizer.tokens, |position| {
                    let word = word::short_latin(bytes.get(position..)?.first_chunk()?)?;
                    Some(Word { end: position + word.end, ..word })
                })
            } else {
                plain_words(bytes, position, tokenizer.tokens, |position| {
                    Some(word::cyrillic(bytes, position)).filter(|word| word.end > position)
                })
            };
        }
    }
}

/// Adds the words and commas that follow one another in mid-sentence, as far as `read` can tell them, and returns
/// their end. It stops short of growing the list: without a call, a wasm engine keeps the loop in registers.
#[inline(never)]
fn plain_words(
    bytes: &[u8],
    mut start: usize,
    tokens: &mut Vec<Token>,
    read: impl Fn(usize) -> Option<Word>,
) -> usize {
    while let Some(Word { end, key, case }) = read(start) {
        let next = bytes.get(end).copied().unwrap_or(b' ');
        if next != b' ' && word::may_continue(next) || tokens.len() == tokens.capacity() {
            break;
        }
        let span = Span { start: start as u32, end: end as u32 };
        tokens.push(Token { key, span, kind: Kind::Word, case, starts_sentence: false });
        start = end + 1;
        if next == b' ' {
            continue;
        }
        if next != b',' || bytes.get(start) != Some(&b' ') || tokens.len() == tokens.capacity() {
            return end;
        }
        tokens.push(Token {
            key: const { Key::of(",") },
            span: Span { start: end as u32, end: start as u32 },
            kind: Kind::Punctuation,
            case: Case::Lower,
            starts_sentence: false,
        });
        start += 1;
    }
    start
}

impl Tokenizer<'_> {
    #[inline(always)]
    fn word(&mut self, start: usize, Word { end, key, case }: Word) -> usize {
        let starts_sentence = self.gap >= if case == Case::Lower { Gap::Stop } else { Gap::Line };
        self.gap = Gap::Space;
        let span = Span { start: start as u32, end: end as u32 };
        self.tokens.push(Token { key, span, kind: Kind::Word, case, starts_sentence });
        end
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

    /// Reads whatever is at `start`, where the fast paths for words do not apply, and returns its end.
    #[inline(never)]
    fn other(&mut self, start: usize) -> usize {
        let text = self.text;
        let Some((first, length)) = character::at(text, start) else { return text.len() };
        let after = &text[start + length..];
        match first {
            ',' => {
                return self.mark(start, start + length, Kind::Punctuation, const { Key::of(",") });
            }
            '.' | '…' => return self.full_stop(start, first, length),
            '\n' | '\u{2028}' | '\u{2029}' => {
                let blank_line = after.trim_start_matches([' ', '\t', '\r']).starts_with('\n');
                self.gap = self.gap.max(if blank_line { Gap::Paragraph } else { Gap::Line });
                return start + length;
            }
            '0'..='9' if length == 1 => return self.number(start),
            _ if character::is_letter(first) => return self.any_word(start),
            _ if character::is_blank(first) => return start + length,
            '★' | '⭐' | '☆' => return self.stars(start),
            _ if character::is_emoji(first) => return self.emoji(start, first, length),
            ':' if after.starts_with("//") => return self.link(start),
            '@' if after.starts_with(|next: char| next.is_ascii_alphabetic() || next == '_') => {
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
        let repeats = after.chars().take_while(|&next| next == first && next != '&').count();
        let end = start + length + repeats * first.len_utf8();
        if let Some(face) = self.bracket_smiley(first, start, end) {
            return self.mark(start, end, Kind::Emotion, Key::of(face));
        }
        self.mark(start, end, Kind::Punctuation, key_of_char(character::plain_mark(first)));
        if matches!(first, '!' | '?') {
            self.gap = Gap::Stop;
        }
        end
    }

    fn any_word(&mut self, start: usize) -> usize {
        let word = word::any(self.text, start, &mut self.folded);
        self.word(start, word)
    }

    fn full_stop(&mut self, start: usize, first: char, length: usize) -> usize {
        let after = &self.text[start + length..];
        let more = after.bytes().take_while(|&byte| byte == b'.').count();
        if more > 0 || first == '…' {
            self.mark(start, start + length + more, Kind::Punctuation, const { Key::of(ELLIPSIS) });
            self.gap = Gap::Line;
            return start + length + more;
        }
        let word =
            self.tokens.last().filter(|last| last.kind == Kind::Word && self.touches_last(start));
        if let Some(word) = word
            && after.starts_with(|next: char| next.is_ascii_alphanumeric())
            && (word.key == const { Key::of("www") } || markup::is_top_level_domain(after))
        {
            return self.link(start);
        }
        let abbreviates = word.is_some_and(|word| {
            let mut letters = self.text[word.span.range()].chars();
            letters.nth(1).is_none() || ABBREVIATIONS.contains(&word.key)
        });
        self.mark(start, start + length, Kind::Punctuation, const { Key::of(".") });
        if !abbreviates {
            self.gap = Gap::Stop;
        }
        start + length
    }

    fn number(&mut self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        let is_digit = |position: usize| bytes.get(position).is_some_and(u8::is_ascii_digit);
        let number_end = |mut end: usize| {
            while is_digit(end)
                || matches!(bytes.get(end), Some(b'.' | b',' | b':')) && is_digit(end + 1)
            {
                end += 1;
            }
            end
        };
        let end = number_end(start);
        let digits = &self.text[start..end];
        if digits.bytes().all(|byte| byte.is_ascii_digit())
            && self.text[end..].starts_with(character::is_letter)
        {
            return self.any_word(start);
        }
        // A second slash makes it a date.
        if bytes.get(end) == Some(&b'/')
            && is_digit(end + 1)
            && (start == 0 || bytes[start - 1] != b'/')
        {
            let scale_end = number_end(end + 1);
            if bytes.get(scale_end) != Some(&b'/')
                && let (Some(score), Some(scale)) =
                    (Token::number(digits), Token::number(&self.text[end + 1..scale_end]))
                && let Some(key) = Token::rating_key(score, scale)
            {
                return self.mark(start, scale_end, Kind::Rating, key);
            }
        }
        self.mark(start, end, Kind::Number, Key::of(digits))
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
    fn bracket_smiley(&mut self, bracket: char, start: usize, end: usize) -> Option<&'static str> {
        let count = (end - start) as u32;
        match bracket {
            ')' => {
                let unpaired = count > self.open_brackets;
                self.open_brackets = self.open_brackets.saturating_sub(count);
                let numbers_a_list = count == 1
                    && self.tokens.last().is_some_and(|last| {
                        last.kind == Kind::Number
                            || self.text[last.span.range()].chars().nth(1).is_none()
                                && last.kind == Kind::Word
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

fn key_of_char(character: char) -> Key {
    Key::of(character.encode_utf8(&mut [0; 4]))
}
