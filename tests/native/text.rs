use opinio::Code;
use opinio::internal::text::{Case, Document, Key, MAX_TEXT_BYTES, fold, to_utf16};
use unicode_normalization::UnicodeNormalization;

fn folded(text: &str) -> String {
    let document = Document::new(text).unwrap();
    document.tokens().iter().map(|token| document.folded(token)).collect::<Vec<_>>().join(" ")
}

fn sentences(text: &str) -> Vec<&str> {
    let document = Document::new(text).unwrap();
    document.sentences().map(|tokens| document.slice(document.span(tokens))).collect()
}

/// Seeded strings of the pieces that the tokenizer treats specially.
pub fn awkward_texts(count: usize) -> impl Iterator<Item = String> {
    let pieces = "good|NOT|don’t|Extraordinarily| | | |\n|\r\n|.|...|!|?|,|(|)|:|-|/|<|>|&|;|@|'|3|10|4.5|<br />|&#39;|&amp;|&#49;|&#9733;|\
                  www|com|://|😀|👍🏽|\u{200D}|\u{FE0F}|★|☆|Ёж|хороший|ПЛОХО|й|и\u{306}|é|İ|ß|中|\u{AD}|\0|҂|but|no|l'|qu’|sh|f|*|$|ck|t|𝗮|Ｔ|ﬁ|！|：|＠|．|１|（|¡|\u{200B}|\u{301}|READ";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut random = fastrand::Rng::with_seed(7);
    (0..count).map(move |_| {
        (0..random.u32(0..14))
            .map(|_| pieces[random.u32(0..pieces.len() as u32) as usize])
            .collect()
    })
}

#[test]
fn every_spelling_of_a_contraction_folds_to_one_word() {
    assert_eq!(folded("don't DON’T dont don&#39;t don`t It’s"), "dont dont dont dont dont it's");
}

#[test]
fn russian_words_fold_case_yo_and_stress_marks() {
    assert_eq!(
        folded("Тёплый теплый ТЕПЛЫЙ Ручка Ёлка за\u{301}мок"),
        "теплый теплый теплый ручка елка замок"
    );
}

#[test]
fn decomposed_letters_fold_as_composed_ones() {
    let alphabets = [
        'À'..='ž',
        'Ơ'..='ơ',
        'Ư'..='ư',
        'Ș'..='ț',
        'Ά'..='ώ',
        'Ё'..='Ќ',
        'Ў'..='я',
        'ё'..='ќ',
        'Ạ'..='ỹ',
    ];
    for letter in alphabets.into_iter().flatten().filter(|letter| letter.is_alphabetic()) {
        let word = format!("x{letter}y");
        assert_eq!(fold(&word.nfd().collect::<String>()), fold(&word), "{letter}");
    }
}

#[test]
fn styled_letters_fold_as_their_compatibility_forms() {
    let blocks = [
        'Ⓐ'..='ⓩ',
        'ﬀ'..='ﬆ',
        '！'..='～',
        '𝐀'..='𝚣',
        '𝟎'..='𝟿',
        '🄰'..='🅉',
        'ℊ'..='ℎ',
        'ℐ'..='ℕ',
        'ℙ'..='ℝ',
        'ℬ'..='ℴ',
        'ᵃ'..='ᵛ',
    ];
    for styled in blocks.into_iter().flatten().map(String::from) {
        let plain: String = styled.nfkc().collect();
        if plain.is_ascii() {
            assert_eq!(fold(&styled), fold(&plain), "{styled}");
        }
    }
}

#[test]
fn styled_letters_and_invisible_characters_read_as_plain_text() {
    assert_eq!(
        folded(
            "𝗮𝘄𝗳𝘂𝗹 Ｔｅｒｒｉｂｌｅ！！ ﬁt Ex\u{200B}cel\u{AD}lent ʙᴀᴅ ⓖⓞⓞⓓ 🅽🅸🅲🅴 ℎ𝑜𝑡 𝐝𝐨𝐧’𝐭\u{200B} １０／１０ cœur"
        ),
        "awful terrible ! fit excellent bad good nice hot dont <stars:5> coeur"
    );
    assert_eq!(sentences("𝗕𝗮𝗱． Ｏｋ"), ["𝗕𝗮𝗱．", "Ｏｋ"]);
}

#[test]
fn decomposed_text_gives_the_tokens_of_composed_text() {
    let text = "Pésimo, ¡ñoño! Größe ÜBEL. L'été à Noël, ça. Não é. Perché c'è? Geïrriteerd. Żółć ŚWIETNĄ. \
                İYİ değil, çok kötü. Її м'який йогурт. Ёлка superÉCRAN";
    let read = |text: &str| -> Vec<_> {
        let document = Document::new(text).unwrap();
        document
            .tokens()
            .iter()
            .map(|token| (token.key, token.case, token.starts_sentence))
            .collect()
    };
    assert_eq!(read(&text.nfd().collect::<String>()), read(text));
}

#[test]
fn elided_words_stand_alone_and_other_apostrophes_join() {
    assert_eq!(
        folded("l'horrible dell’albergo Qu'il n'est J'ADORE c'è d'Italia"),
        "l horrible dell albergo qu il n est j adore c è d italia"
    );
    let whole =
        "O'Brien D'Angelo Dell's c'mon y'all ma'am I'm aujourd'hui İstanbul'da м'який auto's";
    assert_eq!(folded(whole).split(' ').count(), whole.split(' ').count());
}

#[test]
fn turkish_words_meet_in_either_case() {
    assert_eq!(folded("KIRIK kırık İYİ iyi"), "kirik kirik iyi iyi");
}

#[test]
fn a_spanish_sentence_starts_at_its_first_word() {
    assert_eq!(sentences("¡Genial!¿Vale? Malo¡¡ Fin"), ["Genial!", "Vale?", "Malo¡¡", "Fin"]);
}

#[test]
fn masked_swearing_is_the_word_that_it_hides() {
    assert_eq!(
        folded("sh!t! F*CKING bullsh!t f*** a$$ cr@p г*вно, wash!then **a** 5*hotel free*"),
        "shit ! fucking bullshit fuck ass crap говно , wash ! then * a * 5 * hotel free *"
    );
}

#[test]
fn a_word_glued_to_shouting_stands_alone() {
    assert_eq!(
        folded(
            "GreatREAD MORE so very goodREAD MORE and then отличноЧИТАТЬ iPhone ChatGPT AMAZING"
        ),
        "great read more so very good read more and then отлично читать iphone chatgpt amazing"
    );
}

#[test]
fn only_a_whole_text_is_a_placeholder() {
    let is_placeholder = |text| Document::new(text).unwrap().is_placeholder();
    for text in [
        "",
        "N/A",
        "#N/A",
        "n.a.",
        "No comment.",
        "(none)",
        "...",
        "-",
        "Keine Angabe",
        "YORUM YOK",
    ] {
        assert!(is_placeholder(text), "{text}");
    }
    for text in ["No!", "+++", ":(", "1/5", "None of it works", "No complaints", "ничего"] {
        assert!(!is_placeholder(text), "{text}");
    }
}

#[test]
fn punctuation_separates_words_without_spaces() {
    assert_eq!(folded("Monday.Fine...ok/no:way!!!"), "monday . fine ... ok / no : way !");
}

#[test]
fn links_hide_their_words() {
    assert_eq!(
        folded("See https://a.example/worst-mugs, a.b@example.com or @bad_guy."),
        "see <link> , <link> or <link> ."
    );
}

#[test]
fn emoji_emoticons_and_bracket_smileys_fold_to_one_spelling() {
    assert_eq!(
        folded("ok👍🏽 🤦‍♀️ :-) >:( &lt;3 (да) ура))) увы(("),
        "ok 👍 🤦 :) :( <3 ( да ) ура :) увы :("
    );
}

#[test]
fn ratings_fold_to_stars_and_dates_do_not() {
    assert_eq!(
        folded("10/10 2/5 ★★★★☆ 1★ 1/2 3/10/2020"),
        "<stars:5> <stars:2> <stars:4> <stars:1> 1 / 2 3 / 10 / 2020"
    );
}

#[test]
fn sentences_end_at_stops_and_tags_but_not_at_abbreviations_or_wrapped_lines() {
    assert_eq!(
        sentences("Mr. Li was not\nrude. Great! 😀 Fine<br>yes\nNext one"),
        ["Mr. Li was not\nrude.", "Great! 😀", "Fine", "yes", "Next one"]
    );
}

#[test]
fn case_is_recorded() {
    let cases: Vec<_> = Document::new("a Bb CC iPhone Ёж Юг abcdefghI")
        .unwrap()
        .tokens()
        .iter()
        .map(|t| t.case)
        .collect();
    assert_eq!(
        cases,
        [Case::Lower, Case::Title, Case::Upper, Case::Upper, Case::Title, Case::Title, Case::Upper]
    );
}

#[test]
fn a_word_of_any_length_reads_the_same_wherever_it_stands() {
    for length in 1..=20 {
        let lower = &"abcdefghijklmnopqrstuvwxyz"[26 - length..];
        let title = lower[..1].to_uppercase() + &lower[1..];
        let late = format!("{lower}Q");
        for (word, case) in [(lower, Case::Lower), (&title, Case::Title), (&late, Case::Upper)] {
            for after in ["", ",", " and then a long tail", "[and then a long tail"] {
                let text = format!("so {word}{after}");
                let token = Document::new(&text).unwrap().tokens()[1];
                let expected = (Key::of(&word.to_lowercase()), 3..3 + word.len(), case);
                assert_eq!((token.key, token.span.range(), token.case), expected, "{text}");
            }
        }
    }
}

#[test]
fn tokens_are_ordered_and_their_keys_are_those_of_their_folded_forms() {
    for text in awkward_texts(20_000) {
        let document = Document::new(&text).unwrap();
        let mut end = 0;
        for token in document.tokens() {
            assert!(end <= token.span.start && token.span.start < token.span.end, "{text:?}");
            assert_eq!(Key::of(&document.folded(token)), token.key, "{text:?} {token:?}");
            end = token.span.end;
        }
        assert!(document.tokens().first().is_none_or(|token| token.starts_sentence), "{text:?}");
    }
}

#[test]
fn offsets_convert_to_utf16_in_any_order() {
    let mut offsets = [0, 4, 7, 5, 8];
    to_utf16("😀 яa", &mut offsets);
    assert_eq!(offsets, [0, 2, 4, 3, 5]);
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_eq!(Document::new(&"a".repeat(MAX_TEXT_BYTES + 1)).unwrap_err().code, Code::TooLarge);
}

#[test]
fn a_run_of_one_mark_is_one_token_and_millions_of_marks_are_refused() {
    assert_eq!(Document::new(&"&".repeat(100_000)).unwrap().tokens().len(), 1);
    let error = Document::new(&",".repeat(MAX_TEXT_BYTES)).unwrap_err();
    assert!(error.code == Code::TooLarge && error.message.contains("5000000 words and marks"));
}
