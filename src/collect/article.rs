//! Finds a page's article with Readability.

use super::outline::{PageOutline, PartRole};
use dom_query::{Document, NodeId};
use dom_smoothie::Readability;
use rustc_hash::FxHashSet;

/// Readability recurses, and its time grows with the square of the depth.
const DEEPEST: usize = 64;

/// For each part, whether it is a run of the article or of the page's headline.
pub fn find(document: Document, outline: &PageOutline) -> Vec<bool> {
    flatten(&document, outline);
    let runs = read(document).unwrap_or_default();
    let mut kept: Vec<bool> = outline
        .parts
        .iter()
        .map(|part| part.role == PartRole::Text && runs.contains(&part.id))
        .collect();
    let headline = outline
        .parts
        .iter()
        .position(|part| part.role == PartRole::Headline && part.is_prose() && !part.hidden);
    if let Some(headline) = headline {
        kept[outline.subtree(headline)].fill(true);
    }
    kept
}

/// The nodes that Readability keeps. It moves runs of text about, but keeps their ids.
fn read(document: Document) -> Option<FxHashSet<NodeId>> {
    let mut readability = Readability::with_document(document, None, None).ok()?;
    readability.parse().ok()?;
    let article = readability.doc.select_single("#readability-page-1");
    Some(article.nodes().first()?.descendants_it().map(|node| node.id).collect())
}

/// Makes siblings of all that lies deeper than [`DEEPEST`], as browsers do at their own limit.
fn flatten(document: &Document, outline: &PageOutline) {
    let mut ancestors: Vec<usize> = Vec::new();
    for (index, part) in outline.parts.iter().enumerate() {
        while ancestors.pop_if(|ancestor| outline.parts[*ancestor].end <= index).is_some() {}
        // A paragraph keeps its text, so that it is still scored as one.
        if ancestors.len() > DEEPEST && part.role != PartRole::Text {
            let holder = document.tree.get_unchecked(&outline.parts[ancestors[DEEPEST]].id);
            holder.append_child(&part.id);
        }
        ancestors.push(index);
    }
}
