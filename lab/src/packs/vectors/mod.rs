//! The vector packs. They are built together, since they share one space.

mod classes;
mod records;
mod space;
mod thesaurus;
mod usage;

use crate::senses::Senses;
use crate::written::Written;
use crate::{Lab, lexicons};
use classes::Probe;
use opinio::internal::text::{Key, fold};
use opinio::internal::vectors::{Role, Sense};
use opinio::{Language, Pack, Result};
use records::{Corpus, Shared};
use space::Space;
use std::fs;
use thesaurus::Thesaurus;

/// How many of each language's commonest words the space is fitted to.
const FITTED: usize = 3000;

/// Writes the pack of every language.
pub fn build(lab: &Lab) -> Result<()> {
    let languages = Written::languages()?;
    let thesaurus = &Thesaurus::read(&languages)?;
    let corpora = languages
        .iter()
        .map(|&language| corpus(lab, thesaurus, language))
        .collect::<Result<Vec<_>>>()?;
    let (pretrained, wordnet) = (&lab.pretrained().vectors()?, &Senses::read(&lab.corpora())?);
    let nouns = |id: &str| {
        let nouns = thesaurus
            .synonyms
            .iter()
            .filter(|synonym| synonym.thing == id && synonym.role != Role::Implied);
        nouns.collect::<Vec<_>>()
    };
    let group =
        |id: &String| nouns(id).iter().filter_map(|noun| pretrained.get(&noun.word)).collect();
    let groups: Vec<Vec<_>> = thesaurus.things.keys().map(group).collect();
    let common = corpora
        .iter()
        .flat_map(|corpus| corpus.encoded(pretrained).take(FITTED).map(|word| word.1));
    // The things count as much as all other words, so that the space tells them apart.
    let things = groups.iter().flatten().flat_map(|&vector| [vector; 6]);
    let space = Space::fit(&common.chain(things).collect::<Vec<_>>(), &groups);
    let sense = |id: &str| {
        let mut parts: Vec<_> = nouns(id)
            .iter()
            .flat_map(|noun| noun.word.split(' '))
            .filter_map(|word| pretrained.get(word))
            .collect();
        if parts.is_empty() {
            // Any direction keeps it apart from the other things.
            let (mut random, words) = (fastrand::Rng::with_seed(Key::of(id).0), groups.concat());
            parts.extend((0..8).filter_map(|_| random.choice(&words).copied()));
        }
        Sense::of(&space.project(&parts))
    };
    let senses = thesaurus.things.keys().map(|id| (id.as_str(), sense(id))).collect();
    let (mut nouns, mut vague, mut foods) = (Vec::new(), Vec::new(), Vec::new());
    for corpus in &corpora {
        for (usage, vector) in corpus.encoded(pretrained) {
            let is_noun = corpus.is_noun(usage);
            nouns.extend(is_noun.map(|is_noun| (vector, is_noun)));
            if corpus.language == Language::ENGLISH
                && is_noun == Some(true)
                && let Some([is_vague, is_food]) = classes::by_wordnet(wordnet, &usage.word)
            {
                vague.push((vector, is_vague));
                foods.push((vector, is_food));
            }
        }
        let written = thesaurus.list(corpus.language, "vague");
        vague.extend(written.iter().filter_map(|word| Some((pretrained.get(word)?, true))));
    }
    vague.extend(groups.iter().flatten().map(|&vector| (vector, false)));
    let shared = Shared {
        thesaurus,
        pretrained,
        wordnet,
        space,
        senses,
        probes: [nouns, vague, foods].map(Probe::fit),
    };
    for corpus in &corpora {
        let bytes = Pack::new(corpus.language).with(&shared.section(corpus)?).to_bytes();
        fs::write(lab.packs.join(format!("{}.vectors.pack", corpus.language)), &bytes)?;
        eprintln!("{}.vectors.pack: {} bytes", corpus.language, bytes.len());
    }
    Ok(())
}

fn corpus(lab: &Lab, thesaurus: &Thesaurus, language: Language) -> Result<Corpus> {
    let syntax = lab.packs()?.get(language)?;
    // Counting takes most of the time, and only other corpora or another tagger change its result.
    let name = format!("{language}.usage");
    let usages = lab.pretrained().load(&name).or_else(|_| {
        let usages = usage::count(lab, language, syntax.as_ref())?;
        lab.pretrained().save(&name, &usages).map(|()| usages)
    })?;
    let mut stops = thesaurus.list(language, "stops");
    for name in thesaurus.list(language, "stopwords") {
        let file = lexicons::member(&lab.corpora(), "en/lexicons/stopwords.tar.xz", &name)?;
        stops.extend(file.split_whitespace().map(fold));
    }
    let graded =
        fs::read_to_string(format!("{}/data/{language}/polarity.txt", env!("CARGO_MANIFEST_DIR")))?;
    let lines = graded.lines().filter_map(|line| line.split_once('\t'));
    let opinions =
        lines.flat_map(|(_, words)| words.split(", ")).map(|word| Key::of(&fold(word))).collect();
    Ok(Corpus { language, syntax, usages, stops, opinions })
}
