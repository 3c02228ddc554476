//! Puts declarative shadow roots where a browser shows them.

use dom_query::{Document, NodeRef};
use rustc_hash::FxHashMap;

/// Replaces the children of each shadow host by its shadow tree, with those children in its slots.
pub fn attach(document: &Document) {
    let mut trees = vec![document.root()];
    let mut roots = Vec::new();
    while let Some(tree) = trees.pop() {
        for template in tree.descendants_it().filter(is_shadow_root) {
            let contents = template.element_ref().and_then(|element| element.template_contents);
            let Some((host, contents)) = template.parent().zip(contents) else { continue };
            let contents = document.tree.get_unchecked(&contents);
            trees.push(contents);
            // Its slots are listed now, before other trees become a part of it.
            let slots: Vec<_> =
                contents.descendants_it().filter(|node| node.has_name("slot")).collect();
            roots.push((host, template, contents, slots));
        }
    }
    for (host, template, contents, slots) in roots {
        template.remove_from_parent();
        let name = |node: &NodeRef, attribute| node.attr(attribute).unwrap_or_default().to_string();
        let mut slots: FxHashMap<_, _> =
            slots.iter().rev().map(|slot| (name(slot, "name"), (slot, false))).collect();
        for child in host.children() {
            child.remove_from_parent();
            let Some((slot, is_filled)) = slots.get_mut(&name(&child, "slot")) else { continue };
            // What a slot holds is shown only while nothing is assigned to it.
            if !std::mem::replace(is_filled, true) {
                slot.remove_children();
            }
            slot.append_child(&child);
        }
        contents.children().iter().for_each(|child| host.append_child(child));
    }
}

fn is_shadow_root(node: &NodeRef) -> bool {
    node.has_name("template") && (node.has_attr("shadowrootmode") || node.has_attr("shadowroot"))
}
