//! Finds the things that a text mentions, and judges each by its passage.

use super::mention::Mention;
use super::models::AspectModels;
use super::passages::{self, Clauses, Joint};
use super::polarity::{self, Odds};
use super::terms;
use super::things::{self, Mark};
use super::view::{Gloss, View};
use crate::sentiment::Judged;
use crate::syntax::{Parse, Word};
use crate::text::{Document, Span};
use crate::vectors::{Role, WordVectors};
use crate::{Label, Probabilities};
use std::ops::Range;

/// How much of the whole text's log odds each passage takes on, and the most that they count for.
const CONTEXT: (f32, f32) = (0.3, 3.0);
/// The log odds of criticism that naming a trouble adds, and of praise that denying it adds.
const TROUBLE: f32 = 1.5;
/// The log odds that a heading such as `Cons:` adds to a bare list, and to a statement.
const HEADING: [f32; 2] = [8.0, 2.0];
/// How many sentences, its own among them, a heading speaks for.
const HEADED: u32 = 3;
/// A passage with no more words than this beside a term is about that term.
const BARE: usize = 3;
/// One with no more than this is judged without its neighbours.
const TERSE: usize = 2;
/// Such a passage still needs the model of terms if its log odds of praise are nearer to zero than this.
const CLEAR_SIDE: f32 = 1.0;
/// Few sentences have more words than this.
const USUAL: usize = 64;

/// Finds mentions in one language.
#[derive(Clone, Copy, Debug)]
pub struct AspectFinder<'a> {
    /// The language's vocabulary.
    pub vectors: &'a WordVectors,
    /// Its learned models. Without them, every noun that can name a thing is a term.
    pub models: Option<&'a AspectModels>,
}

/// A sentence with its terms and passages, each of which is judged once, when it is first asked for.
pub struct CutSentence<'a> {
    /// Its words.
    pub view: View<'a>,
    models: Option<&'a AspectModels>,
    sentiment: &'a Judged<'a>,
    marks: &'a [Mark],
    /// The marks of the model alone.
    learned: &'a [Mark],
    passages: &'a [Clauses],
    judged: &'a mut [Option<Odds>],
    /// The log odds of praise in the whole text.
    context: f32,
    /// The heading that it stands under.
    heading: Option<Joint>,
}

impl<'a> AspectFinder<'a> {
    /// Shows each sentence of a document to `visit`, with the words of the parse that it holds.
    pub fn sentences<'p>(
        &self,
        document: &Document,
        parse: &'p Parse,
        sentiment: &Judged,
        visit: &mut dyn FnMut(&mut CutSentence, &'p [Word]),
    ) {
        let [mut learned, mut marks] = [(); 2].map(|()| Vec::with_capacity(USUAL));
        let (mut glosses, mut passages) = (Vec::with_capacity(USUAL), Vec::new());
        let mut judged = Vec::new();
        let (verdict, weights) = (sentiment.verdict(), &sentiment.token_weights());
        let context = verdict.probabilities.map_or(0.0, |whole| Odds::of(whole).leaning());
        let mut heading = None;
        for words in parse.sentences() {
            self.vectors.prefetch(words);
            glosses.clear();
            while glosses.len() < words.len() {
                let found = self.vectors.at(&words[glosses.len()..]);
                let (known, length) =
                    (found.map(|found| found.0), found.map_or(1, |found| found.1));
                glosses.extend((0..length).map(|index| Gloss { known, continues: index > 0 }));
            }
            let view = View { document, words, glosses: &glosses, weights };
            learned.clear();
            learned.resize(words.len(), Mark::Outside);
            if let Some(models) = self.models {
                terms::find(&models.terms, &view, |term| {
                    learned[term.clone()].fill(Mark::Continues);
                    learned[term.start] = Mark::Begins;
                });
            }
            marks.clone_from(&learned);
            things::mark(&view, self.vectors.grammar(), self.models.is_some(), &mut marks);
            passages::cut(&view, &marks, &mut passages);
            judged.clear();
            judged.resize(passages.len(), None);
            heading = heading.filter(|&(_, sentence)| words[0].sentence < sentence + HEADED);
            let mut sentence = CutSentence {
                view,
                models: self.models,
                sentiment,
                marks: &marks,
                learned: &learned,
                passages: &passages,
                judged: &mut judged,
                context,
                heading: heading.map(|(joint, _)| joint),
            };
            visit(&mut sentence, words);
            let own = (0..words.len()).rev().find_map(|word| passages::heading(&view, word));
            heading = own.map(|joint| (joint, words[0].sentence)).or(heading);
        }
    }

    /// The mentions of a document, in its order. Those inside a term follow that term. Judging
    /// them is most of the work, so those that are no aspects can be left out.
    pub fn mentions<'p>(
        &self,
        document: &Document,
        parse: &'p Parse,
        sentiment: &Judged,
        only_aspects: bool,
    ) -> Vec<Mention<'p>> {
        let mut mentions = Vec::new();
        self.sentences(document, parse, sentiment, &mut |sentence, words| {
            let (view, marks) = (sentence.view, sentence.marks);
            let (mut terms, mut taken) = (things::terms(marks).peekable(), None);
            for index in 0..words.len() {
                if let Some(term) = terms.next_if(|term| term.start == index) {
                    taken = things::head(&view, self.vectors.grammar(), term.clone());
                    let is_aspect = sentence.is_aspect(term.clone());
                    // Of the nouns that a model passed over, only the thesaurus's count for a theme.
                    let counts = |&head: &usize| {
                        is_aspect || !only_aspects && view.role(head).is_some_and(Role::is_listed)
                    };
                    mentions.extend(
                        taken
                            .filter(counts)
                            .map(|head| sentence.mention(words, term, head, is_aspect)),
                    );
                }
                if only_aspects {
                    continue;
                }
                let is_mention = match view.role(index) {
                    _ if view.glosses[index].continues || taken == Some(index) => false,
                    Some(Role::Thing) => marks[index] != Mark::Outside,
                    Some(Role::Whole) => {
                        marks[index] == Mark::Outside && words[index].tag.is_noun()
                    }
                    role => matches!(role, Some(Role::Event | Role::Implied)),
                };
                if is_mention {
                    let rest = view.glosses[index + 1..].iter().take_while(|gloss| gloss.continues);
                    let phrase = index..index + 1 + rest.count();
                    mentions.push(sentence.mention(words, phrase, index, false));
                }
            }
        });
        mentions
    }
}

impl CutSentence<'_> {
    /// The mention that some of the sentence's `words` make.
    pub fn mention<'p>(
        &mut self,
        words: &'p [Word],
        term: Range<usize>,
        head: usize,
        is_aspect: bool,
    ) -> Mention<'p> {
        let view = self.view;
        let points = |back| view.role(term.start.wrapping_sub(back)) == Some(Role::Demonstrative);
        let passage = self.place(term.start).map_or(term.clone(), |place| self.shown(place));
        Mention {
            words: &words[term.clone()],
            head: &words[head],
            thing: view.glosses[head].known.map_or(words[head].lemma, |known| known.key),
            is_aspect,
            is_pointed_at: points(1),
            is_inside: words[..head].iter().rev().take(2).any(Word::is_word),
            passage: Span {
                start: words[passage.start.min(term.start)].span.start,
                end: words[passage.end.max(term.end) - 1].span.end,
            },
            sentence: Word::span_of(words),
            probabilities: self.judge(term),
        }
    }

    /// What the text says of a term: a non-empty range of the sentence's words.
    pub fn judge(&mut self, term: Range<usize>) -> Probabilities {
        let Some(place) = self.place(term.start) else { return Probabilities::NEUTRAL };
        let (view, mut odds) = (self.view, self.odds(place));
        let Clauses { joint, has_predicate, ref words, .. } = self.passages[place];
        if joint == Joint::Exception && !has_predicate && place > 0 {
            return self.odds(place - 1).opposite().probabilities();
        }
        // In `lovely staff, tiny room` each passage speaks for itself, if it has an opinion.
        let is_terse =
            has_predicate && self.passages.len() > 1 && words.len() <= term.len() + TERSE;
        let is_silent = odds.probabilities().label() == Label::Neutral;
        if let Some(models) = self.models
            && (!is_terse || is_silent || odds.leaning().abs() < CLEAR_SIDE)
        {
            odds = polarity::judge(models, &view, term.clone(), odds);
        }
        if !is_terse || is_silent {
            odds = odds.leaned(CONTEXT.0 * self.context.clamp(-CONTEXT.1, CONTEXT.1));
        }
        if view.is_trouble(term.clone()) {
            let mut before = words.start.max(term.start.saturating_sub(3))..term.start;
            let is_denied = before.any(|word| view.role(word) == Some(Role::Negator));
            odds = odds.pushed(if is_denied { TROUBLE / 3.0 } else { -TROUBLE });
        }
        let joints = self.passages[..=place].iter().rev().take(16).map(|passage| passage.joint);
        let strength = HEADING[usize::from(has_predicate)];
        match joints.chain(self.heading).find(|&joint| joint >= Joint::Pros) {
            Some(Joint::Pros) => odds.pushed(strength),
            Some(_) => odds.pushed(-strength),
            None => odds,
        }
        .probabilities()
    }

    /// What the sentiment model says of the passage that holds a word.
    pub fn passage_odds(&mut self, word: usize) -> Option<Odds> {
        self.place(word).map(|place| self.odds(place))
    }

    /// Whether a term is what its sentence is about, and not only named in passing: a model says so,
    /// it is a trouble, or its passage has hardly another word.
    fn is_aspect(&self, term: Range<usize>) -> bool {
        let others = |place: usize| self.passages[place].words.len().saturating_sub(term.len());
        let most = if self.view.role(term.start).is_some_and(Role::is_listed) { BARE } else { 1 };
        self.models.is_none()
            || self.learned[term.clone()].iter().any(|&mark| mark != Mark::Outside)
            || self.view.is_trouble(term.clone())
            || self.place(term.start).is_some_and(|place| others(place) <= most)
    }

    /// The index of the passage that holds a word, or of the next.
    fn place(&self, word: usize) -> Option<usize> {
        let place = self.passages.partition_point(|passage| passage.words.end <= word);
        (place < self.passages.len()).then_some(place)
    }

    /// The words that a reader needs to see why a passage was judged so.
    fn shown(&self, place: usize) -> Range<usize> {
        let Clauses { words, joint, has_predicate, .. } = &self.passages[place];
        let before = place.checked_sub(1).map(|before| &self.passages[before].words);
        let start = match joint {
            _ if *has_predicate => words.start,
            Joint::Exception => before.map_or(0, |before| before.start),
            Joint::Pros | Joint::Cons => before.map_or(0, |before| before.end),
            _ => words.start,
        };
        start..words.end
    }

    fn odds(&mut self, place: usize) -> Odds {
        *self.judged[place].get_or_insert_with(|| {
            let words = match self.passages {
                // The closing mark counts too, which makes it the sentence's own verdict.
                [only] if only.words.start == 0 => self.view.words,
                _ => &self.view.words[self.passages[place].words.clone()],
            };
            let tokens = words[0].token as usize..words[words.len() - 1].token as usize + 1;
            Odds::of(self.sentiment.passage(tokens))
        })
    }
}
