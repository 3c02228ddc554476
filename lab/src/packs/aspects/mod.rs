//! The aspect packs: which sentences train the model of terms and the model of their polarity.

mod design;
mod meanings;

use crate::Lab;
use crate::aspects::{self, Marked, Stages};
use crate::corpus::TextSet;
use crate::learn::chain::Settings;
use crate::senses::Senses;
use design::{Design, Reach};
use meanings::Meaning;
use opinio::internal::aspects::{AspectSection, Joints, Sink, polarity, terms};
use opinio::internal::language::Rules;
use opinio::internal::text::Key;
use opinio::{Label, Language, Pack, Result};

/// Marked sentences, and how much they count.
struct Source {
    sentences: Vec<Marked>,
    /// Their weight for terms, and for polarity.
    weights: [f32; 2],
    /// A feature that they alone have. It takes up their habits of marking, and no text sets it off.
    habit: Option<Key>,
}

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    let (corpora, stages) = (lab.corpora(), Stages::new(&lab.packs()?, Language::ENGLISH)?);
    let public = |name| aspects::public(&corpora, &format!("en/{name}.jsonl.xz"));
    let mut seen = TextSet::default();
    for name in ["semeval_absa/2014_laptops.test", "semeval_absa/2014_restaurants.test"] {
        public(name)?.iter().for_each(|sentence| _ = seen.insert(&sentence.text));
    }
    let mut source = |mut sentences: Vec<Marked>, weights, habit: Option<&str>| {
        sentences.retain(|sentence| seen.insert(&sentence.text));
        Source { sentences, weights, habit: habit.map(Key::of) }
    };
    let products = aspects::hu_liu(&corpora, 2)?.into_iter().flatten();
    let sources = [
        source(public("semeval_absa/2014_laptops.train")?, [1.0, 1.0], None),
        source(public("semeval_absa/2014_restaurants.train")?, [1.0, 1.0], None),
        source(aspects::written(include_str!("../../../data/en/aspects.txt")), [1.0, 1.0], None),
        source(public("semeval_absa/2016_restaurants.train")?, [0.0, 1.0], Some("2016")),
        source(public("mams/atsa.train")?, [0.3, 0.15], Some("mams")),
        source(
            products.filter(|sentence| !sentence.terms.is_empty()).collect(),
            [0.2, 0.5],
            Some("hu-liu"),
        ),
    ];
    let texts = [
        ("en/amazon/", 6000),
        ("en/apps/", 20_000),
        ("en/cebab/train", 20_000),
        ("en/clothing/", 8000),
        ("en/fast_food/", 20_000),
        ("en/mams/atsa.train", 20_000),
        ("en/mds_hatn/electronics", 20_000),
        ("en/mds_raw/", 2000),
        ("en/mds_unlabelled/", 20_000),
        ("en/pros_cons/", 50_000),
        ("en/semeval_absa/2014_laptops.train", 20_000),
        ("en/semeval_absa/2014_restaurants.train", 20_000),
        ("en/tripadvisor/", 17_000),
    ];
    let mut meanings = meanings::learn(&corpora, &stages.syntax, &texts)?;
    meanings::add_classes(&mut meanings, &Senses::read(&corpora)?);
    train(&stages, &sources, &meanings)
}

/// The Russian pack.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let stages = Stages::new(&lab.packs()?, Language::RUSSIAN)?;
    let sentences = aspects::written(include_str!("../../../data/ru/aspects.txt"));
    let texts = [
        ("ru/descriptions/consoles", 6000),
        ("ru/news/", 2000),
        ("ru/reviews/apps", 20_000),
        ("ru/reviews/books", 10_000),
        ("ru/reviews/games", 20_000),
        ("ru/reviews/movies", 3000),
        ("ru/reviews/phones", 20_000),
    ];
    let meanings = meanings::learn(&lab.corpora(), &stages.syntax, &texts)?;
    train(&stages, &[Source { sentences, weights: [1.0; 2], habit: None }], &meanings)
}

fn train(stages: &Stages, sources: &[Source], meanings: &[Meaning]) -> Result<Pack> {
    let rules = Rules::built_in(stages.language);
    let keys = |lists: [&str; 2]| {
        lists.into_iter().flat_map(|list| rules.words(list)).map(Key::of).collect()
    };
    let joints = Joints {
        pauses: keys(["pauses", "conjunctions"]),
        contrasts: keys(["contrasts", "concessions"]),
    };
    let (mut of_terms, mut of_polarity) = (Design::default(), Design::default());
    for source in sources {
        for sentence in &source.sentences {
            stages.view(&sentence.text, |cut| {
                let view = &{ cut.view };
                let mut classes = vec![0; view.words.len()];
                for term in &sentence.terms {
                    let Some(words) = term.words(view.words) else { continue };
                    classes[words.clone()].fill(2);
                    classes[words.start] = 1;
                    let labels = [Label::Neutral, Label::Positive, Label::Negative];
                    if let Some(class) =
                        labels.into_iter().position(|label| Some(label) == term.label)
                        && let Some(passage) = cut.passage_odds(words.start)
                    {
                        polarity::describe(view, &joints, words, passage, &mut of_polarity);
                        source.habit.inspect(|&habit| of_polarity.add(habit, 1.0));
                        of_polarity.end_position(class);
                        of_polarity.end_chain(source.weights[1]);
                    }
                }
                for run in terms::runs(view.words).filter(|_| source.weights[0] > 0.0) {
                    for word in run.clone() {
                        terms::describe(view, word, &mut of_terms);
                        source.habit.inspect(|&habit| of_terms.add(habit, 1.0));
                        of_terms.end_position(if word == run.start {
                            classes[word].min(1)
                        } else {
                            classes[word]
                        });
                    }
                    of_terms.end_chain(source.weights[0]);
                }
            })?;
        }
    }
    let reach = |template, common: f32, nouns| Reach { template, common: common as usize, nouns };
    let reaches = [
        reach(terms::WORD, 4000.0, true),
        reach(terms::BEFORE, 2000.0, false),
        reach(terms::AFTER, 2000.0, false),
    ];
    let settings =
        Settings { epochs: 10, rate: 0.15, shared_rate: 0.3, dropout: 0.3, decay: 0.001 };
    let mut terms = of_terms.fit(meanings, &reaches, settings, 10000);
    terms.transitions.iter_mut().for_each(|from| from[1] += 0.4);
    let reaches = [reach(polarity::NEARBY, 4000.0, false), reach(polarity::TERM, 1500.0, false)];
    let settings = Settings { epochs: 10, rate: 0.1, shared_rate: 0.1, dropout: 0.3, decay: 0.001 };
    let polarity = of_polarity.fit(meanings, &reaches, settings, 3000);
    Ok(Pack::new(stages.language).with(&AspectSection { terms, polarity, joints }))
}
