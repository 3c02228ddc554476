//! Own themes: which heads belong to them, and where else their seeds stand.

use super::digest::{Digest, Remark};
use super::languages::{Languages, Seed};
use super::request::Review;
use super::topical::Head;
use crate::syntax::Word;
use crate::text::{Document, Key, KeyMap, Kind};
use crate::vectors::{Role, Sense, cosine};
use crate::{Code, Error, Language, Result};

/// A word that the thesaurus lacks belongs to a seed from this cosine on.
const RELATED: f32 = 0.66;

/// The seeds of the own themes.
pub struct Seeds {
    /// The seeds as each of the reviews' languages reads them.
    words: Vec<(Language, Vec<Seed>)>,
    /// The meaning of each known seed, and the index of its theme.
    senses: Vec<(Sense, usize)>,
}

impl Seeds {
    /// `spoken` has the reviews' loaded languages, the commonest first.
    pub fn new(
        themes: &[(String, Vec<String>)],
        spoken: &[Language],
        languages: &dyn Languages,
    ) -> Result<Self> {
        let words = spoken.iter().map(|&language| (language, Vec::new())).collect();
        let mut all = Self { words, senses: Vec::new() };
        for (theme, (name, seeds)) in themes.iter().enumerate() {
            if seeds.iter().chain([name]).any(|seed| seed.trim().is_empty()) {
                let message = format!("themes: \"{name}\" has a blank name or seed");
                return Err(Error::new(Code::InvalidArgument, message));
            }
            for text in seeds.iter().chain(seeds.is_empty().then_some(name)) {
                // Of the languages that know a seed, the first whose thesaurus has it decides.
                let mut meaning = None::<(bool, Sense)>;
                for (language, seeds) in &mut all.words {
                    let mut words = languages.words(text, *language)?;
                    if let Some(vectors) = languages.vectors(*language)
                        && let Some((known, _)) =
                            vectors.at(&words).filter(|found| found.1 == words.len())
                        && meaning.is_none_or(|(is_listed, _)| !is_listed && known.role.is_listed())
                    {
                        meaning = vectors.sense(known).map(|sense| (known.role.is_listed(), sense));
                    }
                    words.retain(|word| word.kind != Kind::Punctuation);
                    seeds.extend((!words.is_empty()).then_some(Seed { words, theme }));
                }
                all.senses.extend(meaning.map(|(_, sense)| (sense, theme)));
            }
        }
        Ok(all)
    }

    /// The own theme that a head belongs to: by its sense, its spelling, its kind or its nearness.
    pub fn theme_of(&self, head: &Head) -> Option<usize> {
        let exact = |sense: Option<Sense>| {
            self.senses.iter().find(|seed| Some(seed.0) == sense).map(|seed| seed.1)
        };
        let near = || {
            let is_open = matches!(head.role(), Some(Role::Noun | Role::Plain)) && !head.is_name;
            let vector = head.sense.filter(|_| is_open && !self.senses.is_empty())?.vector();
            let cosines =
                self.senses.iter().map(|&(seed, theme)| (cosine(&seed.vector(), &vector), theme));
            cosines.filter(|near| near.0 >= RELATED).reduce(|a, b| if b.0 > a.0 { b } else { a })
        };
        let spelled = || {
            let mut seeds = self.words.iter().flat_map(|(_, seeds)| seeds);
            seeds
                .find(|seed| matches!(seed.words[..], [word] if word.lemma == head.key))
                .map(|seed| seed.theme)
        };
        exact(head.sense)
            .or_else(spelled)
            .or_else(|| exact(head.broader))
            .or_else(|| Some(near()?.1))
    }

    /// The mentions of seeds that the digest lacks, each with its theme. `counted` has the remarks
    /// that themes hold already, in order. Only the reviews that may have another are read again.
    pub fn search(
        &self,
        digest: &mut Digest,
        reviews: &[Review],
        counted: &[(usize, Remark)],
        languages: &dyn Languages,
    ) -> Result<Vec<(usize, Remark)>> {
        let mut found = Vec::new();
        for (language, seeds) in self.words.iter().filter(|(_, seeds)| !seeds.is_empty()) {
            // For each token's key, the seeds that it may be a word of.
            let (mut seeds_of, mut buffer) = (KeyMap::<Vec<usize>>::default(), Vec::new());
            for (index, review) in reviews.iter().enumerate() {
                if digest.reviews[index].language != *language {
                    continue;
                }
                let rest = &counted
                    [counted.partition_point(|(_, remark)| (remark.review as usize) < index)..];
                let counted =
                    &rest[..rest.partition_point(|(_, remark)| remark.review as usize == index)];
                let document = Document::with_buffer(&review.text, buffer)?;
                let mut wanted = Vec::<Seed>::new();
                for token in document.tokens() {
                    let possible = seeds_of.entry(token.key).or_insert_with(|| {
                        let words = languages
                            .words(document.slice(token.span), *language)
                            .unwrap_or_default();
                        let starts =
                            |seed: &Seed| words.iter().any(|word| is_form(word, &seed.words[0]));
                        (0..seeds.len()).filter(|&seed| starts(&seeds[seed])).collect()
                    });
                    for seed in possible.iter().map(|&seed| &seeds[seed]) {
                        let is_counted = counted.iter().any(|(theme, _)| *theme == seed.theme);
                        if !is_counted
                            && !wanted
                                .iter()
                                .any(|known| known.words == seed.words && known.theme == seed.theme)
                        {
                            wanted.push(seed.clone());
                        }
                    }
                }
                if !wanted.is_empty() {
                    languages.find(&document, *language, &wanted, &mut |seed, mention| {
                        let spelling =
                            digest.spell(&document, *language, mention, &|_| String::new());
                        found.push((seed.theme, Remark::new(index, spelling, mention)));
                    });
                }
                buffer = document.into_buffer();
            }
        }
        Ok(found)
    }
}

/// Whether a word, read out of its context, may be a form of a seed's word.
fn is_form(word: &Word, seed: &Word) -> bool {
    let keys = |word: &Word| -> [Key; 2] { [word.key, word.lemma] };
    keys(word).iter().any(|key| keys(seed).contains(key))
}
