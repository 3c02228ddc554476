//! Tells the things that can be themes from names, from what is reviewed, and from empty nouns.

use super::digest::Digest;
use super::inflections::{HeadWord, main_forms};
use super::languages::Languages;
use super::numbering::Numbering;
use crate::text::Key;
use crate::vectors::{KnownWord, Role, Sense};
use crate::{Code, Error, Label, Language, Result};

/// A noun that the thesaurus lacks must be this many times commoner than in reviews at large.
const DISTINCTIVE: f32 = 2.5;
/// And this share of its mentions must hold an opinion.
const OPINIONATED: f32 = 0.5;

/// A word of one language that heads terms, and how the reviews use it.
#[derive(Clone, Debug)]
pub struct TermHead {
    pub key: Key,
    /// The keys of its other forms.
    pub forms: Vec<Key>,
    pub language: Language,
    pub known: Option<KnownWord>,
    pub sense: Option<Sense>,
    pub broader: Option<Sense>,
    pub mentions: u32,
    /// Whether it can be a theme, or a part of one, that nobody asked for.
    pub is_topical: bool,
    /// Whether it is somebody's name.
    pub is_name: bool,
    opinions: u32,
    /// How often it is past a sentence's start, and how often it has a capital there.
    inside: [u32; 2],
    capitalized: u32,
    pointed_at: u32,
}

impl TermHead {
    pub fn role(&self) -> Option<Role> {
        Some(self.known?.role)
    }

    pub fn is_listed(&self) -> bool {
        self.role().is_some_and(Role::is_listed)
    }

    /// A key that it shares with its synonyms and translations.
    pub fn meaning(&self) -> Key {
        self.sense.map_or(self.key, Sense::key)
    }

    fn looks_like_name(&self, every_noun_has_capital: bool) -> bool {
        let [inside, capitalized] = self.inside.map(|count| count as f32);
        match self.role() {
            None if every_noun_has_capital => self.capitalized > 0,
            _ if every_noun_has_capital => false,
            None if inside == 0.0 => self.capitalized > 0,
            None => capitalized >= 0.25 * inside,
            Some(role) if role.is_listed() => {
                inside >= 8.0 && capitalized >= 0.75 * inside && role != Role::Implied
            }
            Some(_) => capitalized > 0.4 * inside,
        }
    }
}

/// The words that head a digest's terms, and the index of each spelling's.
fn head_words<'a>(
    digest: &'a Digest,
    languages: &'a dyn Languages,
) -> Result<(Vec<HeadWord<'a>>, Vec<usize>)> {
    let (mut words, mut places) = (Vec::new(), Numbering::default());
    let mut word_of = Vec::with_capacity(digest.spellings.len());
    for spelling in &digest.spellings {
        let (key, language) = (spelling.thing, spelling.language);
        let Some(vectors) = languages.vectors(language) else {
            let message =
                format!("digests: they hold the language \"{language}\", which is not loaded");
            return Err(Error::new(Code::MissingPack, message));
        };
        word_of.push(places.place(key.then(Key::of(language.as_str())), &mut words, || {
            let text =
                spelling.key.split(' ').find(|lemma| Key::of(lemma) == key).unwrap_or_default();
            HeadWord { key, text, language, vectors, mentions: 0 }
        }));
    }
    digest.remarks.iter().for_each(|remark| words[word_of[remark.spelling as usize]].mentions += 1);
    Ok((words, word_of))
}

/// The heads of a digest's terms, and the index of each spelling's.
pub fn heads(digest: &Digest, languages: &dyn Languages) -> Result<(Vec<TermHead>, Vec<usize>)> {
    let (words, mut head_of) = head_words(digest, languages)?;
    let (mut heads, mut places, mains) = (Vec::new(), Numbering::default(), main_forms(&words));
    for (word, &main) in words.iter().zip(&mains) {
        let HeadWord { key, language, vectors, .. } = words[main];
        let place = places.place(Key(main as u64), &mut heads, || {
            let known = vectors.get(key);
            TermHead {
                key,
                forms: Vec::new(),
                language,
                known: known.copied(),
                sense: known.and_then(|known| vectors.sense(known)),
                broader: known.and_then(|known| vectors.broader(known)),
                mentions: 0,
                is_topical: false,
                is_name: false,
                opinions: 0,
                inside: [0; 2],
                capitalized: 0,
                pointed_at: 0,
            }
        });
        if word.key != key {
            heads[place].forms.push(word.key);
        }
    }
    head_of.iter_mut().for_each(|head| *head = places.number(Key(mains[*head] as u64)));
    for remark in &digest.remarks {
        let head = &mut heads[head_of[remark.spelling as usize]];
        let is_capitalized = digest.spellings[remark.spelling as usize].is_capitalized;
        head.mentions += 1;
        head.opinions += u32::from(remark.label != Label::Neutral);
        head.inside[0] += u32::from(remark.is_inside);
        head.inside[1] += u32::from(remark.is_inside && is_capitalized);
        head.capitalized += u32::from(is_capitalized);
        head.pointed_at += u32::from(remark.is_pointed_at);
    }
    judge(&mut heads, digest, languages);
    Ok((heads, head_of))
}

/// Two sums for each key.
#[derive(Default)]
struct Sums(Numbering, Vec<[f32; 2]>);

impl Sums {
    fn of(&mut self, key: Key) -> &mut [f32; 2] {
        let place = self.0.place(key, &mut self.1, Default::default);
        &mut self.1[place]
    }

    fn add(&mut self, key: Key, counts: [u32; 2]) {
        self.of(key).iter_mut().zip(counts).for_each(|(sum, count)| *sum += count as f32);
    }
}

fn judge(heads: &mut [TermHead], digest: &Digest, languages: &dyn Languages) {
    // For each language, its reviews and words. For each meaning, its mentions and those after `this`.
    let (mut sizes, mut uses) = (Sums::default(), Sums::default());
    for digested in &digest.reviews {
        sizes.add(Key::of(digested.language.as_str()), [1, digested.words]);
    }
    for head in heads.iter() {
        uses.add(head.meaning(), [head.mentions, head.pointed_at]);
    }
    let wholes = heads.iter().filter(|head| head.role() == Some(Role::Whole));
    let commonest_whole = wholes.map(|head| uses.of(head.meaning())[0]).fold(0.0, f32::max);
    for head in heads {
        let [reviews, words] = *sizes.of(Key::of(head.language.as_str()));
        let capitals =
            languages.vectors(head.language).is_some_and(|vectors| vectors.grammar().capitals);
        let [mentions, pointed_at] = *uses.of(head.meaning());
        let (per_review, pointed) = (mentions / digest.reviews.len() as f32, pointed_at / mentions);
        let own = head.mentions as f32;
        let expected = head.known.map_or(0.0, |known| words * libm::exp2f(-known.rarity()));
        head.is_name = head.looks_like_name(capitals);
        // What is reviewed is named in many reviews, and often as `this hotel`.
        head.is_topical = !head.is_name
            && match head.role() {
                Some(Role::Whole) => {
                    pointed < 0.12
                        && per_review < if mentions < commonest_whole { 0.3 } else { 0.1 }
                }
                Some(Role::Thing) => pointed_at < 3.0 || pointed < 0.3 || per_review < 0.15,
                Some(Role::Facet | Role::Event | Role::Implied) => true,
                Some(Role::Noun) | None => {
                    own >= DISTINCTIVE * expected
                        && head.opinions as f32 >= OPINIONATED * own
                        && (pointed_at < 2.0 || pointed < 0.12 || own < 0.05 * reviews)
                        && (reviews < 50.0 || own < 0.35 * reviews)
                }
                Some(_) => false,
            };
    }
}
