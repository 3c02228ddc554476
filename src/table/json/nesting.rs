//! Finds the lists of reviews inside a file's values, which may be pages or products.

use super::flat::KeyColumns;
use super::value::{Member, elements, member, members};
use crate::Result;
use crate::table::column;
use crate::table::fault::ambiguous;
use crate::table::header::LAYOUT_ROWS;
use crate::table::limits::LONGEST_NAME;
use crate::table::names::{ColumnRole, NameMeaning, same};
use crate::table::options::ReadOptions;
use crate::table::row::Row;
use std::sync::Arc;

/// How deep a list may lie, in objects and lists.
const DEEPEST: usize = 8;
/// How many differently named lists are looked at.
const MOST_LISTS: usize = 200;
/// How many fields of what holds a list go into its records.
const MOST_INHERITED: usize = 64;
/// The longest value of such a field, in bytes.
const LONGEST_INHERITED: usize = 1000;

/// The first records of the lists that have one key and one depth. The file's own values have depth 0.
struct RecordList<'a> {
    key: String,
    depth: usize,
    records: Vec<&'a str>,
}

/// Which lists hold the reviews.
pub struct Nesting {
    pub key: String,
    depth: usize,
    /// The key of the records' texts, by which lists of the same kind under other keys are known.
    text_key: Option<String>,
    /// The keys of all the lists.
    pub keys: Vec<String>,
    /// Whether lists under other keys are read too.
    pub is_spread: bool,
}

/// The key under which a nested record gets the fields of what holds it.
const PARENT: &str = "_parent";

/// A record inside one of the file's values.
pub struct Nested<Text> {
    pub record: Text,
    /// The members that its whole list inherits.
    pub shared: Arc<str>,
    /// The member that holds its key, if it has one.
    pub id: Option<String>,
}

impl Nested<String> {
    /// The record with the members that it inherits, if any.
    pub fn with_parent(self) -> String {
        let inherited = [&self.shared, self.id.as_deref().unwrap_or_default()].join(",");
        let inherited = inherited.trim_matches(',');
        match self.record.strip_suffix('}').map(str::trim_end) {
            _ if inherited.is_empty() => self.record,
            Some("{") => format!(r#"{{"{PARENT}":{{{inherited}}}}}"#),
            Some(open) => format!(r#"{open},"{PARENT}":{{{inherited}}}}}"#),
            None => format!(r#"{{"text":{},"{PARENT}":{{{inherited}}}}}"#, self.record),
        }
    }
}

impl Nesting {
    /// Chooses among the lists inside a file's first values. None if those are the records themselves.
    pub fn choose(values: &[&str], options: &ReadOptions) -> Result<Option<Self>> {
        let wanted = options.sheet.as_deref();
        let mut lists = vec![RecordList { key: String::new(), depth: 0, records: values.to_vec() }];
        values.iter().for_each(|value| gather("", value, 1, &mut lists));
        lists.sort_by_key(|list| list.depth);
        let mut keys: Vec<String> = Vec::new();
        for RecordList { key, .. } in lists.iter().filter(|list| !list.key.is_empty()) {
            keys.extend((!keys.contains(key)).then(|| key.clone()));
        }
        if keys.is_empty() && lists.len() == 1 {
            return Ok(None);
        }
        let (mut best, mut bar) = (None::<(&RecordList, String)>, (-1.0, -1.0));
        for list in lists.iter().filter(|list| wanted.is_none_or(|key| same(key, &list.key))) {
            let (merit, text) = list.merit(options)?;
            let is_deeper = best.as_ref().is_some_and(|(best, _)| list.depth > best.depth);
            if merit > if is_deeper { bar.1 } else { bar.0 } {
                // What lies inside a record with a text is likelier its replies than the reviews.
                let is_text =
                    NameMeaning::read(&text).is_some_and(|name| name.strong && name.is_of_text());
                (best, bar) =
                    (Some((list, text)), (merit, if is_text { 2.5 * merit } else { merit }));
            }
        }
        let (list, text) = best.ok_or_else(|| {
            ambiguous(
                "the document has these lists",
                keys.iter().map(String::as_str),
                "--sheet (sheet)",
            )
        })?;
        let text_key = text.split('.').next().filter(|_| wanted.is_none()).map(String::from);
        let (key, depth) = (list.key.clone(), list.depth);
        let mut nesting = Self { key, depth, text_key, keys, is_spread: false };
        nesting.is_spread = lists.iter().any(|other| {
            other.key != list.key && nesting.takes(&other.key, other.depth, &other.records)
        });
        Ok((depth > 0).then_some(nesting))
    }

    fn takes(&self, key: &str, depth: usize, records: &[&str]) -> bool {
        let has_text = |record: &&str| {
            members(record).iter().any(|(key, _)| Some(&**key) == self.text_key.as_deref())
        };
        let is_other =
            NameMeaning::read(key).is_some_and(|name| name.role == ColumnRole::Other && name.known);
        depth == self.depth
            && (key == self.key || !is_other && records.iter().take(10).any(has_text))
    }

    /// The records inside one of the file's values. `is_alone` says that it only wraps the file.
    pub fn records<'a>(&self, value: &'a str, is_alone: bool) -> Vec<Nested<&'a str>> {
        let mut records = Vec::new();
        self.walk(("", value), 1, !is_alone, &[], &mut records);
        records
    }

    fn walk<'a>(
        &self,
        (key, raw): (&str, &'a str),
        depth: usize,
        is_listed: bool,
        inherited: &[Member<'a>],
        found: &mut Vec<Nested<&'a str>>,
    ) {
        if depth > self.depth {
            return;
        }
        let Some(items) = items(key, raw) else {
            let (object, mut inherited) = (members(raw), inherited.to_vec());
            let is_plain = |(key, raw): &&Member| {
                key.len() <= LONGEST_NAME
                    && raw.len() <= LONGEST_INHERITED
                    && !raw.starts_with(['[', '{'])
            };
            for field in object.iter().filter(|_| is_listed).filter(is_plain).take(MOST_INHERITED) {
                inherited.retain(|(key, _)| *key != field.0);
                inherited.push(field.clone());
            }
            for (key, raw) in object.iter().filter(|(_, raw)| raw.starts_with(['[', '{'])) {
                self.walk((key, raw), depth + 1, false, &inherited, found);
            }
            return;
        };
        if !self.takes(key, depth, &items.iter().map(|(_, raw)| *raw).collect::<Vec<_>>()) {
            return items
                .iter()
                .for_each(|(_, raw)| self.walk((key, raw), depth + 1, true, inherited, found));
        }
        let named = |key: &str, name: &str| member(key, &serde_json::Value::from(name).to_string());
        let list = self.is_spread.then(|| named("list", key));
        let shared = inherited.iter().map(|(key, raw)| member(key, raw)).chain(list);
        let shared: Arc<str> = shared.collect::<Vec<_>>().join(",").into();
        found.extend(items.iter().map(|&(ref id, record)| Nested {
            record,
            shared: shared.clone(),
            id: (!id.is_empty()).then(|| named("key", id)),
        }));
    }
}

impl RecordList<'_> {
    /// How much the records are like reviews, and the column that is most so.
    fn merit(&self, options: &ReadOptions) -> Result<(f32, String)> {
        let (mut keys, mut names) = (KeyColumns::default(), Vec::new());
        let mut rows = vec![Row::default(); self.records.len()];
        for (record, row) in self.records.iter().zip(&mut rows) {
            keys.fill(record, &mut names, row)?;
        }
        let columns = column::sample(&names, rows.len(), |row, column| rows[row].get(column));
        let merits = columns.iter().map(|column| (column.merit_under(options), column.name));
        let (merit, name) = merits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let by_key = match NameMeaning::read(&self.key) {
            Some(key) if key.is_of_text() => 1.5,
            Some(key) if key.role == ColumnRole::Other && key.known => 0.5,
            _ => 1.0,
        };
        Ok((merit * by_key * rows.len().min(4) as f32, name.into()))
    }
}

/// Adds a value's lists, at any depth, to those of their key and depth.
fn gather<'a>(key: &str, raw: &'a str, depth: usize, lists: &mut Vec<RecordList<'a>>) {
    if depth > DEEPEST || !raw.starts_with(['[', '{']) {
        return;
    }
    let Some(items) = items(key, raw) else {
        return members(raw).iter().for_each(|(key, raw)| gather(key, raw, depth + 1, lists));
    };
    let at = match lists.iter().position(|list| list.key == key && list.depth == depth) {
        Some(at) => at,
        None if lists.len() == MOST_LISTS => return,
        None => {
            lists.push(RecordList { key: key.into(), depth, records: Vec::new() });
            lists.len() - 1
        }
    };
    for (_, item) in items.iter().take(LAYOUT_ROWS) {
        if lists[at].records.len() < LAYOUT_ROWS {
            lists[at].records.push(item);
        }
        gather(key, item, depth + 1, lists);
    }
}

/// The items of a list of objects or of texts, or of an object that holds records by their ids.
fn items<'a>(key: &str, raw: &'a str) -> Option<Vec<Member<'a>>> {
    if let Some(list) = raw.strip_prefix('[').map(str::trim_start) {
        let has_texts =
            list.starts_with('"') && NameMeaning::read(key).is_some_and(NameMeaning::is_of_text);
        let items = || elements(raw).into_iter().map(|item| ("".into(), item)).collect();
        return (has_texts || list.starts_with(['{', '['])).then(items);
    }
    let by_id = members(raw);
    let is_record =
        |(id, raw): &Member| raw.starts_with('{') && id.contains(|c: char| c.is_ascii_digit());
    (by_id.len() > 1 && by_id.iter().all(is_record)).then_some(by_id)
}
