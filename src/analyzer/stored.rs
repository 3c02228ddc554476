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
use serde_bytes::Bytes;
use std::collections::BTreeMap;

/// Raise the version when any type of the index changes, and leave the older index out as format 1 does.
const ENVELOPE: Envelope = Envelope {
    magic: *b"OPNC",
    version: 2,
    noun: "catalog",
    code: Code::BadCatalog,
    max_bytes: u32::MAX as usize,
};

/// The items by their ids, the fitted topics and the index.
type Format2<'a> = (BTreeMap<String, HeldItem>, Option<OwnTopics>, &'a [u8]);
/// Up to its index. Its items have no labels.
type Format1 = (Vec<(String, Content<'static>)>, Option<OwnTopics>);

fn migrate((contents, own_topics): Format1) -> Format2<'static> {
    let mut items = BTreeMap::new();
    for (id, content) in contents {
        items.insert(id, HeldItem::new(content, None));
    }
    (items, own_topics, &[])
}

impl Catalog {
    /// The catalog as a file. It holds the text of every item.
    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(&(&self.items, &self.own_topics, Bytes::new(&self.index.to_bytes())))
    }
}

impl Analyzer {
    /// Opens what [`Catalog::to_bytes`] gave. Items that other models indexed are indexed again,
    /// and those of a language that is not loaded stay as they are.
    pub fn open_catalog(&self, bytes: &[u8]) -> Result<Catalog> {
        let payload = ENVELOPE.open(bytes)?;
        let (items, own_topics, index): Format2 = match payload.version {
            1 => migrate(ENVELOPE.decode(&payload)?),
            _ => ENVELOPE.decode(&payload)?,
        };
        if own_topics.as_ref().is_some_and(|own| !own.is_sound()) {
            return Err(ENVELOPE.damaged("its number of topics is out of range"));
        }
        let (mut index, unread) = match Index::from_bytes(index, items.keys().map(String::as_str)) {
            Some(mut index) => {
                let stale = index.take_stale(|language| Some(self.stages(language)?.fingerprint));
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
