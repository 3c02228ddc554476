//! What the tokenizer produces.

use super::{Key, Span};

/// The kind of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Letters, perhaps with digits and inner apostrophes. A hyphen is a token of its own.
    Word,
    /// Digits, perhaps with inner separators.
    Number,
    /// An emoji, an emoticon or a bracket smiley.
    Emotion,
    /// A rating such as `9/10` or `★★★★`, folded to `<stars:1>` … `<stars:5>`.
    Rating,
    /// A URL, an e-mail address or an @handle, folded to `<link>`.
    Link,
    /// Any other character, or a run of one.
    Punctuation,
}

/// How a word is capitalized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// No capitals. Tokens that are not words have this case.
    Lower,
    /// The first letter alone.
    Title,
    /// A capital after the first letter: `GREAT`, `iPhone`.
    Upper,
}

/// A word or mark of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// The key of its folded form.
    pub key: Key,
    /// Where it stands.
    pub span: Span,
    /// What it is.
    pub kind: Kind,
    /// How it is capitalized.
    pub case: Case,
    /// Whether a sentence starts here.
    pub starts_sentence: bool,
}

/// The folded form of every link.
pub(super) const LINK: &str = "<link>";
/// The folded form of `…` and of several full stops.
pub(super) const ELLIPSIS: &str = "...";
/// The folded forms of ratings, worst first.
pub(super) const STARS: [&str; 5] =
    ["<stars:1>", "<stars:2>", "<stars:3>", "<stars:4>", "<stars:5>"];

impl Token {
    /// The key of a rating of `score` out of `scale`, if reviewers use such a scale.
    pub fn rating_key(score: f32, scale: f32) -> Option<Key> {
        let usual = [5.0, 10.0, 100.0].contains(&scale) && score <= scale * 1.2;
        let stars = (score / scale * 5.0 + 0.3).clamp(1.0, 5.0) as usize;
        usual.then(|| Key::of(STARS[stars - 1]))
    }

    /// The value of a short number such as `4` or `4,5`.
    pub fn number(digits: &str) -> Option<f32> {
        let (whole, tenths) = match digits.as_bytes() {
            [whole @ .., b'.' | b',', tenths @ b'0'..=b'9'] => (whole, tenths - b'0'),
            whole => (whole, 0),
        };
        let whole: u8 = str::from_utf8(whole).ok()?.parse().ok()?;
        Some(f32::from(whole) + f32::from(tenths) / 10.0)
    }
}
