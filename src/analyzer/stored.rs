//! A catalog as a file.
//!
//! The items and the fitted topics are the catalog, and every later release reads them. The index
//! is a cache, which is used only by the release and the models that made it.

use super::catalog::OwnTopics;
use super::input::Content;
use super::{Analyzer, Catalog};
use crate::pack::Envelope;
use crate::recommend::Index;
use crate::text::{Document, Key};
use crate::topics::MAX_TOPICS;
use crate::{Code, Error, Language, Result};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

const ENVELOPE: Envelope = Envelope {
    magic: *b"OPNC",
    version: 1,
    noun: "catalog",
    code: Code::BadCatalog,
    max_bytes: u32::MAX as usize,
};

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    contents: Cow<'a, BTreeMap<String, Content<'static>>>,
    own_topics: Cow<'a, Option<OwnTopics>>,
    /// The items' languages, each with the fingerprint of its models if it was served.
    languages: Vec<(Language, Option<Key>)>,
    #[serde(with = "serde_bytes")]
    index: &'a [u8],
}

impl Catalog {
    /// The catalog as a file. It holds the text of every item.
    pub fn to_bytes(&self) -> Vec<u8> {
        let fingerprint = |language| (language, self.analyzer.fingerprint(language));
        ENVELOPE.seal(&Stored {
            contents: Cow::Borrowed(&self.contents),
            own_topics: Cow::Borrowed(&self.own_topics),
            languages: self.languages().map(fingerprint).collect(),
            index: &self.index.to_bytes(),
        })
    }

    pub(super) fn from_bytes(analyzer: Analyzer, bytes: &[u8]) -> Result<Self> {
        let Stored { contents, own_topics, languages, index } =
            ENVELOPE.decode(&ENVELOPE.open(bytes)?)?;
        let (contents, own_topics) = (contents.into_owned(), own_topics.into_owned());
        if own_topics.as_ref().is_some_and(|own| !(1..=MAX_TOPICS).contains(&own.count.into())) {
            return Err(ENVELOPE.damaged("its number of topics is out of range"));
        }
        if contents.values().any(|content| Document::check_length(&content.text).is_err()) {
            return Err(ENVELOPE.damaged("an item is too long"));
        }
        let lost = |(language, then): &&(Language, Option<Key>)| {
            then.is_some() && analyzer.stages(*language).is_none()
        };
        if let Some((language, _)) = languages.iter().find(lost) {
            let message = format!(
                "the catalog has items in the language \"{language}\"; load that language's pack too"
            );
            return Err(Error::new(Code::MissingPack, message));
        }
        let current =
            languages.iter().all(|&(language, then)| analyzer.fingerprint(language) == then);
        let cached = current
            .then(|| Index::from_bytes(index, contents.keys().map(String::as_str)))
            .flatten();
        let bytes = contents.iter().map(|(id, content)| id.len() + content.size()).sum();
        let mut catalog = Self { analyzer, contents, bytes, own_topics, index: Index::default() };
        match cached {
            Some(index) => catalog.index = index,
            None => catalog.index_again()?,
        }
        Ok(catalog)
    }
}

impl Analyzer {
    fn fingerprint(&self, language: Language) -> Option<Key> {
        self.stages(language).map(|stages| stages.fingerprint)
    }
}
