use crate::text::awkward_texts;
use opinio::internal::pack::Section;
use opinio::internal::syntax::{Syntax, Tag, Word};
use opinio::internal::text::{Document, Key, Kind, fold};
use opinio::{Code, Language, Pack, Packs};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

fn shipped(language: Language) -> Syntax {
    Packs::shipped(&[language]).unwrap().require(language).unwrap()
}

static ENGLISH: LazyLock<Syntax> = LazyLock::new(|| shipped(Language::ENGLISH));
static RUSSIAN: LazyLock<Syntax> = LazyLock::new(|| shipped(Language::RUSSIAN));

/// Something about each word of a text, with spaces between.
fn each(syntax: &Syntax, text: &str, show: impl Fn(&Document, &Word) -> String) -> String {
    let document = Document::new(text).unwrap();
    let shown: Vec<_> =
        syntax.parse(&document).words().iter().map(|word| show(&document, word)).collect();
    shown.join(" ")
}

fn words(syntax: &Syntax, text: &str) -> String {
    each(syntax, text, |document, word| document.slice(word.span).into())
}

fn lemmas(syntax: &Syntax, text: &str) -> String {
    each(syntax, text, |document, word| syntax.lemma(document, word))
}

fn tags(syntax: &Syntax, text: &str) -> String {
    each(syntax, text, |_, word| word.tag.name().into())
}

fn penn_tags(text: &str) -> String {
    each(&ENGLISH, text, |_, word| word.penn.unwrap().name().into())
}

#[test]
fn contractions_split_as_in_the_penn_treebank() {
    assert_eq!(
        words(&ENGLISH, "I can't, won’t and cannot: it's Kindle's fault, we're gonna see"),
        "I ca n't , wo n’t and can not : it 's Kindle 's fault , we 're gon na see"
    );
}

#[test]
fn a_contraction_reads_the_same_however_it_is_typed() {
    for text in [
        "I don't think it's broken",
        "i dont think it’s broken",
        "i do n't think it 's broken",
        "I DON'T think it`s broken",
        "I don&#39;t think it&rsquo;s broken",
    ] {
        assert_eq!(penn_tags(text).rsplit_once(' ').unwrap().0, "PRP VBP RB VB PRP VBZ", "{text}");
        assert!(lemmas(&ENGLISH, text).starts_with("i do not think it be "), "{text}");
    }
}

#[test]
fn abbreviations_hashtags_and_listed_compounds_are_one_word() {
    assert_eq!(
        words(&ENGLISH, "Mr. Lee sent a well-made U.S. e-mail #fail"),
        "Mr. Lee sent a well - made U.S. e-mail #fail"
    );
    assert_eq!(words(&RUSSIAN, "Из-за чего-то экран-супер"), "Из-за чего-то экран - супер");
}

#[test]
fn context_decides_between_a_noun_and_a_verb() {
    assert_eq!(penn_tags("They book rooms."), "PRP VBP NNS PUNCT");
    assert_eq!(penn_tags("The book works really well."), "DT NN VBZ RB RB PUNCT");
    assert_eq!(
        lemmas(&ENGLISH, "She leaves early. The leaves fell."),
        "she leave early . the leaf fall ."
    );
}

#[test]
fn english_lemmas_are_wordnets() {
    assert_eq!(
        lemmas(&ENGLISH, "The children bought bigger batteries and hoped they were stopping mice"),
        "the child buy big battery and hope they be stop mouse"
    );
}

#[test]
fn russian_words_get_dictionary_lemmas_and_tags() {
    let text = "Мы не купили людям этих тёплых курток";
    assert_eq!(lemmas(&RUSSIAN, text), "мы не купить человек этот теплый куртка");
    assert_eq!(tags(&RUSSIAN, text), "PRON PART VERB NOUN DET ADJ NOUN");
    assert_eq!(lemmas(&RUSSIAN, &text.to_uppercase().replace('Ё', "Е")), lemmas(&RUSSIAN, text));
}

#[test]
fn unknown_words_are_guessed_from_their_endings() {
    for (syntax, word, lemma, tag) in [
        (&ENGLISH, "glorpifications", "glorpification", Tag::Noun),
        (&ENGLISH, "frumiously", "frumiously", Tag::Adverb),
        (&RUSSIAN, "бокрястыми", "бокрястый", Tag::Adjective),
        (&RUSSIAN, "кудрячились", "кудрячиться", Tag::Verb),
    ] {
        let entry = syntax.look_up(word);
        assert_eq!((entry.lemma.as_str(), entry.tag, entry.is_known), (lemma, tag, false));
    }
}

#[test]
fn a_look_up_gives_every_possible_part_of_speech() {
    let entry = RUSSIAN.look_up("Стали");
    assert!(entry.is_known && entry.tags.is_ambiguous());
    assert!(entry.tags.contains(Tag::Verb) && entry.tags.contains(Tag::Noun));
    assert!(!RUSSIAN.look_up("красивыми").tags.is_ambiguous());
}

#[test]
fn function_words_and_non_words_are_stop_words() {
    let content = |syntax, text| {
        let shown = each(syntax, text, |document, word| {
            if word.is_stop { String::new() } else { document.slice(word.span).into() }
        });
        shown.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(content(&ENGLISH, "It has a very loud fan, 2/10 :( www.example.com"), "loud fan");
    assert_eq!(content(&RUSSIAN, "У него был очень яркий экран)))"), "яркий экран");
}

#[test]
fn a_language_without_a_pack_keeps_its_tokens() {
    let syntax = Syntax::default();
    assert_eq!(lemmas(&syntax, "Ótimos produtos, 2"), "ótimos produtos , 2");
    assert_eq!(tags(&syntax, "Ótimos produtos, 2"), "NOUN NOUN PUNCT NUM");
}

/// Seeded strings of the pieces that splitting treats specially, and of the tokenizer's.
fn awkward() -> impl Iterator<Item = String> {
    let pieces =
        "do|ca|n't|n’t|N&#39;T|nt|'|'s|’ll|it|-|e|mail|из|за|то|U|S|.|#|Dr| | |\u{301}|ё|ыми|İ";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut random = fastrand::Rng::with_seed(11);
    let mut piece = move || pieces[random.u32(0..pieces.len() as u32) as usize];
    (0..6000).map(move |count| (0..count % 9).map(|_| piece()).collect()).chain(awkward_texts(3000))
}

#[test]
fn words_cover_the_tokens_in_order_and_keys_match_their_strings() {
    for text in awkward() {
        let document = Document::new(&text).unwrap();
        let tokens: String =
            document.tokens().iter().map(|token| document.slice(token.span)).collect();
        for syntax in [&*ENGLISH, &*RUSSIAN, &Syntax::default()] {
            let parse = syntax.parse(&document);
            let words = parse.words();
            assert_eq!(
                words.iter().map(|word| document.slice(word.span)).collect::<String>(),
                tokens
            );
            assert!(
                words.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start),
                "{text:?}"
            );
            assert_eq!(parse.sentences().count(), document.sentences().count(), "{text:?}");
            for word in words {
                let lemma = syntax.lemma(&document, word);
                assert!(!lemma.is_empty() && word.lemma == Key::of(&lemma), "{text:?}");
                let token = document.tokens()[word.token as usize];
                assert!(token.span.range().contains(&word.span.range().start), "{text:?}");
                if word.kind == Kind::Word {
                    assert_eq!(word.key, Key::of(&fold(document.slice(word.span))), "{text:?}");
                }
            }
        }
    }
}

/// A syntax section's bytes, whatever they are.
#[derive(Deserialize)]
struct Raw(Vec<u8>);

impl Serialize for Raw {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeTuple;
        let mut bytes = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| bytes.serialize_element(byte))?;
        bytes.end()
    }
}

impl Section for Raw {
    const NAME: &'static str = Syntax::NAME;
}

#[test]
fn a_damaged_section_is_refused_or_still_parses() {
    let text = "It's Mr. O'Neil's 2 batteries. Из-за тёплых курток стали бокрястыми :) #да";
    let mut random = fastrand::Rng::with_seed(3);
    for (syntax, rounds) in [(&Syntax::default(), 2000), (&*ENGLISH, 40), (&*RUSSIAN, 40)] {
        let sound = postcard::to_allocvec(syntax).unwrap();
        let mut refused = 0;
        for _ in 0..rounds {
            let mut bytes = sound.clone();
            for _ in 0..random.u32(1..4) {
                bytes[random.u32(0..sound.len() as u32) as usize] = random.u8(..);
            }
            match Pack::new(Language::ENGLISH).with(&Raw(bytes)).get::<Syntax>() {
                Ok(damaged) => assert!(!lemmas(&damaged.unwrap(), text).is_empty()),
                Err(error) => {
                    assert_eq!(error.code, Code::BadPack);
                    refused += 1;
                }
            }
        }
        assert!(refused > 0);
    }
}
