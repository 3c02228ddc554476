//! Tables 6, 8 and 9: the method within and across domains, beside the default recipe.

use super::domains::{DOMAINS, Domain, load};
use super::protocol::{DefaultRecipe, SEEDS, Split, bayes, judge, outcomes, spread, summary};
use crate::mean;
use crate::reproduce::output::{print_table, with_progress};
use crate::{Lab, lexicons};
use opinio::Result;
use opinio::internal::learn::Dataset;

/// The default recipe trains far longer than naive Bayes, so it gets one fold of the first seeds.
const DEFAULT_SEEDS: u64 = 5;

/// Table 6. As there, the seeds with the least and the greatest awp are left out.
pub fn in_domain(lab: &Lab) -> Result<()> {
    let (domains, words) = (load(lab, &DOMAINS)?, lexicons::hu_liu(&lab.corpora())?);
    let rows: Result<Vec<_>> = with_progress("in-domain", &domains, |domain| {
        let mut outcomes = outcomes(&domain.data);
        outcomes.sort_by(|a, b| a.precision.total_cmp(&b.precision));
        let outcomes = &outcomes[1..outcomes.len() - 1];
        let mut default = 0.0;
        for seed in 0..DEFAULT_SEEDS {
            let split = Split::new(domain.data.len(), seed);
            let reviews = split.without_fold(0).map(|row| &domain.reviews[row]);
            let hidden = split.hidden.iter().map(|&row| &domain.reviews[row]);
            default += DefaultRecipe::train(reviews, &words)?.accuracy(hidden)?;
        }
        let accuracy = mean(outcomes.iter().map(|outcome| outcome.accuracy));
        let cells =
            format!("{} | {} | {}", domain.paper.name, domain.data.len(), summary(outcomes));
        Ok((cells, [domain.paper.in_domain, accuracy, default / DEFAULT_SEEDS as f64]))
    });
    print_comparison("Table 6: in-domain accuracy", "Domain | Reviews | awp | awr", rows?);
    Ok(())
}

/// Table 8: the accuracy of each domain's classifier at home, and its loss on each other domain.
pub fn cross_domain(lab: &Lab) -> Result<()> {
    let (domains, words) = (load(lab, &DOMAINS)?, lexicons::hu_liu(&lab.corpora())?);
    let indices: Vec<usize> = (0..domains.len()).collect();
    let rows: Result<Vec<_>> = with_progress("cross-domain", &indices, |&home| {
        let (domain, mut accuracies) = (&domains[home], vec![0.0; domains.len()]);
        for seed in 0..SEEDS {
            let model = bayes(domain.data.subset(Split::new(domain.data.len(), seed).rest));
            for (accuracy, Domain { data, .. }) in accuracies.iter_mut().zip(&domains) {
                let hidden = Split::new(data.len(), seed).hidden.into_iter();
                let rows = hidden.map(|row| (data.row(row), data.class(row)));
                *accuracy += judge(&model, rows).accuracy / SEEDS as f64;
            }
        }
        let mut defaults = vec![0.0; domains.len()];
        for seed in 0..DEFAULT_SEEDS {
            let rest = Split::new(domain.data.len(), seed).rest;
            let model = DefaultRecipe::train(rest.iter().map(|&row| &domain.reviews[row]), &words)?;
            for (accuracy, Domain { reviews, .. }) in defaults.iter_mut().zip(&domains) {
                let hidden = Split::new(reviews.len(), seed).hidden.into_iter();
                *accuracy +=
                    model.accuracy(hidden.map(|row| &reviews[row]))? / DEFAULT_SEEDS as f64;
            }
        }
        let cells = accuracies.iter().enumerate().map(|(away, accuracy)| match away == home {
            true => format!("**{accuracy:.0}**"),
            false => format!("{:+}", (accuracy - accuracies[home]).round() as i32),
        });
        let cells =
            format!("{} | {}", domain.paper.initials, cells.collect::<Vec<_>>().join(" | "));
        Ok((cells, [domain.paper.loss, loss(&accuracies, home), loss(&defaults, home)]))
    });
    let header = format!("Trained on | {}", DOMAINS.map(|domain| domain.initials).join(" | "));
    print_comparison("Table 8: cross-domain loss, and its mean for each row", &header, rows?);
    Ok(())
}

/// Table 9: each domain, judged by a classifier of all the others.
pub fn hold_one_out(lab: &Lab) -> Result<()> {
    let (domains, words) = (load(lab, &DOMAINS)?, lexicons::hu_liu(&lab.corpora())?);
    let rows: Result<Vec<_>> = with_progress("hold-one-out", &domains, |held_out| {
        let others = || domains.iter().filter(|domain| domain.paper.name != held_out.paper.name);
        let mut data = Dataset::new(held_out.data.attributes().to_vec());
        others().flat_map(|other| other.data.iter()).for_each(|(row, class)| data.push(row, class));
        let accuracy = judge(&bayes(data), held_out.data.iter()).accuracy;
        let default = DefaultRecipe::train(others().flat_map(|other| &other.reviews), &words)?
            .accuracy(held_out.reviews.iter())?;
        Ok((held_out.paper.name.to_owned(), [held_out.paper.held_out, accuracy, default]))
    });
    print_comparison("Table 9: accuracy on a held-out domain", "Domain", rows?);
    Ok(())
}

/// The mean accuracy on the other domains, less that at home.
fn loss(accuracies: &[f64], home: usize) -> f64 {
    let others = accuracies.iter().enumerate().filter(|&(away, _)| away != home);
    mean(others.map(|(_, accuracy)| accuracy - accuracies[home]))
}

/// Prints rows that end in the paper's figure, the method's and the default recipe's, and their means.
fn print_comparison(title: &str, header: &str, rows: Vec<(String, [f64; 3])>) {
    let means = [0, 1, 2].map(|at| spread(&rows.iter().map(|row| row.1[at]).collect::<Vec<_>>()));
    let last =
        format!("Mean |{} {}", " |".repeat(header.matches(" | ").count()), means.join(" | "));
    let rows = rows.into_iter().map(|(cells, [paper, method, default])| {
        format!("{cells} | {paper:.1} | {method:.1} | {default:.1}")
    });
    print_table(title, &format!("{header} | Paper | Method | Default recipe"), rows.chain([last]));
}
