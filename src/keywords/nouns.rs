//! Keywords for a language that has no ranker of its own: its noun phrases, by count and rarity.

use super::extractor::Keyword;
use crate::syntax::{Parse, Tag, Word};
use crate::text::{Document, KeyMap};
use crate::vectors::{Role, WordVectors};
use std::ops::Range;

/// The rarity, in bits, of a word that the vocabulary lacks.
const UNLISTED: f32 = 18.0;
/// A word of this rarity or less says nothing of a text.
const COMMON: f32 = 6.0;
/// The most words that are joined into a phrase.
const LONGEST: usize = 3;

/// Up to `limit` keywords, best first.
pub fn noun_phrases(
    vectors: &WordVectors,
    document: &Document,
    parse: &Parse,
    limit: usize,
) -> Vec<Keyword> {
    let words = parse.words();
    // The worth of the word or known phrase at an index, and its length.
    let unit = |index: usize| match (vectors.at(&words[index..]), words.get(index)?.tag) {
        (Some((known, length)), _) if known.role.is_thing() => Some((known.rarity() + 3.0, length)),
        (Some((known, length)), Tag::Noun) if known.role != Role::Vague => {
            Some((known.rarity(), length))
        }
        (None, Tag::ProperNoun) if words[index].span.range().len() > 2 => {
            let is_first = index == 0 || words[index - 1].sentence != words[index].sentence;
            Some((if is_first { UNLISTED / 2.0 } else { UNLISTED - 3.0 }, 1))
        }
        (None, Tag::Other) if words[index].span.range().len() > 4 => Some((UNLISTED / 2.0, 1)),
        _ => None,
    };
    let (mut phrases, mut places) =
        (Vec::<(Range<usize>, f32, f32)>::new(), KeyMap::<u32>::default());
    let mut start = 0;
    while start < words.len() {
        let Some((mut worth, length)) = unit(start) else {
            start += 1;
            continue;
        };
        let mut end = start + length;
        while let Some((next, length)) =
            unit(end).filter(|_| end - start < LONGEST && continues(vectors, words, end))
        {
            (worth, end) = (worth.max(next) + 1.0, end + length);
        }
        let place =
            *places.entry(Word::phrase_key(&words[start..end])).or_insert(phrases.len() as u32);
        match phrases.get_mut(place as usize) {
            Some((.., count)) => *count += 1.0,
            None => phrases.push((start..end, (worth - COMMON).max(0.5), 1.0)),
        }
        start = end;
    }
    let weight = |(_, worth, count): &(Range<usize>, f32, f32)| worth * count.sqrt();
    let keyword = |index: usize| {
        let (range, weight) = (phrases[index].0.clone(), weight(&phrases[index]));
        let written = document.slice(Word::span_of(&words[range.clone()]));
        Keyword {
            term: written.split_whitespace().collect::<Vec<_>>().join(" "),
            score: f64::from(weight / (weight + 10.0)),
            key: Word::phrase_key(&words[range.clone()]),
            words: range,
        }
    };
    crate::collections::ranked(phrases.iter().map(weight)).take(limit).map(keyword).collect()
}

/// Whether a noun belongs to the one before it: as a part of one word or name, or of a compound.
fn continues(vectors: &WordVectors, words: &[Word], index: usize) -> bool {
    let (before, word, grammar) = (&words[index - 1], &words[index], vectors.grammar());
    before.token == word.token
        || before.sentence == word.sentence
            && before.tag == word.tag
            && (word.tag == Tag::ProperNoun
                || word.tag == Tag::Noun && !grammar.cases && !grammar.compounds)
}
