//! Makes whole terms of the things that the vocabulary knows and the words that a model marked.

use super::view::View;
use crate::syntax::Tag;
use crate::text::{Key, Kind};
use crate::vectors::{Grammar, Role};
use std::ops::Range;

/// The most words and hyphens that are joined into a term.
const LONGEST: usize = 8;

/// A word's place in a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Outside,
    Begins,
    Continues,
}

/// Whether a word names a thing here.
fn names_thing(view: &View, index: usize, has_model: bool) -> bool {
    let is_phrase = |index: usize| view.glosses.get(index).is_some_and(|gloss| gloss.continues);
    let is_noun = view.words[index].tag.is_noun();
    match view.role(index) {
        Some(Role::Event) => is_noun || is_phrase(index + 1) && view.touches(index + 1),
        // A model knows better whether the thing that is reviewed is an aspect here.
        Some(Role::Whole | Role::Subject) => is_noun && !has_model,
        _ if has_model && is_phrasal_noun(view, index) => true,
        Some(Role::Noun) if !has_model => is_noun,
        Some(Role::Noun) | None => {
            let is_alone = [-1, 1]
                .iter()
                .all(|&side| view.near(index, side).is_none_or(|word| !word.tag.is_noun()));
            has_model && view.words[index].tag == Tag::Noun && is_alone
        }
        Some(role) => role.is_thing() && (is_noun || is_phrase(index + 1)),
    }
}

/// Whether a noun such as `pick-up` starts at a word, as the subject of its clause.
fn is_phrasal_noun(view: &View, index: usize) -> bool {
    matches!(&view.words[index + 1..], [hyphen, particle, verb, ..]
        if hyphen.key == Key::HYPHEN
            && verb.tag == Tag::Auxiliary
            && particle.is_word()
            && view.touches(index + 1)
            && view.touches(index + 2))
}

/// Whether two words that stand side by side, one of them in a term, are both of that term.
fn is_compound(view: &View, grammar: &Grammar, second: usize) -> bool {
    let both = [second - 1, second];
    let is_thing = |index: usize| view.role(index).is_some_and(Role::is_thing);
    let has_facet = both.iter().any(|&index| view.role(index) == Some(Role::Facet));
    view.words[second - 1].token == view.words[second].token && grammar.compounds
        || both.into_iter().all(is_thing) && (has_facet || !grammar.cases)
}

/// Adds the vocabulary's things to the marks of a sentence's words, and widens each term to a whole
/// compound.
#[inline(never)]
pub(super) fn mark(view: &View, grammar: &Grammar, has_model: bool, marks: &mut [Mark]) {
    let count = marks.len();
    for (index, mark) in marks.iter_mut().enumerate() {
        if *mark == Mark::Outside
            && !view.glosses[index].continues
            && names_thing(view, index, has_model)
        {
            *mark = Mark::Begins;
        }
    }
    // The first word of whatever a word is joined to, if it is joined to the words before it.
    let joined = |marks: &[Mark], index: usize| {
        let is_linked = |link: usize| match view.words[link].key {
            Key::HYPHEN => {
                view.touches(link)
                    && view.touches(index)
                    && [link - 1, index].iter().all(|&part| view.words[part].kind == Kind::Word)
            }
            _ => {
                !has_model
                    && view.role(link) == Some(Role::Link)
                    && view.role(link - 1) == Some(Role::Facet)
                    && marks[index] != Mark::Outside
            }
        };
        if view.glosses[index].continues || !has_model && is_compound(view, grammar, index) {
            Some(index - 1)
        } else {
            (index > 1 && is_linked(index - 1)).then(|| index - 2)
        }
    };
    for index in (1..count).rev().chain(1..count) {
        let is_near = marks[index.saturating_sub(2)..=index].iter().any(|&m| m != Mark::Outside);
        if is_near
            && let Some(first) = joined(marks, index)
            && (marks[first] != Mark::Outside || marks[index] != Mark::Outside)
        {
            if marks[first] == Mark::Outside {
                marks[first] = Mark::Begins;
            }
            marks[first + 1..=index].fill(Mark::Continues);
        }
    }
}

/// The terms that some marks give. A longer run of nouns is a list, and is cut.
pub(super) fn terms(marks: &[Mark]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + marks[next..].iter().position(|&mark| mark != Mark::Outside)?;
        let rest = marks[start + 1..].iter().take(LONGEST - 1);
        next = start + 1 + rest.take_while(|&&mark| mark == Mark::Continues).count();
        Some(start..next)
    })
}

/// The word that says what kind of thing a term is, unless it is a vague phrase.
pub(super) fn head(view: &View, grammar: &Grammar, term: Range<usize>) -> Option<usize> {
    let is_linked = term.clone().any(|index| view.role(index) == Some(Role::Link));
    let is_one_word = view.words[term.start].token == view.words[term.end - 1].token;
    let head_first = (grammar.head_first || is_linked) && !is_one_word;
    let rank = |index: usize| {
        let word = &view.words[index];
        match view.role(index) {
            _ if view.glosses[index].continues || !word.is_word() => 0,
            Some(Role::Vague) if view.glosses.get(index + 1).is_some_and(|next| next.continues) => {
                0
            }
            Some(Role::Vague) => 1,
            Some(role) if !role.has_sense() => 0,
            Some(Role::Facet | Role::Subject) => 2,
            Some(role) if role.is_thing() => 3,
            _ if word.tag.is_noun() => 3,
            _ => u8::from(!word.is_stop),
        }
    };
    let place = |index: usize| if head_first { term.end - index } else { index };
    term.clone().max_by_key(|&index| (rank(index), place(index))).filter(|&index| rank(index) > 0)
}
