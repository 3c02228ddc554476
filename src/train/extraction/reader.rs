//! Turns texts into numbered words. Each distinct form is analysed once, with no context, as by the
//! paper's dictionary-based morphology.

use crate::job::ProgressReporter;
use crate::language::Rules;
use crate::syntax::{Syntax, Tag};
use crate::text::{Case, Document, Key, KeyMap, Kind, Token};
use crate::{Code, Error, Result};

/// The most distinct forms in one extraction. 38,000 book reviews have about 300,000.
const MAX_FORMS: usize = 3_000_000;
/// How many bytes are read between two reports of progress.
const STEP_BYTES: usize = 1 << 18;

/// What a token is, as finely as the features need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TokenClass {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Name,
    Preposition,
    Pronoun,
    Determiner,
    Auxiliary,
    Conjunction,
    OtherWord,
    Negator,
    Intensifier,
    Diminisher,
    Contrast,
    Number,
    Emotion,
    Comma,
    Exclamation,
    Ellipsis,
    FullStop,
    OtherMark,
}

impl TokenClass {
    pub const COUNT: usize = Self::OtherMark as usize + 1;
    /// The classes that change the sense of other words, with their lists in the rules.
    const INFLUENCERS: [(&str, Self); 4] = [
        ("diminishers", Self::Diminisher),
        ("intensifiers", Self::Intensifier),
        ("contrasts", Self::Contrast),
        ("negators", Self::Negator),
    ];

    pub fn is_word(self) -> bool {
        self <= Self::Contrast
    }

    /// Whether the class with this number changes the sense of other words.
    pub fn is_influencer(class: usize) -> bool {
        (Self::Negator as usize..=Self::Contrast as usize).contains(&class)
    }

    fn of_tag(tag: Tag) -> Self {
        match tag {
            Tag::Noun => Self::Noun,
            Tag::Verb => Self::Verb,
            Tag::Adjective => Self::Adjective,
            Tag::Adverb => Self::Adverb,
            Tag::ProperNoun => Self::Name,
            Tag::Adposition => Self::Preposition,
            Tag::Pronoun => Self::Pronoun,
            Tag::Determiner => Self::Determiner,
            Tag::Auxiliary => Self::Auxiliary,
            Tag::Conjunction => Self::Conjunction,
            _ => Self::OtherWord,
        }
    }

    fn of_mark(kind: Kind, folded: &str) -> Self {
        match (kind, folded) {
            (Kind::Number | Kind::Rating, _) => Self::Number,
            (Kind::Emotion, _) => Self::Emotion,
            (_, ",") => Self::Comma,
            (_, "!") => Self::Exclamation,
            (_, "...") => Self::Ellipsis,
            (_, ".") => Self::FullStop,
            _ => Self::OtherMark,
        }
    }
}

/// A lemma or a mark.
#[derive(Clone, Debug)]
pub(super) struct WordType {
    pub spelling: String,
    /// Whether some form of it has several parts of speech.
    pub ambiguous: bool,
    /// Whether the dictionary has some form of it.
    pub known: bool,
}

/// A word in its place in a text.
#[derive(Clone, Copy, Debug)]
pub struct NumberedToken {
    pub(super) word: u32,
    pub(super) class: TokenClass,
    pub(super) case: Case,
    pub(super) starts_sentence: bool,
}

impl NumberedToken {
    /// The number of its word, unless it is a mark or a number.
    pub fn word(&self) -> Option<u32> {
        self.class.is_word().then_some(self.word)
    }

    /// What it does to the next opinion word: -1 for a negator, and 2 for an intensifier.
    pub fn influence(&self) -> Option<f32> {
        match self.class {
            TokenClass::Negator => Some(-1.0),
            TokenClass::Intensifier => Some(2.0),
            _ => None,
        }
    }
}

/// A text that has been read.
pub type Text = Box<[NumberedToken]>;

/// A review that has been read.
#[derive(Clone, Debug)]
pub struct Review {
    /// Its words.
    pub text: Text,
    /// Its score, from 1 to 10.
    pub score: f32,
}

/// Numbers the words of any texts in one language.
pub struct WordReader<'a> {
    syntax: &'a Syntax,
    lemmatize: bool,
    influencers: KeyMap<TokenClass>,
    forms: KeyMap<(u32, TokenClass)>,
    numbers: KeyMap<u32>,
    pub(super) words: Vec<WordType>,
    tokens: Vec<Token>,
}

impl<'a> WordReader<'a> {
    /// A reader whose words are lemmas or, unless `lemmatize`, forms.
    pub fn new(syntax: &'a Syntax, rules: &Rules, lemmatize: bool) -> Self {
        let listed = |(list, class)| rules.words(list).map(move |word| (Key::of(word), class));
        Self {
            syntax,
            lemmatize,
            influencers: TokenClass::INFLUENCERS.into_iter().flat_map(listed).collect(),
            forms: KeyMap::default(),
            numbers: KeyMap::default(),
            words: Vec::new(),
            tokens: Vec::new(),
        }
    }

    /// The spelling of a numbered word.
    pub fn spelling(&self, word: u32) -> &str {
        &self.words[word as usize].spelling
    }

    /// The number of a word that has been read.
    pub fn number(&self, spelling: &str) -> Option<u32> {
        self.numbers.get(&Key::of(spelling)).copied()
    }

    /// Reads texts, freeing each. An error names the text as an element of `name`.
    pub async fn read_all<S: AsRef<str>>(
        &mut self,
        name: &str,
        texts: impl ExactSizeIterator<Item = S>,
        reporter: &ProgressReporter,
    ) -> Result<Vec<Text>> {
        let (total, mut bytes) = (texts.len(), 0);
        let mut read = Vec::with_capacity(total);
        for (index, text) in texts.enumerate() {
            let text = text.as_ref();
            read.push(self.read(text).map_err(|error| error.at(format_args!("{name}[{index}]")))?);
            bytes += text.len();
            if bytes >= STEP_BYTES {
                bytes = 0;
                reporter.report("reading", index, total).await;
            }
        }
        Ok(read)
    }

    /// Reads one text. Words joined by hyphens are one word.
    pub fn read(&mut self, text: &str) -> Result<Text> {
        let document = Document::with_buffer(text, std::mem::take(&mut self.tokens))?;
        let mut occurrences = Vec::with_capacity(document.tokens().len());
        let mut rest = document.tokens();
        while let Some(first) = rest.first() {
            let (parts, following) = rest.split_at(compound_length(rest));
            let key = parts[1..].iter().fold(first.key, |key, part| key.then(part.key));
            let (word, class) = match self.forms.get(&key) {
                Some(&form) => form,
                None => self.add_form(key, &document, parts)?,
            };
            let (case, starts_sentence) = (first.case, first.starts_sentence);
            occurrences.push(NumberedToken { word, class, case, starts_sentence });
            rest = following;
        }
        self.tokens = document.into_buffer();
        Ok(occurrences.into())
    }

    fn add_form(
        &mut self,
        key: Key,
        document: &Document,
        parts: &[Token],
    ) -> Result<(u32, TokenClass)> {
        if self.forms.len() == MAX_FORMS {
            let message =
                format!("the texts have more than {MAX_FORMS} distinct words; use a sample");
            return Err(Error::new(Code::TooLarge, message));
        }
        let mut word = WordType { spelling: String::new(), ambiguous: false, known: true };
        parts.iter().for_each(|part| document.fold_into(part, &mut word.spelling));
        let class = if parts[0].kind != Kind::Word {
            TokenClass::of_mark(parts[0].kind, &word.spelling)
        } else if let Some(&class) = self.influencers.get(&key) {
            class
        } else {
            let form = self.syntax.look_up(&word.spelling);
            (word.ambiguous, word.known) = (form.tags.is_ambiguous(), form.is_known);
            if self.lemmatize {
                word.spelling = form.lemma;
            }
            TokenClass::of_tag(form.tag)
        };
        let next = self.words.len() as u32;
        let number = *self.numbers.entry(Key::of(&word.spelling)).or_insert(next);
        match self.words.get_mut(number as usize) {
            Some(earlier) => {
                earlier.ambiguous |= word.ambiguous;
                earlier.known |= word.known;
            }
            None => self.words.push(word),
        }
        self.forms.insert(key, (number, class));
        Ok((number, class))
    }
}

/// How many of the first tokens make one word, such as `so-so`, or else 1.
fn compound_length(tokens: &[Token]) -> usize {
    let mut length = 1;
    while let [word, hyphen, next, ..] = &tokens[length - 1..]
        && hyphen.key == Key::HYPHEN
        && (word.kind, next.kind) == (Kind::Word, Kind::Word)
        && word.span.end + 1 == next.span.start
    {
        length += 2;
    }
    length
}
