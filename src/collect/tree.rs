//! Parses HTML as a browser does, within limits that keep time and memory linear.

use crate::{Code, Error, Result};
use dom_query::{Document, NodeId};
use html5ever::ParseOpts;
use html5ever::tendril::TendrilSink;
use html5ever::tree_builder::Tracer;
use std::cell::{Cell, RefCell};

/// The longest page that is accepted, in UTF-8 bytes.
pub const MAX_HTML_BYTES: usize = 32 << 20;
/// The most elements, texts and comments in a page.
pub const MAX_NODES: usize = 1_000_000;
/// The most elements that may be open at once. Browsers stop nesting at 512.
pub const MAX_NESTING: usize = 4096;
/// The most attributes in one tag.
pub const MAX_ATTRIBUTES: usize = 10_000;

/// How many attributes of `<html>` and `<body>` are kept.
const ROOT_ATTRIBUTES: usize = 64;
/// The limits are checked each time this many bytes have been parsed.
const STEP: usize = 2048;

/// The tree of a document or fragment.
pub fn parse(html: &str) -> Result<Document> {
    within(html.len(), MAX_HTML_BYTES, "bytes")?;
    within(most_attributes(html), MAX_ATTRIBUTES, "attributes in one tag")?;
    let mut options = ParseOpts::default();
    options.tree_builder.scripting_enabled = false;
    let mut parser = html5ever::parse_document(Document::default(), options);
    let mut rest = html;
    while !rest.is_empty() {
        let (step, later) = (STEP.min(rest.len())..)
            .find_map(|length| rest.split_at_checked(length))
            .unwrap_or((rest, ""));
        rest = later;
        parser.process(step.into());
        let builder = &parser.tokenizer.sink;
        let open = OpenElements::default();
        builder.trace_handles(&open);
        within(open.count.get(), MAX_NESTING, "elements open at once")?;
        within(builder.sink.tree.len(), MAX_NODES, "nodes")?;
        // A repeated `<body>` or `<html>` adds its attributes to the first, after comparing each with all.
        let roots = open.first.borrow();
        for root in roots
            .iter()
            .map(|id| builder.sink.tree.get_unchecked(id))
            .filter(|node| node.has_name("html") || node.has_name("body"))
        {
            root.update(|node| {
                node.as_element_mut().map(|element| element.attrs.truncate(ROOT_ATTRIBUTES))
            });
        }
        builder.sink.errors.borrow_mut().clear();
    }
    Ok(parser.finish())
}

fn within(count: usize, limit: usize, what: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = format!("the page has more than {limit} {what}; pass a part of it, or its text");
    Err(Error::new(Code::TooLarge, message))
}

#[derive(Default)]
struct OpenElements {
    count: Cell<usize>,
    /// The document, `<html>` and `<body>`.
    first: RefCell<Vec<NodeId>>,
}

impl Tracer for OpenElements {
    type Handle = NodeId;

    fn trace_handle(&self, id: &NodeId) {
        if self.count.replace(self.count.get() + 1) < 3 {
            self.first.borrow_mut().push(*id);
        }
    }
}

/// An estimate of the most attributes in one tag. The parser compares each with all before it, and
/// shows nothing until the tag ends.
fn most_attributes(html: &str) -> usize {
    let (mut most, mut rest) = (0, html);
    while let Some((_, tag)) = rest.split_once('<') {
        let (mut bytes, mut count, mut last) = (tag.bytes(), 0, b'<');
        if tag.trim_start_matches('/').starts_with(|first: char| first.is_ascii_alphabetic()) {
            while let Some(byte) = bytes.next().filter(|&byte| byte != b'>') {
                if last == b'=' && matches!(byte, b'"' | b'\'') {
                    bytes.find(|&closing| closing == byte);
                    count += 1;
                } else if byte.is_ascii_whitespace() || byte == b'/' {
                    count += usize::from(!last.is_ascii_whitespace());
                }
                last = byte;
            }
        }
        most = most.max(count);
        rest = &tag[tag.len() - bytes.len()..];
    }
    most
}
