//! Follows the structure of a sentence, word by word: its clauses, and the scope of its negators.

use crate::sentiment::vocabulary::Role;

/// How many terms a negator reaches, unless its clause ends first.
const NEGATION_REACH: u16 = 4;

/// The kind of a run of terms. The model learns how much each kind counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clause {
    /// None of those below.
    #[default]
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

    const ALL: [Self; Self::COUNT] = [
        Self::Main,
        Self::BeforeContrast,
        Self::AfterContrast,
        Self::Conceded,
        Self::Supposed,
        Self::Asked,
    ];
}

/// Where a sentence stands after a term, and what the term did to it. From the lowest bit: the
/// negator's remaining reach (3 bits), the open clause (3), whether a "but" has passed, whether the
/// last cue still holds, the term's own clause (3) and whether the term ends it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step(u16);

/// The bits on which the next step depends.
const STATES: usize = 1 << 7;
const CONTRASTED: u16 = 1 << 6;
const KEEPS_CUE: u16 = 1 << 7;
const ENDS_CLAUSE: u16 = 1 << 11;

/// [`Step::follow`] for each role and state: a lookup does not branch.
static STEPS: [[Step; STATES]; Role::ALL.len()] = {
    let mut steps = [[Step::START; STATES]; Role::ALL.len()];
    let mut index = 0;
    while index < STATES * Role::ALL.len() {
        let (role, state) = (Role::ALL[index / STATES], index % STATES);
        steps[role as usize][state] = Step(state as u16).follow(role);
        index += 1;
    }
    steps
};

impl Step {
    /// Before the first term of a sentence.
    pub const START: Self = Self(0);

    /// The step of the next term.
    #[inline(always)]
    pub fn then(self, role: Role) -> Self {
        STEPS[role as usize][usize::from(self.0) % STATES]
    }

    /// Whether the next term is negated.
    #[inline(always)]
    pub fn negates(self) -> bool {
        self.0 & 7 != 0
    }

    /// Whether the last cue or negator bears on the next term.
    #[inline(always)]
    pub fn keeps_cue(self) -> bool {
        self.0 & KEEPS_CUE != 0
    }

    /// Whether a clause ends with this term, even if the sentence does not.
    #[inline(always)]
    pub fn ends_clause(self) -> bool {
        self.0 & ENDS_CLAUSE != 0
    }

    /// The kind of the term's clause, should the clause end here.
    #[inline(always)]
    pub fn clause(self) -> Clause {
        Self::clause_in(self.0 >> 8)
    }

    #[inline(always)]
    const fn clause_in(bits: u16) -> Clause {
        let index = bits as usize & 7;
        Clause::ALL[if index < Clause::COUNT { index } else { 0 }]
    }

    const fn follow(self, role: Role) -> Self {
        let (open, contrasted) = (Self::clause_in(self.0 >> 3), self.0 & CONTRASTED);
        let reach = match role {
            Role::Plain | Role::Cue => (self.0 & 7).saturating_sub(1),
            Role::Negator => NEGATION_REACH,
            _ => 0,
        };
        let (own, next, flags) = match role {
            Role::Plain | Role::Cue | Role::Negator | Role::Conjunction => (open, open, KEEPS_CUE),
            Role::Pause if contrasted != 0 => (open, Clause::AfterContrast, 0),
            Role::Pause => (open, Clause::Main, 0),
            Role::Contrast if matches!(open, Clause::Main) => {
                (Clause::BeforeContrast, Clause::AfterContrast, CONTRASTED)
            }
            Role::Contrast => (open, Clause::AfterContrast, CONTRASTED),
            Role::Concession => (open, Clause::Conceded, 0),
            Role::Condition => (open, Clause::Supposed, 0),
            Role::Question => (Clause::Asked, Clause::Main, 0),
        };
        let (open, own, next) = (open as u16, own as u16, next as u16);
        let ends = if own == open && next == open { 0 } else { ENDS_CLAUSE };
        Self(reach | next << 3 | contrasted | flags | own << 8 | ends)
    }
}
