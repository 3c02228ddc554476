//! Joins terms into themes.

use super::digest::{Digest, Remark, Spelling};
use super::numbering::Numbering;
use super::own::OwnThemes;
use super::topical::TermHead;
use crate::collections::ranked;
use crate::text::Key;
use crate::vectors::{Sense, Vector, cosine};

/// A word that the thesaurus lacks joins a commoner theme from this cosine on.
const SYNONYMOUS: f32 = 0.8;
/// Only this many of the commonest themes take in others, so that time stays linear.
const LEADERS: usize = 400;
/// A compound is a thing of its own if it has this share of its head's mentions, and three of them.
const FIXED: f32 = 0.3;
/// A kind of a thing joins that thing's theme if the thing is named this many times as often.
const BROADER: f32 = 4.0;
/// And in this share of the reviews, or it would be a heap of leftovers.
const MAJOR: f32 = 0.06;

/// The terms that have one meaning for sure.
#[derive(Clone, Copy)]
struct Concept<'a> {
    head: &'a TermHead,
    mentions: f32,
    is_compound: bool,
}

/// A meaning whose theme others may join.
struct Leader {
    sense: Sense,
    vector: Vector,
    theme: usize,
    mentions: f32,
}

/// Which theme each spelling belongs to.
pub struct Grouping {
    /// How many themes there are. The own ones come first.
    pub count: usize,
    theme_of: Vec<Option<usize>>,
    /// Whether a spelling is of a fixed compound, whose parts then speak of nothing else.
    is_compound: Vec<bool>,
}

impl Grouping {
    /// `heads` has the head of each spelling, or nothing if it is ignored.
    pub fn new(digest: &Digest, heads: &[Option<&TermHead>], own_themes: &OwnThemes) -> Self {
        let mut uses = vec![0.0; heads.len()];
        digest.remarks.iter().for_each(|remark| uses[remark.spelling as usize] += 1.0);
        // A compound is its head and the word beside it, whatever else the term holds.
        let pair = |spelling: &Spelling| {
            let lemmas: Vec<_> = spelling.key.split(' ').map(Key::of).collect();
            let head = lemmas.iter().position(|&lemma| lemma == spelling.thing)?;
            Some(lemmas.get(head.checked_sub(1).unwrap_or(1))?.then(spelling.thing))
        };
        let pairs: Vec<_> = digest.spellings.iter().map(pair).collect();
        let (mut pair_uses, mut pair_numbers) = (vec![0.0; pairs.len()], Numbering::default());
        for (pair, uses) in pairs.iter().zip(&uses) {
            pair_uses[pair_numbers.number(pair.unwrap_or_default())] += uses;
        }
        let (mut concepts, mut numbering) = (Vec::<Concept>::new(), Numbering::default());
        let mut concept_of = Vec::with_capacity(heads.len());
        for ((pair, head), uses) in pairs.iter().zip(heads).zip(&uses) {
            concept_of.push(head.map(|head| {
                let fixed = (FIXED * head.mentions as f32).max(3.0);
                let pair = pair.filter(|&pair| {
                    !head.is_listed() && pair_uses[pair_numbers.number(pair)] >= fixed
                });
                let (meaning, is_compound) = (pair.unwrap_or(head.meaning()), pair.is_some());
                let identity = meaning
                    .then(Key(u64::from(head.is_topical) | u64::from(head.is_listed()) << 1));
                let concept = numbering.place(identity, &mut concepts, || Concept {
                    head,
                    mentions: 0.0,
                    is_compound,
                });
                concepts[concept].mentions += uses;
                concept
            }));
        }
        let (themes, count) = join(&concepts, own_themes, digest.reviews.len() as f32);
        Self {
            count,
            theme_of: concept_of.iter().map(|&concept| themes[concept?]).collect(),
            is_compound: concept_of
                .iter()
                .map(|concept| {
                    concept.is_some_and(|concept| {
                        concepts[concept].is_compound && themes[concept].is_some()
                    })
                })
                .collect(),
        }
    }

    /// The remarks that belong to a theme, each with its theme's index.
    pub fn remarks(&self, digest: &Digest) -> Vec<(usize, Remark)> {
        let (mut remarks, mut compound) = (Vec::new(), None::<&Remark>);
        for remark in &digest.remarks {
            let spelling = remark.spelling as usize;
            if compound.is_some_and(|whole| {
                whole.review == remark.review && remark.term().end <= whole.term().end
            }) {
                continue;
            }
            compound = self.is_compound[spelling].then_some(remark);
            remarks.extend(self.theme_of[spelling].map(|theme| (theme, *remark)));
        }
        remarks
    }
}

/// The theme of each concept, and the number of themes.
fn join(concepts: &[Concept], own_themes: &OwnThemes, reviews: f32) -> (Vec<Option<usize>>, usize) {
    let (mut themes, mut count) = (vec![None; concepts.len()], own_themes.count);
    let mut leaders = Vec::<Leader>::new();
    // The things of the thesaurus come first, since they join no other by mere nearness.
    let rank = |concept: &Concept| {
        if concept.head.is_listed() { concept.mentions } else { -1.0 / concept.mentions }
    };
    let mut listed = 0;
    for index in ranked(concepts.iter().map(rank)) {
        let Concept { head, mentions, is_compound } = concepts[index];
        themes[index] =
            own_themes.theme_of(head).filter(|_| !is_compound || head.broader.is_some());
        if themes[index].is_some() || !head.is_topical {
            continue;
        }
        let sense = head.sense.filter(|_| !is_compound);
        let vector = sense.map(Sense::vector);
        let synonym = vector.filter(|_| !head.is_listed()).and_then(|vector| {
            let cosines =
                leaders.iter().map(|leader| (cosine(&leader.vector, &vector), leader.theme));
            cosines.filter(|near| near.0 >= SYNONYMOUS).reduce(|a, b| if b.0 > a.0 { b } else { a })
        });
        let broader = || {
            leaders.iter().find(|leader| {
                Some(leader.sense) == head.broader
                    && leader.mentions >= (BROADER * mentions).max(MAJOR * reviews)
            })
        };
        themes[index] = synonym.map(|near| near.1).or_else(|| Some(broader()?.theme));
        if themes[index].is_none() {
            themes[index] = Some(count);
            count += 1;
        }
        listed += usize::from(head.is_listed());
        if let (Some(sense), Some(vector), Some(theme)) = (sense, vector, themes[index])
            && synonym.is_none()
            && leaders.len() < listed + LEADERS
        {
            leaders.push(Leader { sense, vector, theme, mentions });
        }
    }
    (themes, count)
}
