//! How well aspect terms are found, and how well marked terms are judged.

use super::Figure;
use crate::Lab;
use crate::aspects::{self, Marked, Stages};
use opinio::AnalyzeOptions;
use opinio::internal::aspects::AspectModels;
use opinio::{Analyzer, Label, Language, Result};

/// Counts over a set.
#[derive(Default)]
struct Tally {
    found: usize,
    marked: usize,
    matched: usize,
    /// For the terms marked as praised or criticized: how many, and how many scores have their sign.
    polar: [usize; 2],
    /// For all terms with a label: how many, and how many get it.
    labelled: [usize; 2],
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

impl Tally {
    fn new(lab: &Lab, language: Language, texts: &[Marked]) -> Result<Self> {
        let packs = lab.packs()?;
        let models = Some(AspectModels::compile(&packs.require(language)?)?);
        let stages = Stages { models, ..Stages::new(&packs, language)? };
        let analyzer = Analyzer::new(&packs, &Default::default())?;
        let mut tally = Self::default();
        for Marked { text, terms } in texts {
            let mut missing: Vec<String> =
                terms.iter().map(|term| term.text.to_lowercase()).collect();
            tally.marked += terms.len();
            tally.labelled[0] += terms.iter().filter(|term| term.label.is_some()).count();
            let mut judged = vec![false; terms.len()];
            let options = AnalyzeOptions { keywords: 0, language: Some(language) };
            let found = analyzer.analyze(text.as_str(), options)?.aspects;
            stages.view(text, |sentence| {
                for (term, judged) in terms.iter().zip(&mut judged).filter(|(_, judged)| !**judged)
                {
                    let (Some(words), Some(label)) = (term.words(sentence.view.words), term.label)
                    else {
                        continue;
                    };
                    let probabilities = sentence.judge(words);
                    *judged = true;
                    tally.labelled[1] += usize::from(probabilities.label() == label);
                    if label != Label::Neutral {
                        tally.polar[0] += 1;
                        tally.polar[1] += usize::from(
                            (probabilities.score() > 0.0) == (label == Label::Positive),
                        );
                    }
                }
            })?;
            tally.found += found.len();
            for aspect in &found {
                if let Some(index) =
                    missing.iter().position(|term| *term == aspect.term.to_lowercase())
                {
                    missing.swap_remove(index);
                    tally.matched += 1;
                }
            }
        }
        Ok(tally)
    }

    fn f1(&self, set: &str) -> Figure {
        Figure::new(format!("{set}: term F1"), percent(2 * self.matched, self.found + self.marked))
    }

    fn accuracy(&self, set: &str) -> Figure {
        Figure::new(
            format!("{set}: polarity, given the terms"),
            percent(self.labelled[1], self.labelled[0]),
        )
    }

    fn sign(&self, set: &str) -> Figure {
        Figure::new(format!("{set}: sign of polar terms"), percent(self.polar[1], self.polar[0]))
    }
}

/// SemEval-2014's test sets, and five products that trained nothing.
pub fn english(lab: &Lab) -> Result<Vec<Figure>> {
    let (corpora, mut figures) = (lab.corpora(), Vec::new());
    for (domain, terms, polarity) in [("laptops", 62.0, 68.0), ("restaurants", 72.0, 78.0)] {
        let texts =
            aspects::public(&corpora, &format!("en/semeval_absa/2014_{domain}.test.jsonl.xz"))?;
        let (tally, set) =
            (Tally::new(lab, Language::ENGLISH, &texts)?, format!("SemEval-2014 {domain}"));
        figures.extend([tally.f1(&set).at_least(terms), tally.accuracy(&set).at_least(polarity)]);
    }
    let mut texts = aspects::hu_liu(&corpora, 1)?.concat();
    texts.retain(|sentence| !sentence.terms.is_empty());
    let (tally, set) =
        (Tally::new(lab, Language::ENGLISH, &texts)?, "Hu and Liu's first five products");
    figures.extend([tally.f1(set), tally.sign(set)]);
    Ok(figures)
}

/// SentiRuEval-2015's test sets.
pub fn russian(lab: &Lab) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for domain in ["cars", "restaurants"] {
        let texts =
            aspects::public(&lab.corpora(), &format!("ru/sentirueval2015/{domain}-test.jsonl.xz"))?;
        let (tally, set) =
            (Tally::new(lab, Language::RUSSIAN, &texts)?, format!("SentiRuEval-2015 {domain}"));
        figures.extend([tally.f1(&set), tally.accuracy(&set), tally.sign(&set)]);
    }
    Ok(figures)
}
