//! The Russian recipe on a balanced sample of 800 from each domain, trained without that domain.

use super::Figure;
use crate::corpus::Record;
use crate::packs::network;
use crate::packs::sentiment::{Linear, russian, russian_without};
use crate::sources::russian_reviews;
use crate::{Lab, mean};
use opinio::internal::train::Scorecard;
use opinio::{Classifier, Label, Language, Pack, Packs, Result};
use rayon::prelude::*;

const RUSSIAN: Language = Language::RUSSIAN;
/// The sign accuracy of the first release.
const RELEASED: f64 = 83.3;

/// The linear part alone.
pub fn linear(lab: &Lab) -> Result<Vec<Figure>> {
    left_out(lab, 84.0, |linear| Ok(Pack::new(RUSSIAN).with(&linear.section)))
}

/// The default model. It needs the weights that building the packs leaves among the derived data.
pub fn joint(lab: &Lab) -> Result<Vec<Figure>> {
    let vectors = lab.pretrained().vectors()?;
    left_out(lab, 85.0, |linear| {
        let weights = network::russian(lab, linear, &vectors)?;
        let network = network::section(&weights, RUSSIAN, linear, &vectors)?;
        Ok(Pack::new(RUSSIAN).with(&linear.section).with(&network))
    })
}

fn left_out(
    lab: &Lab,
    goal: f64,
    pack: impl Fn(&Linear) -> Result<Pack> + Sync,
) -> Result<Vec<Figure>> {
    let without = |(domain, ..): (&str, _, _)| {
        let (mut packs, mut tally) = (Packs::default(), Scorecard::default());
        packs.add(pack(&russian_without(lab, domain)?)?);
        let classifier = Classifier::new(&packs)?;
        for Record { text, label, .. } in balanced(russian_reviews(&lab.corpora(), domain)?, 800) {
            tally.add(label.unwrap_or(Label::Unknown), &classifier.classify(&text, None)?);
        }
        Ok(Figure::new(format!("  {domain}"), 100.0 * tally.scores().sign_accuracy))
    };
    let mut figures: Vec<_> =
        russian::DOMAINS.into_par_iter().map(without).collect::<Result<_>>()?;
    let mean = mean(figures.iter().map(|figure| figure.value));
    let figure = Figure::new("each domain left out", mean).at_least(RELEASED);
    figures.insert(0, if mean < goal { figure.short_of(goal) } else { figure });
    Ok(figures)
}

/// As many positive as negative records, up to `count` in all, drawn with a fixed seed.
fn balanced(mut records: Vec<Record>, count: usize) -> Vec<Record> {
    fastrand::Rng::with_seed(1).shuffle(&mut records);
    let of = |label| records.iter().filter(move |record| record.label == Some(label)).cloned();
    let pairs = of(Label::Positive).zip(of(Label::Negative)).take(count / 2);
    pairs.flat_map(<[Record; 2]>::from).collect()
}
