//! The names and phrases by which pages mark their reviews, and what is none.

use dom_query::Element;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Longer text than this, in bytes, is no rating.
const LONGEST_RATING: usize = 40;
/// Longer text than this is no label, control or notice.
const LONGEST_LABEL: usize = 100;

static LISTS: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("../../data/review-markers.txt").lines();
    let lists = lines.filter_map(|line| line.split_once('\t'));
    lists.map(|(name, items)| (name, items.split(", ").collect())).collect()
});

/// The list that each word of a name is in.
static NAME_WORDS: LazyLock<FxHashMap<&[u8], &str>> = LazyLock::new(|| {
    let lists = [
        "reviews",
        "holders",
        "ratings",
        "expansions",
        "teasers",
        "replies",
        "interface",
        "states",
    ];
    let words = |list| LISTS[list].iter().map(move |word| (word.as_bytes(), list));
    lists.into_iter().flat_map(words).collect()
});

/// What an element's attributes call it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Names {
    /// Anything to do with reviews.
    pub review: bool,
    /// A review, its text, or a list of them.
    pub card: bool,
    pub rating: bool,
    /// The whole or the rest of a shortened text.
    pub expansion: bool,
    pub teaser: bool,
    pub reply: bool,
    /// A form, a vote or a message.
    pub interface: bool,
}

impl Names {
    /// Reads the words of names such as `review-text`, `reviewBody` and `ProductReview`.
    pub fn of(element: &Element) -> Self {
        let mut names = Self { interface: &*element.name.local == "form", ..Self::default() };
        let naming = element.attrs.iter().filter(|attribute| {
            matches!(
                &*attribute.name.local,
                "class"
                    | "id"
                    | "itemprop"
                    | "itemtype"
                    | "property"
                    | "typeof"
                    | "data-hook"
                    | "data-testid"
            )
        });
        let custom = Some(&*element.name.local).filter(|name| name.contains('-'));
        naming
            .flat_map(|names| names.value.split_ascii_whitespace())
            .chain(custom)
            .for_each(|name| names.read(name));
        names
    }

    fn read(&mut self, name: &str) {
        let words =
            name.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_lowercase());
        let (mut last, mut lower) = ("", [0; 16]);
        for word in words.filter(|word| word[0].is_ascii_alphabetic()) {
            let list = lower.get_mut(..word.len()).and_then(|lower| {
                lower.copy_from_slice(word);
                lower.make_ascii_lowercase();
                NAME_WORDS.get(&*lower).copied()
            });
            match list.unwrap_or_default() {
                "reviews" => self.review = true,
                _ if last == "states" => {}
                "holders" => self.card |= last == "reviews",
                "ratings" => self.rating = true,
                "expansions" => self.expansion = true,
                "teasers" => self.teaser = true,
                "replies" => self.reply = true,
                "interface" => self.interface = true,
                _ => {}
            }
            last = list.unwrap_or_default();
        }
        self.card |= last == "reviews" && !self.interface;
    }
}

/// Whether a run of text is a rating.
pub fn shows_rating(text: &str) -> bool {
    let text = text.trim_ascii();
    (1..=LONGEST_RATING).contains(&text.len())
        && LISTS["signs"].iter().any(|sign| text.contains(sign))
}

/// Whether a heading announces reviews.
pub fn heads_reviews(heading: &str) -> bool {
    holds("headings", heading)
}

/// Whether a text is "Pros", "Cons" or the like.
pub fn heads_verdict(text: &str) -> bool {
    is_listed("verdicts", text)
}

/// Whether a text is "Read more" or the like.
pub fn is_control(text: &str) -> bool {
    is_listed("controls", text)
}

/// Whether a text is "Was this review helpful?" or the like.
pub fn is_notice(text: &str) -> bool {
    is_short(text) && holds("notices", text)
}

/// Whether a text starts with "Response from the owner" or the like, up to its end or a colon.
pub fn heads_reply(text: &str) -> bool {
    let (label, has_colon) = text.split_once(':').map_or((text, false), |(label, _)| (label, true));
    if !is_short(label) {
        return false;
    }
    let is_in = |list: &str, word: &str| LISTS[list].contains(&word.to_lowercase().as_str());
    let is_telling = |word: &str| is_in("answers", word) || is_in("sellers", word);
    // "No response from the seller" and "Owner never replied" are reviews.
    words(label).any(|word| is_in("answers", word))
        && words(label).all(|word| {
            is_telling(word) || is_in("fillers", word) || word.starts_with(char::is_uppercase)
        })
        && match words(label).any(|word| is_in("sellers", word)) {
            true => words(label).next().is_some_and(is_telling),
            false => has_colon,
        }
}

/// Whether a text breaks off with an ellipsis.
pub fn breaks_off(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches([']', ')']);
    text.ends_with('…') || text.ends_with("...")
}

fn is_short(text: &str) -> bool {
    (1..=LONGEST_LABEL).contains(&text.trim_ascii().len())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn wording(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ").to_lowercase()
}

fn is_listed(list: &str, text: &str) -> bool {
    is_short(text) && LISTS[list].contains(&wording(text).as_str())
}

fn holds(list: &str, text: &str) -> bool {
    let wording = wording(text);
    let is_edge = |beside: Option<char>| beside.is_none_or(|beside| beside == ' ');
    LISTS[list]
        .iter()
        .filter_map(|phrase| wording.split_once(phrase))
        .any(|(before, after)| is_edge(before.chars().next_back()) && is_edge(after.chars().next()))
}
