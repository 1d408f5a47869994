//! What a field's name suggests about its value.

use crate::model::identity::last_word;

/// The flags that are usually off.
const FALSE_WORDS: [&str; 8] = ["more", "truncated", "deleted", "archived", "disabled", "locked", "error", "failed"];
/// Objects whose `name` is a person's.
const PEOPLE: [&str; 12] = [
    "user", "author", "owner", "member", "customer", "person", "contact", "employee", "assignee", "committer",
    "creator", "profile",
];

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
