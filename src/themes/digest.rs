//! All that a summary needs from reading some reviews.

use super::request::Review;
use crate::aspects::Mention;
use crate::collections::checksum;
use crate::syntax::Word;
use crate::text::{Case, Document, Key, KeyMap, Span};
use crate::{Code, Error, Label, Language, Result, Verdict};
use serde::{Deserialize, Serialize};

/// What was read in a run of reviews. The digests of runs that follow each other can be joined, so
/// that many threads or workers can share the reading.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub(super) reviews: Vec<DigestedReview>,
    pub(super) spellings: Vec<Spelling>,
    pub(super) remarks: Vec<Remark>,
    /// The index of each spelling, by its identity.
    #[serde(skip)]
    known: KeyMap<u32>,
}

/// One review as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DigestedReview {
    pub label: Label,
    pub score: f32,
    pub language: Language,
    pub words: u32,
    checksum: u32,
}

/// One way in which a term is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spelling {
    identity: Key,
    pub text: String,
    /// Its lemmas.
    pub key: String,
    pub language: Language,
    /// As [`Mention::thing`].
    pub thing: Key,
    pub is_aspect: bool,
    /// Whether its head is written as a dictionary would have it.
    pub is_lemma: bool,
    /// Whether its head is a noun.
    pub is_noun: bool,
    /// Whether its head starts with a capital, and is not all in capitals.
    pub is_capitalized: bool,
}

/// One mention.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Remark {
    pub review: u32,
    pub spelling: u32,
    term: [u32; 2],
    passage: [u32; 2],
    sentence: [u32; 2],
    pub label: Label,
    pub score: f32,
    pub is_pointed_at: bool,
    pub is_inside: bool,
}

impl Remark {
    pub fn new(review: usize, spelling: u32, mention: &Mention) -> Self {
        let ends = |span: Span| [span.start, span.end];
        Self {
            review: review as u32,
            spelling,
            term: ends(Word::span_of(mention.words)),
            passage: ends(mention.passage),
            sentence: ends(mention.sentence),
            label: mention.probabilities.label(),
            score: mention.probabilities.score() as f32,
            is_pointed_at: mention.is_pointed_at,
            is_inside: mention.is_inside,
        }
    }

    pub fn term(&self) -> Span {
        Span { start: self.term[0], end: self.term[1] }
    }

    pub fn passage(&self) -> Span {
        Span { start: self.passage[0], end: self.passage[1] }
    }

    pub fn sentence(&self) -> Span {
        Span { start: self.sentence[0], end: self.sentence[1] }
    }

    /// Of one review's remarks on one thing, the strongest on the side that prevails.
    pub fn clearest<'a>(remarks: &[&'a Self]) -> &'a Self {
        let side = remarks.iter().map(|remark| remark.score).sum::<f32>().signum();
        let strength = |remark: &Self| (remark.label != Label::Neutral, remark.score * side);
        remarks.iter().fold(remarks[0], |a, b| if strength(b) > strength(a) { b } else { a })
    }
}

impl Digest {
    /// Adds the next review. `key` gives the lemmas of some of its words.
    pub(crate) fn add(
        &mut self,
        document: &Document,
        verdict: &Verdict,
        mentions: &[Mention],
        key: &dyn Fn(&[Word]) -> String,
    ) {
        for mention in mentions {
            let spelling = self.spell(document, verdict.language, mention, key);
            self.remarks.push(Remark::new(self.reviews.len(), spelling, mention));
        }
        self.reviews.push(DigestedReview {
            label: verdict.label,
            score: verdict.score.unwrap_or_default() as f32,
            language: verdict.language,
            words: document.tokens().len() as u32,
            checksum: checksum(document.text().as_bytes()),
        });
    }

    /// The index of a mention's spelling.
    pub(super) fn spell(
        &mut self,
        document: &Document,
        language: Language,
        mention: &Mention,
        key: &dyn Fn(&[Word]) -> String,
    ) -> u32 {
        let &Mention { words, head, thing, is_aspect, .. } = mention;
        let (text, is_noun) = (document.slice(Word::span_of(words)), head.tag.is_noun());
        let kind = Key(u64::from(is_aspect) | u64::from(is_noun) << 1 | (head.case as u64) << 2);
        let parts = [Word::phrase_key(words), thing, head.lemma, head.key, kind];
        let identity =
            parts.into_iter().fold(Key::of(text).then(Key::of(language.as_str())), Key::then);
        *self.known.entry(identity).or_insert_with(|| {
            self.spellings.push(Spelling {
                identity,
                text: text.split_whitespace().collect::<Vec<_>>().join(" "),
                key: key(words),
                language,
                thing,
                is_aspect,
                is_lemma: head.key == head.lemma,
                is_noun,
                is_capitalized: head.case == Case::Title
                    || head.case == Case::Upper
                        && document.slice(head.span).contains(char::is_lowercase),
            });
            self.spellings.len() as u32 - 1
        })
    }

    /// Adds the digest of the reviews that follow this one's.
    pub fn append(&mut self, next: Self) {
        let intern = |spelling: Spelling| {
            *self.known.entry(spelling.identity).or_insert_with(|| {
                self.spellings.push(spelling);
                self.spellings.len() as u32 - 1
            })
        };
        let places: Vec<u32> = next.spellings.into_iter().map(intern).collect();
        let first = self.reviews.len() as u32;
        self.remarks.extend(next.remarks.into_iter().map(|remark| Remark {
            review: first + remark.review,
            spelling: places[remark.spelling as usize],
            ..remark
        }));
        self.reviews.extend(next.reviews);
    }

    /// The digest as bytes, to send from a worker. They are not meant to be stored: only the same
    /// release reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a digest has sequences of known length")
    }

    /// Adds a digest from [`Digest::to_bytes`], as [`Digest::append`] does.
    pub fn append_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        let is_sound = |digest: &Self| {
            digest.remarks.is_sorted_by_key(|remark| remark.review)
                && digest.remarks.iter().all(|remark| {
                    (remark.review as usize) < digest.reviews.len()
                        && (remark.spelling as usize) < digest.spellings.len()
                })
        };
        let next = postcard::from_bytes(bytes).ok().filter(is_sound);
        self.append(next.ok_or_else(|| Error::new(Code::InvalidArgument, "this is no digest"))?);
        Ok(())
    }

    /// Refuses texts other than those that were read.
    pub(super) fn check(&self, reviews: &[Review]) -> Result<()> {
        let is_read = |(digested, review): (&DigestedReview, &Review)| {
            digested.checksum == checksum(review.text.as_bytes())
        };
        let fits = |remark: &Remark| {
            let text = &reviews[remark.review as usize].text;
            [remark.term(), remark.passage(), remark.sentence()]
                .iter()
                .all(|span| text.get(span.range()).is_some())
        };
        if self.reviews.len() == reviews.len()
            && self.reviews.iter().zip(reviews).all(is_read)
            && self.remarks.iter().all(fits)
        {
            return Ok(());
        }
        let message = "digests: they must be of exactly these reviews' texts, in their order";
        Err(Error::new(Code::InvalidArgument, message))
    }
}

/// For each of `count` things, each review's clearest remark on it. The remarks come in the order
/// of their reviews, each with the index of its thing.
pub(super) fn clearest_by_thing<'a>(
    remarks: &mut dyn Iterator<Item = (usize, &'a Remark)>,
    count: usize,
) -> Vec<Vec<&'a Remark>> {
    let mut lists = vec![Vec::new(); count];
    remarks.for_each(|(thing, remark)| lists[thing].push(remark));
    let clearest = |list: &Vec<&'a Remark>| {
        list.chunk_by(|a, b| a.review == b.review).map(Remark::clearest).collect()
    };
    lists.iter().map(clearest).collect()
}
