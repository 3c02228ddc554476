//! The paper's fifteen domains: Pang and Lee's film reviews, and fourteen of Blitzer's products.

use crate::corpus::{Record, TextSet};
use crate::reproduce::output::with_progress;
use crate::{Lab, lexicons};
use opinio::internal::learn::Dataset;
use opinio::internal::lexicon::Lexicon;
use opinio::internal::sentiment::meta::{Entries, Featurizer, HISTOGRAM_STEPS};
use opinio::internal::syntax::{Parse, Syntax};
use opinio::internal::text::Document;
use opinio::internal::train::sentiment::meta::{empty_dataset, negators};
use opinio::{Label, Language, Result};
use rayon::prelude::*;

/// A domain's names, and the accuracies that the paper gives for it.
#[derive(Clone, Copy, Debug)]
pub struct Published {
    pub name: &'static str,
    /// Its initials in Tables 8 and 9.
    pub initials: &'static str,
    file: &'static str,
    /// Table 6.
    pub in_domain: f64,
    /// The mean relative loss of Table 8.
    pub loss: f64,
    /// Table 9.
    pub held_out: f64,
}

const fn domain(
    [name, initials, file]: [&'static str; 3],
    [in_domain, loss, held_out]: [f64; 3],
) -> Published {
    Published { name, initials, file, in_domain, loss, held_out }
}

/// In the order of Table 6.
pub const DOMAINS: [Published; 15] = [
    domain(["MR", "MR", "movie_review_v2/all"], [82.87, -30.42, 80.0]),
    domain(["Books", "b", "mds_mtl/books"], [71.89, -7.85, 79.0]),
    domain(["DVD", "d", "mds_mtl/dvd"], [80.03, -4.35, 82.0]),
    domain(["Electronics", "e", "mds_mtl/electronics"], [79.59, -5.0, 80.0]),
    domain(["Kitchen", "k", "mds_mtl/kitchen_housewares"], [84.69, -7.0, 84.0]),
    domain(["Apparel", "a", "mds_mtl/apparel"], [85.12, -11.35, 84.0]),
    domain(["Baby", "ba", "mds_mtl/baby"], [83.62, -6.92, 82.0]),
    domain(["Camera", "c", "mds_mtl/camera_photo"], [85.13, -8.57, 84.0]),
    domain(["Health", "h", "mds_mtl/health_personal_care"], [80.86, -5.71, 81.0]),
    domain(["Magazines", "m", "mds_mtl/magazines"], [85.26, -10.42, 84.0]),
    domain(["Music", "mu", "mds_mtl/music"], [78.99, -5.21, 79.0]),
    domain(["Software", "s", "mds_mtl/software"], [81.87, -12.57, 84.0]),
    domain(["Sports", "sp", "mds_mtl/sports_outdoors"], [81.67, -4.14, 82.0]),
    domain(["Toys", "t", "mds_mtl/toys_games"], [82.57, -7.71, 84.0]),
    domain(["Video", "v", "mds_mtl/video"], [74.10, -6.85, 81.0]),
];

/// A domain's reviews, and their feature vectors in the same order.
pub struct Domain {
    pub paper: Published,
    pub reviews: Vec<Record>,
    pub data: Dataset,
}

/// Reads and featurizes some domains with the paper's lexicon. A product review that occurs twice,
/// even in two domains, is kept only where it first does.
pub fn load(lab: &Lab, chosen: &[Published]) -> Result<Vec<Domain>> {
    let (syntax, featurizer) =
        (syntax(lab)?, featurizer(&lexicons::hu_liu_and_dswn(&lab.corpora())?));
    let mut files: Vec<_> =
        chosen.par_iter().map(|&paper| Ok((paper, read(lab, paper)?))).collect::<Result<_>>()?;
    let mut seen = TextSet::default();
    // The film reviews stay as published: different ones share their last lines.
    for (_, reviews) in files.iter_mut().filter(|(paper, _)| paper.name != "MR") {
        reviews.retain(|review| seen.insert(&review.text));
    }
    with_progress("tagging", &files, |(paper, reviews)| {
        let data = dataset(&featurizer, &parse(&syntax, reviews)?);
        Ok(Domain { paper: *paper, reviews: reviews.clone(), data })
    })
}

/// The film reviews, parsed, with their classes.
pub fn parsed_film_reviews(lab: &Lab) -> Result<Vec<(Parse, bool)>> {
    parse(&syntax(lab)?, &read(lab, DOMAINS[0])?)
}

/// The paper's featurizer for a lexicon.
pub fn featurizer(lexicon: &Lexicon) -> Featurizer {
    Featurizer::new(lexicon, Entries::Forms, &negators(Language::ENGLISH), HISTOGRAM_STEPS)
}

/// The feature vectors of parsed reviews.
pub fn dataset(featurizer: &Featurizer, reviews: &[(Parse, bool)]) -> Dataset {
    let mut data = empty_dataset(featurizer);
    for (parse, class) in reviews {
        data.push(featurizer.row(parse.words()).as_slice(), *class);
    }
    data
}

fn syntax(lab: &Lab) -> Result<Syntax> {
    lab.packs()?.require(Language::ENGLISH)
}

fn read(lab: &Lab, domain: Published) -> Result<Vec<Record>> {
    lab.corpora().records(&format!("en/{}.jsonl.xz", domain.file))
}

fn parse(syntax: &Syntax, reviews: &[Record]) -> Result<Vec<(Parse, bool)>> {
    let parse = |review: &Record| {
        Ok((syntax.parse(&Document::new(&review.text)?), review.label == Some(Label::Positive)))
    };
    reviews.par_iter().map(parse).collect()
}
