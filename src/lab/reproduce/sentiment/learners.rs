//! The paper's three classifiers beside their reference programs, Weka and LIBLINEAR, on the same
//! exported features.

use super::configuration::project;
use super::domains::{DOMAINS, load};
use super::protocol::mean;
use crate::job::{Pacer, finish};
use crate::lab::Lab;
use crate::lab::reproduce::output::{print_table, with_progress};
use crate::learn::{Attribute, Dataset};
use crate::train::sentiment::meta::{Learner, SVM_COST, damp};
use crate::{Code, Error, Result};
use std::fs;
use std::path::Path;
use std::process::Command;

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
        let scorer = finish(learner.fit(&train, 0, &Pacer::default()));
        let ours: Vec<bool> = test.iter().map(|(row, _)| scorer.margin(row) > 0.0).collect();
        let folder = tempfile::tempdir()?;
        let (name, theirs) = match learner {
            Learner::Bayes => {
                let classifier = ["weka.classifiers.bayes.NaiveBayes", "-K"];
                ("Kernel naive Bayes", weka(&classifier, [&train, &test], folder.path())?)
            }
            Learner::Svm => ("Linear SVM", liblinear([&train, &test], folder.path())?),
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

fn weka(classifier: &[&str], [train, test]: [&Dataset; 2], folder: &Path) -> Result<Vec<bool>> {
    fs::write(folder.join("train.arff"), arff(train))?;
    fs::write(folder.join("test.arff"), arff(test))?;
    let class_path = std::env::var("CLASSPATH").unwrap_or("/usr/share/java/weka.jar".into());
    let files = ["-t", "train.arff", "-T", "test.arff", "-p", "0"];
    let output = run("java", &[&["-cp", &class_path], classifier, &files].concat(), folder)?;
    // A prediction is its number, the true class and then the predicted one, as in `2:yes`.
    let predicted =
        output.lines().filter_map(|line| line.split_whitespace().nth(2)?.split_once(':'));
    Ok(predicted.map(|(_, class)| class == "yes").collect())
}

fn arff(data: &Dataset) -> String {
    let mut file = String::from("@relation reviews\n");
    for (column, attribute) in data.attributes().iter().enumerate() {
        let kind = if *attribute == Attribute::Numeric { "numeric" } else { "{0,1}" };
        file += &format!("@attribute a{column} {kind}\n");
    }
    file += "@attribute class {no,yes}\n@data\n";
    for (row, class) in data.iter() {
        file.push('{');
        file.extend(row.iter().map(|cell| format!("{} {},", cell.column, cell.value)));
        file += &format!("{} {}}}\n", data.attributes().len(), if class { "yes" } else { "no" });
    }
    file
}

fn liblinear([train, test]: [&Dataset; 2], folder: &Path) -> Result<Vec<bool>> {
    for (name, data) in [("train", train), ("test", test)] {
        let mut file = String::new();
        for (row, class) in damp(data).iter() {
            file += if class { "1" } else { "-1" };
            file.extend(row.iter().map(|cell| format!(" {}:{}", cell.column + 1, cell.value)));
            file.push('\n');
        }
        fs::write(folder.join(name), file)?;
    }
    run("liblinear-train", &["-c", &SVM_COST.to_string(), "train", "model"], folder)?;
    run("liblinear-predict", &["test", "model", "predicted"], folder)?;
    Ok(fs::read_to_string(folder.join("predicted"))?.lines().map(|class| class == "1").collect())
}

/// Runs a reference program in a folder, and gives what it prints.
fn run(program: &str, arguments: &[&str], folder: &Path) -> Result<String> {
    let failed = |why: String| {
        let advice = "this experiment needs Debian's weka and liblinear-tools";
        Error::new(Code::Io, format!("{program}: {}; {advice}", why.trim()))
    };
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.map_err(|error| failed(error.to_string()))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).into()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
