//! Finds a page's reviews. Readability looks for one article, so it keeps only the longest review,
//! or only the product's description.

use super::markers;
use super::outline::{PageOutline, PartRole};
use crate::text::Key;

/// Why a part is taken for a review, or a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewSign {
    No,
    /// By its name, or by the heading above it.
    Marked,
    /// It is one of several alike.
    Card,
}

/// For each part, whether it is a review. `article` has the parts that Readability kept.
pub fn find(outline: &PageOutline, article: &[bool]) -> Vec<ReviewSign> {
    ReviewFinder::new(outline, article).reviews()
}

struct ReviewFinder<'a> {
    outline: &'a PageOutline,
    /// How much text of the article stands before each part, and in the whole page.
    article_before: Vec<u32>,
    /// For each part, whether the last heading before it announces reviews.
    announced: Vec<bool>,
    /// The headings that do.
    headings: Vec<usize>,
}

impl<'a> ReviewFinder<'a> {
    fn new(outline: &'a PageOutline, kept: &[bool]) -> Self {
        let (mut article_before, mut announced, mut headings) = (vec![0], Vec::new(), Vec::new());
        let (mut total, mut announces, mut heading_end) = (0, false, 0);
        for (index, part) in outline.parts.iter().enumerate() {
            announced.push(announces);
            if matches!(part.role, PartRole::Headline | PartRole::Heading) && index >= heading_end {
                announces = markers::heads_reviews(&outline.text(outline.subtree(index), |_| true));
                heading_end = part.end;
                headings.extend(announces.then_some(index));
            }
            total += if kept[index] && part.role == PartRole::Text { part.length } else { 0 };
            article_before.push(total);
        }
        Self { outline, article_before, announced, headings }
    }

    fn reviews(&self) -> Vec<ReviewSign> {
        let (outline, parts) = (self.outline, &self.outline.parts);
        let mut found = vec![ReviewSign::No; parts.len()];
        let mut mark = |index: usize| {
            if parts[index].is_prose() && !parts[index].wraps_page {
                found[index] = ReviewSign::Marked;
            }
        };
        for &heading in
            self.headings.iter().filter(|&&heading| parts[heading].role == PartRole::Heading)
        {
            outline.following(outline.wrapper(heading)).take(1).for_each(&mut mark);
        }
        for (index, part) in parts.iter().enumerate() {
            if part.names.review {
                mark(index);
            } else if part.is_run() && markers::heads_verdict(&part.text) {
                let label = outline.wrapper(index);
                let list = outline.following(label).next();
                if let Some(list) = list
                    .filter(|&list| parts[label].is_prose() && parts[list].role == PartRole::Block)
                {
                    [label, list].into_iter().for_each(&mut mark);
                }
            }
        }
        let mut cards = Vec::new();
        for parent in 0..parts.len() {
            cards.clear();
            cards.extend(self.outline.children(parent).filter_map(|child| self.card(child)));
            cards.sort_unstable();
            for alike in cards.chunk_by(|a, b| a.0 == b.0).filter(|alike| self.are_reviews(alike)) {
                alike.iter().for_each(|&(_, card)| found[card] = ReviewSign::Card);
            }
        }
        found
    }

    /// The shape of a part that could be one review among others, and its index.
    fn card(&self, index: usize) -> Option<(Key, usize)> {
        let parts = &self.outline.parts;
        let part = &parts[index];
        let is_element = |child: &usize| parts[*child].role != PartRole::Text;
        let could_be = matches!(part.role, PartRole::Block | PartRole::Inline)
            && part.is_prose()
            && !part.wraps_page;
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
