//! Counts how each candidate word is used in the reviews, in one pass over them.

use super::leaning::{Leaning, Pull, negations};
use super::ratings::Ratings;
use super::reader::{NumberedToken, Review, TokenClass};
use super::relations::Links;
use crate::text::Case;

/// The most words of a short sentence. Section 3.2.
const SHORT: usize = 7;
/// About this many occurrences of a word, evenly spread, relate it to other words.
const LINKED: u32 = 100;

/// The kinds of sentence whose words are counted apart. The first four make the small collection.
#[derive(Clone, Copy)]
enum SentenceKind {
    Exclaimed,
    TrailsOff,
    Short,
    AboutDomain,
    First,
    Last,
}

const SENTENCE_KINDS: usize = SentenceKind::Last as usize + 1;

/// The counts of one word.
#[derive(Clone, Debug, Default)]
pub(super) struct WordUsage {
    pub frequency: u32,
    /// Its frequency in the small collection.
    pub small: u32,
    /// With a capital, and not at the start of a sentence.
    pub capitalized: u32,
    pub shouted: u32,
    pub negated: u32,
    pub coordinated: u32,
    pub ratings: Ratings,
    /// Where it is not negated, and where it is; each counts a review once.
    pub leanings: [Leaning; 2],
    pub sentences: [u32; SENTENCE_KINDS],
    pub classes: [u32; TokenClass::COUNT],
    /// The classes of the tokens before it and after it. A sentence's edge counts as a full stop.
    pub neighbours: [[u32; TokenClass::COUNT]; 2],
}

impl WordUsage {
    /// Its commonest class.
    pub fn class(&self) -> usize {
        (0..TokenClass::COUNT).rev().max_by_key(|&class| self.classes[class]).unwrap_or_default()
    }
}

/// The counts of all candidates.
pub(super) struct Survey<'a> {
    /// Each word's place among the candidates, or a number past them.
    places: &'a [u32],
    frequencies: &'a [u32],
    domain_nouns: Vec<u32>,
    pull: Pull,
    reviews: u32,
    pub usages: Vec<WordUsage>,
    pub links: Links,
    /// The ratings of all words.
    pub ratings: Ratings,
    /// The length of the small collection.
    pub small: u32,
}

impl<'a> Survey<'a> {
    /// A survey of these reviews, each of which must then be [added](Self::add).
    pub fn new(
        reviews: &[&Review],
        places: &'a [u32],
        frequencies: &'a [u32],
        mut domain_nouns: Vec<u32>,
    ) -> Self {
        domain_nouns.sort_unstable();
        let candidates = places.iter().filter(|&&place| place != u32::MAX).count();
        Self {
            places,
            frequencies,
            domain_nouns,
            pull: Pull::new(reviews),
            reviews: 0,
            usages: vec![WordUsage::default(); candidates],
            links: Links::default(),
            ratings: Ratings::default(),
            small: 0,
        }
    }

    pub fn add(&mut self, review: &Review) {
        self.reviews += 1;
        let (pull, mut read) = (self.pull.of(review) as f32, 0);
        for sentence in review.text.chunk_by(|_, next| !next.starts_sentence) {
            let words = sentence.iter().filter(|token| token.class.is_word()).count();
            let mut kinds = self.kinds(sentence, words);
            let small = kinds.contains(&true);
            kinds[SentenceKind::First as usize] = read == 0;
            read += sentence.len();
            kinds[SentenceKind::Last as usize] = read == review.text.len();
            self.ratings.add(review.score, words as u32);
            self.small += if small { words as u32 } else { 0 };
            for (at, (token, negated)) in sentence.iter().zip(negations(sentence)).enumerate() {
                let place = self.places[token.word as usize];
                let Some(usage) = self.usages.get_mut(place as usize) else { continue };
                usage.small += u32::from(small);
                usage.ratings.add(review.score, 1);
                usage.sentences.iter_mut().zip(kinds).for_each(|(sum, is)| *sum += u32::from(is));
                usage.negated += u32::from(negated);
                usage.leanings[usize::from(negated)].add(self.reviews, pull);
                self.add_context(place, sentence, at);
            }
        }
    }

    /// Whether a sentence is of each kind that goes into the small collection.
    fn kinds(&self, sentence: &[NumberedToken], words: usize) -> [bool; SENTENCE_KINDS] {
        let ending = || sentence.iter().rev().take_while(|token| !token.class.is_word());
        let is_noun =
            |token: &&NumberedToken| matches!(token.class, TokenClass::Noun | TokenClass::Name);
        let mut nouns = sentence.iter().filter(is_noun).peekable();
        let mut kinds = [false; SENTENCE_KINDS];
        kinds[SentenceKind::Exclaimed as usize] =
            ending().any(|end| end.class == TokenClass::Exclamation);
        kinds[SentenceKind::TrailsOff as usize] =
            ending().any(|end| end.class == TokenClass::Ellipsis);
        kinds[SentenceKind::Short as usize] = words <= SHORT;
        kinds[SentenceKind::AboutDomain as usize] = nouns.peek().is_some()
            && nouns.all(|noun| self.domain_nouns.binary_search(&noun.word).is_ok());
        kinds
    }

    fn add_context(&mut self, place: u32, sentence: &[NumberedToken], at: usize) {
        let (usage, token) = (&mut self.usages[place as usize], sentence[at]);
        let around = [sentence[..at].last(), sentence.get(at + 1)];
        usage.capitalized += u32::from(token.case == Case::Title && at > 0);
        usage.shouted += u32::from(token.case == Case::Upper);
        usage.classes[token.class as usize] += 1;
        for (counts, neighbour) in usage.neighbours.iter_mut().zip(around) {
            counts[neighbour.map_or(TokenClass::FullStop, |neighbour| neighbour.class) as usize] +=
                1;
        }
        if usage.frequency % self.frequencies[token.word as usize].div_ceil(LINKED) == 0 {
            self.links.add_neighbours(place, around.map(|token| token.map(|token| token.word)));
        }
        usage.frequency += 1;
        if let [.., partner, joint] = sentence[..at]
            && matches!(joint.class, TokenClass::Conjunction | TokenClass::Comma)
            && partner.class == token.class
            && let other = self.places[partner.word as usize]
            && other != u32::MAX
        {
            self.usages[place as usize].coordinated += 1;
            self.usages[other as usize].coordinated += 1;
            self.links.add_partners(place, other);
        }
    }
}
