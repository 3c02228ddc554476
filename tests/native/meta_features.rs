use opinio::internal::lexicon::{Lexicon, Polarity};
use opinio::internal::sentiment::meta::{Entries, Featurizer, MetaFeatures};
use opinio::internal::syntax::{Syntax, Tag, Word};
use opinio::internal::text::{Document, Key};

/// The toy lexicon of Figure 5, which gives no polarity for "great".
const TOY: &str = "good\t1\t0\nbad\t0\t1\nlife\t0.5\t0\ngreat\t1\t0\nugly\t0\t1\n";

/// The words of a text in which each token has its tag after a slash.
fn tagged(text: &str) -> Vec<Word> {
    let (forms, tags): (Vec<_>, Vec<_>) =
        text.split(' ').map(|word| word.split_once('/').unwrap()).unzip();
    let parse = Syntax::default().parse(&Document::new(&forms.join(" ")).unwrap());
    assert_eq!(parse.words().len(), tags.len());
    let words = parse.words().iter().zip(tags);
    let retag = |(&(mut word), tag): (&Word, _)| {
        word.tag = Tag::named(tag).unwrap();
        word
    };
    words.map(retag).collect()
}

fn featurize(lexicon: &Lexicon, steps: usize, text: &str) -> MetaFeatures {
    Featurizer::new(lexicon, Entries::Forms, &["not".into()], steps).features(&tagged(text))
}

fn toy(text: &str) -> MetaFeatures {
    featurize(&Lexicon::from_tsv(TOY).unwrap(), 2, text)
}

#[test]
fn the_toy_sentence_has_the_three_sub_vectors_of_figure_5() {
    let features = toy("I/PRON bought/VERB a/DET good/ADJ camera/NOUN with/ADP a/DET not/PART \
                        bad/ADJ battery/NOUN life/NOUN at/ADP an/DET ugly/ADJ price/NOUN");
    assert_eq!(features.words, ["not_bad", "good", "life", "ugly"]);
    assert_eq!(features.patterns, [2, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(features.histogram, [4, 0, 1, 1, 0, 2]);
}

#[test]
fn each_pattern_has_its_weights_and_its_rule_for_the_third_word() {
    let cases = [
        ("ugly/ADJ life/NOUN story/NOUN", Some(1)),
        ("plain/ADJ good/NOUN", None),
        ("great/ADV good/ADJ", Some(2)),
        ("very/ADV good/ADJ", None),
        ("bad/ADJ ,/PUNCT ugly/ADJ", Some(5)),
        ("bad/ADJ ugly/ADJ one/NOUN", Some(1)),
        ("bad/NOUN good/ADJ enough/ADV", Some(6)),
        ("good/NOUN plain/ADJ", None),
        ("food/NOUN good/ADJ price/NOUN", Some(0)),
        ("bad/ADV made/VERB thing/NOUN", Some(9)),
        ("not/PART great/ADV made/VERB", Some(9)),
        ("good/ADJ !/PUNCT Price/NOUN", None),
    ];
    for (text, column) in cases {
        let expected: Vec<u32> = (0..10).map(|index| u32::from(Some(index) == column)).collect();
        assert_eq!(toy(text).patterns, expected, "{text}");
    }
}

#[test]
fn a_negator_marks_only_the_word_that_it_governs() {
    let words = |text| toy(text).words;
    assert_eq!(words("not/PART a/DET very/ADV good/ADJ life/NOUN"), ["not_good", "life"]);
    assert_eq!(words("not/PART cheap/ADJ but/CCONJ good/ADJ"), ["good"]);
    assert_eq!(words("not/PART ,/PUNCT good/ADJ"), ["good"]);
    assert_eq!(words("good/ADJ or/CCONJ not/PART"), ["good"]);
    assert_eq!(words("good/ADJ not/PART good/ADJ good/ADJ"), ["good", "not_good"]);
}

#[test]
fn a_function_word_is_no_word_of_the_lexicon() {
    let lexicon = Lexicon::from_tsv("like\t0.8").unwrap();
    assert_eq!(featurize(&lexicon, 2, "I/PRON like/VERB it/PRON").words, ["like"]);
    assert_eq!(featurize(&lexicon, 2, "like/ADP this/PRON").histogram, [0; 6]);
}

#[test]
fn only_a_lexicon_of_lemmas_matches_inflected_words() {
    let mut word = tagged("lives/NOUN")[0];
    word.lemma = Key::of("life");
    let found = [Entries::Forms, Entries::Lemmas].map(|entries| {
        Featurizer::new(&Lexicon::from_tsv(TOY).unwrap(), entries, &[], 2).features(&[word]).words
    });
    assert_eq!(found, [vec![], vec!["life"]]);
}

#[test]
fn shares_of_nine_and_three_tenths_fall_in_their_own_cells() {
    let lexicon = [("a", Polarity::POSITIVE), ("b", Polarity::new(0.3, 0.7).unwrap())];
    let histogram = featurize(&lexicon.into_iter().collect(), 10, "a/ADJ b/ADJ").histogram;
    // The rows before a positive share of 0.3 have 11 + 10 + 9 cells; those from 0.9 on have 3.
    let expected: Vec<u32> = (0..66).map(|cell| u32::from(cell == 30 + 7 || cell == 63)).collect();
    assert_eq!(histogram, expected);
}

#[test]
fn the_longest_phrase_of_the_lexicon_is_one_word() {
    let lexicon = Lexicon::from_tsv("well\t0.6\nwell-made\t1\nwell off\t0.8").unwrap();
    let words = |text| featurize(&lexicon, 10, text).words;
    assert_eq!(words("not/PART well/ADV -/PUNCT made/VERB"), ["not_well-made"]);
    assert_eq!(words("well/ADV off/ADP well/ADV -/PUNCT"), ["well", "well off"]);
}
