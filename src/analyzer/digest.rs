//! Items that have been read and are ready to be indexed. Reading takes most of the time of
//! indexing, and slices of a list can be read on different threads or workers.

use super::input::Content;
use super::item::Item;
use super::pipeline::Analyzer;
use super::profile;
use crate::recommend::Profile;
use crate::{Code, Error, Label, Result};
use serde::{Deserialize, Serialize};

/// What [`Analyzer::digest_items`] makes of some items.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ItemDigest(pub(super) Vec<DigestedItem>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct DigestedItem {
    pub id: String,
    pub content: Content<'static>,
    pub label: Option<Label>,
    pub profile: Profile,
}

impl ItemDigest {
    /// The digest, for an analyzer of the same release in another worker.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a digest has sequences of known length")
    }

    /// The digest in what [`ItemDigest::to_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        postcard::from_bytes(bytes)
            .map_err(|_| Error::new(Code::InvalidArgument, "this is no digest of items"))
    }
}

impl Analyzer {
    /// Reads a slice of items for [`Catalog::add_digests`](crate::Catalog::add_digests). `first` is
    /// the slice's place in its list, by which errors name an item.
    pub fn digest_items(&self, items: &[Item], first: usize) -> Result<ItemDigest> {
        let digest = |item: &Item| {
            let content = item.input()?.content()?.into_owned();
            let profile = profile::of_item(self, &content, item.label)?;
            Ok(DigestedItem { id: item.id.clone(), content, label: item.label, profile })
        };
        let at = |(index, item)| {
            digest(item).map_err(|error: Error| error.at(format_args!("items[{index}]")))
        };
        (first..).zip(items).map(at).collect::<Result<_>>().map(ItemDigest)
    }
}
