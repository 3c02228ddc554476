//! The written things of `lab/data/*/things.txt`. English's file explains the format.

use opinio::internal::language::Rules;
use opinio::internal::text::fold;
use opinio::internal::vectors::{Grammar, Role};
use opinio::{Code, Error, Language, Result};
use std::collections::BTreeMap;
use std::fs;

/// The lines that are about no thing.
const LISTS: [&str; 12] = [
    "conjunctions",
    "subject",
    "vague",
    "exceptions",
    "demonstratives",
    "links",
    "pros",
    "cons",
    "grammar",
    "endings",
    "stops",
    "stopwords",
];

/// One thing, in whatever language.
#[derive(Clone, Debug)]
pub struct Thing {
    /// The role of its nouns.
    role: Role,
    pub is_trouble: bool,
    /// The id of what it is a kind or a part of.
    pub broader: Option<String>,
}

/// A word or phrase for a thing.
#[derive(Clone, Debug)]
pub struct Synonym {
    pub language: Language,
    /// The thing's id.
    pub thing: String,
    pub word: String,
    pub role: Role,
    pub is_name: bool,
}

/// Every language's file.
pub struct Thesaurus {
    pub things: BTreeMap<String, Thing>,
    pub synonyms: Vec<Synonym>,
    files: BTreeMap<Language, String>,
}

fn word(written: &str) -> String {
    written.split('_').map(fold).collect::<Vec<_>>().join(" ")
}

impl Thesaurus {
    /// Reads the files of some languages, among which is English.
    pub fn read(languages: &[Language]) -> Result<Self> {
        let mut files = BTreeMap::new();
        for &language in languages {
            let path = format!("{}/data/{language}/things.txt", env!("CARGO_MANIFEST_DIR"));
            files.insert(
                language,
                fs::read_to_string(&path).map_err(|error| Error::from(error).at(path))?,
            );
        }
        let lines = |language| {
            let lines = files[language].lines().filter(|line| !line.starts_with('#'));
            lines.filter_map(|line| line.split_once('\t')).filter(|(id, _)| !LISTS.contains(id))
        };
        let id_of = |head: &str| {
            head.split(['!', '@', '=', '^', '<']).next().unwrap_or_default().to_owned()
        };
        let thing = |(head, _): (&str, &str)| {
            let marked = [('@', Role::Whole), ('=', Role::Subject), ('^', Role::Facet)]
                .into_iter()
                .find(|(mark, _)| head.contains(*mark));
            let role = marked.map_or(Role::Thing, |(_, role)| role);
            let broader = head.split_once('<').map(|(_, id)| id.into());
            (id_of(head), Thing { role, is_trouble: head.contains('!'), broader })
        };
        let things: BTreeMap<_, _> = lines(&Language::ENGLISH).map(thing).collect();
        let mut synonyms = Vec::new();
        for language in files.keys() {
            for (head, words) in lines(language) {
                let id = id_of(head);
                let unknown = || {
                    Error::new(
                        Code::BadLexicon,
                        format!("{language}/things.txt: no thing is \"{id}\""),
                    )
                };
                let noun = things.get(&id).ok_or_else(unknown)?.role;
                for (place, written) in words.split(' ').enumerate() {
                    let (role, written) = match written.split_at_checked(1) {
                        Some(("~", rest)) => (Role::Implied, rest),
                        Some(("*", rest)) => (Role::Event, rest),
                        _ => (noun, written),
                    };
                    let is_name = place == 0 && role != Role::Implied;
                    synonyms.push(Synonym {
                        language: *language,
                        thing: id.clone(),
                        word: word(written),
                        role,
                        is_name,
                    });
                }
            }
        }
        Ok(Self { things, synonyms, files })
    }

    /// The folded words of one of a language's other lists.
    pub fn list(&self, language: Language, name: &str) -> Vec<String> {
        Rules::list(&self.files[&language], name).map(word).collect()
    }

    /// How a language builds its words and terms.
    pub fn grammar(&self, language: Language) -> Grammar {
        let has = |name: &str| self.list(language, "grammar").iter().any(|own| own == name);
        Grammar {
            endings: self.list(language, "endings").join(" "),
            stacked_endings: if has("stacked") { 3 } else { 1 },
            head_first: has("head-first"),
            cases: has("cases"),
            compounds: has("compounds"),
            capitals: has("capitals"),
        }
    }
}
