//! The project's own model-labelled data: graded words, word lists, sentences and templates.

pub mod template;

use opinio::internal::text::fold;
use opinio::{Error, Label, Language, Result};
use std::fs;
use template::{Slots, all_choices, fill};

/// One language's files from `lab/data`. A file that it lacks is empty.
pub struct Written {
    polarity: String,
    ratings: String,
    neutralized: [String; 2],
    nameable: String,
    slots: String,
    sentences: String,
    reviews: String,
    held_out: String,
    validation: String,
}

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data");

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn fields(file: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(file).map(|line| line.split_once('\t').expect("each line of a data file has a tab"))
}

fn signed<'a>((sign, text): (&str, &'a str)) -> (Label, &'a str) {
    let label = match sign {
        "+" => Label::Positive,
        "-" => Label::Negative,
        _ => Label::Neutral,
    };
    (label, text)
}

fn label(name: &str) -> Label {
    serde_json::from_value(name.into()).expect("a data file's labels are valid")
}

impl Written {
    /// The data of a language, which must have graded words at least.
    pub fn of(language: Language) -> Result<Self> {
        let path = |name: &str| format!("{FOLDER}/{language}/{name}");
        let read = |name| {
            fs::read_to_string(path(name)).map_err(|error| Error::from(error).at(path(name)))
        };
        let optional = |name| if fs::exists(path(name))? { read(name) } else { Ok(String::new()) };
        Ok(Self {
            polarity: read("polarity.txt")?,
            ratings: optional("ratings.txt")?,
            neutralized: [optional("identity.txt")?, optional("names.txt")?],
            nameable: optional("ambiguous-names.txt")?,
            slots: optional("slots.txt")?,
            sentences: optional("sentences.txt")?,
            reviews: optional("reviews.tsv")?,
            held_out: optional("held-out.tsv")?,
            validation: optional("validation.tsv")?,
        })
    }

    /// The languages that have graded words, in the order of their codes.
    pub fn languages() -> Result<Vec<Language>> {
        let mut languages = Vec::new();
        for entry in fs::read_dir(FOLDER)? {
            let entry = entry?;
            if entry.path().join("polarity.txt").exists() {
                languages.push(entry.file_name().to_string_lossy().parse()?);
            }
        }
        languages.sort();
        Ok(languages)
    }

    /// Natural sentences and short reviews to train on.
    pub fn reviews(&self) -> impl Iterator<Item = (Label, &str)> {
        fields(&self.reviews).map(signed)
    }

    /// More of them, which choose settings and train nothing.
    pub fn held_out(&self) -> impl Iterator<Item = (Label, &str)> {
        fields(&self.held_out).map(signed)
    }

    /// The templates, and what their slots stand for.
    pub fn templates(&self) -> (impl Iterator<Item = &str>, Slots<'_>) {
        let slots =
            fields(&self.slots).map(|(name, values)| (&name[1..], values.split('|').collect()));
        (fields(&self.sentences).map(|(_, template)| template), slots.collect())
    }

    /// Words and phrases with their weights, from -3 to 3.
    pub fn polarities(&self) -> Vec<(String, i8)> {
        let items = |file| {
            fields(file).flat_map(|(weight, items)| {
                items.split(", ").map(|item| (item, weight.parse().expect("a weight")))
            })
        };
        let ratings = items(&self.ratings).flat_map(|(template, weight)| {
            all_choices(template).into_iter().map(move |item| (item, weight))
        });
        ratings.chain(items(&self.polarity).map(|(item, weight)| (item.into(), weight))).collect()
    }

    /// Names and identity terms.
    pub fn neutralized(&self) -> Vec<String> {
        self.neutralized
            .iter()
            .flat_map(|file| lines(file))
            .flat_map(str::split_whitespace)
            .map(fold)
            .collect()
    }

    /// Words that are names as well.
    pub fn nameable(&self) -> Vec<String> {
        lines(&self.nameable).flat_map(str::split_whitespace).map(fold).collect()
    }

    /// For each template, its label and up to `count` different sentences.
    pub fn sentences(&self, count: usize) -> Vec<(Label, Vec<String>)> {
        let (_, slots) = self.templates();
        let mut random = fastrand::Rng::with_seed(1);
        let expand = |(name, template)| {
            let mut sentences: Vec<String> =
                (0..count).map(|_| fill(template, &slots, &mut random)).collect();
            sentences.sort();
            sentences.dedup();
            (label(name), sentences)
        };
        fields(&self.sentences).map(expand).collect()
    }

    /// For each template, the kind that the comment above it names.
    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        let mut kind = "";
        self.sentences.lines().filter_map(move |line| {
            kind = line.strip_prefix("# ").unwrap_or(kind);
            (!line.is_empty() && !line.starts_with('#')).then_some(kind)
        })
    }

    /// The validation sentences, each with whether it holds an opinion, however lukewarm.
    pub fn opinions_and_facts(&self) -> impl Iterator<Item = (&str, bool)> {
        let kinds = fields(&self.validation).map(|(kind, _)| kind);
        let sentences = self.validation().zip(kinds);
        sentences.map(|((label, text), kind)| (text, label != Label::Neutral || kind == "lukewarm"))
    }

    /// Sentences that choose settings and train nothing.
    pub fn validation(&self) -> impl Iterator<Item = (Label, &str)> {
        fields(&self.validation)
            .filter_map(|(_kind, rest)| rest.split_once('\t'))
            .map(|(name, text)| (label(name), text))
    }
}
