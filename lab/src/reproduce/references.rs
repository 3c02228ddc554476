//! Runs the reference programs, Weka and LIBLINEAR, on exported features.

use opinio::internal::learn::{Attribute, Dataset};
use opinio::{Code, Error, Result};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Trains one of Weka's classifiers on one dataset, and gives its predictions on another.
pub fn weka(classifier: &[&str], [train, test]: [&Dataset; 2], folder: &Path) -> Result<Vec<bool>> {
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
        let kind = match *attribute {
            Attribute::Numeric => "numeric".into(),
            Attribute::Nominal(count) => {
                format!(
                    "{{{}}}",
                    (0..count).map(|value| value.to_string()).collect::<Vec<_>>().join(",")
                )
            }
        };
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

/// The same for LIBLINEAR's SVM.
pub fn liblinear([train, test]: [&Dataset; 2], cost: f64, folder: &Path) -> Result<Vec<bool>> {
    for (name, data) in [("train", train), ("test", test)] {
        let mut file = String::new();
        for (row, class) in data.iter() {
            file += if class { "1" } else { "-1" };
            file.extend(row.iter().map(|cell| format!(" {}:{}", cell.column + 1, cell.value)));
            file.push('\n');
        }
        fs::write(folder.join(name), file)?;
    }
    run("liblinear-train", &["-c", &cost.to_string(), "train", "model"], folder)?;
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
