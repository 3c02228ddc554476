use opinio::{Code, Label, Lexicon, Polarity, SentiWordNet};

fn shares(positive: f64, negative: f64) -> Polarity {
    Polarity::new(positive, negative).unwrap()
}

/// Seeded triples of lexicons that overlap, with words that need escaping.
fn triples() -> impl Iterator<Item = [Lexicon; 3]> {
    let words = "good|bad|well off|тёплый|=1+1|-ish|'=x|'tis|\"so\" so|#win|# 1|@you|word|a,b|a;b";
    let mut random = fastrand::Rng::with_seed(3);
    let mut lexicon = move || -> Lexicon {
        let entry = |word| {
            let positive = random.u16(..=1000);
            let polarity = Polarity::try_from([positive, random.u16(..=1000 - positive)]);
            random.bool().then_some((word, polarity.unwrap()))
        };
        words.split('|').filter_map(entry).collect()
    };
    (0..300).map(move |_| [lexicon(), lexicon(), lexicon()])
}

fn words(lexicon: &Lexicon) -> Vec<&str> {
    lexicon.iter().map(|(word, _)| word).collect()
}

#[test]
fn union_and_intersection_are_associative_and_idempotent() {
    for [a, b, c] in triples() {
        assert_eq!(a.union(&b).union(&c), a.union(&b.union(&c)));
        assert_eq!(a.intersection(&b).intersection(&c), a.intersection(&b.intersection(&c)));
        assert_eq!([a.union(&a), a.intersection(&a)], [a.clone(), a]);
    }
}

#[test]
fn the_order_of_two_lexicons_decides_polarities_but_not_words() {
    for [a, b, _] in triples() {
        assert_eq!(words(&a.union(&b)), words(&b.union(&a)));
        assert_eq!(words(&a.intersection(&b)), words(&b.intersection(&a)));
        for (word, polarity) in a.union(&b).iter() {
            assert_eq!(Some(polarity), a.get(word).or(b.get(word)));
        }
    }
}

#[test]
fn intersection_and_difference_split_a_lexicon() {
    for [a, b, _] in triples() {
        let (shared, own) = (a.intersection(&b), a.difference(&b));
        assert_eq!(shared.union(&own), a);
        assert!(shared.intersection(&own).is_empty());
        assert_eq!(a.union(&b).len(), a.len() + b.len() - shared.len());
    }
}

#[test]
fn the_laws_of_distribution_and_of_de_morgan_hold() {
    for [a, b, c] in triples() {
        assert_eq!(a.intersection(&b.union(&c)), a.intersection(&b).union(&a.intersection(&c)));
        assert_eq!(a.difference(&b.union(&c)), a.difference(&b).intersection(&a.difference(&c)));
        assert_eq!(a.difference(&b.intersection(&c)), a.difference(&b).union(&a.difference(&c)));
    }
}

#[test]
fn inversion_undoes_itself_and_commutes_with_union() {
    assert_eq!(shares(0.75, 0.125).inverse(), shares(0.125, 0.75));
    for [a, b, _] in triples() {
        assert_eq!(a.inverse().inverse(), a);
        assert_eq!(a.union(&b).inverse(), a.inverse().union(&b.inverse()));
    }
}

#[test]
fn a_written_lexicon_reads_back_the_same() {
    for [a, ..] in triples() {
        assert_eq!(Lexicon::from_tsv(str::from_utf8(&a.to_tsv()).unwrap()).unwrap(), a);
    }
}

#[test]
fn only_a_share_above_both_others_is_an_orientation() {
    let cases = [(0.625, 0.0), (0.25, 0.5), (0.5, 0.0), (0.5, 0.5), (0.375, 0.25)];
    let found = cases.map(|(positive, negative)| shares(positive, negative).orientation());
    use Label::{Negative, Neutral, Positive};
    assert_eq!(found, [Positive, Negative, Neutral, Neutral, Neutral]);
}

#[test]
fn a_word_in_both_of_hu_and_lius_lists_has_no_orientation() {
    let lexicon = Lexicon::from_hu_liu("; notes\n\nenvious\r\ngood\n", "bad\nenvious\n");
    assert_eq!(words(&lexicon), ["bad", "envious", "good"]);
    assert_eq!(lexicon.get("Good"), Some(shares(0.9, 0.05)));
    assert_eq!(lexicon.get("bad"), Some(shares(0.05, 0.9)));
    assert_eq!(lexicon.get("envious").unwrap().orientation(), Label::Neutral);
}

const SYNSETS: &str = "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss
a\t1\t0.125\t0\tcheap#1 plain#1\tone
a\t2\t0\t0.75\tcheap#2 wicked#2\ttwo
a\t3\t0.75\t0\twicked#1 well_off#1\tthree
";

#[test]
fn a_word_takes_its_strongest_synset_and_in_a_tie_its_first_sense() {
    let lexicon = SentiWordNet::parse(SYNSETS).unwrap().lexicon();
    assert_eq!(lexicon.get("cheap"), Some(shares(0.0, 0.75)));
    assert_eq!(lexicon.get("wicked"), Some(shares(0.75, 0.0)));
    assert_eq!(lexicon.get("plain"), Some(shares(0.125, 0.0)));
    assert_eq!(lexicon.get("well off"), Some(shares(0.75, 0.0)));
}

#[test]
fn dswn_keeps_the_synsets_that_have_an_orientation() {
    let dswn = SentiWordNet::parse(SYNSETS).unwrap().distinguishable().without_phrases();
    assert_eq!(dswn.synsets(), 2);
    assert_eq!(words(&dswn.lexicon()), ["cheap", "wicked"]);
    assert_eq!(dswn.synsets_per_word().collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_malformed_synset_is_named_by_its_line() {
    let error = SentiWordNet::parse(&format!("{SYNSETS}a\t4\t0.75\t0.5\tx#1\tfour")).unwrap_err();
    assert_eq!(error.code, Code::BadLexicon);
    assert!(error.message.starts_with("line 5: "), "{error}");
}

#[test]
fn a_lexicon_reads_the_same_however_it_was_saved() {
    let expected: Lexicon =
        [("so, so", shares(0.0, 0.25)), ("тёплый", shares(0.5, 0.0))].into_iter().collect();
    let files = [
        "so, so\t-0.25\nтёплый\t0.5",
        "\u{feff}# mine\r\n\r\nтёплый\t0,5\t0\t\r\n\t\t\r\nso, so\t0\t0,25\t\r\n",
        "My words;;\rPolarity;Notes;WORD\r−0,25;;so, so\r0,5;\"a;b\";тёплый\r",
        "word,negative,positive\n\"so, so\",0.25,0\nword,negative,positive\nтёплый,0,.5\n",
        "word\tprobability\tpolarity\nтёплый\t0.9\t0.5\nso, so\t0.7\t-0.25\nтёплый\t1\t0.5\n",
    ];
    for file in files {
        assert_eq!(Lexicon::from_tsv(file).unwrap(), expected, "{file}");
    }
}

#[test]
fn a_malformed_row_is_named_by_its_line_and_its_fault() {
    let cases = [
        ("good\t1\n\nbad", "line 3: expected a word and its strength"),
        ("good\t1\r\nbad\t-3", "line 2: the strength \"-3\" is outside"),
        ("0.75\t0", "line 1: the row starts with \"0.75\" and not with a word"),
        ("good\tNaN", "line 1: the strength \"NaN\" is outside"),
        ("good\t0.7\t0.7", "line 1: the shares 0.7 and 0.7"),
        ("good\thigh\t0", "line 1: \"high\" is not a number"),
        ("word\tstrength\n\t1", "line 2: the word is missing"),
        ("word,strength\ngood,0,5", "line 2: the row has 3 cells and the header 2"),
        ("good\t1\nGOOD\t-1", "line 2: \"GOOD\" is listed earlier"),
    ];
    for (file, message) in cases {
        let error = Lexicon::from_tsv(file).unwrap_err();
        assert_eq!(error.code, Code::BadLexicon);
        assert!(error.message.starts_with(message), "{error}");
    }
}
