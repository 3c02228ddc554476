//! The default recipe's features. Training and inference both read them from [`Features::extract`].

pub use super::clauses::Clause;

use super::buffer::Buffer;
use super::clauses::Step;
use crate::collections::scramble;
use crate::sentiment::vocabulary::{MAX_GRADE, Term, Traits, WordId};
use std::hint::select_unpredictable as select;

/// Placeholders, numbered below the words.
pub mod mark {
    use super::WordId;

    /// No word: pads a feature of fewer than three.
    pub const NONE: WordId = 0;
    /// The start of a sentence.
    pub const START: WordId = 1;
    /// Heads the feature of a cue or negator and a later opinion word.
    pub const CUE: WordId = 2;
    /// Heads the feature of two opinion words in one sentence.
    pub const PAIR: WordId = 3;
    /// Heads the feature of a word in one domain, which only training uses.
    pub const DOMAIN: WordId = 4;
    /// The first of the classes of opinion words: each grade, plain and then negated.
    pub const CLASSES: WordId = 8;
}

/// Three numbers of words or placeholders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gram(pub u64);

impl Gram {
    /// The feature of three numbers.
    #[inline(always)]
    pub fn new(first: WordId, second: WordId, third: WordId) -> Self {
        Self(u64::from(first) << 32 | u64::from(second) << 16 | u64::from(third))
    }

    /// The three numbers.
    pub fn parts(self) -> [WordId; 3] {
        [(self.0 >> 32) as WordId, (self.0 >> 16) as WordId, self.0 as WordId]
    }

    /// The gram that ends with one more word.
    #[inline(always)]
    fn then(self, next: WordId) -> Self {
        Self((self.0 << 16 | u64::from(next)) & 0xFFFF_FFFF_FFFF)
    }

    /// Its last two numbers.
    #[inline(always)]
    fn pair(self) -> Self {
        Self(self.0 & 0xFFFF_FFFF)
    }
}

/// The placeholder for the class of a graded word.
#[inline]
pub fn class(grade: i8, negated: bool) -> WordId {
    mark::CLASSES + 2 * (grade + MAX_GRADE) as WordId + WordId::from(negated)
}

/// A feature, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Occurrence {
    /// The feature.
    pub gram: Gram,
    /// The index of the term at which it ends.
    pub term: usize,
    /// How many terms it covers.
    pub length: usize,
}

/// A term in its context. It and the two before it are a [`Gram`], whose free bits hold two flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place(u64);

impl Place {
    const NEGATED: u64 = 1 << 62;
    const REPEATED: u64 = 1 << 63;

    #[inline(always)]
    fn new(words: Gram, negated: bool) -> Self {
        Self(words.0 | (u64::from(negated) * Self::NEGATED))
    }

    #[inline(always)]
    fn words(self) -> Gram {
        Gram(self.0 & 0xFFFF_FFFF_FFFF)
    }

    /// The term's number.
    #[inline(always)]
    pub fn id(self) -> WordId {
        self.0 as WordId
    }

    /// Whether it is in the scope of a negator.
    #[inline(always)]
    pub fn is_negated(self) -> bool {
        self.0 & Self::NEGATED != 0
    }

    /// False if the same three terms stood earlier in the text: a text says no more for being repeated.
    #[inline(always)]
    pub fn is_fresh(self) -> bool {
        self.0 & Self::REPEATED == 0
    }

    /// Whether a sentence starts here.
    #[inline(always)]
    fn is_first(self) -> bool {
        self.words() == self.words().pair()
    }
}

/// An opinion word, with the cue and the opinion before it in its sentence.
#[derive(Clone, Copy, Debug, Default)]
struct Opinion {
    term: u32,
    class: WordId,
    cue: WordId,
    last_class: WordId,
}

/// A run of terms that count alike. It starts where the one before it ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    last: Step,
    /// The index after its last term.
    pub end: u32,
}

impl Run {
    /// Its kind.
    #[inline(always)]
    pub fn clause(self) -> Clause {
        self.last.clause()
    }
}

/// The features of one text, in memory that serves the next text too.
#[derive(Debug, Default)]
pub struct Features {
    places: Buffer<Place>,
    opinions: Buffer<Opinion>,
    runs: Buffer<Run>,
    /// The hashes of the triples so far, by linear probing.
    seen: Buffer<u32>,
}

impl Features {
    /// Finds a text's features: each word, plain or negated; its pair and triple; the same with
    /// classes in place of opinion words; and each opinion word with the cue and the opinion before it.
    pub fn extract(&mut self, terms: &[Term], rows: &[Traits]) {
        let places = self.places.resize(terms.len());
        let (opinions, runs) = (self.opinions.resize(terms.len()), self.runs.resize(terms.len()));
        let (opinions, runs) = follow_sentences(terms, rows, places, opinions, runs);
        self.opinions.resize(opinions);
        self.runs.resize(runs);
        // A sparse table is faster, and for a long text a small one matters more.
        let slots = (terms.len() * if terms.len() < 4096 { 8 } else { 2 }).next_power_of_two();
        let seen = self.seen.resize(slots);
        seen.fill(0);
        mark_repeats(places, seen);
    }

    /// One place for each term.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The clauses, none of them empty.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The most grams that the text can have.
    pub fn most_grams(&self) -> usize {
        2 * self.places.len() + 7 * self.opinions.len()
    }

    /// Visits the pairs and triples of words, in the order of the text.
    #[inline(always)]
    pub fn each_word_gram(&self, mut visit: impl FnMut(Occurrence)) {
        for (term, place) in self.places.iter().enumerate() {
            let words = place.words();
            visit(Occurrence { gram: words.pair(), term, length: 2 });
            if !place.is_first() {
                visit(Occurrence { gram: words, term, length: 3 });
            }
        }
    }

    /// Visits the grams that hold the class of an opinion word, in the order of the text.
    #[inline(always)]
    pub fn each_class_gram(&self, mut visit: impl FnMut(Occurrence)) {
        let places = self.places();
        // The bits that turn the last three words into classes, and the term that they end at.
        let (mut change, mut changed_until) = (Gram(0), 0);
        for (index, opinion) in self.opinions.iter().enumerate() {
            let &Opinion { term, class, cue, last_class } = opinion;
            let first = term as usize;
            let next = self.opinions.get(index + 1).map_or(places.len(), |next| next.term as usize);
            if last_class == mark::NONE || changed_until + 1 < first {
                change = Gram(0);
            }
            for (term, place) in (first..).zip(&places[first..next.min(first + 3)]) {
                let (words, id) = (place.words(), place.id());
                if term > first && place.is_first() {
                    break;
                }
                change = change.then(if term == first { id ^ class } else { 0 });
                changed_until = term;
                let classes = Gram(words.0 ^ change.0);
                if classes.pair() != words.pair() {
                    visit(Occurrence { gram: classes.pair(), term, length: 2 });
                }
                if classes != classes.pair() {
                    visit(Occurrence { gram: classes, term, length: 3 });
                }
                if term == first {
                    for (head, earlier) in [(mark::CUE, cue), (mark::PAIR, last_class)] {
                        visit(Occurrence {
                            gram: Gram::new(head, earlier, class),
                            term,
                            length: 1,
                        });
                    }
                }
            }
        }
    }
}

/// Fills in the places, lists the opinion words and the runs, and counts both. Like the other loops
/// over terms it calls nothing and stands apart, so that a wasm engine keeps its state in registers.
#[inline(never)]
fn follow_sentences(
    terms: &[Term],
    rows: &[Traits],
    places: &mut [Place],
    opinions: &mut [Opinion],
    runs: &mut [Run],
) -> (usize, usize) {
    let (mut opinion_count, mut run_count) = (0, 0);
    let (mut step, mut words, mut cue, mut last_class) = SENTENCE_START;
    for (index, (term, place)) in terms.iter().zip(places).enumerate() {
        if (term.starts_sentence | step.ends_clause()) && index > 0 {
            runs[run_count] = Run { last: step, end: index as u32 };
            run_count += 1;
            if term.starts_sentence {
                (step, words, cue, last_class) = SENTENCE_START;
            }
        }
        let (id, row, negated) = (term.id, rows[usize::from(term.id)], step.negates());
        words = words.then(id);
        *place = Place::new(words, negated);
        if row.is_opinion() {
            let class = class(row.grade, negated);
            opinions[opinion_count] = Opinion { term: index as u32, class, cue, last_class };
            (opinion_count, last_class) = (opinion_count + 1, class);
        }
        step = step.then(row.role);
        cue = select(row.role.is_cue(), id, select(step.keeps_cue(), cue, mark::NONE));
    }
    if let Some(last) = runs.get_mut(run_count) {
        *last = Run { last: step, end: terms.len() as u32 };
        run_count += 1;
    }
    (opinion_count, run_count)
}

/// The step, the last words, the cue and the last class with which a sentence starts.
const SENTENCE_START: (Step, Gram, WordId, WordId) =
    (Step::START, Gram(mark::START as u64), mark::NONE, mark::NONE);

/// Finds the places whose three terms stood earlier in the text.
#[inline(never)]
fn mark_repeats(places: &mut [Place], seen: &mut [u32]) {
    for place in places {
        let hash = scramble(place.words().0);
        let (mut index, mark) = ((hash >> 40) as usize & (seen.len() - 1), (hash >> 16) as u32 | 1);
        while seen[index] != 0 {
            if seen[index] == mark {
                place.0 |= Place::REPEATED;
                break;
            }
            index = (index + 1) & (seen.len() - 1);
        }
        seen[index] = mark;
    }
}
