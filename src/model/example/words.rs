//! What a field's name suggests about its value.

use std::borrow::Cow;

/// The flags that are usually off.
const FALSE_WORDS: [&str; 8] = ["more", "truncated", "deleted", "archived", "disabled", "locked", "error", "failed"];
/// Objects whose `name` is a person's.
const PEOPLE: [&str; 12] = [
    "user", "author", "owner", "member", "customer", "person", "contact", "employee", "assignee", "committer",
    "creator", "profile",
];

/// The last word of `user_id` or `userId`, in lower case.
pub fn last_word(name: &str) -> Cow<'_, str> {
    let word = name.rsplit(|letter: char| !letter.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
    let is_boundary = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    let word = &word[word.as_bytes().windows(2).rposition(is_boundary).map_or(0, |at| at + 1)..];
    if word.contains(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

/// Whether a field with this name tells one record from another.
pub fn is_id(name: &str) -> bool {
    matches!(&*last_word(name), "id" | "gid" | "sid" | "uid" | "uuid" | "guid" | "identifier" | "number")
}

pub fn is_name(name: &str) -> bool {
    matches!(&*last_word(name), "name" | "title")
}

pub fn is_person(name: &str) -> bool {
    PEOPLE.contains(&last_word(name).trim_end_matches('s'))
}

pub fn is_usually_true(name: &str) -> bool {
    !FALSE_WORDS.contains(&&*last_word(name))
}

pub fn usual_number(name: &str, format: &str) -> f64 {
    const UNIX_TIME: f64 = 1_736_933_400.0;
    match &*last_word(name) {
        _ if matches!(format, "unix-time" | "unixtime") => UNIX_TIME,
        "at" | "time" | "timestamp" | "date" | "created" | "updated" => UNIX_TIME,
        "year" => 2001.0,
        "limit" | "size" => 20.0,
        "amount" | "price" | "balance" => 1000.0,
        "age" => 36.0,
        "port" => 443.0,
        "offset" => 0.0,
        _ => 1.0,
    }
}

/// The format that a string with this name usually has.
pub fn usual_format(name: &str) -> &'static str {
    let word = last_word(name);
    match word.strip_suffix('s').unwrap_or(&word) {
        "at" | "time" | "timestamp" | "datetime" | "since" | "created" | "updated" => "date-time",
        "date" => "date",
        "email" => "email",
        "url" | "uri" | "href" | "link" | "website" | "homepage" => "uri",
        "uuid" | "guid" => "uuid",
        "host" | "hostname" | "domain" => "hostname",
        "ip" => "ipv4",
        _ => "",
    }
}
