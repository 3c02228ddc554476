//! What a reader can see of a page, as a flat list in document order.

use super::markers::{self, Names};
use crate::text::Key;
use dom_query::{Document, Element, NodeData, NodeId, NodeRef, local_name};
use html5ever::tendril::StrTendril;
use std::ops::Range;

/// What a part is to a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartRole {
    Text,
    Image,
    Link,
    /// `<h1>`.
    Headline,
    /// `<h2>` to `<h6>`.
    Heading,
    /// `<br>`.
    LineBreak,
    /// Any other element that takes lines of its own.
    Block,
    /// A table cell.
    Cell,
    Inline,
}

/// An element or a run of text.
pub struct Part {
    pub id: NodeId,
    pub role: PartRole,
    /// A run's text, or an image's alternative text.
    pub text: StrTendril,
    /// The part that holds it; the body holds itself.
    pub parent: usize,
    /// One past its last descendant.
    pub end: usize,
    /// How many bytes of text it holds, without white space.
    pub length: u32,
    /// How many of them are in links.
    pub linked: u32,
    /// The same for elements with one name and one first class.
    pub shape: Key,
    /// Whether the page hides it, at least until something is clicked.
    pub hidden: bool,
    pub names: Names,
    /// Whether it is or holds what is named a review.
    pub holds_card: bool,
    /// Whether it is or holds a rating.
    pub rated: bool,
    /// Whether it is or holds the page's headline or `<main>`.
    pub wraps_page: bool,
}

impl Part {
    /// Whether it has text, less than half of it in links.
    pub fn is_prose(&self) -> bool {
        self.linked * 2 < self.length
    }

    /// Whether it is a run of more than white space.
    pub fn is_run(&self) -> bool {
        self.role == PartRole::Text && self.length > 0
    }

    /// Whether it is a run of nothing but an ellipsis.
    pub fn is_dots(&self) -> bool {
        self.role == PartRole::Text
            && self.length <= 5
            && markers::breaks_off(&self.text)
            && !self.text.contains(char::is_alphanumeric)
    }
}

/// The parts of a page's body.
pub struct PageOutline {
    pub parts: Vec<Part>,
}

impl PageOutline {
    /// Lists a page's parts, and removes from its tree whatever is never main text.
    pub fn new(document: &Document) -> Self {
        let mut outline = Self { parts: Vec::new() };
        let mut open = Vec::new();
        let mut next = document.body();
        loop {
            let Some(node) = next else {
                let Some(closed) = open.pop() else { return outline };
                outline.close(closed, open.last().copied());
                next = node_after(document, &outline.parts[closed], open.is_empty());
                continue;
            };
            if let Some(part) = node.query(|node| part(node.id, &node.data)).flatten() {
                let parent = open.last().copied().unwrap_or(0);
                open.push(outline.parts.len());
                outline.parts.push(Part { parent, ..part });
                next = node.first_child();
            } else {
                next = node.next_sibling();
                node.remove_from_parent();
            }
        }
    }

    fn close(&mut self, index: usize, parent: Option<usize>) {
        let end = self.parts.len();
        let part = &mut self.parts[index];
        part.end = end;
        // A rating is icons or a bare number. Longer text under that name counts votes on a comment.
        part.rated |= part.names.rating && part.length <= 4;
        if part.role == PartRole::Link {
            part.linked = part.length;
        }
        let Part { length, linked, rated, wraps_page, holds_card, .. } = *part;
        if let Some(parent) = parent.map(|parent| &mut self.parts[parent]) {
            parent.length += length;
            parent.linked += linked;
            parent.rated |= rated;
            parent.holds_card |= holds_card && length > 0;
            parent.wraps_page |= wraps_page;
        }
    }

    /// A part and its descendants.
    pub fn subtree(&self, index: usize) -> Range<usize> {
        index..self.parts[index].end
    }

    /// A part's children.
    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        let inside = move |child: usize| (child < self.parts[index].end).then_some(child);
        std::iter::successors(inside(index + 1), move |&child| inside(self.parts[child].end))
    }

    /// The siblings after a part that hold text.
    pub fn following(&self, index: usize) -> impl Iterator<Item = usize> {
        let end = self.parts[self.parts[index].parent].end;
        let after = move |part: &usize| Some(self.parts[*part].end).filter(|&next| next < end);
        std::iter::successors(after(&index), after)
            .filter(|&sibling| self.parts[sibling].length > 0)
    }

    /// The outermost part that holds no more text than this one.
    pub fn wrapper(&self, mut index: usize) -> usize {
        while index > 0 && self.parts[self.parts[index].parent].length == self.parts[index].length {
            index = self.parts[index].parent;
        }
        index
    }

    /// The runs of a range that are `wanted`, with a blank line between blocks.
    pub fn text(&self, range: Range<usize>, wanted: impl Fn(usize) -> bool) -> String {
        const GAPS: [&str; 4] = ["", " ", "\n", "\n\n"];
        let (mut text, mut gap) = (String::new(), 0);
        // Where each open block or cell ends, and the gap that follows it.
        let mut open: Vec<(usize, usize)> = Vec::new();
        for index in range {
            while let Some((_, after)) = open.pop_if(|(end, _)| *end <= index) {
                gap = gap.max(after);
            }
            let part = &self.parts[index];
            match part.role {
                PartRole::Text if wanted(index) => {
                    for (place, word) in part.text.split(char::is_whitespace).enumerate() {
                        gap = gap.max(usize::from(place > 0));
                        if !word.is_empty() {
                            text.extend([if text.is_empty() { "" } else { GAPS[gap] }, word]);
                            gap = 0;
                        }
                    }
                }
                // The dots between a teaser and its rest may stand inside a word.
                PartRole::Text if part.is_dots() => {}
                PartRole::Text | PartRole::Image => gap = gap.max(1),
                PartRole::LineBreak => gap = (gap + 1).clamp(2, 3),
                PartRole::Block | PartRole::Headline | PartRole::Heading | PartRole::Cell => {
                    let around = if part.role == PartRole::Cell { 2 } else { 3 };
                    gap = gap.max(around);
                    open.push((part.end, around));
                }
                PartRole::Link | PartRole::Inline => {}
            }
        }
        text
    }

    /// The text of each outermost part that has one of some roles.
    pub fn texts_of(&self, roles: &[PartRole]) -> String {
        let (mut texts, mut index) = (Vec::new(), 0);
        while let Some(part) = self.parts.get(index) {
            if !roles.contains(&part.role) {
                index += 1;
                continue;
            }
            texts.push(match part.role {
                PartRole::Image => part.text.trim().into(),
                _ => self.text(self.subtree(index), |_| true),
            });
            index = part.end;
        }
        texts.retain(|text| !text.is_empty());
        texts.join("\n\n")
    }
}

fn node_after<'a>(document: &'a Document, part: &Part, is_body: bool) -> Option<NodeRef<'a>> {
    document.tree.next_sibling_of(&part.id).filter(|_| !is_body)
}

/// A node as a part, before its descendants are counted in, unless it is never main text.
fn part(id: NodeId, data: &NodeData) -> Option<Part> {
    let blank = Part {
        id,
        role: PartRole::Text,
        text: StrTendril::new(),
        parent: 0,
        end: 0,
        length: 0,
        linked: 0,
        shape: Key(0),
        hidden: false,
        names: Names::default(),
        holds_card: false,
        rated: false,
        wraps_page: false,
    };
    match data {
        NodeData::Text { contents } => Some(Part {
            text: contents.clone(),
            length: contents.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() as u32,
            rated: markers::shows_rating(contents),
            ..blank
        }),
        NodeData::Element(element) => {
            let (role, name) = (role(element)?, &*element.name.local);
            let classes = element.attr_ref(local_name!("class")).unwrap_or_default();
            let first_class = classes.split_ascii_whitespace().next().unwrap_or_default();
            let names = Names::of(element);
            Some(Part {
                role,
                text: element.attr("alt").unwrap_or_default(),
                shape: Key::of(name).then(Key::of(first_class)),
                hidden: is_hidden(element),
                names,
                holds_card: names.card,
                wraps_page: matches!(name, "h1" | "main" | "body"),
                ..blank
            })
        }
        _ => None,
    }
}

fn role(element: &Element) -> Option<PartRole> {
    if let Some("navigation" | "contentinfo" | "menu" | "search") =
        element.attr_ref(local_name!("role"))
    {
        return None;
    }
    Some(match &*element.name.local {
        "script" | "style" | "noscript" | "template" | "svg" | "iframe" | "object" | "canvas"
        | "video" | "audio" | "noembed" | "noframes" | "title" | "nav" | "footer" | "button"
        | "select" | "textarea" | "datalist" | "figcaption" => return None,
        "img" => PartRole::Image,
        "a" if element.has_attr("href") => PartRole::Link,
        "h1" => PartRole::Headline,
        "h2" | "h3" | "h4" | "h5" | "h6" => PartRole::Heading,
        "br" => PartRole::LineBreak,
        "td" | "th" => PartRole::Cell,
        "address" | "article" | "aside" | "blockquote" | "body" | "caption" | "center" | "dd"
        | "details" | "dialog" | "div" | "dl" | "dt" | "fieldset" | "figure" | "form"
        | "header" | "hgroup" | "hr" | "legend" | "li" | "main" | "ol" | "p" | "pre"
        | "section" | "summary" | "table" | "tr" | "ul" => PartRole::Block,
        _ => PartRole::Inline,
    })
}

fn is_hidden(element: &Element) -> bool {
    let style = element.attr_ref(local_name!("style")).unwrap_or_default();
    element.has_attr("hidden")
        || style.split(';').filter_map(|rule| rule.split_once(':')).any(|(property, value)| {
            let value = value.trim().split([' ', '!']).next();
            matches!(
                (property.trim(), value),
                ("display", Some("none")) | ("visibility", Some("hidden"))
            )
        })
}
