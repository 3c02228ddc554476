//! Finds aspect terms with a linear-chain model: each word is outside a term (class 0), begins one
//! (1) or continues one (2).

use super::view::View;
use super::weights::{Sink, Weights};
use crate::syntax::{Tag, Word};
use crate::text::{Key, Kind};
use crate::vectors::Role;
use std::ops::Range;

/// The template of a word's own lemma.
pub const WORD: Key = Key::of("word");
/// The template of the lemma before it.
pub const BEFORE: Key = Key::of("before");
/// The template of the lemma after it.
pub const AFTER: Key = Key::of("after");

/// How many words away an opinion or a verb is still a cue.
const REACH: usize = 5;
/// A word of this polarity is an opinion.
const OPINION: f32 = 1.5;
/// A lemma that adds more than this to the log odds of a term may be one, though it is no noun.
const LIKELY: f32 = 0.3;
/// The most words in a run, and so in a term.
const LONGEST: usize = 32;

fn is_content(word: &Word) -> bool {
    word.kind == Kind::Number
        || word.is_word() && (word.tag.is_noun() || !word.is_stop && word.tag != Tag::Adverb)
}

/// The runs of words in which terms can lie: content words, and single joining words between them.
pub fn runs(words: &[Word]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + words[next..].iter().position(is_content)?;
        next = start + 1;
        while next - start < LONGEST - 1 {
            match &words[next..] {
                [word, ..] if is_content(word) => next += 1,
                [joint, word, ..]
                    if is_content(word)
                        && (joint.tag == Tag::Adposition || joint.key == Key::HYPHEN) =>
                {
                    next += 2
                }
                _ => break,
            }
        }
        Some(start..next)
    })
}

/// Gives the features of one word.
#[inline(always)]
pub fn describe(view: &View, index: usize, sink: &mut impl Sink) {
    let word = &view.words[index];
    let (lemma, tag) = (|offset| view.lemma(index, offset), |offset| view.tag(index, offset));
    sink.add(WORD.then(word.lemma), 1.0);
    sink.add(BEFORE.then(lemma(-1)), 1.0);
    sink.add(AFTER.then(lemma(1)), 1.0);
    let mut add = |template: Key, value: Key| sink.add(template.then(value), 1.0);
    let shape = word.case as u64 | u64::from(index == 0) << 2 | (word.kind as u64) << 3;
    let written = view.document.slice(word.span).as_bytes();
    let ending = written.iter().rev().take(if written.is_ascii() { 3 } else { 4 });
    let ending = ending.fold(0, |ending, &byte| ending << 8 | u64::from(byte | 0x20));
    add(Key::of("form"), word.key.then(Key(word.tag as u64)));
    add(Key::of("ending"), Key(ending));
    add(Key::of("shape"), Key(tag(0) | shape << 8));
    add(Key::of("tag before"), Key(tag(0) | tag(-1) << 8));
    add(Key::of("tag after"), Key(tag(0) | tag(1) << 8));
    add(Key::of("tags around"), Key(word.tag as u64 | tag(-1) << 8 | tag(1) << 16));
    add(Key::of("tags before"), Key(word.tag as u64 | tag(-1) << 8 | tag(-2) << 16));
    add(Key::of("tags after"), Key(word.tag as u64 | tag(1) << 8 | tag(2) << 16));
    add(Key::of("pair before"), lemma(-1).then(word.lemma));
    add(Key::of("pair after"), word.lemma.then(lemma(1)));
    add(Key::of("around"), lemma(-1).then(lemma(1)));
    add(Key::of("two before"), lemma(-2));
    add(Key::of("two after"), lemma(2));
    add(
        Key::of("strength"),
        Key(word.tag as u64 | u64::from((view.weight(index).abs() as u32).min(4)) << 8),
    );
    if !word.tag.is_noun() {
        return;
    }
    let (before, after) = (cues(view, (0..index).rev()), cues(view, index + 1..view.words.len()));
    add(Key::of("opinion before"), Key(before.opinion));
    add(Key::of("opinion after"), Key(after.opinion));
    add(Key::of("governor"), before.content);
    add(Key::of("predicate"), after.content);
}

/// What stands on one side of a noun.
struct Cues {
    /// The distance and part of speech of the nearest opinion word, or 0.
    opinion: u64,
    /// The nearest verb or adjective, or 0.
    content: Key,
}

#[inline(always)]
fn cues(view: &View, side: impl Iterator<Item = usize>) -> Cues {
    let mut cues = Cues { opinion: 0, content: Key(0) };
    for (distance, index) in (1..).zip(side.take(REACH)) {
        let word = &view.words[index];
        if cues.opinion == 0 && view.weight(index).abs() >= OPINION {
            cues.opinion = distance | (word.tag as u64) << 8;
        }
        if cues.content == Key(0) && matches!(word.tag, Tag::Verb | Tag::Adjective) {
            cues.content = word.lemma;
        }
    }
    cues
}

/// Gives the terms of a sentence, in order, by Viterbi's algorithm on each run.
#[inline(never)]
pub(super) fn find(weights: &Weights, view: &View, mut found: impl FnMut(Range<usize>)) {
    let (mut previous, mut sum) = ([[0u8; 3]; LONGEST], weights.sum());
    for run in runs(view.words)
        .filter(|run| view.words[run.clone()].iter().any(|word| is_likely(weights, word)))
    {
        let mut best = [0.0, f32::NEG_INFINITY, f32::NEG_INFINITY];
        let step = |best: [f32; 3], class: usize| {
            let score = |from: u8| {
                (from, best[usize::from(from)] + weights.transitions[usize::from(from)][class])
            };
            [score(1), score(2)].into_iter().fold(score(0), |a, b| if b.1 > a.1 { b } else { a })
        };
        for (index, previous) in run.clone().zip(&mut previous) {
            describe(view, index, &mut sum);
            let mut odds = weights.log_odds(&mut sum);
            odds[1] += prior(view, index);
            let steps = [step(best, 0), step(best, 1), step(best, 2)];
            *previous = steps.map(|(from, _)| from);
            best = std::array::from_fn(|class| steps[class].1 + odds[class]);
        }
        let (mut classes, mut class) = ([0; LONGEST], step(best, 0).0);
        for place in (0..run.len()).rev() {
            classes[place] = class;
            class = previous[place][usize::from(class)];
        }
        let mut start = run.start;
        for piece in classes[..run.len()].chunk_by(|&class, &next| class != 0 && next == 2) {
            if piece[0] != 0
                && let Some(term) = trimmed(view.words, start..start + piece.len())
            {
                found(term);
            }
            start += piece.len();
        }
    }
}

/// What the vocabulary adds to the log odds that a term begins at a word. The marked sentences are
/// of few trades, and mark neither events nor what is reviewed.
fn prior(view: &View, index: usize) -> f32 {
    match view.role(index).filter(|_| view.words[index].tag.is_noun()) {
        Some(Role::Event) => 5.0,
        Some(Role::Whole) => 2.5,
        Some(Role::Subject) => 1.0,
        Some(Role::Thing | Role::Facet) => 0.0,
        Some(Role::Vague) => -0.8,
        _ => -0.5,
    }
}

/// Whether a word is a noun, or one of the few others that can be a term, such as `priced`. A run
/// without one is not worth scoring.
fn is_likely(weights: &Weights, word: &Word) -> bool {
    word.tag.is_noun() || weights.of(WORD.then(word.lemma)) > LIKELY
}

/// A term without joining words at its ends, if it has a word at all.
fn trimmed(words: &[Word], term: Range<usize>) -> Option<Range<usize>> {
    let start = term.clone().find(|&word| is_content(&words[word]))?;
    let last = term.clone().rfind(|&word| is_content(&words[word]))?;
    words[term].iter().any(|word| word.is_word() && is_content(word)).then_some(start..last + 1)
}
