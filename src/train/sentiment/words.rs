//! Builds a vocabulary, or extends one, from lexicons and from the words of the training texts.

use super::word_counts::{Count, WordCounts};
use crate::Result;
use crate::language::{Rules, Script};
use crate::sentiment::vocabulary::{
    FIRST_WORD, Lexeme, MAX_WORDS, Role, StoredVocabulary, Traits, UNKNOWN, Vocabulary, grade,
    spell,
};
use crate::text::{Document, Key, KeyMap, KeySet};

/// Room is left for a user's own words.
const MOST_WORDS: usize = MAX_WORDS - FIRST_WORD as usize - 10_000;

/// The spellings of the first two words.
const PLACEHOLDERS: [&str; 2] = ["<unknown>", "<number>"];

/// What is known of a language's words before any text is read.
#[derive(Clone, Debug, Default)]
pub struct Seeds {
    /// Words and phrases with their grades. The first mention of a word wins.
    pub grades: Vec<(String, i8)>,
    /// The same, for words that are kept only if the texts use them.
    pub optional_grades: Vec<(String, i8)>,
    /// Names and identity terms, which read as unknown words.
    pub neutralized: Vec<String>,
    /// Words that are names as well.
    pub nameable: Vec<String>,
    /// Words that are common in other languages.
    pub foreign: Vec<String>,
}

/// How rare a word may be, in occurrences.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// A word, over all its forms.
    pub word: u32,
    /// One form of a word. Rarer ones are found by their endings.
    pub form: u32,
}

/// A vocabulary under construction.
pub struct Words<'a> {
    entries: Vec<Lexeme>,
    /// The entries before this one keep their numbers and rows.
    settled: usize,
    index: KeyMap<usize>,
    stem: &'a dyn Fn(&str) -> String,
    unstemmed: KeySet,
    foreign: KeySet,
    optional_grades: KeyMap<i8>,
    template: StoredVocabulary,
    /// The vocabulary that is extended.
    base: Option<Vocabulary>,
}

impl<'a> Words<'a> {
    /// Starts from a vocabulary, whose words keep their numbers.
    pub fn extending(base: &StoredVocabulary, stem: &'a dyn Fn(&str) -> String) -> Result<Self> {
        let entries = base.entries()?;
        let mut words = Self::with_entries(entries, base.clone(), stem);
        words.base = Some(Vocabulary::compile(base)?);
        let closed = words.entries.iter().filter(|entry| entry.row.role != Role::Plain);
        words.unstemmed.extend(closed.map(|entry| Key::of(&entry.spellings[0])));
        Ok(words)
    }

    /// Starts from a language's rules and lexicons.
    pub fn seeded(rules: &Rules, seeds: &Seeds, stem: &'a dyn Fn(&str) -> String) -> Result<Self> {
        let list = |name| rules.words(name).collect::<Vec<_>>().join(" ");
        let template =
            StoredVocabulary::new(&[], String::new(), list("endings"), list("contractions"));
        let placeholders = PLACEHOLDERS
            .map(|name| Lexeme { spellings: vec![name.into()], row: Traits::default() });
        let mut words = Self::with_entries(placeholders.into(), template, stem);
        words.add_rules(rules);
        words.foreign = seeds
            .foreign
            .iter()
            .map(String::as_str)
            .chain(rules.words("foreign"))
            .map(Key::of)
            .collect();
        let mut neutralized: Vec<String> =
            seeds.neutralized.iter().map(|word| words.stem_of(word)).collect();
        neutralized.sort();
        neutralized.into_iter().for_each(|word| words.add_form(word, 0));
        for (phrase, grade) in &seeds.grades {
            words.add_graded(phrase, *grade)?;
        }
        words.optional_grades = seeds
            .optional_grades
            .iter()
            .rev()
            .map(|(word, grade)| (Key::of(&words.stem_of(word)), *grade))
            .collect();
        for name in &seeds.nameable {
            let entry = words.entry(words.stem_of(name));
            words.entries[entry].row.nameable = entry >= words.settled;
        }
        Ok(words)
    }

    fn with_entries(
        entries: Vec<Lexeme>,
        template: StoredVocabulary,
        stem: &'a dyn Fn(&str) -> String,
    ) -> Self {
        let spellings = entries.iter().enumerate().flat_map(|(at, entry)| {
            entry.spellings.iter().map(move |spelling| (Key::of(spelling), at))
        });
        let (index, settled) = (spellings.collect(), entries.len());
        let [unstemmed, foreign] = Default::default();
        Self {
            entries,
            settled,
            index,
            stem,
            unstemmed,
            foreign,
            optional_grades: KeyMap::default(),
            template,
            base: None,
        }
    }

    fn add_rules(&mut self, rules: &Rules) {
        let roles = [
            ("unstemmed", Role::Plain),
            ("cues", Role::Cue),
            ("intensifiers", Role::Cue),
            ("diminishers", Role::Cue),
            ("negators", Role::Negator),
            ("conjunctions", Role::Conjunction),
            ("pauses", Role::Pause),
            ("contrasts", Role::Contrast),
            ("concessions", Role::Concession),
            ("conditions", Role::Condition),
        ];
        let listed = roles
            .into_iter()
            .flat_map(|(list, role)| rules.words(list).map(move |word| (word, role)));
        for (word, role) in listed.chain([(",", Role::Pause), ("?", Role::Question)]) {
            if self.expansion(word).is_none() {
                self.unstemmed.insert(Key::of(word));
                let entry = self.entry(word.into());
                self.entries[entry].row.role = role;
            }
        }
        for (alias, word) in rules.words("aliases").filter_map(|pair| pair.split_once('=')) {
            let entry = self.entry(word.into());
            self.add_form(alias.into(), entry);
        }
        for word in rules
            .words("contractions")
            .flat_map(|contraction| contraction.split(['=', '+']).skip(1))
        {
            self.entry(word.into());
        }
    }

    /// The two words of a contraction, joined by a plus sign.
    fn expansion(&self, word: &str) -> Option<&str> {
        self.template
            .contractions
            .split(' ')
            .find_map(|contraction| contraction.strip_prefix(word)?.strip_prefix('='))
    }

    /// Adds a user's words, with strengths from -1 to 1, where the vocabulary has no opinion of them.
    pub fn add_own(&mut self, words: &[(String, f32)]) -> Result<()> {
        words
            .iter()
            .take(MOST_WORDS.saturating_sub(self.entries.len()) / 4)
            .try_for_each(|(word, strength)| self.add_graded(word, grade(*strength)))
    }

    fn add_graded(&mut self, phrase: &str, grade: i8) -> Result<()> {
        let written = spell(&Document::new(phrase)?);
        let parts = written
            .iter()
            .flat_map(|word| self.expansion(word).unwrap_or(word).split_inclusive('+'));
        let stems: Vec<String> = parts
            .map(|word| {
                self.stem_of(word.strip_suffix('+').filter(|word| !word.is_empty()).unwrap_or(word))
            })
            .collect();
        let parts: Vec<usize> = stems.into_iter().map(|stem| self.entry(stem)).collect();
        // A phrase with a name or an identity term in it would match any unknown word.
        if parts.is_empty() || parts.iter().any(|&entry| entry < PLACEHOLDERS.len()) {
            return Ok(());
        }
        let spelling = parts
            .iter()
            .map(|&entry| self.entries[entry].spellings[0].as_str())
            .collect::<Vec<_>>()
            .join(" ");
        let entry = self.entry(spelling);
        let row = &mut self.entries[entry].row;
        if row.grade == 0 && row.role == Role::Plain {
            row.grade = grade;
        }
        Ok(())
    }

    /// The spelling under which a form's word is filed.
    fn stem_of(&self, form: &str) -> String {
        if self.unstemmed.contains(&Key::of(form)) || !form.chars().all(char::is_alphabetic) {
            return form.into();
        }
        let stem = (self.stem)(form);
        if stem.chars().count() < 3 || self.unstemmed.contains(&Key::of(&stem)) {
            form.into()
        } else {
            stem
        }
    }

    fn entry(&mut self, spelling: String) -> usize {
        *self.index.entry(Key::of(&spelling)).or_insert_with_key(|key| {
            let row = Traits {
                grade: self.optional_grades.get(key).copied().unwrap_or(0),
                ..Traits::default()
            };
            self.entries.push(Lexeme { spellings: vec![spelling], row });
            self.entries.len() - 1
        })
    }

    fn add_form(&mut self, form: String, entry: usize) {
        self.index.entry(Key::of(&form)).or_insert_with(|| {
            self.entries[entry].spellings.push(form);
            entry
        });
    }

    /// Whether the base vocabulary finds a word for a form that it lacks. As a word of its own, the
    /// form would lose all that is known of that one.
    fn is_guessed(&self, form: &str) -> bool {
        let finds = |base: &Vocabulary| {
            let terms = Document::new(form).map(|document| base.read(&document).terms);
            terms.is_ok_and(|terms| terms.iter().all(|term| term.id != UNKNOWN))
        };
        !self.index.contains_key(&Key::of(form)) && self.base.as_ref().is_some_and(finds)
    }

    /// Adds the words that are common enough in some texts, and stores the vocabulary.
    pub fn finish(mut self, word_counts: &WordCounts, least: Thresholds) -> StoredVocabulary {
        let contractions: KeySet =
            self.template.contractions.split([' ', '=']).step_by(2).map(Key::of).collect();
        let forms = word_counts
            .forms()
            .into_iter()
            .filter(|(form, _)| !contractions.contains(&Key::of(form)) && !self.is_guessed(form));
        let stemmed = |form: &str| {
            if self.index.contains_key(&Key::of(form)) { form.into() } else { self.stem_of(form) }
        };
        let forms: Vec<_> = forms.map(|(form, count)| (form, stemmed(form), count)).collect();
        let mut totals = KeyMap::<Count>::default();
        forms
            .iter()
            .for_each(|(_, stem, count)| totals.entry(Key::of(stem)).or_default().add(*count));
        let mut counts = Vec::new();
        let mut other_forms = Vec::new();
        for (form, stem, count) in forms {
            let total = totals[&Key::of(&stem)];
            let listed =
                self.optional_grades.get(&Key::of(&stem)).is_some_and(|grade| grade.abs() > 1);
            let common = total.all >= least.word || listed && total.all >= 2;
            if self.index.contains_key(&Key::of(&stem))
                || common && !total.is_name() && self.entries.len() < MOST_WORDS
            {
                let entry = self.entry(stem);
                counts.resize(self.entries.len(), Count::default());
                counts[entry].add(count);
                other_forms.extend((count.all >= least.form).then_some((form, entry)));
            }
        }
        other_forms.sort_unstable();
        other_forms.into_iter().for_each(|(form, entry)| self.add_form(form.into(), entry));
        counts.resize(self.entries.len(), Count::default());
        self.store(word_counts, counts)
    }

    fn store(mut self, word_counts: &WordCounts, counts: Vec<Count>) -> StoredVocabulary {
        let StoredVocabulary { alphabet, endings, contractions, .. } = self.template;
        let alphabet = if alphabet.is_empty() { word_counts.alphabet() } else { alphabet };
        let mut added: Vec<(Lexeme, Count)> = self
            .entries
            .split_off(self.settled)
            .into_iter()
            .zip(counts.into_iter().skip(self.settled))
            .collect();
        for (Lexeme { spellings, row }, count) in &mut added {
            let foreign = self.foreign.contains(&Key::of(&spellings[0]));
            row.fit = word_counts.fit(&spellings[0], *count, Script::of(&alphabet), foreign);
            row.nameable &= count.is_often_a_name();
        }
        // Common words get small numbers, and words of like frequency lie in alphabetical order: both compress well.
        added.sort_by_cached_key(|(entry, count)| {
            (std::cmp::Reverse((count.all / 16 + 1).ilog(4)), entry.spellings[0].clone())
        });
        self.entries.extend(added.into_iter().map(|(entry, _)| entry));
        StoredVocabulary::new(&self.entries, alphabet, endings, contractions)
    }
}
