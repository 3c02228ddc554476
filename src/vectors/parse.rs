//! Lemmas and parts of speech for a language that has no tagger, from its vocabulary alone.

use super::role::Role;
use super::words::{KnownWord, WordVectors};
use crate::syntax::{Parse, Tag, Word};
use crate::text::{Case, Document, Key, Kind, Span, fold_into};

/// The fewest letters in a part of a compound.
const SHORTEST_PART: usize = 3;
/// A longer word, in bytes, is no compound and no inflected form.
const LONGEST_WORD: usize = 64;

impl WordVectors {
    /// The words of a document. A known word's lemma is the key of the word that it is a form of.
    /// An unknown compound is two words.
    pub fn parse(&self, document: &Document) -> Parse {
        let mut words = Vec::with_capacity(document.tokens().len() + 4);
        let mut folded = String::new();
        for (sentence, tokens) in document.sentences().enumerate() {
            for index in tokens {
                let token = &document.tokens()[index];
                let word = Word::untagged(token, index, sentence as u32);
                match self.get(token.key) {
                    Some(known) => words.push(self.tagged(word, Some(known))),
                    None if token.kind == Kind::Word && token.span.range().len() < LONGEST_WORD => {
                        self.add_unlisted(document, word, &mut folded, &mut words);
                    }
                    None => words.push(self.tagged(word, None)),
                }
            }
        }
        Parse::new(words)
    }

    fn add_unlisted(
        &self,
        document: &Document,
        mut word: Word,
        folded: &mut String,
        words: &mut Vec<Word>,
    ) {
        let mut look_up = |word: &mut Word| {
            folded.clear();
            fold_into(document.slice(word.span), folded);
            word.key = Key::of(folded);
            self.find(folded)
        };
        let mut known = look_up(&mut word);
        // An ending may follow an apostrophe: `Samsung'un`.
        let stem = document.slice(word.span).find(['\'', '’']);
        if let Some(length @ SHORTEST_PART..) = stem.filter(|_| known.is_none()) {
            word.span.end = word.span.start + length as u32;
            known = look_up(&mut word);
        }
        if known.is_none() && self.grammar().compounds {
            let Span { start, end } = word.span;
            let written = document.slice(word.span);
            let room = written.chars().count().saturating_sub(2 * SHORTEST_PART);
            for (cut, _) in written.char_indices().skip(SHORTEST_PART).take(room) {
                let (mut first, mut last) = (word, word);
                first.span = Span { start, end: start + cut as u32 };
                last.span = Span { start: first.span.end, end };
                let is_noun = |known: &&KnownWord| tag(known.role) == Tag::Noun;
                if let Some(head) = look_up(&mut last).filter(is_noun)
                    && let Some(part) = look_up(&mut first).filter(|part| part.role.has_sense())
                {
                    return words
                        .extend([self.tagged(first, Some(part)), self.tagged(last, Some(head))]);
                }
            }
        }
        words.push(self.tagged(word, known));
    }

    fn tagged(&self, mut word: Word, known: Option<&KnownWord>) -> Word {
        word.lemma = known.map_or(word.key, |known| known.key);
        word.tag = match (known, word.kind) {
            (Some(known), _) => tag(known.role),
            (_, Kind::Word) if word.case != Case::Lower => Tag::ProperNoun,
            (_, Kind::Word) => Tag::Other,
            (_, Kind::Number | Kind::Rating) => Tag::Numeral,
            (_, Kind::Emotion | Kind::Link) => Tag::Symbol,
            (_, Kind::Punctuation) => Tag::Punctuation,
        };
        if self.grammar().capitals && word.case == Case::Lower && word.tag == Tag::Noun {
            // Careless writers drop capitals, so a word of the thesaurus stays a noun.
            let is_guess = known.is_some_and(|known| known.role == Role::Noun);
            word.tag = if is_guess { Tag::Adjective } else { Tag::Noun };
        }
        word.is_stop = !word.is_word() || known.is_some_and(|known| !known.role.has_sense());
        word
    }
}

fn tag(role: Role) -> Tag {
    match role {
        Role::Plain | Role::Implied | Role::Pros | Role::Cons => Tag::Adjective,
        Role::Conjunction | Role::Contrast => Tag::Conjunction,
        Role::Link | Role::Exception => Tag::Adposition,
        Role::Negator => Tag::Particle,
        Role::Stop | Role::Demonstrative => Tag::Determiner,
        _ => Tag::Noun,
    }
}
