//! Measures the shipped packs on data that did not train them, against the floors that CI holds.

mod aspects;
mod collect;
mod detection;
mod domains;
mod extraction;
mod keywords;
mod meta;
mod recommend;
mod sentiment;
mod subjectivity;
mod syntax;
mod themes;
mod training;

use super::Lab;
use opinio::Result;

/// One measured number.
#[derive(Clone, Debug)]
pub struct Figure {
    /// What was measured, and on which data.
    pub name: String,
    /// The result.
    pub value: f64,
    /// The range in which the result must stay.
    pub allowed: std::ops::RangeInclusive<f64>,
}

impl Figure {
    /// A figure that is only reported.
    pub fn new(name: impl Into<String>, value: f64) -> Self {
        Self { name: name.into(), value, allowed: f64::NEG_INFINITY..=f64::INFINITY }
    }

    /// The figure with a floor.
    pub fn at_least(self, floor: f64) -> Self {
        Self { allowed: floor..=f64::INFINITY, ..self }
    }

    /// The figure, with a goal that it is known to miss. Its floor then only keeps it from slipping.
    pub fn short_of(self, goal: f64) -> Self {
        Self { name: format!("{} (MISSES its goal of {goal})", self.name), ..self }
    }

    /// The figure with a ceiling.
    pub fn at_most(self, ceiling: f64) -> Self {
        Self { allowed: f64::NEG_INFINITY..=ceiling, ..self }
    }
}

type Measure = fn(&Lab) -> Result<Vec<Figure>>;

const MEASURES: &[(&str, Measure)] = &[
    ("en.sentiment", sentiment::english),
    ("ru.sentiment", sentiment::russian),
    ("ru.domains", domains::linear),
    ("other.sentiment", sentiment::other_languages),
    ("reported.sentiment", sentiment::reported),
    ("en.extractor", extraction::english),
    ("ru.extractor", extraction::russian),
    ("languages", detection::benchmarks),
    ("held-out.detection", detection::held_out),
    ("adapting", training::adapting),
    ("corrections", training::corrections),
    ("en.subjectivity", subjectivity::english),
    ("ru.subjectivity", subjectivity::russian),
    ("en.recommend", recommend::english),
    ("ru.recommend", recommend::russian),
    ("across.recommend", recommend::across_languages),
    ("held-out.recommend", recommend::held_out),
    ("en.meta", meta::english),
    ("ru.meta", meta::russian),
    ("en.keywords", keywords::english),
    ("en.aspects", aspects::english),
    ("ru.aspects", aspects::russian),
    ("en.themes", themes::english),
    ("ru.themes", themes::russian),
    ("pages", collect::pages),
    ("en.syntax", syntax::english),
    ("ru.syntax", syntax::russian),
];

/// Measures that need the derived data or the `fasttext` program, and run only by their whole names.
const ON_REQUEST: &[(&str, Measure)] =
    &[("scratch", training::scratch), ("ru.domains.joint", domains::joint)];

/// Prints the figures of the measures whose names contain `only`, and says whether all are in range.
pub fn run(lab: &Lab, only: &str) -> Result<bool> {
    let mut chosen: Vec<_> = MEASURES.iter().filter(|(name, _)| name.contains(only)).collect();
    chosen.extend(ON_REQUEST.iter().filter(|(name, _)| *name == only));
    if chosen.is_empty() {
        return Err(opinio::Error::new(
            opinio::Code::InvalidArgument,
            format!("no measure has \"{only}\" in its name"),
        ));
    }
    let mut passed = true;
    for (name, measure) in chosen {
        println!("{name}");
        for Figure { name, value, allowed } in measure(lab)? {
            let limit = match (allowed.start().is_finite(), allowed.end().is_finite()) {
                (true, _) => format!("  (at least {})", allowed.start()),
                (_, true) => format!("  (at most {})", allowed.end()),
                _ => String::new(),
            };
            let holds = allowed.contains(&value);
            println!("  {name:<60} {value:>8.3}{limit}{}", if holds { "" } else { "  FAILED" });
            passed &= holds;
        }
    }
    Ok(passed)
}
