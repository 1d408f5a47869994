//! Splits names and summaries into words.

use heck::ToSnakeCase;

/// Only the start of a text says what an operation does.
const MOST_BYTES: usize = 240;

/// The words of a name or phrase, in lower case.
pub fn words(text: &str) -> Vec<String> {
    text.replace("'s ", " ").to_snake_case().split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The words of a text's first sentence, without markup and without an opening such as "Use this endpoint to".
pub fn sentence(text: &str) -> Vec<String> {
    const OPENING: &[&str] = &[
        "a", "allow", "allows", "an", "api", "call", "can", "endpoint", "is", "lets", "method", "operation", "request",
        "the", "this", "to", "use", "used", "will", "you",
    ];
    let plain = crate::base::prose::plain(text.trim_start().lines().next().unwrap_or_default(), MOST_BYTES);
    let mut words = words(crate::base::prose::first_sentence(&plain).0);
    if words.first().is_some_and(|word| matches!(word.as_str(), "this" | "use" | "allows" | "lets" | "used" | "you")) {
        let opening = words.iter().take_while(|word| OPENING.contains(&word.as_str())).count();
        words.drain(..opening);
    }
    words
}

/// The steps of a path, each as its words, and with `None` for a variable. `/files/{id}:copy` and `/#Action=Copy` both
/// end in the step `copy`.
pub fn steps(path: &str) -> Vec<Option<Vec<String>>> {
    let is_filler = |step: &str| matches!(step, "" | "json" | "xml" | "php" | "aspx" | "do" | "{format}");
    let steps = path.split('?').next().unwrap_or_default().split(['/', ':', '.', '#', '=']);
    steps.filter(|step| !is_filler(step)).map(|step| (!step.contains(['{', '}'])).then(|| words(step))).collect()
}

/// The part of an operation's id that names the action: the last part of `pets.list`, `pets/list` or `Pets_List`.
pub fn action_of(id: &str) -> Vec<String> {
    let last = id.rsplit(['.', '/', ':']).next().unwrap_or_default();
    let has_group = last.contains(char::is_uppercase) && last.matches('_').count() == 1;
    words(last.split_once('_').filter(|_| has_group).map_or(last, |(_, action)| action))
}

/// Whether `list` holds `word`, or what is left of it without the ending of a plural or of a verb's third person.
pub fn is_among(list: &[&str], word: &str) -> bool {
    let is_form_of = |stem: &str| match word.strip_prefix(stem) {
        Some(ending) => matches!(ending, "" | "s" | "es"),
        None => stem.strip_suffix('y').is_some_and(|stem| word.strip_suffix("ies") == Some(stem)),
    };
    list.iter().any(|stem| is_form_of(stem))
}
