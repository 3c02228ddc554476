//! The one rule that chooses each language's model, from the user's options and packs.

use super::container::Pack;
use super::set::{NETWORK, Packs, SENTIMENT};
use crate::Language;
use serde::{Deserialize, Serialize};

const META: &str = "meta";

/// How verdicts are reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The linear model, with the network where there is one.
    #[default]
    Default,
    /// The method of Hasna et al. 2014, in the languages that have a `meta` section.
    MetaFeatures,
}

/// Which parts of the default method are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum ModelSize {
    /// The linear model and the network.
    #[default]
    Default,
    /// The linear model alone.
    Fast,
}

/// What a user has asked for. An own pack wins over the shipped ones for its own language only.
///
/// ```
/// use opinio::{Classifier, Label, ModelSize, Packs, Selection};
///
/// let selection = Selection { model: ModelSize::Fast, ..Selection::default() };
/// let classifier = Classifier::new(&selection.packs(Packs::all_shipped()))?;
/// assert_eq!(classifier.classify("Ужасный сервис", None)?.label, Label::Negative);
/// # Ok::<(), opinio::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// The user's own packs.
    pub own: Packs,
    /// The method of every language. Without it, a language has the meta-feature method if its
    /// own packs hold a model of that method and none of the default one.
    pub method: Option<Method>,
    /// Whether networks are used.
    pub model: ModelSize,
}

impl Selection {
    /// The method to build an analyzer with. A classifier will do if it is the default one.
    pub fn method(&self) -> Method {
        let brings_meta = |pack: &Pack| self.uses(pack.language(), META);
        let brought = self.own.iter().any(brings_meta).then_some(Method::MetaFeatures);
        self.method.or(brought).unwrap_or_default()
    }

    /// Whether a shipped section would be used, and so is worth a download.
    pub fn takes(&self, language: Language, section: &str) -> bool {
        let replaces = |own: &Pack| own.replaces().any(|name| name == section);
        self.uses(language, section) && !self.own.of(language).is_some_and(replaces)
    }

    /// The sections that give verdicts, out of the own packs and some shipped ones. If the
    /// meta-feature method is asked for, the languages that lack it are left out.
    pub fn packs(&self, mut packs: Packs) -> Packs {
        for pack in &mut packs.0 {
            let language = pack.language();
            pack.retain(|section| self.takes(language, section));
        }
        for mut pack in self.own.iter().cloned() {
            let language = pack.language();
            pack.retain(|section| self.uses(language, section));
            packs.add(pack);
        }
        packs.0.retain(|pack| self.method != Some(Method::MetaFeatures) || pack.has(META));
        packs
    }

    fn uses(&self, language: Language, section: &str) -> bool {
        let only_meta = |own: &Pack| own.has(META) && !own.has(SENTIMENT);
        match (section, self.method) {
            (NETWORK, _) => self.model == ModelSize::Default,
            (META, Some(method)) => method == Method::MetaFeatures,
            (META, None) => self.own.of(language).is_some_and(only_meta),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::section::Section;
    use super::*;

    /// A section that tells whose it is.
    #[derive(Serialize, Deserialize)]
    struct Mark<const KIND: usize>(String);

    impl<const KIND: usize> Section for Mark<KIND> {
        const NAME: &'static str = [META, NETWORK, SENTIMENT][KIND];
    }

    fn pack(code: &str, owner: &str, sections: &[&str]) -> Pack {
        let mut pack = Pack::new(code.parse().unwrap())
            .with(&Mark::<0>(owner.into()))
            .with(&Mark::<1>(owner.into()))
            .with(&Mark::<2>(owner.into()));
        pack.retain(|name| sections.contains(&name));
        pack
    }

    fn chosen(own: &[Pack], method: Option<Method>, model: ModelSize) -> (Method, Vec<String>) {
        let all = [META, NETWORK, SENTIMENT];
        let shipped =
            [pack("en", "s", &all), pack("ru", "s", &all), pack("de", "s", &all[1..])].into_iter();
        let selection = Selection { own: own.iter().cloned().collect(), method, model };
        let describe = |pack: &Pack| {
            let meta = pack.get::<Mark<0>>().unwrap().map(|mark| format!(" meta:{}", mark.0));
            let network = pack.get::<Mark<1>>().unwrap().map(|mark| format!(" network:{}", mark.0));
            let linear = pack.get::<Mark<2>>().unwrap().map(|mark| format!(" linear:{}", mark.0));
            let parts: String = [meta, network, linear].into_iter().flatten().collect();
            format!("{}{parts}", pack.language())
        };
        (selection.method(), selection.packs(shipped.collect()).iter().map(describe).collect())
    }

    #[test]
    fn an_own_pack_wins_for_its_own_language_only() {
        let own = [pack("en", "own", &[META]), pack("ru", "own", &[SENTIMENT])];
        let (method, packs) = chosen(&own, None, ModelSize::Default);
        assert_eq!(method, Method::MetaFeatures);
        assert_eq!(
            packs,
            ["en meta:own network:s linear:s", "ru linear:own", "de network:s linear:s"]
        );
    }

    #[test]
    fn the_fast_model_has_no_network_of_anyone() {
        let (method, packs) =
            chosen(&[pack("ru", "own", &[NETWORK, SENTIMENT])], None, ModelSize::Fast);
        assert_eq!(method, Method::Default);
        assert_eq!(packs, ["en linear:s", "ru linear:own", "de linear:s"]);
    }

    #[test]
    fn a_method_that_is_asked_for_holds_for_every_language() {
        let own = [pack("en", "own", &[META])];
        let (_, packs) = chosen(&own, Some(Method::MetaFeatures), ModelSize::Fast);
        assert_eq!(packs, ["en meta:own linear:s", "ru meta:s linear:s"]);
        let (method, packs) = chosen(&own, Some(Method::Default), ModelSize::Fast);
        assert_eq!((method, packs[0].as_str()), (Method::Default, "en linear:s"));
    }
}
