//! Logistic regression, C4.5 and naive Bayes as rankers of phrases, each judged on a kind of text
//! that did not train it.

use crate::corpus::Corpora;
use crate::keywords::{self, Set};
use crate::reproduce::output::{print_table, with_progress};
use opinio::Result;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::keywords::{FEATURES, Features, Vocabulary};
use opinio::internal::learn::c45::{C45, TreeOptions};
use opinio::internal::learn::kernel_bayes::KernelBayes;
use opinio::internal::learn::{Attribute, Dataset};
use opinio::internal::syntax::Syntax;

/// A tree ranks only as finely as its leaves, which must be large enough to estimate a share.
const LEAF: u32 = 30;

/// Prints F1@10 for each ranker and each training set, with that set left out.
pub fn compare(corpora: &Corpora, syntax: &Syntax, vocabulary: &Vocabulary) -> Result<()> {
    let sets = keywords::training_sets(corpora)?;
    let instances = keywords::instances(&sets, syntax, vocabulary)?;
    let rows: Result<Vec<_>> =
        with_progress("rankers", &Vec::from_iter(0..sets.len()), |&left_out| {
            let mut others = instances.clone();
            others.remove(left_out);
            let (weights, data) = (keywords::fit(&others), balanced(&others));
            let tree = finish(C45::fit(
                &data,
                TreeOptions { min_leaf: LEAF },
                &ProgressReporter::default(),
            ));
            let bayes = finish(KernelBayes::fit(&data, &ProgressReporter::default()));
            let Set { name, texts, .. } = &sets[left_out];
            let mut sums = [0.0; 3];
            for text in texts {
                text.read(syntax, vocabulary, |document, candidates| {
                    let f1 = |log_odds: &dyn Fn(&Features) -> f32| {
                        text.f1(&candidates.best(document, 10, log_odds))
                    };
                    sums[0] += f1(&|features| {
                        features.iter().zip(weights).map(|(value, weight)| value * weight).sum()
                    });
                    sums[1] += f1(&|features| tree.log_odds(&features[..]) as f32);
                    sums[2] += f1(&|features| bayes.log_odds(&features[..]) as f32);
                })?;
            }
            let [logistic, tree, bayes] = sums.map(|sum| sum / texts.len() as f64);
            Ok(format!("{name} | {} | {logistic:.1} | {tree:.1} | {bayes:.1}", texts.len()))
        });
    print_table(
        "Rankers of phrases: F1@10",
        "Left out | Texts | Logistic | C4.5 | Naive Bayes",
        rows?,
    );
    Ok(())
}

/// Each set's key phrases, and as many of its other candidates.
fn balanced(sets: &[keywords::Instances]) -> Dataset {
    let (mut data, mut random) =
        (Dataset::new(vec![Attribute::Numeric; FEATURES]), fastrand::Rng::with_seed(1));
    for set in sets {
        let (wanted, mut others): (Vec<_>, Vec<_>) =
            set.candidates.iter().partition(|(_, class)| *class);
        random.shuffle(&mut others);
        for (features, class) in
            wanted.into_iter().zip(others).flat_map(<[&(Features, bool); 2]>::from)
        {
            data.push(&features[..], *class);
        }
    }
    data
}
