//! Builds the shipped packs, one file for each language and section.

mod aspects;
mod extractor;
mod keywords;
mod meta;
pub mod sentiment;
pub mod subjectivity;
mod syntax;
pub mod topics;

use super::Lab;
use opinio::{Code, Error, Pack, Result};
use std::fs;

/// Builds one shipped pack. It may read the packs of the recipes before it.
type Recipe = fn(&Lab) -> Result<Pack>;

/// Each pack's file name without `.pack`, and its recipe, in the order of building.
const RECIPES: &[(&str, Recipe)] = &[
    // Packs that depend on no other.
    ("en.syntax", syntax::english),
    ("ru.syntax", syntax::russian),
    // Packs that depend on those above.
    ("en.extractor", extractor::english),
    ("ru.extractor", extractor::russian),
    ("en.sentiment", sentiment::english),
    ("ru.sentiment", sentiment::russian),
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

/// Rebuilds the packs whose names contain `only`, into the lab's folder of packs.
pub fn build(lab: &Lab, only: &str) -> Result<()> {
    let folder = &lab.packs;
    let chosen: Vec<_> = RECIPES.iter().filter(|(name, _)| name.contains(only)).collect();
    if chosen.is_empty() {
        return Err(Error::new(
            Code::InvalidArgument,
            format!("no shipped pack has \"{only}\" in its name"),
        ));
    }
    fs::create_dir_all(folder)?;
    for (name, recipe) in chosen {
        let bytes = recipe(lab).map_err(|error| error.at(name))?.to_bytes();
        fs::write(folder.join(format!("{name}.pack")), &bytes)?;
        eprintln!("{name}.pack: {} bytes", bytes.len());
        for (_, file, recipe) in LISTS.iter().filter(|(pack, ..)| pack == name) {
            fs::write(folder.join(file), recipe(lab)?)?;
        }
    }
    Ok(())
}
