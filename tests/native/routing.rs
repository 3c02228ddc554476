use opinio::internal::train::{Example, TrainOptions};
use opinio::{Classifier, Label, Language, Packs};
use std::sync::LazyLock;

static ENGLISH: LazyLock<Classifier> =
    LazyLock::new(|| Classifier::new(&Packs::shipped(&[Language::ENGLISH]).unwrap()).unwrap());
static ALL: LazyLock<Classifier> =
    LazyLock::new(|| Classifier::new(&Packs::all_shipped()).unwrap());

fn language(classifier: &Classifier, text: &str) -> String {
    classifier.classify(text, None).unwrap().language.to_string()
}

#[test]
fn a_short_review_is_named_without_its_pack_and_gets_no_verdict() {
    let reviews = [
        ("ru", "Купил Galaxy Watch, очень доволен"),
        ("es", "Llegó roto y tarde"),
        ("de", "Leider schon kaputt"),
        ("fr", "Vraiment très déçue"),
        ("pt", "Não gostei do cheiro"),
        ("it", "Camera sporca e rumorosa"),
        ("nl", "Helaas snel kapot gegaan"),
        ("pl", "Szkoda pieniędzy"),
        ("tr", "Hiç memnun kalmadım"),
        ("uk", "Дуже гарна якість"),
        ("id", "Barangnya cepat rusak"),
    ];
    for (code, text) in reviews {
        let verdict = ENGLISH.classify(text, None).unwrap();
        assert_eq!((verdict.label, verdict.language.as_str()), (Label::Unknown, code), "{text}");
        assert_eq!(ENGLISH.missing_language(text).unwrap(), Some(verdict.language));
        assert_eq!(language(&ALL, text), code);
    }
}

#[test]
fn foreign_reviews_that_look_english_or_russian_get_no_verdict() {
    let packs = Packs::shipped(&[Language::ENGLISH, Language::RUSSIAN]).unwrap();
    let classifier = Classifier::new(&packs).unwrap();
    let texts = [
        "Nicht gut",
        "Finger weg!",
        "Das Hotel war super.",
        "Pas excellent",
        "SERVICE CLIENTELE DESASTREUX !!",
        "Zeer slechte service!!",
        "Телефон зламався через тиждень",
        "Много лошо качество, не го препоръчвам",
    ];
    let is_judged = |text: &&str| classifier.classify(text, None).unwrap().label != Label::Unknown;
    assert_eq!(texts.into_iter().filter(is_judged).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn neighbours_and_other_scripts_are_named_and_never_judged() {
    let reviews = [
        ("bg", "Слушалките спряха да работят след седмица"),
        ("kk", "Құлаққап бір аптадан кейін бұзылып қалды"),
        ("be", "Навушнікі перасталі працаваць праз тыдзень"),
        ("ca", "Els auriculars es van espatllar al cap d'una setmana"),
        ("cs", "Sluchátka přestala po týdnu fungovat"),
        ("af", "Die oorfone het ná 'n week opgehou werk en ek is nie gelukkig nie"),
        ("el", "Τα ακουστικά χάλασαν"),
        ("ar", "السماعات توقفت عن العمل بعد أسبوع"),
        ("ja", "イヤホンは一週間で壊れました"),
        ("zh", "耳机用了一个星期就坏了"),
        ("ko", "이어폰이 일주일 만에 고장났어요"),
    ];
    for (code, text) in reviews {
        let verdict = ALL.classify(text, None).unwrap();
        assert_eq!((verdict.label, verdict.language.as_str()), (Label::Unknown, code), "{text}");
    }
}

#[test]
fn english_stays_english_however_short_or_full_of_foreign_names() {
    let texts = [
        "Lovely mug",
        "Excellent portable table",
        "Excellent",
        "ok",
        "Super fast delivery",
        "They wrote спасибо on the box, which was a nice touch",
        "👍👍",
        "N/A",
        "",
    ];
    for text in texts {
        assert_eq!([language(&ENGLISH, text), language(&ALL, text)], ["en", "en"], "{text}");
    }
    assert_eq!(language(&ENGLISH, "The crème brûlée at Chez Antoine was divine"), "en");
}

#[test]
fn an_own_pack_serves_a_language_that_the_detector_does_not_know() {
    let things = ["D'Zëmmer", "Den Owend", "D'Iessen", "De Kaffi", "D'Bett", "De Gaart"];
    let opinions = [
        ("war immens schéin", Label::Positive),
        ("huet eis gutt gefall", Label::Positive),
        ("war guer net propper", Label::Negative),
        ("ass vill ze deier", Label::Negative),
    ];
    let example = |thing, (opinion, label): (&str, Label)| Example {
        text: format!("{thing} {opinion}."),
        label: Some(label),
        ..Example::default()
    };
    let examples: Vec<_> =
        things.iter().flat_map(|thing| opinions.map(|opinion| example(thing, opinion))).collect();
    let options = TrainOptions { language: "lb".parse().ok(), ..TrainOptions::default() };
    let mut packs = Packs::all_shipped();
    packs.add(crate::training::train(&examples, &options).unwrap().pack);
    let classifier = Classifier::new(&packs).unwrap();
    assert_eq!(language(&classifier, "De Kaffi war immens schéin."), "lb");
    assert_eq!(language(&classifier, "The coffee was lovely."), "en");
    assert_eq!(language(&classifier, "Der Kaffee war leider schon kalt."), "de");
}

#[test]
fn a_text_of_any_scripts_gets_the_verdict_of_the_language_that_is_named() {
    let words =
        ["good", "très", "плохо", "你好", "مرحبا", "𝗮𝘄𝗳𝘂𝗹", "a1", "42", "😀", "ᚠᚢ", "'", "İı"];
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..500 {
        let text: Vec<_> = (0..random.u32(..60)).filter_map(|_| random.choice(words)).collect();
        let text = text.join(" ");
        let verdict = ALL.classify(&text, None).unwrap();
        let is_missing = ALL.missing_language(&text).unwrap().is_some();
        assert_eq!(verdict.label == Label::Unknown, is_missing, "{text}");
        assert_eq!(ALL.classify(&text, Some(verdict.language)).unwrap(), verdict, "{text}");
    }
}
