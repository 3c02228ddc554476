//! A catalog: the items to recommend from, kept whole so that they can be indexed again.

use super::digest::{DigestedItem, ItemDigest};
use super::input::Content;
use super::item::Item;
use super::own_topics::OwnTopics;
use super::pipeline::Analyzer;
use crate::recommend::{Index, Topics};
use crate::topics::TextTopics;
use crate::{Code, Error, Label, Language, Result};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// The most items that a catalog holds.
pub const MAX_ITEMS: usize = 1_000_000;
/// The most text that a catalog holds, in UTF-8 bytes: ids, texts, and the main text of pages.
pub const MAX_CATALOG_BYTES: usize = 512 << 20;

/// Items to recommend from. It holds a clone of the analyzer that made it.
///
/// ```
/// use opinio::{Analyzer, ContextItem, Item, Packs, Topics};
///
/// let analyzer = Analyzer::new(&Packs::all_shipped(), &Default::default())?;
/// let items = [
///     Item::text("drain", "The battery drains overnight. Very disappointed."),
///     Item::text("dead", "Terrible battery: the phone is dead in two hours."),
///     Item::text("soup", "The soup was cold and the waiter was rude."),
/// ];
/// let catalog = analyzer.index(&items, Topics::Shipped)?;
/// let found = catalog.recommend(&[ContextItem::item("drain", 1.0)], &Default::default())?;
/// assert_eq!(found.iter().map(|found| &found.id).collect::<Vec<_>>(), ["dead"]);
/// # Ok::<(), opinio::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalog {
    pub(super) analyzer: Analyzer,
    pub(super) items: BTreeMap<String, HeldItem>,
    /// The size of `items`.
    pub(super) bytes: usize,
    pub(super) own_topics: Option<OwnTopics>,
    pub(super) index: Index,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct HeldItem {
    pub content: Content<'static>,
    /// The label that a person gave it.
    pub label: Option<Label>,
    /// They take as long to find as all the rest, and few items are ever asked for theirs.
    #[serde(skip)]
    pub topics: OnceLock<Box<TextTopics>>,
}

impl HeldItem {
    pub fn new(content: Content<'static>, label: Option<Label>) -> Self {
        Self { content, label, topics: OnceLock::new() }
    }
}

impl Analyzer {
    /// A catalog of items, to recommend from.
    pub fn index(&self, items: &[Item], topics: Topics) -> Result<Catalog> {
        let own_topics = match topics {
            Topics::Shipped => None,
            Topics::Fit(count) => Some(OwnTopics::new(count)?),
        };
        let mut catalog = Catalog {
            analyzer: self.clone(),
            items: BTreeMap::new(),
            bytes: 0,
            own_topics,
            index: Index::default(),
        };
        catalog.add(items)?;
        Ok(catalog)
    }
}

impl Catalog {
    /// How many items it holds.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether it holds no item.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The languages of its items, served or not.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.index.languages()
    }

    /// The text of an item, or of its page.
    pub fn text(&self, id: &str) -> Option<&str> {
        self.items.get(id).map(|item| &*item.content.text)
    }

    /// Adds items. After an error, none of them has been added.
    pub fn add(&mut self, items: &[Item]) -> Result<()> {
        self.check_unread(items)?;
        self.add_digests(vec![self.analyzer.digest_items(items, 0)?])
    }

    /// Refuses what can be refused without reading the items: repeated ids, and too much.
    pub fn check_unread(&self, items: &[Item]) -> Result<()> {
        let size = |item: &Item| item.text.as_ref().map_or(0, String::len);
        self.check(items.iter().map(|item| (item.id.as_str(), size(item))).collect()).map(drop)
    }

    /// As [`Catalog::add`], for the digests of consecutive slices of a list.
    pub fn add_digests(&mut self, digests: Vec<ItemDigest>) -> Result<()> {
        let new = digests.iter().flat_map(|digest| &digest.0);
        self.bytes =
            self.check(new.map(|item| (item.id.as_str(), item.content.size())).collect())?;
        let before = self.len();
        let new = digests.into_iter().flat_map(|digest| digest.0);
        self.index.add(new.map(|DigestedItem { id, content, label, profile }| {
            self.items.insert(id.clone(), HeldItem::new(content, label));
            (id, profile)
        }));
        self.update_topics(self.len() - before);
        Ok(())
    }

    /// Removes items, and says how many of them it held.
    pub fn remove<S: AsRef<str>>(&mut self, ids: &[S]) -> usize {
        let before = self.len();
        for (id, item) in ids.iter().filter_map(|id| self.items.remove_entry(id.as_ref())) {
            self.bytes -= id.len() + item.content.size();
        }
        self.index.remove(ids.iter().map(S::as_ref));
        before - self.len()
    }

    /// Fits the catalog's own topics again, if so many new items outgrow them.
    pub(super) fn update_topics(&mut self, added: usize) {
        let Some(own) = &mut self.own_topics else { return };
        let served =
            self.index.languages().filter(|&language| self.analyzer.stages(language).is_some());
        if own.is_outgrown(added, served) {
            let texts = self.index.ids().map(|(language, ids)| {
                (language, ids.map(|id| &*self.items[id].content.text).collect())
            });
            own.fit(&self.analyzer, &texts.collect::<Vec<_>>());
            self.items.values_mut().for_each(|item| item.topics = OnceLock::new());
        }
    }

    /// Checks the ids and sizes of new items, and gives the size that the catalog would have.
    fn check(&self, items: Vec<(&str, usize)>) -> Result<usize> {
        check_size(self.len() + items.len(), MAX_ITEMS, "items")?;
        let (mut seen, mut bytes) = (FxHashMap::default(), self.bytes);
        for (index, (id, size)) in items.into_iter().enumerate() {
            bytes += id.len() + size;
            let fault = match seen.insert(id, index) {
                Some(first) => Err(duplicate(id, &format!("is also the id of items[{first}]"))),
                None if self.items.contains_key(id) => {
                    Err(duplicate(id, "is already in the catalog; remove it first to replace it"))
                }
                None => check_size(bytes, MAX_CATALOG_BYTES, "bytes of text"),
            };
            fault.map_err(|error| error.at(format_args!("items[{index}]")))?;
        }
        Ok(bytes)
    }
}

fn duplicate(id: &str, fault: &str) -> Error {
    Error::new(Code::DuplicateId, format!("the id \"{id}\" {fault}"))
}

fn check_size(size: usize, limit: usize, unit: &str) -> Result<()> {
    if size > limit {
        let message =
            format!("the catalog would hold {size} {unit} and the limit is {limit}; split it");
        return Err(Error::new(Code::TooLarge, message));
    }
    Ok(())
}
