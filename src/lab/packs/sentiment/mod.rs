//! The recipes of the shipped sentiment packs.

pub mod english;
pub mod mix;
pub mod russian;
pub mod written;

use crate::job::{Pacer, finish};
use crate::lab::{Lab, lexicons};
use crate::language::Rules;
use crate::learn::gated::Schedule;
use crate::text::fold;
use crate::train::Tally;
use crate::train::sentiment::{
    Census, Design, Seeds, Settings, Thresholds, Words, each_document, fit_design, stemmer,
};
use crate::{Code, Error, Label, Language, Pack, Result, Verdict, knob};
use mix::Mix;
use written::Written;

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    let (corpora, written) = (lab.corpora(), Written::of(Language::ENGLISH));
    let mut seeds = seeds(&written);
    for (lexicon, grade) in [(lexicons::hu_liu(&corpora)?, 2.0), (lexicons::dswn(&corpora)?, 1.0)] {
        let polar = lexicon.strengths().filter(|(_, strength)| *strength != 0.0);
        let graded =
            |(word, strength): (&str, f32)| (word.into(), (grade * strength.signum()) as i8);
        seeds.optional_grades.extend(polar.map(graded));
    }
    for (path, bytes) in corpora.archive("en/lexicons/stopwords.tar.xz")? {
        if !path.ends_with("english") && !path.ends_with("README") {
            seeds.foreign.extend(String::from_utf8_lossy(&bytes).split_whitespace().map(fold));
        }
    }
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written);
    english::add_sources(&mut mix, &corpora)?;
    train(
        Language::ENGLISH,
        &mix,
        &seeds,
        &stemmer(Language::ENGLISH),
        Thresholds { word: knob("WORD", 25.0) as u32, form: 1 },
        65_000,
    )
}

/// The Russian pack.
pub fn russian(lab: &Lab) -> Result<Pack> {
    russian_without(lab, "")
}

/// The Russian pack as it is without one review domain.
pub fn russian_without(lab: &Lab, domain: &str) -> Result<Pack> {
    let (corpora, written) = (lab.corpora(), Written::of(Language::RUSSIAN));
    let mut mix = Mix::new(&corpora)?;
    mix.add_written(&written);
    russian::add_sources(&mut mix, &corpora, domain)?;
    // A word is filed under its lemma's stem, which joins irregular forms and still matches rare ones by their endings.
    let dictionary =
        rumorph::Dictionary::bundled().map_err(|error| Error::new(Code::Io, error.to_string()))?;
    let snowball = stemmer(Language::RUSSIAN);
    let stem = |form: &str| {
        snowball(
            &dictionary.analyze(form).first().map_or(form.into(), |analysis| fold(&analysis.lemma)),
        )
    };
    let least = Thresholds { word: knob("WORD", 30.0) as u32, form: knob("FORM", 25.0) as u32 };
    let seeds = seeds(&written);
    train(Language::RUSSIAN, &mix, &seeds, &stem, least, 40_000)
}

fn seeds(written: &Written) -> Seeds {
    let grades = written
        .polarities()
        .into_iter()
        .map(|(item, weight)| (item, weight + weight.signum()))
        .collect();
    Seeds {
        grades,
        neutralized: written.neutralized(),
        nameable: written.nameable(),
        ..Seeds::default()
    }
}

fn train(
    language: Language,
    mix: &Mix,
    seeds: &Seeds,
    stem: &dyn Fn(&str) -> String,
    least: Thresholds,
    grams: usize,
) -> Result<Pack> {
    let t = std::time::Instant::now();
    let (pacer, mut census) = (Pacer::default(), Census::default());
    finish(each_document(&mix.samples, "reading", &pacer, |document| census.add(document)))?;
    let stored = Words::seeded(&Rules::built_in(language), seeds, stem)?.finish(&census, least);
    let vocabulary = crate::sentiment::vocabulary::Vocabulary::compile(&stored).unwrap();
    let mut design =
        finish(Design::new(&mix.samples, &vocabulary, knob("LEAST", 5.0) as u8, &pacer))?;
    eprintln!(
        "{} samples {} words {} grams {} nnz {:?}",
        mix.samples.len(),
        vocabulary.rows().len(),
        design.grams.len(),
        design.data.features.len(),
        t.elapsed()
    );
    let mut pack = Pack::new(language);
    let base = crate::KNOBS.with_borrow(Clone::clone);
    for config in std::env::var("SWEEP").unwrap_or_default().split(';') {
        crate::KNOBS.set([base.clone(), crate::parse_knobs(config)].concat());
        for (name, range) in &mix.sources {
            let k = knob(name.clone().leak(), 1.0);
            for at in range.clone() {
                design.data.instances[at].weights =
                    [mix.samples[at].weight.polarity * k, mix.samples[at].weight.neutrality * k];
            }
        }
        let fit = Schedule {
            epochs: knob("EPOCHS", 2.0) as usize,
            rate: knob("RATE", 0.7),
            gate_rate: knob("GATE", 0.002),
            dropout: knob("DROP", 0.4),
            seed: 1,
        };
        let refit = Schedule {
            epochs: knob("REFIT", 1.0) as usize,
            rate: fit.rate * knob("RERATE", 0.5),
            seed: 2,
            ..fit
        };
        let settings = Settings {
            least_count: 5,
            grams: knob("GRAMS", grams as f32) as usize,
            fit,
            refit,
            levels: [knob("LEVELS", 40.0), knob("LEVELS2", 20.0)],
            emphasis: knob("EMPH", 1.0) > 0.0,
        };
        let fitted = finish(fit_design(
            &mix.samples,
            stored.clone(),
            &vocabulary,
            &mut design,
            settings,
            &pacer,
        ))?;
        let (mut line, mut means) = (String::new(), [(0.0, 0.0, 0.0, 0.0); 2]);
        for (name, range) in &mix.sources {
            let mut tallies = [Tally::default(), Tally::default(), Tally::default()];
            let mut loss = [0.0; 3];
            for (sample, probabilities) in
                mix.samples[range.clone()].iter().zip(&fitted.held_out[range.clone()])
            {
                if let Some(p) = probabilities {
                    tallies[sample.label as usize].add(sample.label, &Verdict::new(*p, language));
                    loss[sample.label as usize] -=
                        ((if sample.label == Label::Positive { p.positive } else { p.negative })
                            / (p.positive + p.negative))
                            .ln();
                }
            }
            let [p, n, z] = tallies.map(|t| t.scores());
            if p.examples > 0 {
                let sign = 50.0 * (p.sign_accuracy + n.sign_accuracy);
                let m = &mut means[usize::from(mix.samples[range.start].domain == 0)];
                *m = (
                    m.0 + sign,
                    m.1 + 50.0 * (p.accuracy + n.accuracy),
                    m.2 + 1.0,
                    m.3 + 0.5 * (loss[0] / p.examples as f64 + loss[1] / n.examples as f64),
                );
                line += &format!(
                    "{name} {sign:.1}({:+.0})/{:.0}/{:.0}  ",
                    100.0 * (p.sign_accuracy - n.sign_accuracy),
                    50.0 * (p.accuracy + n.accuracy),
                    100.0 * z.accuracy
                );
            } else if z.examples > 0 {
                line += &format!("{name} {:.0}  ", 100.0 * z.accuracy);
            }
        }
        let [a, b] = means;
        eprintln!(
            "[{config}] reviews {:.2} label {:.1} loss {:.4} | short {:.2} label {:.1} loss {:.4} {:?}",
            a.0 / a.2,
            a.1 / a.2,
            a.3 / a.2,
            b.0 / b.2,
            b.1 / b.2,
            b.3 / b.2,
            t.elapsed()
        );
        if knob("V", 0.0) > 0.0 {
            eprintln!("{line}");
        }
        pack = pack.with(&fitted.section);
    }
    Ok(pack)
}
