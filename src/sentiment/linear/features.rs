//! The default recipe's features. Training and inference both run this one pass.

use crate::sentiment::vocabulary::{MAX_GRADE, Role, Row, Term, WordId};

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

/// How many terms a negator reaches, unless its clause ends first.
const NEGATION_REACH: u8 = 4;

/// Three numbers of words or placeholders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gram(pub u64);

impl Gram {
    /// The most grams that end at one term.
    pub const MOST_OF_A_TERM: usize = 6;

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

/// The kind of a run of terms. The model learns how much each kind counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    /// None of those below.
    Main,
    /// What stands before "but".
    BeforeContrast,
    /// What follows "but".
    AfterContrast,
    /// What follows "although".
    Conceded,
    /// What follows "if".
    Supposed,
    /// A question.
    Asked,
}

impl Clause {
    /// How many kinds there are.
    pub const COUNT: usize = 6;
}

/// Receives the features of a text, term by term.
pub trait Sink {
    /// Starts a term. It is `fresh` unless the same three terms stood earlier in the text: a text
    /// says no more for being repeated.
    fn term(&mut self, id: WordId, negated: bool, fresh: bool);
    /// A feature that ends at the current term and covers `length` terms.
    fn gram(&mut self, gram: Gram, length: usize);
    /// Ends a clause.
    fn close(&mut self, clause: Clause);
    /// Starts a sentence other than the first.
    fn open_sentence(&mut self) {}
}

/// The placeholder for the class of a graded word.
#[inline]
pub fn class(grade: i8, negated: bool) -> WordId {
    mark::CLASSES + 2 * (grade + MAX_GRADE) as WordId + WordId::from(negated)
}

/// The hashes of the grams so far, by linear probing.
struct Seen(Vec<u32>);

impl Seen {
    /// A sparse table is faster, and for a long text a small one matters more.
    fn with_capacity(grams: usize) -> Self {
        Self(vec![0; (grams * if grams < 4096 { 6 } else { 2 }).next_power_of_two()])
    }

    /// Marks a gram as seen, and says whether it was new.
    #[inline(always)]
    fn mark(&mut self, gram: Gram) -> bool {
        let hash = gram.0.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let (mut index, mark) = ((hash >> 40) as usize, (hash >> 16) as u32 | 1);
        loop {
            index &= self.0.len() - 1;
            let slot = self.0[index];
            if (slot ^ mark).min(slot) == 0 {
                self.0[index] = mark;
                return slot == 0;
            }
            index += 1;
        }
    }
}

/// What is remembered within a sentence.
struct Sentence {
    words: Gram,
    /// As `words`, with classes in place of opinion words.
    classes: Gram,
    negation: u8,
    cue: WordId,
    last_class: WordId,
    clause: Clause,
    /// The kind of clause to which a conceded or supposed one returns.
    outer: Clause,
}

impl Sentence {
    const NEW: Self = Self {
        words: Gram(mark::START as u64),
        classes: Gram(mark::START as u64),
        negation: 0,
        cue: mark::NONE,
        last_class: mark::NONE,
        clause: Clause::Main,
        outer: Clause::Main,
    };

    /// Follows the structure of the sentence after a word that has a role.
    #[inline(always)]
    fn follow(&mut self, role: Role, id: WordId, sink: &mut impl Sink) {
        let (ended, next) = match role {
            Role::Plain => return,
            Role::Cue => return self.cue = id,
            Role::Negator => return (self.negation, self.cue) = (NEGATION_REACH, id),
            Role::Conjunction => return self.negation = 0,
            Role::Pause => (self.clause, self.outer),
            Role::Contrast if self.clause == Clause::Main => {
                (Clause::BeforeContrast, Clause::AfterContrast)
            }
            Role::Contrast => (self.clause, Clause::AfterContrast),
            Role::Concession => (self.clause, Clause::Conceded),
            Role::Condition => (self.clause, Clause::Supposed),
            Role::Question => (Clause::Asked, Clause::Main),
        };
        if (ended, next) != (self.clause, self.clause) {
            sink.close(ended);
        }
        if role == Role::Contrast {
            self.outer = next;
        }
        (self.clause, self.negation, self.cue) = (next, 0, mark::NONE);
    }
}

/// Sends a text's features to a sink: each word, plain or negated; its pair and triple; the same
/// with classes in place of opinion words; and each opinion word with the cue and the opinion before it.
#[inline(always)]
pub fn extract(terms: &[Term], rows: &[Row], sink: &mut impl Sink) {
    let mut seen = Seen::with_capacity(terms.len());
    let mut sentence = Sentence::NEW;
    for (index, term) in terms.iter().enumerate() {
        if term.starts_sentence && index > 0 {
            sink.close(sentence.clause);
            sink.open_sentence();
            sentence = Sentence::NEW;
        }
        let row = rows[usize::from(term.id)];
        let negated = sentence.negation > 0;
        sentence.negation -= u8::from(negated);
        let class = if row.is_opinion() { class(row.grade, negated) } else { term.id };
        let (words, classes) = (sentence.words.then(term.id), sentence.classes.then(class));
        (sentence.words, sentence.classes) = (words, classes);

        sink.term(term.id, negated, seen.mark(words));
        sink.gram(words.pair(), 2);
        if words != words.pair() {
            sink.gram(words, 3);
        }
        if classes != words {
            if classes.pair() != words.pair() {
                sink.gram(classes.pair(), 2);
            }
            if classes != classes.pair() {
                sink.gram(classes, 3);
            }
            if row.is_opinion() {
                sink.gram(Gram::new(mark::CUE, sentence.cue, class), 1);
                sink.gram(Gram::new(mark::PAIR, sentence.last_class, class), 1);
                sentence.last_class = class;
            }
        }
        sentence.follow(row.role, term.id, sink);
    }
    sink.close(sentence.clause);
}
