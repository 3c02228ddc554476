//! Own themes: which heads belong to them, and where else their seeds stand.

use super::digest::{Digest, Remark};
use super::languages::{Languages, Seed};
use super::numbering::Numbering;
use super::request::Review;
use super::topical::TermHead;
use crate::syntax::Word;
use crate::text::{Document, Key, Kind};
use crate::vectors::{Role, Sense, Vector, cosine};
use crate::{Code, Error, Language, Result};

/// A word that the thesaurus lacks belongs to a seed from this cosine on.
const RELATED: f32 = 0.66;

/// The seeds of the own themes.
pub struct OwnThemes {
    /// How many own themes there are.
    pub count: usize,
    /// The seeds as each of the reviews' languages reads them.
    words: Vec<(Language, Vec<Seed>)>,
    /// The meaning of each known seed, and the index of its theme.
    senses: Vec<(Sense, Vector, usize)>,
}

impl OwnThemes {
    /// `spoken` has the reviews' loaded languages, the commonest first.
    pub fn new(
        themes: &[(String, Vec<String>)],
        spoken: &[Language],
        languages: &dyn Languages,
    ) -> Result<Self> {
        let words = spoken.iter().map(|&language| (language, Vec::new())).collect();
        let mut all = Self { count: themes.len(), words, senses: Vec::new() };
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
                    let mut siblings = seeds.iter().rev().take_while(|seed| seed.theme == theme);
                    if !words.is_empty() && siblings.all(|seed| seed.words != words) {
                        seeds.push(Seed { words, theme });
                    }
                }
                all.senses.extend(meaning.map(|(_, sense)| (sense, sense.vector(), theme)));
            }
        }
        Ok(all)
    }

    /// The own theme that a head belongs to: by its sense, its spelling, its kind or its nearness.
    pub fn theme_of(&self, head: &TermHead) -> Option<usize> {
        let exact = |sense: Option<Sense>| {
            self.senses.iter().find(|seed| Some(seed.0) == sense).map(|seed| seed.2)
        };
        let near = || {
            let is_open = matches!(head.role(), Some(Role::Noun | Role::Plain)) && !head.is_name;
            let vector = head.sense.filter(|_| is_open && !self.senses.is_empty())?.vector();
            let cosines =
                self.senses.iter().map(|(_, seed, theme)| (cosine(seed, &vector), *theme));
            cosines.filter(|near| near.0 >= RELATED).reduce(|a, b| if b.0 > a.0 { b } else { a })
        };
        let spelled = || {
            let mut seeds = self.words.iter().flat_map(|(_, seeds)| seeds);
            seeds
                .find(|seed| matches!(seed.words[..], [word] if word.lemma == head.key || head.forms.contains(&word.lemma)))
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
            // For each token's key, the seeds that it may start.
            let (mut keys, mut started) = (Numbering::default(), Vec::<Vec<usize>>::new());
            // The last review that has each theme counted, and the last that may have each seed.
            let (mut counted_in, mut wanted_in) = (vec![None; self.count], vec![None; seeds.len()]);
            let (mut counted, mut buffer) = (counted.iter().peekable(), Vec::new());
            for (index, review) in reviews.iter().enumerate() {
                while let Some((theme, _)) =
                    counted.next_if(|(_, remark)| remark.review as usize == index)
                {
                    counted_in.get_mut(*theme).into_iter().for_each(|last| *last = Some(index));
                }
                if digest.reviews[index].language != *language {
                    continue;
                }
                let document = Document::with_buffer(&review.text, buffer)?;
                let mut wanted = Vec::new();
                for token in document.tokens() {
                    let place = keys.place(token.key, &mut started, || {
                        let words = languages.words(document.slice(token.span), *language);
                        started_by(&words.unwrap_or_default(), seeds)
                    });
                    for &seed in &started[place] {
                        if counted_in[seeds[seed].theme] != Some(index)
                            && wanted_in[seed].replace(index) != Some(index)
                        {
                            wanted.push(seeds[seed].clone());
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

/// The seeds whose first word one of some words, read out of their context, may be a form of.
fn started_by(words: &[Word], seeds: &[Seed]) -> Vec<usize> {
    let keys = |word: &Word| -> [Key; 2] { [word.key, word.lemma] };
    let starts =
        |seed: &Seed| words.iter().flat_map(keys).any(|key| keys(&seed.words[0]).contains(&key));
    (0..seeds.len()).filter(|&seed| starts(&seeds[seed])).collect()
}
