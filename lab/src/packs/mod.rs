//! Builds the shipped packs, one file for each language and section.

mod aspects;
mod extractor;
mod keywords;
mod meta;
pub mod network;
pub mod sentiment;
pub mod subjectivity;
mod syntax;
pub mod topics;
mod vectors;

use super::Lab;
use opinio::{Code, Error, Pack, Result};
use std::fs;

/// Builds one shipped pack. It may read the packs of the recipes before it.
type Recipe = fn(&Lab) -> Result<Pack>;

/// Each pack's file name without `.pack`, and its recipe, in the order of building.
const RECIPES: &[(&str, Recipe)] = &[
    ("en.syntax", syntax::english),
    ("ru.syntax", syntax::russian),
    ("en.extractor", extractor::english),
    ("ru.extractor", extractor::russian),
];

/// The same, for the packs that are built after the sentiment models.
const LATER_RECIPES: &[(&str, Recipe)] = &[
    ("en.subjectivity", subjectivity::english),
    ("ru.subjectivity", subjectivity::russian),
    ("en.topics", topics::english),
    ("ru.topics", topics::russian),
    ("en.keywords", keywords::english),
    ("ru.keywords", keywords::russian),
    ("en.aspects", aspects::english),
    ("ru.aspects", aspects::russian),
    ("en.meta", meta::english),
    ("ru.meta", meta::russian),
];

/// Writes one published word list.
type ListRecipe = fn(&Lab) -> Result<Vec<u8>>;

/// The word lists that are written after a pack: that pack, the list's file name and its recipe.
const LISTS: &[(&str, &str, ListRecipe)] =
    &[("ru.extractor", "ru.lexicon.tsv", extractor::russian_lexicon)];

/// A named part of the build, which may give a pack of that name.
type Step = (String, Box<dyn Fn(&Lab) -> Result<Option<Pack>>>);

fn step(name: impl Into<String>, work: impl Fn(&Lab) -> Result<Option<Pack>> + 'static) -> Step {
    (name.into(), Box::new(work))
}

/// Every step, in order. Each language in `lab/data` gets a linear model and a network.
fn steps() -> Result<Vec<Step>> {
    let recipe = |&(name, recipe): &(&str, Recipe)| step(name, move |lab| recipe(lab).map(Some));
    let languages = crate::written::Written::languages()?;
    let mut steps = vec![step("word lists", |lab| lab.pretrained().list_words().map(|()| None))];
    steps.extend(RECIPES.iter().map(recipe));
    steps.extend(languages.iter().map(|&language| {
        step(format!("{language}.sentiment"), move |lab| {
            let linear = sentiment::linear(lab, language)?;
            lab.pretrained().save(&network::lessons_name(language), &linear)?;
            Ok(Some(Pack::new(language).with(&linear.section)))
        })
    }));
    steps.push(step("word encodings", |lab| network::encode_words(lab).map(|()| None)));
    steps.extend(
        network::Stage::ALL
            .map(|stage| step(stage.name(), move |lab| network::learn(lab, stage).map(|()| None))),
    );
    steps.extend(languages.iter().map(|&language| {
        step(format!("{language}.network"), move |lab| {
            Ok(Some(Pack::new(language).with(&network::shipped(lab, language)?)))
        })
    }));
    steps.push(step("vectors", |lab| vectors::build(lab).map(|()| None)));
    steps.extend(LATER_RECIPES.iter().map(recipe));
    Ok(steps)
}

/// Runs the steps whose names contain `only`, and writes their packs into the lab's folder.
pub fn build(lab: &Lab, only: &str) -> Result<()> {
    let mut chosen = steps()?;
    chosen.retain(|(name, _)| name.contains(only));
    if chosen.is_empty() {
        let message = format!("no step of the build has \"{only}\" in its name");
        return Err(Error::new(Code::InvalidArgument, message));
    }
    fs::create_dir_all(&lab.packs)?;
    for (name, work) in chosen {
        let Some(pack) = work(lab).map_err(|error| error.at(&name))? else { continue };
        let bytes = pack.to_bytes();
        fs::write(lab.packs.join(format!("{name}.pack")), &bytes)?;
        eprintln!("{name}.pack: {} bytes", bytes.len());
        for (_, file, recipe) in LISTS.iter().filter(|(pack, ..)| *pack == name) {
            fs::write(lab.packs.join(file), recipe(lab)?)?;
        }
    }
    Ok(())
}
