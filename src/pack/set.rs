//! Packs, merged by language.

use super::container::Pack;
use super::section::Section;
use crate::{Code, Error, Language, Result};

pub(super) const SENTIMENT: &str = "sentiment";
pub(super) const NETWORK: &str = "network";
const CORRECTIONS: &str = "corrections";

/// The packs that a classifier, analyzer or trainer is built from, merged by language.
#[derive(Clone, Debug, Default)]
pub struct Packs(pub(super) Vec<Pack>);

impl Pack {
    /// The sections that it takes the place of: its own, and with `sentiment` also `network` and
    /// `corrections`, since those are trained together.
    pub(crate) fn replaces(&self) -> impl Iterator<Item = &str> {
        let lacks = |name: &&str| self.has(SENTIMENT) && !self.has(name);
        self.section_names().chain([NETWORK, CORRECTIONS].into_iter().filter(lacks))
    }
}

impl Packs {
    /// Adds a pack. It replaces the sections that it has. A `sentiment` section that it replaces
    /// takes its `network` and `corrections` with it.
    pub fn add(&mut self, pack: Pack) {
        let Some(known) = self.0.iter_mut().find(|it| it.language() == pack.language()) else {
            return self.0.push(pack);
        };
        if known.has(SENTIMENT) {
            known.retain(|name| pack.replaces().all(|replaced| replaced != name));
        }
        known.merge(pack);
    }

    /// One merged pack for each language, in the order in which the languages were added.
    pub fn iter(&self) -> impl Iterator<Item = &Pack> + Clone {
        self.0.iter()
    }

    /// A language's merged pack.
    pub fn of(&self, language: Language) -> Option<&Pack> {
        self.iter().find(|pack| pack.language() == language)
    }

    /// Decodes a language's section, if there is one.
    #[doc(hidden)]
    pub fn get<S: Section>(&self, language: Language) -> Result<Option<S>> {
        self.of(language).map_or(Ok(None), Pack::get)
    }

    /// Decodes a language's section, which must be there.
    #[doc(hidden)]
    pub fn require<S: Section>(&self, language: Language) -> Result<S> {
        let missing =
            || format!("no loaded pack has a {} section for the language \"{language}\"", S::NAME);
        self.get(language)?.ok_or_else(|| Error::new(Code::MissingPack, missing()))
    }
}

impl FromIterator<Pack> for Packs {
    fn from_iter<I: IntoIterator<Item = Pack>>(packs: I) -> Self {
        let mut merged = Self::default();
        packs.into_iter().for_each(|pack| merged.add(pack));
        merged
    }
}
