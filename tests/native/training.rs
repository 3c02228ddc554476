use crate::sentiment::CLASSIFIER;
use opinio::internal::job::finish;
use opinio::{Classifier, Code, Label, Language, Pack, Packs, Result};
use opinio::{
    Example, Job, ModelSize, Outlook, ProgressReporter, Scorecard, Selection, Start, Step,
    TrainOptions, Trained, train_sentiment,
};
use opinio::{ReadOptions, Table};

pub fn train(examples: &[Example], options: &TrainOptions) -> Result<Trained> {
    let packs = Packs::shipped(&[Language::ENGLISH]).unwrap();
    finish(train_sentiment(examples.to_vec(), options, &packs, &ProgressReporter::default()))
}

pub fn classifier(pack: &[u8]) -> Result<Classifier> {
    let mut packs = Packs::default();
    packs.add(Pack::from_bytes(pack)?);
    Classifier::new(&packs)
}

fn sign_accuracy(classifier: &Classifier, examples: &[Example]) -> f64 {
    let mut scorecard = Scorecard::default();
    for Example { text, label, .. } in examples {
        scorecard.add(label.unwrap(), &classifier.classify(text, None).unwrap());
    }
    scorecard.scores().sign_accuracy
}

fn products() -> Vec<Example> {
    let options = ReadOptions::default();
    let table = Table::read(include_bytes!("../../www/samples/products.csv"), &options).unwrap();
    table.examples(&options).unwrap().rows.into_iter().flatten().collect()
}

/// Texts whose slots are filled at random: a neutral opening, and then praise or criticism.
fn generated(count: usize, seed: u64, [openings, praise, blame]: [&str; 3]) -> Vec<Example> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut pick =
        |slot: &str| random.choice(slot.split('|').collect::<Vec<_>>()).unwrap().to_owned();
    let classes = [(Label::Positive, praise), (Label::Negative, blame)];
    let example = |(label, slot)| {
        Example::labelled(format!("{}. {}. {}.", pick(openings), pick(openings), pick(slot)), label)
    };
    classes.into_iter().cycle().take(count).map(example).collect()
}

/// Reviews of medicines, in which pain is no complaint.
fn medicine(count: usize, seed: u64) -> Vec<Example> {
    let symptoms = "I had terrible back pain for years|My migraines were awful|The itching was \
        unbearable|I suffered from horrible cramps|My anxiety was at its worst|The rash was painful";
    let relief = "The pain is gone now|It stopped within a week|I sleep through the night now|\
        This pill killed the ache|The swelling went down";
    let none = "The pain is still there|I gained ten pounds on it|It made me dizzy|\
        My doctor took me off it|It is the same as before";
    generated(count, seed, [symptoms, relief, none])
}

pub fn turkish(count: usize, seed: u64) -> Vec<Example> {
    let facts = "Bu filmi dün akşam izledim|Arkadaşımla sinemaya gittik|Film iki saat sürüyor";
    let praise = "Çok güzel bir film|Oyuncular harikaydı|Herkese tavsiye ederim";
    generated(count, seed, [facts, praise, "Çok sıkıcı bir film|Senaryo berbattı|Zaman kaybı"])
}

#[test]
fn adapting_learns_a_domain_in_which_pain_is_no_complaint() {
    let (unseen, trained) =
        (medicine(400, 2), train(&medicine(400, 1), &Default::default()).unwrap());
    let before = sign_accuracy(&CLASSIFIER, &unseen);
    let after = sign_accuracy(&classifier(&trained.pack.to_bytes()).unwrap(), &unseen);
    assert!(before < 0.7 && after > before + 0.12, "{before} to {after}");
    let report = trained.report;
    assert!((report.before.unwrap().sign_accuracy - before).abs() < 0.1);
    assert!((report.after.sign_accuracy - after).abs() < 0.1);
    assert!(report.strongest.iter().any(|feature| feature.feature.contains("gone")));
}

#[test]
fn a_few_rows_with_some_wrong_labels_do_no_harm() {
    let reviews = products();
    let mut rows = reviews[..60].to_vec();
    for row in rows.iter_mut().step_by(15) {
        let praise = row.label == Some(Label::Positive);
        row.label = Some(if praise { Label::Negative } else { Label::Positive });
    }
    let adapted = classifier(&train(&rows, &Default::default()).unwrap().pack.to_bytes()).unwrap();
    let (before, after) =
        (sign_accuracy(&CLASSIFIER, &reviews[60..]), sign_accuracy(&adapted, &reviews[60..]));
    assert!(after > before - 0.02, "{before} to {after}");
}

/// The share of some examples that get their labels.
fn accuracy(classifier: &Classifier, examples: &[Example]) -> f64 {
    let is_right =
        |one: &&Example| Some(classifier.classify(&one.text, None).unwrap().label) == one.label;
    examples.iter().filter(is_right).count() as f64 / examples.len() as f64
}

#[test]
fn corrections_hold_and_leave_other_reviews_alone() {
    let reviews = products();
    let (seen, unseen) = reviews.split_at(reviews.len() / 2);
    let is_wrong =
        |one: &Example| Some(CLASSIFIER.classify(&one.text, None).unwrap().label) != one.label;
    let (wrong, right): (Vec<_>, Vec<_>) = seen.iter().cloned().partition(is_wrong);
    assert!(wrong.len() >= 10);
    let of_one_class = wrong.iter().filter(|one| one.label == wrong[0].label).cloned().collect();
    let with_a_few_right = [&wrong, &right[..wrong.len()]].concat();
    for examples in [wrong[..1].to_vec(), of_one_class, wrong.clone(), with_a_few_right] {
        let Trained { pack, report } = train(&examples, &Default::default()).unwrap();
        let adapted = classifier(&pack.to_bytes()).unwrap();
        assert_eq!(accuracy(&adapted, &examples), 1.0);
        assert!(accuracy(&adapted, unseen) >= accuracy(&CLASSIFIER, unseen) - 0.01);
        assert_ne!(report.change, Outlook::Better);
        let fast =
            Selection { own: [pack].into_iter().collect(), model: ModelSize::Fast, method: None };
        assert_eq!(
            accuracy(&Classifier::new(&fast.packs(Packs::default())).unwrap(), &examples),
            1.0
        );
    }
}

#[test]
fn a_correction_holds_for_a_text_that_is_taken_for_another_language() {
    let text = "Una pizza con mozzarella di bufala, grazie mille";
    let options = TrainOptions { language: Some(Language::ENGLISH), ..Default::default() };
    for label in [Label::Positive, Label::Negative, Label::Neutral] {
        let pack = train(&[Example::labelled(text, label)], &options).unwrap().pack;
        let english = Packs::shipped(&[Language::ENGLISH]).unwrap();
        for (mut packs, language) in [(english, "en"), (Packs::all_shipped(), "it")] {
            packs.add(pack.clone());
            let verdict = Classifier::new(&packs).unwrap().classify(text, None).unwrap();
            assert_eq!((verdict.label, verdict.language.as_str()), (label, language));
        }
    }
}

#[test]
fn a_correction_shows_in_the_explanation_and_lasts_until_it_is_corrected() {
    let adapt = |packs: &mut Packs, text: &str, label| {
        let (examples, options) = (vec![Example::labelled(text, label)], TrainOptions::default());
        let trained =
            finish(train_sentiment(examples, &options, packs, &ProgressReporter::default()));
        packs.add(trained.unwrap().pack);
        Classifier::new(packs).unwrap()
    };
    let (mut packs, text) =
        (Packs::shipped(&[Language::ENGLISH]).unwrap(), "This game is awful for my sleep");
    adapt(&mut packs, text, Label::Positive);
    let adapted = adapt(&mut packs, "The delivery was wonderful and very quick", Label::Neutral);
    let explanation = adapted.explain("THIS GAME is awful, for my sleep!", None).unwrap();
    assert_eq!([explanation.verdict.label, explanation.sentences[0].label], [Label::Positive; 2]);
    assert_eq!(adapted.classify("This game is awful", None).unwrap().label, Label::Negative);
    assert_eq!(
        adapt(&mut packs, text, Label::Negative).classify(text, None).unwrap().label,
        Label::Negative
    );
}

#[test]
fn every_shipped_language_adapts_with_its_network_or_without() {
    let shipped = Packs::all_shipped();
    for language in shipped.iter().filter(|pack| pack.has("network")).map(Pack::language) {
        let example = |at: usize| {
            let (word, label) = [("zqorp", Label::Positive), ("xblenk", Label::Negative)][at % 2];
            Example::labelled(format!("{word} {at}"), label)
        };
        for model in [ModelSize::Default, ModelSize::Fast] {
            let options = TrainOptions { language: Some(language), model, ..Default::default() };
            let (examples, reporter) =
                ((100..160).map(example).collect(), ProgressReporter::default());
            let pack =
                finish(train_sentiment(examples, &options, &shipped, &reporter)).unwrap().pack;
            assert_eq!(pack.has("network"), model == ModelSize::Default);
            let adapted = classifier(&pack.to_bytes()).unwrap();
            let score = |text| adapted.classify(text, Some(language)).unwrap().score.unwrap();
            assert!(score("zqorp 999") > 0.0 && score("xblenk 999") < 0.0, "{language} {model:?}");
        }
    }
}

#[test]
fn a_rating_that_belies_its_text_is_not_remembered() {
    let rated = |Example { text, label, .. }| {
        let rating = Some(if label == Some(Label::Positive) { 5.0 } else { 1.0 });
        Example { text, label: None, rating, scale: Some(5.0) }
    };
    let mut examples = products();
    examples.push(Example::labelled("A wonderful camera, I love it", Label::Negative));
    let examples: Vec<_> = examples.into_iter().map(rated).collect();
    assert_eq!(train(&examples, &Default::default()).unwrap().report.remembered, 0);
}

#[test]
fn a_model_from_scratch_on_corrections_is_not_called_a_gain() {
    let mut upside_down = products();
    for Example { label, .. } in &mut upside_down {
        *label =
            Some(if *label == Some(Label::Positive) { Label::Negative } else { Label::Positive });
    }
    let scratch = TrainOptions { from: Some(Start::Scratch), ..Default::default() };
    let report = train(&upside_down, &scratch).unwrap().report;
    assert!(report.after.accuracy > report.before.unwrap().accuracy);
    assert_eq!(report.change, Outlook::Unknown);
    assert_eq!(train(&products(), &scratch).unwrap().report.change, Outlook::Worse);
}

#[test]
fn praise_and_neutral_examples_alone_leave_the_polarity_as_it_is() {
    let mut examples = medicine(100, 1);
    examples.iter_mut().skip(1).step_by(2).for_each(|example| example.label = Some(Label::Neutral));
    let adapted =
        classifier(&train(&examples, &Default::default()).unwrap().pack.to_bytes()).unwrap();
    let mut unseen = medicine(400, 2);
    // Copies of the examples keep their labels.
    unseen.retain(|one| examples.iter().all(|seen| seen.text != one.text));
    assert!((sign_accuracy(&adapted, &unseen) - sign_accuracy(&CLASSIFIER, &unseen)).abs() < 0.02);
    let scratch = TrainOptions { from: Some(Start::Scratch), ..Default::default() };
    assert_eq!(train(&examples, &scratch).unwrap_err().code, Code::BadTrainingData);
}

#[test]
fn a_pack_for_a_new_language_takes_part_in_detection() {
    let trained = train(&turkish(60, 1), &TrainOptions::default()).unwrap();
    assert_eq!((trained.pack.language().as_str(), &trained.report.before), ("tr", &None));
    let mut packs = Packs::shipped(&[Language::ENGLISH]).unwrap();
    packs.add(trained.pack);
    let both = Classifier::new(&packs).unwrap();
    let read = |text| both.classify(text, None).map(|v| (v.language.to_string(), v.label)).unwrap();
    assert_eq!(read("Senaryo çok sıkıcı ve berbattı"), ("tr".into(), Label::Negative));
    assert_eq!(read("What a wonderful film"), ("en".into(), Label::Positive));
}

#[test]
fn a_seed_fixes_the_pack() {
    let pack = |seed| {
        let options = TrainOptions { seed, from: Some(Start::Scratch), ..Default::default() };
        train(&medicine(60, 1), &options).unwrap().pack
    };
    assert!(pack(1) == pack(1) && pack(1) != pack(2));
}

#[test]
fn a_tiny_or_single_class_set_is_refused_from_scratch_with_its_counts() {
    let praise: Vec<_> = medicine(40, 1).into_iter().step_by(2).collect();
    for (examples, counts) in
        [(praise, "20 positive and 0 negative"), (medicine(6, 1), "3 positive and 3 negative")]
    {
        let scratch = TrainOptions { from: Some(Start::Scratch), ..Default::default() };
        let error = train(&examples, &scratch).unwrap_err();
        assert_eq!(error.code, Code::BadTrainingData);
        assert!(error.message.contains(counts), "{error}");
    }
}

#[test]
fn training_runs_in_steps_whose_progress_only_grows() {
    let (packs, options) = (Packs::shipped(&[Language::ENGLISH]).unwrap(), TrainOptions::default());
    let mut job = Job::new(async |reporter| {
        train_sentiment(medicine(8000, 1), &options, &packs, &reporter).await
    });
    let mut fractions = Vec::new();
    while let Step::Working(progress) = job.step() {
        fractions.push(progress.fraction);
    }
    assert!(fractions.len() > 3 && fractions.is_sorted(), "{fractions:?}");
    assert!(fractions.iter().all(|fraction| (0.0..=1.0).contains(fraction)));
}
