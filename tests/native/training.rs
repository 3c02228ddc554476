use crate::sentiment::CLASSIFIER;
use opinio::internal::job::{Job, ProgressReporter, Step, finish};
use opinio::internal::train::{Example, Start, Tally, TrainOptions, Trained, train_sentiment};
use opinio::{Classifier, Code, Label, Language, Pack, Packs, Result};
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
    let mut tally = Tally::default();
    for Example { text, label, .. } in examples {
        tally.add(label.unwrap(), &classifier.classify(text, None).unwrap());
    }
    tally.scores().sign_accuracy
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
    let options = ReadOptions::default();
    let table = Table::read(include_bytes!("../../www/samples/products.csv"), &options).unwrap();
    let reviews: Vec<_> = table.examples(&options).unwrap().rows.into_iter().flatten().collect();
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

#[test]
fn praise_and_neutral_examples_alone_leave_the_polarity_as_it_is() {
    let mut examples = medicine(100, 1);
    examples.iter_mut().skip(1).step_by(2).for_each(|example| example.label = Some(Label::Neutral));
    let adapted =
        classifier(&train(&examples, &Default::default()).unwrap().pack.to_bytes()).unwrap();
    let unseen = medicine(400, 2);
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
fn a_tiny_or_single_class_set_is_refused_with_its_counts() {
    let praise: Vec<_> = medicine(40, 1).into_iter().step_by(2).collect();
    for (examples, counts) in
        [(praise, "20 positive and 0 negative"), (medicine(6, 1), "3 positive and 3 negative")]
    {
        let error = train(&examples, &TrainOptions::default()).unwrap_err();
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
