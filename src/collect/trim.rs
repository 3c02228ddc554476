//! Keeps what reviewers wrote, hidden or not, and drops the replies, forms and controls around it.

use super::markers;
use super::outline::{PageOutline, Part, PartRole};
use super::reviews::ReviewSign;

/// So many letters at the start of two texts show that one repeats the other.
const OPENING: usize = 12;
/// How many parts are searched for a first run.
const NEAR: usize = 16;

/// What becomes of a run of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Dropped,
    Article,
    Review,
    /// A part of a review that is shown on request.
    Expansion,
}

/// The fate of each part that is a run. `article` has the parts that Readability kept.
pub fn fates(outline: &PageOutline, article: &[bool], found: &[ReviewSign]) -> Vec<Fate> {
    let mut trimmer = Trimmer {
        outline,
        found,
        fates: vec![Fate::Dropped; article.len()],
        last_run: None,
        has_reviews: false,
    };
    // Where the review, the expansion and the reply that are being read end.
    let (mut index, mut review_end, mut expansion_end, mut reply_end) = (0, 0, 0, 0);
    while let Some(part) = outline.parts.get(index) {
        let in_review = index < review_end || found[index] != ReviewSign::No;
        if let Some(end) = trimmer.aside_end(index, in_review) {
            index = end;
            continue;
        }
        if found[index] != ReviewSign::No {
            review_end = review_end.max(part.end);
        }
        if in_review && (part.hidden || part.names.expansion) {
            expansion_end = expansion_end.max(part.end);
            trimmer.join_to_teaser();
        }
        // What is named a response, and follows no review, is one.
        if part.names.reply && !part.holds_card {
            reply_end = reply_end.max(part.end);
        }
        if part.role == PartRole::Text {
            trimmer.fates[index] = match in_review {
                true if index < expansion_end => Fate::Expansion,
                true => Fate::Review,
                false if article[index] => Fate::Article,
                false => Fate::Dropped,
            };
        }
        if part.is_run() && in_review {
            trimmer.last_run = Some(index);
            trimmer.has_reviews |=
                index >= reply_end && outline.parts[part.parent].role != PartRole::Heading;
        }
        index += 1;
    }
    trimmer.fates
}

struct Trimmer<'a> {
    outline: &'a PageOutline,
    found: &'a [ReviewSign],
    fates: Vec<Fate>,
    /// The last run of a review.
    last_run: Option<usize>,
    has_reviews: bool,
}

impl Trimmer<'_> {
    /// Where the reply, form, control or message that starts at a part ends.
    fn aside_end(&self, index: usize, in_review: bool) -> Option<usize> {
        let part = &self.outline.parts[index];
        if part.wraps_page || part.length == 0 {
            return None;
        }
        if self.has_reviews
            && in_review
            && let Some(end) = self.labelled_reply_end(index)
        {
            return Some(end);
        }
        let is_reply = self.has_reviews && part.names.reply;
        let is_interface = part.names.interface
            && !part.holds_card
            && (self.found[index] != ReviewSign::Card || part.names.review);
        // Links on a line of their own are controls, such as "Report abuse".
        let is_link_line = part.role == PartRole::Block && part.linked == part.length;
        let is_aside = is_reply
            || in_review
                && (is_interface
                    || is_link_line
                    || self.is_control(part)
                    || part.hidden && !self.hides_review(index));
        is_aside.then_some(part.end)
    }

    fn is_control(&self, part: &Part) -> bool {
        // In lower case it may be a stressed word of a sentence.
        let stands_apart = || {
            !part.text.trim_start().starts_with(char::is_lowercase)
                || self.outline.parts[part.parent].role == PartRole::Link
                || self.follows_teaser()
        };
        part.is_run()
            && (markers::is_notice(&part.text) || markers::is_control(&part.text) && stands_apart())
    }

    /// The end of a reply whose label is this part's first run.
    fn labelled_reply_end(&self, index: usize) -> Option<usize> {
        let parts = &self.outline.parts;
        let label = self.first_run(index).filter(|&run| markers::heads_reply(&parts[run].text))?;
        let goes_on =
            parts[label].text.split_once(':').is_some_and(|(_, rest)| !rest.trim().is_empty());
        if goes_on || parts[index].length > 2 * parts[label].length + OPENING as u32 {
            return Some(parts[index].end);
        }
        let is_next_review = |sibling: usize| {
            let part = &parts[sibling];
            part.holds_card || part.rated || part.role == PartRole::Heading
        };
        // The label stands alone, and the reply runs to the end of its block or fills the next one.
        let mut end = parts[index].end;
        for sibling in self.outline.following(index).take_while(|&sibling| !is_next_review(sibling))
        {
            end = parts[sibling].end;
            if parts[sibling].role == PartRole::Block && parts[sibling].length > 2 * OPENING as u32
            {
                break;
            }
        }
        Some(end)
    }

    /// Whether a hidden part is a review, or the whole or the rest of one.
    fn hides_review(&self, index: usize) -> bool {
        let (outline, part) = (self.outline, &self.outline.parts[index]);
        let text = |run: usize| outline.parts[run].text.trim_start();
        let Some(first) = self.first_run(index) else { return part.holds_card };
        let repeats =
            |run: usize| text(run).chars().take(OPENING).eq(text(first).chars().take(OPENING));
        let next = outline.following(index).next().filter(|&next| !outline.parts[next].hidden);
        let next = next.and_then(|next| self.first_run(next));
        part.holds_card
            || part.names.expansion
            || self.found[index] == ReviewSign::Card && outline.children(index).nth(1).is_some()
            || self.follows_teaser()
            || part.role == PartRole::Inline && text(first).starts_with(char::is_lowercase)
            || self.last_run.into_iter().chain(next).any(repeats)
    }

    fn follows_teaser(&self) -> bool {
        self.last_run.is_some_and(|run| markers::breaks_off(&self.outline.parts[run].text))
    }

    /// Drops the dots that stand for what follows.
    fn join_to_teaser(&mut self) {
        if let Some(run) = self.last_run.filter(|&run| self.outline.parts[run].is_dots()) {
            self.fates[run] = Fate::Dropped;
        }
    }

    fn first_run(&self, index: usize) -> Option<usize> {
        self.outline.subtree(index).take(NEAR).find(|&part| self.outline.parts[part].is_run())
    }
}
