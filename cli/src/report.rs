//! Reports of training and evaluation, as text for people.

use opinio::{Outlook, Report, Scores, TellingPhrase};

/// The figures of one or more models side by side, the last one's confusion matrix, and phrases.
pub fn text(models: &[(&str, &Scores)], strongest: &[TellingPhrase]) -> String {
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
            text += &format!("\ntypical of this file's {title}: {}\n", features.join(", "));
        }
    }
    text
}

/// What training means for new reviews.
pub fn outcome(report: &Report) -> String {
    let mut text = String::from(match report.change {
        _ if report.before.is_none() => "",
        Outlook::Better => {
            "\nOn new reviews like these, expect the pack to do better than before.\n"
        }
        Outlook::Worse => "\nOn new reviews like these, expect the pack to do WORSE than before.\n",
        Outlook::Same => "\nOn new reviews like these, expect no difference beyond chance.\n",
        Outlook::Unknown => {
            "\nThe examples hold so many of the model's mistakes that these figures say nothing of new reviews.\n"
        }
    });
    if report.remembered > 0 {
        text +=
            &format!("Texts whose labels the pack remembers one by one: {}\n", report.remembered);
    }
    text
}

/// A value as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys") + "\n"
}
