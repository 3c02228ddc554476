//! Lays classes out as the tables of a dictionary.

use super::classes::Codes;
use super::paradigms::Group;
use opinio::internal::syntax::dictionary::{Dictionary, Paradigm, WordClass};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::hash::Hash;

/// All of a dictionary but its whole forms.
pub struct Tables<'a> {
    pub groups: Vec<Group>,
    pub guesses: Vec<(String, WordClass)>,
    pub kinds: [WordClass; 6],
    pub clitics: Vec<&'a str>,
    /// Words with the clitics that they end in.
    pub contractions: Vec<(String, &'a str)>,
}

/// Numbers the distinct items, the commonest first, since small numbers are stored in one byte.
fn number<T: Copy + Eq + Hash>(items: impl Iterator<Item = T>) -> (Vec<T>, FxHashMap<T, u16>) {
    let (mut distinct, mut counts) = (Vec::new(), FxHashMap::default());
    for item in items {
        *counts.entry(item).or_insert_with(|| {
            distinct.push(item);
            0
        }) += 1;
    }
    distinct.sort_by_key(|item| Reverse(counts[item]));
    let numbers = distinct.iter().copied().zip(0..=u16::MAX).collect();
    (distinct, numbers)
}

impl Tables<'_> {
    /// The dictionary of these tables and some whole forms.
    pub fn dictionary(&self, forms: &[(String, WordClass)], codes: &Codes) -> Dictionary {
        let endings = || self.groups.iter().flat_map(|group| &group.endings);
        let listed = forms.iter().chain(&self.guesses).chain(endings());
        let (classes, class_numbers) = number(listed.map(|(_, class)| class).chain(&self.kinds));
        let (_, ending_numbers) = number(endings().map(|(ending, _)| ending));
        let edits = classes.iter().flat_map(|class| &class.readings).map(|reading| reading.edit);
        let mut additions: Vec<u16> = edits.map(|edit| edit.addition).chain([0]).collect();
        additions.sort_unstable();
        additions.dedup();
        let renumbered = |mut class: WordClass| {
            for edit in class.readings.iter_mut().map(|reading| &mut reading.edit) {
                edit.addition = additions.partition_point(|&old| old < edit.addition) as u16;
            }
            class
        };
        let word_map = |words: &[(String, WordClass)]| {
            words.iter().map(|(word, class)| (word, class_numbers[class])).collect()
        };
        let paradigm = |group: &Group| {
            let mut forms: Vec<_> = (group.endings.iter())
                .map(|(ending, class)| (ending_numbers[ending], class_numbers[class]))
                .collect();
            forms.sort_unstable();
            let (endings, classes) = forms.into_iter().unzip();
            Paradigm { endings, classes }
        };
        let clitic = |clitic| self.clitics.iter().position(|&listed| listed == clitic);
        Dictionary {
            labels: codes.labels.clone(),
            additions: additions
                .iter()
                .map(|&old| codes.additions[usize::from(old)].clone())
                .collect(),
            classes: classes.iter().copied().cloned().map(renumbered).collect(),
            forms: word_map(forms),
            stems: (self.groups.iter().zip(0..))
                .flat_map(|(group, number)| group.stems.iter().map(move |stem| (stem, number)))
                .collect(),
            paradigms: self.groups.iter().map(paradigm).collect(),
            endings: ending_numbers.iter().map(|(ending, &number)| (ending, number)).collect(),
            guesses: word_map(&self.guesses),
            kinds: self.kinds.each_ref().map(|class| class_numbers[class]),
            clitics: self.clitics.iter().map(|&clitic| clitic.into()).collect(),
            contractions: (self.contractions.iter())
                .filter_map(|(word, ending)| Some((word, clitic(*ending)? as u16)))
                .collect(),
        }
    }
}
