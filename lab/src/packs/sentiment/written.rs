//! The project's own model-labelled data: graded words, word lists and sentence templates.

use opinio::internal::text::fold;
use opinio::{Label, Language};
use rustc_hash::FxHashMap;

/// One language's files from `data/`.
pub struct Written {
    polarity: &'static str,
    ratings: &'static str,
    neutralized: [&'static str; 2],
    nameable: &'static str,
    slots: &'static str,
    sentences: &'static str,
    validation: &'static str,
}

macro_rules! written {
    ($language:literal, $names:expr) => {
        Written {
            polarity: written!($language / "polarity.txt"),
            ratings: written!($language / "ratings.txt"),
            neutralized: [written!($language / "identity.txt"), $names],
            nameable: written!($language / "ambiguous-names.txt"),
            slots: written!($language / "slots.txt"),
            sentences: written!($language / "sentences.txt"),
            validation: written!($language / "validation.tsv"),
        }
    };
    ($language:literal / $file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $language, "/", $file))
    };
}

fn lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn fields(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    lines(file).map(|line| line.split_once('\t').expect("each line of a data file has a tab"))
}

fn label(name: &str) -> Label {
    serde_json::from_value(name.into()).expect("a data file's labels are valid")
}

impl Written {
    /// The data of Russian, or else of English.
    pub fn of(language: Language) -> Self {
        if language == Language::RUSSIAN {
            written!("ru", "")
        } else {
            written!("en", written!("en" / "names.txt"))
        }
    }

    /// Words and phrases with their weights, from -3 to 3.
    pub fn polarities(&self) -> Vec<(String, i8)> {
        let items = |file| {
            fields(file).flat_map(|(weight, items)| {
                items.split(", ").map(|item| (item, weight.parse().expect("a weight")))
            })
        };
        let ratings = items(self.ratings).flat_map(|(template, weight)| {
            all_choices(template).into_iter().map(move |item| (item, weight))
        });
        ratings.chain(items(self.polarity).map(|(item, weight)| (item.into(), weight))).collect()
    }

    /// Names and identity terms.
    pub fn neutralized(&self) -> Vec<String> {
        self.neutralized
            .into_iter()
            .flat_map(lines)
            .flat_map(str::split_whitespace)
            .map(fold)
            .collect()
    }

    /// Words that are names as well.
    pub fn nameable(&self) -> Vec<String> {
        lines(self.nameable).flat_map(str::split_whitespace).map(fold).collect()
    }

    /// For each template, its label and up to `count` different sentences.
    pub fn sentences(&self, count: usize) -> Vec<(Label, Vec<String>)> {
        let slots: Slots = fields(self.slots)
            .map(|(name, values)| (&name[1..], values.split('|').collect()))
            .collect();
        let mut random = fastrand::Rng::with_seed(1);
        let expand = |(name, template)| {
            let mut sentences: Vec<String> =
                (0..count).map(|_| fill(template, &slots, &mut random)).collect();
            sentences.sort();
            sentences.dedup();
            (label(name), sentences)
        };
        fields(self.sentences).map(expand).collect()
    }

    /// For each template, the kind that the comment above it names.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> {
        let mut kind = "";
        self.sentences.lines().filter_map(move |line| {
            kind = line.strip_prefix("# ").unwrap_or(kind);
            (!line.is_empty() && !line.starts_with('#')).then_some(kind)
        })
    }

    /// The validation sentences, each with whether it holds an opinion, however lukewarm.
    pub fn opinions_and_facts(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let kinds = fields(self.validation).map(|(kind, _)| kind);
        let sentences = self.validation().zip(kinds);
        sentences.map(|((label, text), kind)| (text, label != Label::Neutral || kind == "lukewarm"))
    }

    /// Sentences that choose settings and train nothing.
    pub fn validation(&self) -> impl Iterator<Item = (Label, &'static str)> {
        fields(self.validation)
            .filter_map(|(_kind, rest)| rest.split_once('\t'))
            .map(|(name, text)| (label(name), text))
    }
}

type Slots = FxHashMap<&'static str, Vec<&'static str>>;

/// The text before a template's first `{a|b}`, the choices, and the text after it.
fn first_choice(template: &str) -> Option<(&str, Vec<&str>, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (choices, after) = rest.split_once('}')?;
    Some((before, choices.split('|').collect(), after))
}

fn all_choices(template: &str) -> Vec<String> {
    let Some((before, choices, after)) = first_choice(template) else {
        return vec![template.into()];
    };
    choices.iter().flat_map(|choice| all_choices(&format!("{before}{choice}{after}"))).collect()
}

fn fill(template: &str, slots: &Slots, random: &mut fastrand::Rng) -> String {
    let mut pick =
        |choices: &[&str]| choices[random.u32(0..choices.len() as u32) as usize].to_owned();
    let mut chosen = template.to_owned();
    while let Some((before, choices, after)) = first_choice(&chosen) {
        chosen = format!("{before}{}{after}", pick(&choices));
    }
    let mut parts = chosen.split('$');
    let mut sentence = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_lowercase).count());
        sentence += &slots.get(name).map_or_else(|| format!("${name}"), |values| pick(values));
        sentence += rest;
    }
    sentence
}
