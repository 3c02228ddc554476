//! Naive Bayes and C4.5 on the instances of E1 to E4.

use super::instances::{Experiment, FOLDS};
use crate::reproduce::output::{print_table, with_progress};
use crate::reproduce::references::weka;
use opinio::Result;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::keywords::PaperFeatures;
use opinio::internal::learn::Dataset;
use opinio::internal::learn::c45::{C45, TreeOptions, information_gains};
use opinio::internal::learn::kernel_bayes::KernelBayes;

/// Table 10's accuracy for each experiment: naive Bayes, then J48.
const PAPER: [[f64; 2]; 4] = [[85.12, 85.08], [82.65, 87.7], [80.89, 89.18], [82.14, 89.36]];

fn bayes([train, test]: &[Dataset; 2]) -> Vec<bool> {
    let model = finish(KernelBayes::fit(train, &ProgressReporter::default()));
    test.iter().map(|(row, _)| model.log_odds(row) > 0.0).collect()
}

fn tree([train, test]: &[Dataset; 2]) -> Vec<bool> {
    let model = finish(C45::fit(train, TreeOptions::default(), &ProgressReporter::default()));
    test.iter().map(|(row, _)| model.probability(row) > 0.5).collect()
}

/// Table 10.
pub fn cross_validate(experiments: &[Experiment]) {
    let mut rows = Vec::new();
    for (experiment, paper) in experiments.iter().zip(PAPER) {
        let folds: Vec<_> = with_progress(experiment.name, &Vec::from_iter(0..FOLDS), |&fold| {
            let split = experiment.split(fold);
            (
                split[1].iter().map(|(_, class)| class).collect::<Vec<_>>(),
                [bayes(&split), tree(&split)],
            )
        });
        for (learner, name) in ["Naive Bayes", "C4.5"].into_iter().enumerate() {
            // By the true class, and then by the predicted one.
            let mut counts = [[0.0; 2]; 2];
            for (&class, &predicted) in
                folds.iter().flat_map(|(classes, all)| classes.iter().zip(&all[learner]))
            {
                counts[usize::from(class)][usize::from(predicted)] += 1.0;
            }
            let [[a, b], [c, d]] = counts;
            rows.push(format!(
                "{} | {} | {name} | {:.2} | {:.2} | {:.3} | {:.3} | {:.3} | {:.3}",
                experiment.name,
                experiment.data.len(),
                100.0 * (a + d) / (a + b + c + d),
                paper[learner],
                a / (a + c),
                d / (b + d),
                a / (a + b),
                d / (c + d),
            ));
        }
    }
    let header = "Experiment | Instances | Classifier | Accuracy | Paper | Precision, other | Precision, keyword | Recall, other | Recall, keyword";
    print_table("Table 10: classifiers of keywords", header, rows);
}

/// The features by their information gain in the last experiment.
pub fn rank_features(experiments: &[Experiment]) {
    let gains: Vec<_> =
        experiments.iter().map(|experiment| information_gains(&experiment.data)).collect();
    let mut order = Vec::from_iter(0..PaperFeatures::NAMES.len());
    if let Some(last) = gains.last() {
        order.sort_by(|&a, &b| last[b].total_cmp(&last[a]));
    }
    let rows = order.into_iter().map(|feature| {
        let cells: String = gains.iter().map(|gains| format!(" | {:.4}", gains[feature])).collect();
        format!("{}{cells}", PaperFeatures::NAMES[feature])
    });
    print_table("Information gain, in bits", "Feature | E1 | E2 | E3 | E4", rows);
}

/// C4.5 and Weka's J48 on the first fold of each experiment.
pub fn compare_with_weka(experiments: &[Experiment]) -> Result<()> {
    let rows: Result<Vec<_>> = with_progress("J48", experiments, |experiment| {
        let (split, folder) = (experiment.split(0), tempfile::tempdir()?);
        let (ours, theirs) =
            (tree(&split), weka(&["weka.classifiers.trees.J48"], split.each_ref(), folder.path())?);
        let truth: Vec<bool> = split[1].iter().map(|(_, class)| class).collect();
        let [ours, theirs, same] =
            [(&ours, &truth), (&theirs, &truth), (&ours, &theirs)].map(|(a, b)| {
                100.0 * a.iter().zip(b).filter(|(a, b)| a == b).count() as f64 / truth.len() as f64
            });
        Ok(format!("{} | {ours:.2} | {theirs:.2} | {same:.1}", experiment.name))
    });
    print_table("C4.5 beside Weka's J48", "Experiment | C4.5 | J48 | Same predictions", rows?);
    Ok(())
}
