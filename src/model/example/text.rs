//! Believable strings, chosen by a field's format, pattern and name.

use base64::Engine;
use heck::ToSnakeCase;
use serde_json::Value;

use super::builder::Slot;
use super::constraints::Constraints;
use super::{FILE_TEXT, pattern, words};
use crate::model::{Bound, identity};

/// A string that must be longer than this has no example.
const MAX_LENGTH: usize = 4_096;

const NAMES: [(&str, &str); 12] = [
    ("Ada", "Lovelace"),
    ("Grace", "Hopper"),
    ("Alan", "Turing"),
    ("Edsger", "Dijkstra"),
    ("Barbara", "Liskov"),
    ("Donald", "Knuth"),
    ("Frances", "Allen"),
    ("John", "Backus"),
    ("Radia", "Perlman"),
    ("Ken", "Thompson"),
    ("Hedy", "Lamarr"),
    ("Claude", "Shannon"),
];

pub fn value(slot: Slot<'_>, constraints: &Constraints<'_>) -> Option<String> {
    let lengths = constraints.min_count(Bound::MinLength)..=constraints.max_count(Bound::MaxLength).min(MAX_LENGTH);
    if lengths.is_empty() {
        return None;
    }
    let formatted = by_format(constraints.format, slot.position).filter(|text| lengths.contains(&text.len()));
    if !constraints.pattern.is_empty() {
        // A pattern is the more exact of the two, but a format's value is the more believable.
        let formatted = formatted.clone().filter(|text| constraints.allow(&text.as_str().into()));
        if let Some(text) = formatted.or_else(|| pattern::matching(constraints.pattern, &lengths, slot.position)) {
            return Some(text);
        }
    }
    let usual = formatted.unwrap_or_else(|| by_name(slot));
    if lengths.contains(&usual.len()) {
        return Some(usual);
    }
    let fitted: String = usual.chars().cycle().take(usual.len().clamp(*lengths.start(), *lengths.end())).collect();
    // Cutting loses the end, which is where items differ.
    Some(if fitted.len() < usual.len() { counted_on(&fitted, slot.position) } else { fitted })
}

fn by_format(format: &str, position: usize) -> Option<String> {
    let number = position + 1;
    let date = || format!("{}-01-{}", 2025 + position / 14, 15 + position % 14);
    Some(match format {
        "date-time" => format!("{}T09:30:00Z", date()),
        "date" => date(),
        "time" => format!("09:{:02}:00Z", (30 + position) % 60),
        "duration" => format!("P{number}D"),
        "email" | "idn-email" => format!("{}@example.com", login(position)),
        "uri" | "url" | "iri" | "uri-reference" | "iri-reference" | "uri-template" => {
            format!("https://example.com/{number}")
        }
        "uuid" => format!("3f2a9c1b-7d4e-4a6b-8c5d-1e0f{number:08}"),
        "hostname" | "idn-hostname" => format!("host{number}.example.com"),
        "ipv4" => format!("192.0.2.{}", number % 255),
        "ipv6" => format!("2001:db8::{number:x}"),
        "byte" | "base64" => base64::engine::general_purpose::STANDARD.encode(format!("{FILE_TEXT} {number}")),
        "json-pointer" => format!("/items/{position}"),
        "relative-json-pointer" => format!("0/items/{position}"),
        "int32" | "int64" | "uint32" | "uint64" => number.to_string(),
        "decimal" => format!("{}.50", 10 + position),
        _ => return None,
    })
}

fn by_name(Slot { name, owner, position, is_item, .. }: Slot<'_>) -> String {
    if let Some(text) = by_format(words::usual_format(name), position) {
        return text;
    }
    let (word, number, (first, last)) = (identity::last_word(name), position + 1, NAMES[position % NAMES.len()]);
    let one_of = |choices: &[&str]| choices[position % choices.len()].to_owned();
    // An id is named after what it identifies: `customer_0001` for `customer_id`, and for a customer's `id`.
    let subject = Some(identity::noun(name)).filter(|noun| !noun.is_empty() && *noun != name).unwrap_or(owner);
    let noun = Some(identity::last_word(subject)).filter(|noun| !noun.is_empty() && noun.is_ascii());
    match &*word {
        "id" | "ids" | "sid" | "gid" | "uid" => format!("{}_{number:04}", noun.as_deref().unwrap_or("id")),
        "sha" | "hash" | "digest" => format!("9fceb02d0ae598e95dc970b74767f193{number:08x}"),
        "login" | "username" | "user" | "owner" | "handle" => login(position),
        "name" if matches!(&*name.to_snake_case(), "first_name" | "given_name") => first.to_owned(),
        "name" if matches!(&*name.to_snake_case(), "last_name" | "family_name") => last.to_owned(),
        "name" if words::is_person(owner) => format!("{first} {last}"),
        "author" | "assignee" => format!("{first} {last}"),
        "name" | "title" | "subject" | "summary" => format!("Example {} {number}", noun.as_deref().unwrap_or("item")),
        // The other usual values repeat, which the items of a list should not.
        _ if is_item => format!("example{number}"),
        "description" | "message" | "text" | "body" | "content" | "comment" | "note" | "detail" => {
            "Some example text.".to_owned()
        }
        "phone" | "mobile" => format!("+120255501{:02}", number % 100),
        "country" => one_of(&["GB", "FR", "US"]),
        "city" => one_of(&["London", "Paris", "Boston"]),
        "currency" => "usd".to_owned(),
        "language" | "locale" | "lang" => "en".to_owned(),
        "timezone" => "Europe/London".to_owned(),
        "color" | "colour" => one_of(&["3366ff", "22aa55", "ee8800"]),
        "version" => format!("1.{position}.0"),
        "filename" | "path" => format!("example{number}.txt"),
        "status" | "state" => "active".to_owned(),
        _ if position == 0 => "example".to_owned(),
        _ => format!("example{number}"),
    }
}

fn login(position: usize) -> String {
    let name = NAMES[position % NAMES.len()].0.to_lowercase();
    if position < NAMES.len() { name } else { format!("{name}{position}") }
}

/// The id that comes `steps` after `id`, and looks like it. Only strings and integers have one.
pub fn advance(id: &Value, steps: usize) -> Option<Value> {
    match id {
        Value::String(text) => Some(counted_on(text, steps).into()),
        _ => Some(id.as_i64()?.checked_add(steps.try_into().ok()?)?.into()),
    }
}

/// Counts on as an odometer does, in the digits of `text` or else in its letters. That keeps its length and its format.
fn counted_on(text: &str, steps: usize) -> String {
    let alphabets = [b'0'..=b'9', b'a'..=b'z', b'A'..=b'Z'];
    let mut bytes = text.as_bytes().to_vec();
    if let Some(alphabet) = alphabets.iter().find(|alphabet| bytes.iter().any(|byte| alphabet.contains(byte))) {
        let (size, mut carry) = (alphabet.len(), steps);
        for byte in bytes.iter_mut().rev().filter(|byte| alphabet.contains(byte)) {
            carry += usize::from(*byte - alphabet.start());
            *byte = alphabet.clone().nth(carry % size).unwrap_or(*byte);
            carry /= size;
        }
    }
    String::from_utf8(bytes).expect("only ASCII was replaced, by ASCII")
}
