//! Builds a language's dictionary and tagger from tagged sentences, raw text and a morphology.

mod classes;
mod english;
mod forms;
mod guesses;
mod paradigms;
mod russian;
mod tables;
mod usage;
mod weights;
mod wordnet;

pub use english::english;
pub use russian::russian;

use crate::treebank::Sentence;
use classes::{Analysis, Codes, Role};
use forms::{FOLDS, WordCounts, fold_of};
use guesses::Guesses;
use opinio::internal::language::Rules;
use opinio::internal::syntax::dictionary::TagPair;
use opinio::internal::syntax::{Penn, Syntax, Tag};
use opinio::internal::text::Kind;
use opinio::{Language, Pack, Result};
use paradigms::Lexeme;
use std::collections::BTreeMap;
use tables::Tables;
use usage::Usage;

/// Words that are rarer than this show what unknown words are like.
const RARE_PER_MILLION: f32 = 1.0;

/// A folded word's analyses, weighted as so many tagged uses, and whether a dictionary has it.
type Morphology<'a> = dyn Fn(&str, Usage) -> (Vec<Analysis>, bool) + 'a;

/// What a language's pack is made from.
struct Recipe<'a> {
    language: Language,
    /// Its `syntax.txt`.
    lists: &'a str,
    sentences: Vec<Sentence>,
    /// Sentences with Penn tags alone, by other conventions, that the tagger starts on.
    loose_sentences: Vec<Sentence>,
    usage: BTreeMap<String, Usage>,
    analyze: &'a Morphology<'a>,
    /// The lexemes to store as stems and paradigms.
    lexemes: Vec<Lexeme>,
    /// How often in a million words a form must be misread to be listed.
    least_per_million: f32,
    /// How many tagged uses give a word weights of its own.
    frequent_uses: f32,
    /// How many rare words an ending must read better to be kept.
    least_guess_gain: f32,
    /// How many times the tagger passes over the sentences.
    epochs: usize,
}

impl Recipe<'_> {
    fn build(&self) -> Result<Pack> {
        let mut codes = Codes::new(Rules::list(self.lists, "stop"));
        let census = WordCounts::take(self, &mut codes)?;
        let (tables, guesses) = self.tables(&census, &mut codes);
        let unlisted = tables.dictionary(&[], &codes);
        let mut dictionary = |held_out| {
            let forms = census.forms(self, (&guesses, &unlisted), held_out, &mut codes);
            tables.dictionary(&forms, &codes)
        };
        // The tagger learns each sentence under a dictionary that has not seen it, as in use.
        let dictionaries: Vec<_> = (0..FOLDS).map(|fold| dictionary(Some(fold))).collect();
        let mut choices = Vec::new();
        for (fold, dictionary) in dictionaries.iter().enumerate() {
            let sentences =
                self.sentences.iter().enumerate().filter(|(at, _)| fold_of(*at) == fold);
            // A third of the sentences come again without capitals, as many reviews are typed.
            let copies = sentences.flat_map(|(at, sentence)| {
                [Some(sentence.clone()), (at % 3 == 0).then(|| sentence.lower_cased())]
            });
            weights::collect(
                copies.flatten(),
                (dictionary, &[|a, b| a == b, |a, b| a.tag == b.tag]),
                &mut choices,
            )?;
        }
        let (whole, mut loose) = (dictionary(None), Vec::new());
        weights::collect(
            self.loose_sentences.iter().cloned(),
            (&whole, &[|a, b| a.penn == b.penn]),
            &mut loose,
        )?;
        let tagger = weights::fit(loose, choices, self.epochs);
        let syntax = Syntax::try_from((whole, tagger))?;
        Ok(Pack::new(self.language).with(&syntax))
    }

    /// The tables that read the words which are not listed whole.
    fn tables(&self, census: &WordCounts, codes: &mut Codes) -> (Tables<'_>, Guesses) {
        let rare = census.words.iter().filter(|(word, evidence)| {
            evidence.usage.per_million < RARE_PER_MILLION && word.chars().all(char::is_alphanumeric)
        });
        let tallies =
            rare.map(|(word, evidence)| (word.as_str(), evidence.tally(None, None, codes)));
        let guesses =
            Guesses::learn(tallies.filter(|(_, tally)| tally.total() > 0.0), self.least_guess_gain);
        let mut kinds = census.kinds.clone();
        kinds[Kind::Word as usize] = guesses.of("").clone();
        let has_penn = codes.labels[0].penn.is_some();
        for (kind, tag, penn) in [
            (Kind::Emotion, Tag::Symbol, Penn::Sym),
            (Kind::Rating, Tag::Numeral, Penn::Cd),
            (Kind::Punctuation, Tag::Symbol, Penn::Sym),
        ] {
            let label = TagPair { tag, penn: has_penn.then_some(penn) };
            kinds[kind as usize].add(codes.reading("", label, ""), 1.0);
        }
        let contractions =
            Rules::list(self.lists, "contractions").filter_map(|word| word.split_once('+'));
        let tables = Tables {
            groups: paradigms::group(&self.lexemes, codes),
            guesses: guesses.classes(codes),
            kinds: kinds.map(|tally| codes.class(&tally, Role::Guess)),
            clitics: Rules::list(self.lists, "clitics").collect(),
            contractions: contractions
                .map(|(head, clitic)| (format!("{head}{clitic}"), clitic))
                .collect(),
        };
        (tables, guesses)
    }
}
