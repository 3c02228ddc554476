//! Takes each review once, where a page has it as a teaser and in full, in two places, or both in its
//! text and in its schema.org data. Texts are compared by their letters and digits alone.

use super::markers;
use super::outline::PageOutline;
use super::trim::Fate;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// Texts that agree in so many bytes are the same, which bounds the time of a comparison.
const LONGEST: usize = 1024;
/// Two people may write the same text if it is shorter than this.
const DISTINCT: usize = 30;
/// A teaser has at least so many bytes.
const SHORTEST_TEASER: usize = 8;

/// Drops the page's teasers and second copies, and gives the `stated` reviews that it lacks.
pub fn remove<'a>(outline: &PageOutline, fates: &mut [Fate], stated: &'a [String]) -> Vec<&'a str> {
    if stated.is_empty() && fates.iter().all(|fate| matches!(fate, Fate::Dropped | Fate::Article)) {
        return Vec::new();
    }
    let mut letters = Letters::new(outline, fates);
    let lacking = letters.add_lacking(stated);
    letters.drop_teasers(fates);
    Letters::new(outline, fates).drop_copies(fates);
    lacking
}

/// The lower-case letters and digits of all that is kept.
struct Letters<'a> {
    outline: &'a PageOutline,
    all: String,
    /// Where each part starts in `all`, and where the last one ends.
    starts: Vec<usize>,
    word_starts: Vec<usize>,
    /// Where each run and added review starts, and whether it is out of the reader's sight.
    passages: Vec<(usize, bool)>,
}

impl<'a> Letters<'a> {
    fn new(outline: &'a PageOutline, fates: &[Fate]) -> Self {
        let mut letters = Self {
            outline,
            all: String::new(),
            starts: Vec::new(),
            word_starts: Vec::new(),
            passages: Vec::new(),
        };
        for (part, &fate) in outline.parts.iter().zip(fates) {
            letters.starts.push(letters.all.len());
            if part.is_run() && fate != Fate::Dropped {
                letters.passages.push((letters.all.len(), fate == Fate::Expansion));
                for word in part.text.split_whitespace() {
                    letters.word_starts.push(letters.all.len());
                    letters.all.extend(letters_of(word));
                }
            }
        }
        letters.starts.push(letters.all.len());
        letters
    }

    fn range(&self, part: usize) -> Range<usize> {
        self.starts[part]..self.starts[self.outline.parts[part].end]
    }

    fn from(&self, start: usize) -> &[u8] {
        opening(&self.all.as_bytes()[start..])
    }

    fn add_lacking<'b>(&mut self, stated: &'b [String]) -> Vec<&'b str> {
        if stated.is_empty() {
            return Vec::new();
        }
        let wordings: Vec<String> =
            stated.iter().map(|review| letters_of(review).collect()).collect();
        let mut sorted: Vec<&[u8]> =
            wordings.iter().map(|wording| opening(wording.as_bytes())).collect();
        sorted.retain(|wording| wording.len() >= DISTINCT);
        sorted.sort_unstable();
        // A short review is there if it is a whole part, and a longer one wherever it stands.
        let parts =
            (0..self.outline.parts.len()).map(|part| &self.all.as_bytes()[self.range(part)]);
        let mut present: FxHashSet<&[u8]> = parts.filter(|part| part.len() < DISTINCT).collect();
        for text in self.word_starts.iter().map(|&start| self.from(start)) {
            let nearest = sorted[..sorted.partition_point(|wording| *wording <= text)].last();
            present.extend(nearest.filter(|wording| text.starts_with(wording)));
        }
        let mut lacking: Vec<_> = stated.iter().zip(&wordings).collect();
        lacking.retain(|(_, wording)| present.insert(opening(wording.as_bytes())));
        for (_, wording) in &lacking {
            self.passages.push((self.all.len(), true));
            self.all.push_str(wording);
        }
        lacking.into_iter().map(|(review, _)| review.as_str()).collect()
    }

    /// Drops each part that is cut short, if its text goes on in another place.
    fn drop_teasers(&self, fates: &mut [Fate]) {
        let parts = &self.outline.parts;
        let cut = parts
            .iter()
            .enumerate()
            .filter(|(_, part)| part.is_run() && markers::breaks_off(&part.text));
        let cuts: FxHashSet<usize> = cut.map(|(run, _)| self.range(run).end).collect();
        let mut sorted = self.passages.clone();
        sorted.sort_by_key(|&(start, _)| self.from(start));
        let expansions: FxHashSet<usize> =
            sorted.iter().filter(|passage| passage.1).map(|passage| passage.0).collect();
        for (index, part) in parts.iter().enumerate() {
            let Range { start, end } = self.range(index);
            let is_cut = cuts.contains(&end) || part.names.teaser;
            if end - start < SHORTEST_TEASER || expansions.contains(&start) && !is_cut {
                continue;
            }
            let teaser = opening(&self.all.as_bytes()[start..end]);
            let first = sorted.partition_point(|&(other, _)| self.from(other) < teaser);
            let mut alike = sorted[first..]
                .iter()
                .take(8)
                .take_while(|other| self.from(other.0).starts_with(teaser));
            let goes_on = alike.any(|&(other, is_concealed)| {
                let is_whole =
                    !(start..end).contains(&other) && !cuts.contains(&(other + end - start));
                let is_beside = other == end && !parts[self.outline.wrapper(index)].holds_card;
                is_whole
                    && match is_cut {
                        true => is_concealed || is_beside || teaser.len() >= DISTINCT,
                        false => is_concealed && other == end,
                    }
            });
            if goes_on {
                fates[self.outline.subtree(index)].fill(Fate::Dropped);
            }
        }
    }

    fn drop_copies(&self, fates: &mut [Fate]) {
        let mut first_at = FxHashMap::default();
        let mut index = 0;
        while let Some(part) = self.outline.parts.get(index) {
            let range = self.range(index);
            let wording = (range.len(), opening(&self.all.as_bytes()[range.clone()]));
            if range.len() >= DISTINCT
                && *first_at.entry(wording).or_insert(range.start) != range.start
            {
                let runs = fates[index..part.end].iter_mut();
                runs.filter(|fate| **fate != Fate::Article).for_each(|fate| *fate = Fate::Dropped);
                index = part.end;
            } else {
                index += 1;
            }
        }
    }
}

fn letters_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}

fn opening(letters: &[u8]) -> &[u8] {
    &letters[..letters.len().min(LONGEST)]
}
