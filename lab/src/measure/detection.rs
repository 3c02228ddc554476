//! How well texts are routed to their languages, with English alone and with every pack.

use super::Figure;
use crate::corpus::Record;
use crate::written::Written;
use crate::{Lab, mean};
use opinio::{Classifier, Label, Language, ModelSize, Packs, Result, Selection, Verdict};
use serde::Deserialize;
use std::collections::BTreeMap;

type Texts = BTreeMap<Language, Vec<String>>;

/// The first two, three or four words of each text that has them, in turn.
fn openings(texts: &Texts) -> Texts {
    let opening = |(index, text): (usize, &String)| {
        let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        let words: Vec<_> = words.take(2 + index % 3).collect();
        (words.len() >= 2).then(|| words.join(" "))
    };
    let all = |texts: &Vec<String>| texts.iter().enumerate().filter_map(opening).collect();
    texts.iter().map(|(&language, texts)| (language, all(texts))).collect()
}

/// The percentage of texts whose verdict passes a test, as the mean over some languages.
fn percent(
    classifier: &Classifier,
    texts: &Texts,
    among: impl Fn(Language) -> bool,
    holds: fn(Language, &Verdict) -> bool,
) -> Result<f64> {
    let mut shares = Vec::new();
    for (&language, texts) in texts.iter().filter(|(language, _)| among(**language)) {
        let verdicts = classifier.classify_all(texts, None)?;
        shares.push(mean(verdicts.iter().map(|verdict| f64::from(holds(language, verdict)))));
    }
    Ok(100.0 * mean(shares.into_iter()))
}

fn named(language: Language, verdict: &Verdict) -> bool {
    verdict.language == language
}

fn judged(_: Language, verdict: &Verdict) -> bool {
    verdict.label != Label::Unknown
}

fn unknown(_: Language, verdict: &Verdict) -> bool {
    verdict.label == Label::Unknown
}

/// Classifiers of English alone and of every language.
fn classifiers(lab: &Lab) -> Result<[Classifier; 2]> {
    let packs = Selection { model: ModelSize::Fast, ..Selection::default() }.packs(lab.packs()?);
    let english: Packs = packs.of(Language::ENGLISH).into_iter().cloned().collect();
    Ok([Classifier::new(&english)?, Classifier::new(&packs)?])
}

fn figures([alone, all]: &[Classifier; 2], texts: &Texts) -> Result<[Figure; 7]> {
    let (short, any) = (&openings(texts), |_| true);
    let (english, foreign) = (|it| it == Language::ENGLISH, |it| it != Language::ENGLISH);
    let figure = |name, value: Result<f64>| value.map(|value| Figure::new(name, value));
    Ok([
        figure("English alone: foreign openings judged", percent(alone, short, foreign, judged))?,
        figure("English alone: English texts unknown", percent(alone, texts, english, unknown))?,
        figure("English alone: English openings unknown", percent(alone, short, english, unknown))?,
        figure("English alone: texts named rightly", percent(alone, texts, any, named))?,
        figure("English alone: openings named rightly", percent(alone, short, any, named))?,
        figure("all loaded: texts named rightly", percent(all, texts, any, named))?,
        figure("all loaded: openings named rightly", percent(all, short, any, named))?,
    ])
}

/// On the benchmark samples of every language, and on sentences of 75 languages.
pub fn benchmarks(lab: &Lab) -> Result<Vec<Figure>> {
    #[derive(Deserialize)]
    struct Sentence {
        text: String,
        lang: Language,
    }
    let (corpora, classifiers) = (lab.corpora(), classifiers(lab)?);
    let (mut reviews, mut sentences) = (Texts::new(), Texts::new());
    for path in corpora.list("bench/")?.iter().filter(|path| path.ends_with(".jsonl")) {
        let texts = corpora.records::<Record>(path)?.into_iter().map(|record| record.text);
        reviews.entry(path["bench/".len()..].parse()?).or_default().extend(texts);
    }
    for Sentence { text, lang } in corpora.records("other/language-sentences.jsonl.xz")? {
        sentences.entry(lang).or_default().push(text);
    }
    let [foreign, lost, lost_short, alone, alone_short, whole, short] =
        figures(&classifiers, &reviews)?;
    let mut figures = vec![foreign.at_most(3.0), lost.at_most(0.5), lost_short, alone, alone_short];
    figures.extend([whole.at_least(99.0), short.at_least(90.0)]);

    let [alone, all] = &classifiers;
    let (short, is_served) = (openings(&reviews), |it| all.languages().any(|own| own == it));
    for &language in short.keys() {
        let value = percent(all, &short, |it| it == language, named)?;
        figures.push(Figure::new(format!("all loaded: openings named rightly, {language}"), value));
    }
    let of = |code: &'static str| move |it: Language| it.as_str() == code;
    let figure = |name: &str, value| Figure::new(format!("sentences, {name}"), value);
    let foreign = percent(alone, &sentences, |it| it != Language::ENGLISH, unknown)?;
    // The sentences that this set calls Malay are largely Indonesian, so they are reported apart.
    let others = percent(all, &sentences, |it| !is_served(it) && !of("ms")(it), unknown)?;
    figures.extend([
        figure("English alone: others unknown", foreign).at_least(97.0),
        figure("all loaded: others unknown", others).at_least(97.0),
        figure("all loaded: served ones named", percent(all, &sentences, is_served, named)?),
        figure("all loaded: all 75 named", percent(all, &sentences, |_| true, named)?),
        figure("English named", percent(all, &sentences, of("en"), named)?).at_least(99.0),
        figure("Russian named", percent(all, &sentences, of("ru"), named)?).at_least(97.0),
        figure("Ukrainian named", percent(all, &sentences, of("uk"), named)?).at_least(97.0),
        figure("bg unknown", percent(all, &sentences, of("bg"), unknown)?).at_least(97.0),
    ]);
    for code in ["af", "az", "be", "ca", "cs", "kk", "mk", "ms", "ro", "sk", "sr"] {
        figures
            .push(figure(&format!("{code} unknown"), percent(all, &sentences, of(code), unknown)?));
    }
    Ok(figures)
}

/// On the written reviews that train nothing.
pub fn held_out(lab: &Lab) -> Result<Vec<Figure>> {
    let mut texts = Texts::new();
    for language in Written::languages()? {
        let written = Written::of(language)?;
        texts.insert(language, written.held_out().map(|(_, text)| text.into()).collect());
    }
    Ok(figures(&classifiers(lab)?, &texts)?.into())
}
