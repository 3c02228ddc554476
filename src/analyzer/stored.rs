//! A catalog as a file.
//!
//! The items and the fitted topics are the catalog, and every later release reads them. The index
//! is a cache: a language's part of it is used until other models serve that language.

use super::catalog::{Catalog, HeldItem};
use super::input::Content;
use super::own_topics::OwnTopics;
use super::pipeline::Analyzer;
use super::profile;
use crate::pack::Envelope;
use crate::recommend::Index;
use crate::{Code, Result};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// Raise the version when any type of the index changes, and leave the older index out as format 1 does.
const ENVELOPE: Envelope = Envelope {
    magic: *b"OPNC",
    version: 2,
    noun: "catalog",
    code: Code::BadCatalog,
    max_bytes: u32::MAX as usize,
};

#[derive(Serialize, Deserialize)]
struct StoredCatalog<'a> {
    items: Cow<'a, BTreeMap<String, HeldItem>>,
    own_topics: Cow<'a, Option<OwnTopics>>,
    #[serde(with = "serde_bytes")]
    index: &'a [u8],
}

/// Format 1, up to its index.
#[derive(Deserialize)]
struct Format1 {
    contents: BTreeMap<String, Content<'static>>,
    own_topics: Option<OwnTopics>,
}

impl From<Format1> for StoredCatalog<'_> {
    fn from(Format1 { contents, own_topics }: Format1) -> Self {
        let hold = |(id, content)| (id, HeldItem { content, label: None, topics: OnceLock::new() });
        Self {
            items: Cow::Owned(contents.into_iter().map(hold).collect()),
            own_topics: Cow::Owned(own_topics),
            index: &[],
        }
    }
}

impl Catalog {
    /// The catalog as a file. It holds the text of every item.
    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(&StoredCatalog {
            items: Cow::Borrowed(&self.items),
            own_topics: Cow::Borrowed(&self.own_topics),
            index: &self.index.to_bytes(),
        })
    }
}

impl Analyzer {
    /// Opens what [`Catalog::to_bytes`] gave. Items that other models indexed are indexed again,
    /// and those of a language that is not loaded stay as they are.
    pub fn open_catalog(&self, bytes: &[u8]) -> Result<Catalog> {
        let payload = ENVELOPE.open(bytes)?;
        let stored: StoredCatalog = match payload.version {
            1 => ENVELOPE.decode::<Format1>(&payload)?.into(),
            _ => ENVELOPE.decode(&payload)?,
        };
        let (items, own_topics) = (stored.items.into_owned(), stored.own_topics.into_owned());
        if own_topics.as_ref().is_some_and(|own| !own.is_sound()) {
            return Err(ENVELOPE.damaged("its number of topics is out of range"));
        }
        let (mut index, unread) =
            match Index::from_bytes(stored.index, items.keys().map(String::as_str)) {
                Some(mut index) => {
                    let stale =
                        index.take_stale(|language| Some(self.stages(language)?.fingerprint));
                    (index, stale)
                }
                None => (Index::default(), items.keys().cloned().collect()),
            };
        let read = |id: String| {
            let HeldItem { content, label, .. } = &items[&id];
            let profile = profile::of_item(self, content, *label);
            Ok((id, profile.map_err(|_| ENVELOPE.damaged("an item is too long"))?))
        };
        index.add(unread.into_iter().map(read).collect::<Result<Vec<_>>>()?);
        let bytes = items.iter().map(|(id, item)| id.len() + item.content.size()).sum();
        let mut catalog = Catalog { analyzer: self.clone(), items, bytes, own_topics, index };
        catalog.update_topics(0);
        Ok(catalog)
    }
}
