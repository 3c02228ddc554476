//! The paper's three classifiers beside their reference programs, Weka and LIBLINEAR, on the same
//! exported features.

use super::configuration::project;
use super::domains::{DOMAINS, load};
use crate::Lab;
use crate::mean;
use crate::reproduce::output::{print_table, with_progress};
use crate::reproduce::references::{liblinear, weka};
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::learn::Dataset;
use opinio::internal::train::sentiment::meta::{Learner, SVM_COST, damp};
use opinio::{Code, Error, Result};

/// Rarer columns are left out, or J48 would take many minutes.
const LEAST_OCCURRENCES: usize = 5;

/// Trains each classifier on every other review of two domains, and judges it on the rest.
pub fn learners(lab: &Lab) -> Result<()> {
    let domains = load(lab, &[DOMAINS[0], DOMAINS[4]])?;
    let learners = [Learner::Bayes, Learner::Svm, Learner::Tree];
    let trials: Vec<_> = domains.iter().flat_map(|data| learners.map(|one| (data, one))).collect();
    let rows: Result<Vec<_>> = with_progress("learners", &trials, |&(domain, learner)| {
        let data = common_columns(&domain.data);
        let [train, test] = [0, 1].map(|first| data.subset((first..data.len()).step_by(2)));
        let scorer = finish(learner.fit(&train, 0, &ProgressReporter::default()));
        let ours: Vec<bool> = test.iter().map(|(row, _)| scorer.margin(row) > 0.0).collect();
        let folder = tempfile::tempdir()?;
        let (name, theirs) = match learner {
            Learner::Bayes => {
                let classifier = ["weka.classifiers.bayes.NaiveBayes", "-K"];
                ("Kernel naive Bayes", weka(&classifier, [&train, &test], folder.path())?)
            }
            Learner::Svm => {
                ("Linear SVM", liblinear([&damp(&train), &damp(&test)], SVM_COST, folder.path())?)
            }
            Learner::Tree => {
                ("C4.5", weka(&["weka.classifiers.trees.J48"], [&train, &test], folder.path())?)
            }
        };
        if theirs.len() != ours.len() {
            let why = format!("its reference gave {} predictions of {}", theirs.len(), ours.len());
            return Err(Error::new(Code::Io, why).at(name));
        }
        let truth: Vec<bool> = test.iter().map(|(_, class)| class).collect();
        let [ours, theirs, same] = [(&ours, &truth), (&theirs, &truth), (&ours, &theirs)]
            .map(|(a, b)| 100.0 * mean(a.iter().zip(b).map(|(a, b)| f64::from(a == b))));
        Ok(format!("{} | {name} | {ours:.1} | {theirs:.1} | {same:.1}", domain.paper.name))
    });
    let header = "Domain | Classifier | Accuracy | Reference's accuracy | Same predictions";
    print_table("The classifiers and their references", header, rows?);
    Ok(())
}

fn common_columns(data: &Dataset) -> Dataset {
    let mut counts = vec![0; data.attributes().len()];
    data.iter().flat_map(|(row, _)| row).for_each(|cell| counts[cell.column as usize] += 1);
    let common = (0..counts.len()).filter(|&column| counts[column] >= LEAST_OCCURRENCES);
    project(data, &common.collect::<Vec<_>>())
}
