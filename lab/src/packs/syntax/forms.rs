//! Weighs all that is known of each word, and lists the words that the other tables would misread.

use super::Recipe;
use super::classes::{Codes, Role, Tally};
use super::guesses::Guesses;
use super::usage::Usage;
use crate::treebank::Sentence;
use opinio::Result;
use opinio::internal::syntax::dictionary::{Dictionary, TagPair, WordClass};
use opinio::internal::text::{Document, Kind, fold};
use std::collections::BTreeMap;

/// How many parts the training sentences are cut into.
pub const FOLDS: usize = 5;
/// How far a word's frequency in the tagged text, which is small, is believed.
const TAGGED_TRUST: f32 = 0.3;
/// How many tagged uses a guess by the last letters counts for.
const GUESS_USES: f32 = 0.7;
/// The loss of calling a known word unknown, where that of misreading it is 1.
const UNKNOWN_LOSS: f32 = 0.2;

/// The part that a sentence is in. Neighbours stay together, since they share their rare words.
pub fn fold_of(sentence: usize) -> usize {
    sentence / 100 % FOLDS
}

/// What is known of one word or mark.
#[derive(Default)]
pub struct Evidence {
    pub usage: Usage,
    /// Its readings by the language's dictionary, weighted as so many tagged uses.
    prior: Tally,
    is_known: bool,
    /// Its tagged uses in each fold.
    tagged: [Tally; FOLDS],
    /// For what looks like an abbreviation, how often its full stop is a word of its own.
    written_apart: f32,
}

/// The evidence on every word of the raw and the tagged text, and on every kind of token.
pub struct WordCounts {
    pub words: BTreeMap<String, Evidence>,
    pub kinds: [Tally; 6],
    tagged_words: f32,
}

impl WordCounts {
    /// Gathers the evidence of a recipe.
    pub fn take(recipe: &Recipe, codes: &mut Codes) -> Result<Self> {
        let used = |(word, &usage): (&String, _)| {
            (word.clone(), Evidence { usage, ..Evidence::default() })
        };
        let mut census = Self {
            words: recipe.usage.iter().map(used).collect(),
            kinds: Default::default(),
            tagged_words: recipe.sentences.iter().map(|sentence| sentence.words.len() as f32).sum(),
        };
        for (index, sentence) in recipe.sentences.iter().enumerate() {
            census.count(sentence, fold_of(index), codes)?;
        }
        for (word, evidence) in &mut census.words {
            if word.contains(char::is_alphabetic) && !word.contains('.') {
                let (analyses, is_known) = (recipe.analyze)(word, evidence.usage);
                (evidence.prior, evidence.is_known) = (codes.tally(word, &analyses), is_known);
            }
        }
        Ok(census)
    }

    fn count(&mut self, sentence: &Sentence, part: usize, codes: &mut Codes) -> Result<()> {
        let document = Document::new(&sentence.text)?;
        let tokens = document.tokens();
        for word in &sentence.words {
            let label = TagPair { tag: word.tag, penn: word.penn };
            let first = tokens.partition_point(|token| token.span.end <= word.span.start);
            let end = tokens.partition_point(|token| token.span.start < word.span.end);
            let mut form = fold(document.slice(word.span));
            let mut lemma = word.lemma.clone();
            let kind = match &tokens[first..end] {
                [token] if token.kind == Kind::Punctuation => {
                    (form, lemma) = (document.folded(token), document.folded(token));
                    None
                }
                [token] => Some(token.kind).filter(|&kind| kind != Kind::Word),
                [_, tag] if form.starts_with('#') && tag.kind == Kind::Word => Some(Kind::Link),
                [token, _, ..] if token.kind == Kind::Word || form.starts_with('\'') => None,
                _ => continue,
            };
            if let Some(kind) = kind {
                self.kinds[kind as usize].add(codes.reading("", label, ""), 1.0);
                continue;
            }
            if !form.ends_with('.') && sentence.text[word.span.end as usize..].starts_with('.') {
                self.words.entry(format!("{form}.")).or_default().written_apart += 1.0;
            }
            let reading = codes.reading(&form, label, &lemma);
            self.words.entry(form).or_default().tagged[part].add(reading, 1.0);
        }
        Ok(())
    }

    /// The whole forms to list beside a dictionary that has none, leaving one fold's sentences out.
    pub fn forms(
        &self,
        recipe: &Recipe,
        (guesses, unlisted): (&Guesses, &Dictionary),
        held_out: Option<usize>,
        codes: &mut Codes,
    ) -> Vec<(String, WordClass)> {
        let mut forms = Vec::new();
        for (word, evidence) in &self.words {
            let uses = evidence.tagged(held_out).total();
            let per_million =
                evidence.usage.per_million.max(uses * TAGGED_TRUST * 1e6 / self.tagged_words);
            let is_clitic = unlisted.clitics.contains(word);
            if per_million < recipe.least_per_million
                || unlisted.clitic(word).is_some() && !is_clitic
            {
                continue;
            }
            let is_joined = word.contains(['-', '.']) && word.contains(char::is_alphabetic);
            if is_joined
                && evidence.usage.per_million == 0.0
                && uses <= evidence.written_apart.max(1.0)
            {
                continue;
            }
            let is_frequent = uses >= recipe.frequent_uses;
            let tally = evidence.tally(held_out, Some(guesses.of(word)), codes);
            let class =
                codes.class(&tally, Role::Form { is_known: evidence.is_known, is_frequent });
            let loss = if is_joined { 1.0 } else { loss(word, &class, codes, unlisted) };
            if is_frequent || per_million * loss >= recipe.least_per_million {
                forms.push((word.clone(), class));
            }
        }
        forms
    }
}

impl Evidence {
    fn tagged(&self, held_out: Option<usize>) -> Tally {
        let mut tally = Tally::default();
        for (_, part) in self.tagged.iter().enumerate().filter(|(part, _)| Some(*part) != held_out)
        {
            tally.blend(part, part.total());
        }
        tally
    }

    /// The word's readings. A guess fills in for a word that the dictionary lacks.
    pub fn tally(
        &self,
        held_out: Option<usize>,
        guess: Option<&Tally>,
        codes: &mut Codes,
    ) -> Tally {
        let (mut tally, mut prior) = (self.tagged(held_out), self.prior.clone());
        if let Some(guess) = guess.filter(|_| !self.is_known) {
            prior.blend(guess, GUESS_USES);
        }
        // Common words have capitals too, in titles and in shouts.
        let named = ((self.usage.capitals - 0.3) * 1.3).max(0.0);
        tally.blend(&prior, prior.total() * (1.0 - named));
        if named > 0.0 && prior.total() > 0.0 {
            tally.add(codes.name(&prior.shares()), prior.total() * named);
        }
        tally
    }
}

/// Roughly, the share of a word's uses that go wrong if it is not listed.
fn loss(word: &str, class: &WordClass, codes: &Codes, unlisted: &Dictionary) -> f32 {
    let found = unlisted.find_unlisted(word);
    let fallback = unlisted.class(found);
    let offered: Vec<_> = (fallback.readings(false).iter())
        .map(|reading| {
            let mut lemma = word.to_owned();
            unlisted.apply(found.edit(reading), &mut lemma, 0);
            (reading.label, lemma)
        })
        .collect();
    let mut loss = if class.is_known == fallback.is_known { 0.0 } else { UNKNOWN_LOSS };
    for (rank, reading) in class.readings(false).iter().enumerate() {
        let edit = reading.edit;
        let mut lemma: String =
            word.chars().take(word.chars().count().saturating_sub(edit.cut.into())).collect();
        lemma.push_str(&codes.additions[usize::from(edit.addition)]);
        let place = offered.iter().position(|other| (other.0, &other.1) == (reading.label, &lemma));
        loss += match place {
            None => 0.4_f32.powi(reading.rarity.into()),
            Some(1..) if rank == 0 => 0.5,
            _ => 0.0,
        };
    }
    loss.min(1.0)
}
