//! A theme's terms and its name, from how the reviews spell it.

use super::digest::Spelling;
use super::languages::Languages;
use super::numbering::Numbering;
use crate::Language;
use crate::collections::ranked;
use crate::text::{Key, fold};
use crate::vectors::Role;

/// The most terms that a theme lists.
const TERMS: usize = 20;
/// The thesaurus's word names a theme if reviewers use it this often, against their commonest.
const IN_USE: f32 = 0.2;

/// The spellings of one theme, each with its number of mentions.
pub struct Wording<'a>(pub Vec<(&'a Spelling, f32)>);

impl<'a> Wording<'a> {
    /// The spellings, grouped by a key: the heaviest group first, and in each the heaviest first.
    fn grouped(&self, key: &dyn Fn(&Spelling) -> Key) -> Vec<Self> {
        let (mut groups, mut places) = (Vec::<Self>::new(), Numbering::default());
        for entry in ranked(self.0.iter().map(|entry| entry.1)).map(|index| self.0[index]) {
            let place = places.place(key(entry.0), &mut groups, || Self(Vec::new()));
            groups[place].0.push(entry);
        }
        ranked(groups.iter().map(Self::weight).collect::<Vec<_>>().into_iter())
            .map(|group| Self(std::mem::take(&mut groups[group].0)))
            .collect()
    }

    /// How often the theme is mentioned.
    pub fn weight(&self) -> f32 {
        self.0.iter().map(|entry| entry.1).sum()
    }

    fn only(&self, keeps: &dyn Fn(&Spelling) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|entry| keeps(entry.0)).collect())
    }

    /// Of spellings that differ only in capitals: an abbreviation's, or else the lower-case one,
    /// unless it is rare.
    fn plainest(&self) -> &'a str {
        let common = |lacks: fn(char) -> bool| {
            self.0
                .iter()
                .find(|entry| !entry.0.text.contains(lacks) && entry.1 * 4.0 >= self.0[0].1)
        };
        let abbreviation =
            common(char::is_lowercase).filter(|entry| entry.0.text.chars().count() <= 3);
        &abbreviation.or(common(char::is_uppercase)).unwrap_or(&self.0[0]).0.text
    }

    /// Of the terms for one thing, the commonest first, the one to call it by.
    fn usual<'t>(terms: &'t [Self], listed: Option<&str>) -> Option<&'t Self> {
        let (first, total) = (terms.first()?, terms.iter().map(Self::weight).sum::<f32>());
        let is_listed = |term: &&Self| {
            term.weight() >= IN_USE * first.weight()
                && term.0.iter().any(|entry| {
                    [&entry.0.key, &fold(&entry.0.text)]
                        .iter()
                        .any(|own| Some(own.as_str()) == listed)
                })
        };
        let is_bare = |term: &&Self| {
            term.0[0].0.key.split(' ').map(Key::of).reduce(Key::then) == Some(term.0[0].0.thing)
        };
        let dominant = Some(first).filter(|first| first.weight() * 2.0 > total);
        terms.iter().find(is_listed).or(dominant).or(terms.iter().find(is_bare)).or(Some(first))
    }

    fn by_text(&self) -> Vec<Self> {
        self.grouped(&|spelling| Key::of(&fold(&spelling.text)))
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
            self.grouped(&|spelling| known(spelling).map_or(spelling.thing, |known| known.0.key()));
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
            let terms = nouns.grouped(&|spelling| Key::of(&spelling.key));
            let common = Self::usual(&terms, listed)
                .filter(|_| listed.is_none() || nouns.weight() >= 0.3 * own.weight());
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
