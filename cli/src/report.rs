//! Reports of training and evaluation, as text for people.

use opinio::internal::train::Scores;
use opinio::internal::train::sentiment::Feature;

/// The figures of one or more models side by side, the last one's confusion matrix, and features.
pub fn text(models: &[(&str, &Scores)], strongest: &[Feature]) -> String {
    let Some((_, last)) = models.last() else { return String::new() };
    let line = |name: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>10}")).collect();
        format!("{name:<18}{cells}\n")
    };
    let figure = |name: &str, of: fn(&Scores) -> f64| {
        line(name, models.iter().map(|(_, scores)| format!("{:.1}%", 100.0 * of(scores))).collect())
    };
    let mut text = line(
        &format!("{} examples", last.examples),
        models.iter().map(|(name, _)| name.to_string()).collect(),
    );
    text += &figure("accuracy", |scores| scores.accuracy);
    text += &figure("sign accuracy", |scores| scores.sign_accuracy);
    text += &figure("macro F1", |scores| scores.macro_f1);

    let labels = ["positive", "negative", "neutral", "unknown"];
    text += "\n";
    text += &line("truth \\ verdict", labels.map(String::from).into());
    for (label, counts) in labels.iter().zip(last.confusion) {
        text += &line(label, counts.map(|count| count.to_string()).into());
    }
    for (title, sign) in [("praise", 1.0), ("criticism", -1.0)] {
        let features = strongest.iter().filter(|feature| feature.weight * sign > 0.0);
        let features: Vec<&str> = features.map(|feature| feature.feature.as_str()).collect();
        if !features.is_empty() {
            text += &format!("\nstrongest {title}: {}\n", features.join(", "));
        }
    }
    text
}

/// A value as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys") + "\n"
}
