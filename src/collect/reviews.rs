//! Finds a page's reviews. Readability looks for one article, so it keeps only the longest review,
//! or only the product's description.

use super::outline::{Outline, Role};
use crate::language::Rules;
use crate::text::Key;
use dom_query::Element;

/// Longer text than this is no rating.
const LONGEST_RATING: usize = 40;

/// The words by which pages name reviews and ratings.
pub struct Markers {
    elements: Vec<&'static str>,
    ratings: Vec<&'static str>,
    headings: Vec<&'static str>,
    signs: Vec<&'static str>,
}

impl Markers {
    pub fn new() -> Self {
        let list =
            |name| Rules::list(include_str!("../../data/review-markers.txt"), name).collect();
        Self {
            elements: list("elements"),
            ratings: list("ratings"),
            headings: list("headings"),
            signs: list("signs"),
        }
    }

    pub fn names_review(&self, element: &Element) -> bool {
        is_named(element, &self.elements)
    }

    pub fn names_rating(&self, element: &Element) -> bool {
        is_named(element, &self.ratings)
    }

    pub fn shows_rating(&self, text: &str) -> bool {
        let text = text.trim_ascii();
        text.len() <= LONGEST_RATING && self.signs.iter().any(|sign| text.contains(sign))
    }

    fn heads_reviews(&self, heading: &str) -> bool {
        let heading = heading.to_lowercase();
        heading.split(|c: char| !c.is_alphabetic()).any(|word| self.headings.contains(&word))
    }
}

/// Whether one of some words is in a name such as `review-text`, `reviewBody` or `ProductReview`.
fn is_named(element: &Element, words: &[&str]) -> bool {
    let names = element.attrs.iter().filter(|attribute| {
        matches!(
            &*attribute.name.local,
            "class" | "id" | "itemprop" | "itemtype" | "data-hook" | "data-testid"
        )
    });
    names
        .flat_map(|name| {
            name.value.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_lowercase())
        })
        .any(|piece| words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(piece)))
}

/// Adds the page's reviews to the parts that are `kept`.
pub fn keep(outline: &Outline, markers: &Markers, kept: &mut [bool]) {
    let found = Finder::new(outline, markers, kept).reviews();
    // Where the review that is being read ends.
    let (mut index, mut end) = (0, 0);
    while let Some(part) = outline.parts.get(index) {
        if found[index] {
            end = end.max(part.end);
        } else if index < end
            && (part.hidden || part.role == Role::Block && part.linked == part.length)
        {
            // Links on a line of their own are controls, such as "Report abuse".
            if !found[outline.subtree(index)].contains(&true) {
                index = part.end;
                continue;
            }
        }
        kept[index] |= index < end;
        index += 1;
    }
}

struct Finder<'a> {
    outline: &'a Outline,
    /// How much text of the article stands before each part, and in the whole page.
    article_before: Vec<u32>,
    /// For each part, whether the last heading before it announces reviews.
    announced: Vec<bool>,
}

impl<'a> Finder<'a> {
    fn new(outline: &'a Outline, markers: &Markers, kept: &[bool]) -> Self {
        let (mut article_before, mut announced) = (vec![0], Vec::new());
        let (mut total, mut announces, mut heading_end) = (0, false, 0);
        for (index, part) in outline.parts.iter().enumerate() {
            announced.push(announces);
            if matches!(part.role, Role::Headline | Role::Heading) && index >= heading_end {
                announces = markers.heads_reviews(&outline.text(outline.subtree(index), |_| true));
                heading_end = part.end;
            }
            total += if kept[index] && part.role == Role::Text { part.length } else { 0 };
            article_before.push(total);
        }
        Self { outline, article_before, announced }
    }

    /// For each part, whether it is a review or a list of them.
    fn reviews(&self) -> Vec<bool> {
        let parts = &self.outline.parts;
        let mut found: Vec<bool> = parts
            .iter()
            .map(|part| part.named_review && part.is_prose() && !part.wraps_page)
            .collect();
        let mut cards = Vec::new();
        for parent in 0..parts.len() {
            cards.clear();
            cards.extend(self.outline.children(parent).filter_map(|child| self.card(child)));
            cards.sort_unstable();
            for alike in cards.chunk_by(|a, b| a.0 == b.0).filter(|alike| self.are_reviews(alike)) {
                alike.iter().for_each(|&(_, card)| found[card] = true);
            }
        }
        found
    }

    /// The shape of a part that could be one review among others, and its index.
    fn card(&self, index: usize) -> Option<(Key, usize)> {
        let parts = &self.outline.parts;
        let part = &parts[index];
        let is_element = |child: &usize| parts[*child].role != Role::Text;
        let could_be =
            matches!(part.role, Role::Block | Role::Inline) && part.is_prose() && !part.wraps_page;
        could_be.then(|| {
            // Rows of a layout share a class too, but not what is in them.
            let inside = self.outline.children(index).find(is_element);
            (part.shape.then(inside.map_or(Key(0), |child| parts[child].shape)), index)
        })
    }

    /// Whether siblings of one shape stand under a heading that says so, carry ratings, or hold
    /// most of what Readability took for the article.
    fn are_reviews(&self, alike: &[(Key, usize)]) -> bool {
        let parts = &self.outline.parts;
        let cards = || alike.iter().map(|&(_, card)| card);
        let rated = cards().filter(|&card| parts[card].rated).count();
        let in_article =
            |card: usize| self.article_before[parts[card].end] - self.article_before[card];
        let held: u32 = cards().map(in_article).sum();
        let compound = cards().all(|card| self.outline.children(card).nth(1).is_some());
        alike.len() >= 2 && (self.announced[alike[0].1] || rated * 2 > alike.len())
            || alike.len() >= 3 && compound && held * 2 > self.article_before[parts.len()]
    }
}
