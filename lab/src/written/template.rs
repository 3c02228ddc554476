//! Sentence templates, in which `{a|b}` is a choice and `$name` a slot.

use rustc_hash::FxHashMap;

/// What each `$name` may stand for.
pub type Slots<'a> = FxHashMap<&'a str, Vec<&'a str>>;

/// The text before a template's first `{a|b}`, the choices, and the text after it.
fn first_choice(template: &str) -> Option<(&str, Vec<&str>, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (choices, after) = rest.split_once('}')?;
    Some((before, choices.split('|').collect(), after))
}

/// Every expansion of a template without slots.
pub fn all_choices(template: &str) -> Vec<String> {
    let Some((before, choices, after)) = first_choice(template) else {
        return vec![template.into()];
    };
    choices.iter().flat_map(|choice| all_choices(&format!("{before}{choice}{after}"))).collect()
}

/// One random expansion.
pub fn fill(template: &str, slots: &Slots, random: &mut fastrand::Rng) -> String {
    let mut pick =
        |choices: &[&str]| choices[random.u32(0..choices.len() as u32) as usize].to_owned();
    let mut chosen = template.to_owned();
    while let Some((before, choices, after)) = first_choice(&chosen) {
        chosen = format!("{before}{}{after}", pick(&choices));
    }
    let mut parts = chosen.split('$');
    let mut sentence = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_lowercase).count());
        sentence += &slots.get(name).map_or_else(|| format!("${name}"), |values| pick(values));
        sentence += rest;
    }
    sentence
}

/// A text's letters and digits, in lower case.
pub fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether some expansion of a template has just these [`letters`].
pub fn expands_to(template: &str, slots: &Slots, wanted: &str) -> bool {
    let (fixed, rest) = template.split_at(template.find(['{', '$']).unwrap_or(template.len()));
    let Some(wanted) = wanted.strip_prefix(&letters(fixed)) else { return false };
    let (choices, after) = match rest.strip_prefix('$') {
        Some(rest) => {
            let (name, after) =
                rest.split_at(rest.bytes().take_while(u8::is_ascii_lowercase).count());
            (slots.get(name).cloned().unwrap_or_else(|| vec![name]), after)
        }
        None => match first_choice(rest) {
            Some((_, choices, after)) => (choices, after),
            None => return wanted.is_empty(),
        },
    };
    choices.iter().any(|choice| expands_to(&format!("{choice}{after}"), slots, wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_expands_to_its_choices_and_slots_only() {
        let slots = Slots::from_iter([("item", vec!["mug", "desk lamp"])]);
        let gives =
            |text| expands_to("{The|A} $item {is|was} {fine|no $item}.", &slots, &letters(text));
        assert!(gives("the desk lamp was fine!") && gives("A mug is no mug"));
        assert!(!gives("The mug is") && !gives("The cup is fine") && !gives("The mug is fine now"));
    }
}
