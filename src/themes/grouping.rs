//! Joins terms into themes, and names those.

use super::digest::{Digest, Remark, Spelling};
use super::languages::Languages;
use super::own::Seeds;
use super::topical::Head;
use crate::Language;
use crate::collections::ranked;
use crate::text::{Key, KeyMap, fold};
use crate::vectors::{Role, Sense, Vector, cosine};

/// A word that the thesaurus lacks joins a commoner theme from this cosine on.
const SYNONYMOUS: f32 = 0.8;
/// Only this many of the commonest themes take in others, so that time stays linear.
const LEADERS: usize = 400;
/// A compound is a thing of its own if it has this share of its head's mentions, and three of them.
const FIXED: f32 = 0.3;
/// A kind of a thing joins that thing's theme if the thing is named this many times as often.
const BROADER: f32 = 4.0;
/// The most terms that a theme lists.
const TERMS: usize = 20;

/// The terms that have one meaning for sure.
#[derive(Clone, Copy)]
struct Unit<'a> {
    head: &'a Head,
    mentions: f32,
    is_compound: bool,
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
    pub fn new(digest: &Digest, heads: &[Option<&Head>], seeds: &Seeds, own: usize) -> Self {
        let (mut uses, mut of_key) = (vec![0.0; heads.len()], KeyMap::<f32>::default());
        digest.remarks.iter().for_each(|remark| uses[remark.spelling as usize] += 1.0);
        let key = |spelling: &Spelling| Key::of(&spelling.key).then(spelling.thing);
        for (spelling, uses) in digest.spellings.iter().zip(&uses) {
            *of_key.entry(key(spelling)).or_default() += uses;
        }
        let (mut units, mut places) = (Vec::<Unit>::new(), KeyMap::<u32>::default());
        let mut unit_of = Vec::with_capacity(heads.len());
        for ((spelling, head), uses) in digest.spellings.iter().zip(heads).zip(&uses) {
            unit_of.push(head.map(|head| {
                let lemmas = spelling.key.split(' ').map(Key::of).reduce(Key::then);
                let is_compound = lemmas != Some(head.key)
                    && spelling.key.contains(' ')
                    && !head.is_listed()
                    && of_key[&key(spelling)] >= (FIXED * head.mentions as f32).max(3.0);
                let meaning = if is_compound { key(spelling) } else { head.meaning() };
                let identity = meaning
                    .then(Key(u64::from(head.is_topical) | u64::from(head.is_listed()) << 1));
                let unit = *places.entry(identity).or_insert(units.len() as u32) as usize;
                if unit == units.len() {
                    units.push(Unit { head, mentions: 0.0, is_compound });
                }
                units[unit].mentions += uses;
                unit
            }));
        }
        let (themes, count) = join(&units, seeds, own);
        Self {
            count,
            theme_of: unit_of.iter().map(|&unit| themes[unit?]).collect(),
            is_compound: unit_of
                .iter()
                .map(|unit| unit.is_some_and(|unit| units[unit].is_compound))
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

/// The theme of each unit, and the number of themes.
fn join(units: &[Unit], seeds: &Seeds, own: usize) -> (Vec<Option<usize>>, usize) {
    let (mut themes, mut count) = (vec![None; units.len()], own);
    let mut leaders = Vec::<(Sense, Vector, usize, f32)>::new();
    // The things of the thesaurus come first, since they join no other by mere nearness.
    let rank =
        |unit: &Unit| if unit.head.is_listed() { unit.mentions } else { -1.0 / unit.mentions };
    let mut listed = 0;
    for index in ranked(units.iter().map(rank)) {
        let Unit { head, mentions, is_compound } = units[index];
        themes[index] = seeds.theme_of(head).filter(|_| !is_compound || head.broader.is_some());
        if themes[index].is_some() || !head.is_topical {
            continue;
        }
        let sense = head.sense.filter(|_| !is_compound);
        let vector = sense.map(Sense::vector);
        let synonym = vector.filter(|_| !head.is_listed()).and_then(|vector| {
            let cosines = leaders.iter().map(|leader| (cosine(&leader.1, &vector), leader.2));
            cosines.filter(|near| near.0 >= SYNONYMOUS).reduce(|a, b| if b.0 > a.0 { b } else { a })
        });
        let broader = || {
            leaders
                .iter()
                .find(|leader| Some(leader.0) == head.broader && leader.3 >= BROADER * mentions)
        };
        themes[index] = synonym.map(|near| near.1).or_else(|| Some(broader()?.2));
        if themes[index].is_none() {
            themes[index] = Some(count);
            count += 1;
        }
        listed += usize::from(head.is_listed());
        if let (Some(sense), Some(vector), Some(theme)) = (sense, vector, themes[index])
            && synonym.is_none()
            && leaders.len() < listed + LEADERS
        {
            leaders.push((sense, vector, theme, mentions));
        }
    }
    (themes, count)
}

/// The spellings of one theme, each with its number of mentions.
pub struct Wording<'a>(pub Vec<(&'a Spelling, f32)>);

impl<'a> Wording<'a> {
    /// The spellings, grouped by a key: the heaviest group first, and in each the heaviest first.
    fn grouped(&self, key: impl Fn(&Spelling) -> Key) -> Vec<Self> {
        let (mut groups, mut places) = (Vec::<Self>::new(), KeyMap::<u32>::default());
        for entry in ranked(self.0.iter().map(|entry| entry.1)).map(|index| self.0[index]) {
            let place = *places.entry(key(entry.0)).or_insert(groups.len() as u32) as usize;
            groups.resize_with(groups.len().max(place + 1), || Self(Vec::new()));
            groups[place].0.push(entry);
        }
        ranked(groups.iter().map(Self::weight).collect::<Vec<_>>().into_iter())
            .map(|group| Self(std::mem::take(&mut groups[group].0)))
            .collect()
    }

    fn weight(&self) -> f32 {
        self.0.iter().map(|entry| entry.1).sum()
    }

    fn only(&self, keeps: &dyn Fn(&Spelling) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|entry| keeps(entry.0)).collect())
    }

    /// The commonest spelling of a group that differs only in capitals, or its lower-case one,
    /// unless that is rare.
    fn plainest(&self) -> &'a str {
        let lower = self.0.iter().find(|entry| !entry.0.text.contains(char::is_uppercase));
        &lower.filter(|lower| lower.1 * 4.0 >= self.0[0].1).unwrap_or(&self.0[0]).0.text
    }

    fn by_text(&self) -> Vec<Self> {
        self.grouped(|spelling| Key::of(&fold(&spelling.text)))
    }

    /// The terms, the commonest first.
    pub fn terms(&self) -> Vec<String> {
        self.by_text().iter().take(TERMS).map(|group| group.plainest().into()).collect()
    }

    /// A plain name, in the first of the `spoken` languages that has one: the commonest noun or, if
    /// the theme is seldom named, the thesaurus's word for it.
    pub fn name(&self, spoken: &[Language], languages: &dyn Languages) -> String {
        let known = |spelling: &Spelling| {
            let vectors = languages.vectors(spelling.language)?;
            let known = vectors.get(spelling.thing)?;
            Some((vectors.sense(known)?, known.role))
        };
        let meanings =
            self.grouped(|spelling| known(spelling).map_or(spelling.thing, |known| known.0.key()));
        let Some(main) = meanings.first() else { return String::new() };
        let sense = known(main.0[0].0).map(|known| known.0);
        let name = spoken.iter().find_map(|&language| {
            let (vectors, own) = (
                languages.vectors(language)?,
                main.only(&|spelling| spelling.language == language),
            );
            let listed = sense.and_then(|sense| vectors.name(sense));
            let nouns = own.only(&|spelling| {
                let role = known(spelling).map(|known| known.1);
                role != Some(Role::Implied)
                    && (spelling.is_noun || spelling.is_aspect && role != Some(Role::Event))
            });
            let terms = nouns.grouped(|spelling| Key::of(&spelling.key));
            let common = terms
                .first()
                .filter(|term| listed.is_none() || term.weight() >= 0.3 * own.weight());
            let Some(term) = common else { return listed };
            let plain = term.only(&|spelling| spelling.is_lemma || !vectors.grammar().cases);
            let lemma = Some(term.0[0].0.key.as_str()).filter(|key| !key.contains(' '));
            plain
                .by_text()
                .first()
                .map(Self::plainest)
                .or(lemma)
                .or(listed)
                .or(Some(term.plainest()))
        });
        let mut letters = name.unwrap_or(main.plainest()).chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}
