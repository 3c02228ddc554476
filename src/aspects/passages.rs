//! Cuts a sentence into passages: runs of clauses that each say one thing of some things.

use super::things::Mark;
use super::view::View;
use crate::syntax::Tag;
use crate::text::{Key, Kind};
use crate::vectors::Role;
use std::ops::Range;

const COLON: Key = Key::of(":");
const PAUSES: [Key; 4] = [Key::COMMA, Key::of("("), Key::of(")"), COLON];
const BREAKS: [Key; 6] =
    [Key::of(";"), Key::of("..."), Key::of("|"), Key::FULL_STOP, Key::of("!"), Key::of("•")];
const DASHES: [Key; 3] = [Key::HYPHEN, Key::of("–"), Key::of("—")];
/// A word of this polarity is an opinion.
const OPINION: f32 = 1.5;
/// A clause that names nothing goes on about the last thing, if it has no more words than this.
const BRIEF: usize = 9;
/// The same after a contrast: `small but clean`.
const BRIEFEST: usize = 3;
/// A passage that has this many words takes in no further clause.
const LONG: usize = 32;
/// A clause with no mark in it is cut after this many words.
const LONGEST: usize = 48;

/// What parts a clause from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Joint {
    Pause,
    Break,
    Contrast,
    /// `except`: what follows is the opposite of what went before.
    Exception,
    /// `Pros:`.
    Pros,
    /// `Cons:`.
    Cons,
}

/// One or more clauses.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Clauses {
    pub words: Range<usize>,
    pub joint: Joint,
    /// Whether it names or implies a thing.
    has_thing: bool,
    /// Whether it is more than a list of nouns.
    pub has_predicate: bool,
    has_pronoun: bool,
    /// Whether a term is among its first two words, before any predicate.
    opens_with_term: bool,
    /// Where its last predicate's clause ends and a bare list of nouns starts, if one ends it.
    list: Option<(usize, usize)>,
}

/// The heading that a word is, if it is one.
pub(super) fn heading(view: &View, index: usize) -> Option<Joint> {
    let joint = match view.role(index)? {
        Role::Pros => Joint::Pros,
        Role::Cons => Joint::Cons,
        _ => return None,
    };
    let next = view.lemma(index, 1);
    let stands_apart = index == 0 && view.words.len() == 1;
    (stands_apart || next == COLON || DASHES.contains(&next)).then_some(joint)
}

/// The joint that a word is, if it is one.
fn joint(view: &View, index: usize) -> Option<Joint> {
    let word = &view.words[index];
    match view.role(index) {
        Some(Role::Conjunction) => Some(Joint::Pause),
        Some(Role::Contrast) => Some(Joint::Contrast),
        Some(Role::Exception) => Some(Joint::Exception),
        Some(Role::Pros | Role::Cons) => heading(view, index),
        _ if word.kind != Kind::Punctuation => None,
        _ if PAUSES.contains(&word.key) => Some(Joint::Pause),
        _ if BREAKS.contains(&word.key) => Some(Joint::Break),
        _ if DASHES.contains(&word.key) && !(view.touches(index) && view.touches(index + 1)) => {
            Some(Joint::Pause)
        }
        _ => None,
    }
}

/// Fills `passages` with those of a sentence. Together they hold every word that is no joint.
#[inline(never)]
pub(super) fn cut(view: &View, marks: &[Mark], passages: &mut Vec<Clauses>) {
    passages.clear();
    let (mut open, mut before) = (None::<Clauses>, Joint::Break);
    for (index, word) in view.words.iter().enumerate() {
        let in_term = marks[index] != Mark::Outside;
        // In `a rich, smooth sauce` the comma parts no clauses.
        let is_adjective =
            |offset| view.near(index, offset).is_some_and(|word| word.tag == Tag::Adjective);
        let is_listing = || {
            is_adjective(-1) && is_adjective(1) && open.as_ref().is_some_and(|open| !open.has_thing)
        };
        let joint =
            joint(view, index).filter(|&joint| !(in_term || joint == Joint::Pause && is_listing()));
        if let Some(joint) = joint {
            before = if open.is_some() { joint } else { joint.max(before) };
            open.take().into_iter().for_each(|clause| add(view, passages, clause));
            continue;
        }
        // An emoji closes what it judges.
        let follows_emoji = view.near(index, -1).is_some_and(|last| last.kind == Kind::Emotion);
        let is_over = |clause: &mut Clauses| {
            marks[index] != Mark::Continues
                && (follows_emoji && word.is_word() || clause.words.len() >= LONGEST)
        };
        if let Some(clause) = open.take_if(is_over) {
            add(view, passages, clause);
            before = Joint::Break;
        }
        let clause = open.get_or_insert(Clauses {
            words: index..index,
            joint: before,
            has_thing: false,
            has_predicate: false,
            has_pronoun: false,
            opens_with_term: false,
            list: None,
        });
        clause.words.end = index + 1;
        let role = view.role(index);
        clause.has_thing |= in_term || role == Some(Role::Event);
        clause.opens_with_term |= in_term && !clause.has_predicate && clause.words.len() <= 2;
        clause.has_pronoun |= word.tag == Tag::Pronoun;
        clause.has_predicate |= role == Some(Role::Negator)
            || !in_term
                && (matches!(word.tag, Tag::Verb | Tag::Auxiliary | Tag::Adjective | Tag::Other)
                    || word.kind != Kind::Punctuation && view.weight(index).abs() >= OPINION
                    || matches!(word.kind, Kind::Emotion | Kind::Rating));
    }
    open.into_iter().for_each(|clause| add(view, passages, clause));
}

/// Adds the next clause, to the last passage if one of them cannot stand alone.
fn add(view: &View, passages: &mut Vec<Clauses>, mut next: Clauses) {
    // In `nice staff, room and bath were dirty` the list belongs to the clause after it.
    let follows_and = |start: usize| view.role(start.wrapping_sub(1)) == Some(Role::Conjunction);
    if let Some(last) = passages.last_mut()
        && let Some((end, start)) = last.list
        && next.has_predicate
        && next.opens_with_term
        && follows_and(next.words.start)
        && !follows_and(start)
    {
        (last.words.end, next.words.start) = (end, start);
    }
    let goes_on = |last: &&mut Clauses| match next.joint {
        _ if last.words.len() >= LONG => false,
        Joint::Pause if !last.has_predicate || !next.has_predicate => true,
        Joint::Pause if !next.has_thing => next.words.len() <= BRIEF,
        Joint::Pause => !last.has_thing && last.words.len() <= BRIEFEST,
        Joint::Contrast => !next.has_thing && !next.has_pronoun && next.words.len() <= BRIEFEST,
        Joint::Break => !last.has_predicate && !next.has_thing,
        _ => false,
    };
    match passages.last_mut().filter(goes_on) {
        Some(last) => {
            let is_list = last.has_predicate && !next.has_predicate && next.has_thing;
            last.list = last.list.or(Some((last.words.end, next.words.start))).filter(|_| is_list);
            last.words.end = next.words.end;
            last.has_thing |= next.has_thing;
            last.has_predicate |= next.has_predicate;
        }
        None => passages.push(next),
    }
}
