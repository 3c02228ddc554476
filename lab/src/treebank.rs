//! Reads the treebanks of Universal Dependencies (CoNLL-U), with each word placed in its raw text.

use super::corpus::Corpora;
use opinio::internal::syntax::{Penn, Tag};
use opinio::internal::text::{Span, fold};
use opinio::{Code, Error, Result};

/// A word as a treebank has it.
#[derive(Clone, Debug)]
pub struct Annotation {
    /// Where it stands in its sentence's text.
    pub span: Span,
    /// Its folded lemma.
    pub lemma: String,
    /// Its part of speech.
    pub tag: Tag,
    /// Its Penn tag, if the treebank has them.
    pub penn: Option<Penn>,
}

/// A sentence as it was written, with its words.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    /// The text.
    pub text: String,
    /// The words, in order.
    pub words: Vec<Annotation>,
}

impl Sentence {
    /// Appends a word.
    pub fn push(&mut self, form: &str, lemma: &str, tag: Tag, penn: Option<Penn>) {
        let start = self.text.len() as u32;
        self.text.push_str(form);
        let span = Span { start, end: self.text.len() as u32 };
        self.words.push(Annotation { span, lemma: fold(lemma), tag, penn });
    }

    /// The sentence with no capitals, but for the few whose small letter has another length.
    pub fn lower_cased(&self) -> Self {
        let lower = |letter: char| {
            let small = letter.to_lowercase().next();
            small.filter(|small| small.len_utf8() == letter.len_utf8()).unwrap_or(letter)
        };
        Self { text: self.text.chars().map(lower).collect(), words: self.words.clone() }
    }
}

/// The sentences of a CoNLL-U file. With `has_penn`, its fifth column holds Penn tags.
pub fn read(corpora: &Corpora, path: &str, has_penn: bool) -> Result<Vec<Sentence>> {
    let sentence = |block: &str| {
        let mut sentence = Sentence::default();
        // The last word of the contraction being read, and whether a space follows it.
        let mut contraction = None;
        for line in block.lines().filter(|line| !line.starts_with('#')) {
            let malformed = || Error::new(Code::Io, format!("malformed line: {line}")).at(path);
            let fields: Vec<&str> = line.split('\t').collect();
            let &[id, form, lemma, tag, penn, .., rest] = &fields[..] else {
                return Err(malformed());
            };
            let mut spaced = !rest.contains("SpaceAfter=No");
            if let Some((_, last)) = id.split_once('-') {
                contraction = Some((last, spaced));
                continue;
            } else if id.contains('.') {
                continue;
            } else if let Some((last, spaced_after)) = contraction {
                spaced = id == last && spaced_after;
                contraction.take_if(|_| id == last);
            }
            let tag = Tag::named(tag).ok_or_else(malformed)?;
            let lemma = if lemma == "_" { form } else { lemma };
            sentence.push(form, lemma, tag, has_penn.then(|| penn_tag(tag, penn)));
            sentence.text.extend(spaced.then_some(' '));
        }
        Ok(sentence)
    };
    corpora.text(path)?.split_terminator("\n\n").map(sentence).collect()
}

/// The Penn tag of a name, or the usual one for a part of speech where the treebank has a tag of
/// its own or a rare pairing, such as an adjective that is tagged as a part of a name.
fn penn_tag(tag: Tag, name: &str) -> Penn {
    let (family, usual) = match tag {
        Tag::Punctuation => return Penn::Punct,
        Tag::Symbol => return Penn::Sym,
        Tag::Other => return Penn::Fw,
        Tag::Numeral => return Penn::Cd,
        Tag::Interjection => return Penn::Uh,
        Tag::Conjunction => return Penn::Cc,
        Tag::Subordinator => return Penn::In,
        Tag::Adposition => ("RP", Penn::In),
        Tag::Adjective => ("JJ", Penn::Jj),
        Tag::Noun => ("NNS", Penn::Nn),
        Tag::ProperNoun => ("NNP", Penn::Nnp),
        Tag::Verb => ("VB", Penn::Vb),
        Tag::Adverb => ("RB", Penn::Rb),
        Tag::Determiner => ("DT", Penn::Dt),
        Tag::Pronoun => ("", if name == "WP$" { Penn::Wp } else { Penn::Prp }),
        Tag::Auxiliary | Tag::Particle => ("", Penn::Rb),
    };
    Penn::named(name).filter(|_| name.contains(family)).unwrap_or(usual)
}
