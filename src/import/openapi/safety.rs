//! Decides whether an operation is a read. The method is not enough: some APIs revoke, log out and delete by GET, and
//! many search by POST.

use super::naming::{self, Word, Wording};
use super::reader::is_true;
use crate::access::reads::{self, Labels, Reading};
use crate::access::verbs::{AMBIGUOUS_VERBS, WRITE_VERBS};
use crate::import::document::Node;
use crate::model::{Api, Operation, Route};

const SAFE_METHODS: &[&str] = &["GET", "HEAD", "OPTIONS", "QUERY", "PROPFIND", "REPORT", "SEARCH"];

const READ_VERBS: &[&str] = &[
    "check", "count", "describe", "download", "export", "fetch", "find", "get", "is", "list", "load", "lookup",
    "query", "read", "retrieve", "search", "show", "view", "watch",
];

/// Returns whether `operation` is a read, and why. The reason is empty if the method alone decides.
pub fn judge(api: &Api, operation: &Operation, node: Node<'_>) -> (bool, String) {
    let Operation { route: Route { method, path, .. }, id, summary, .. } = operation;
    if let Some(stated) = node.get("x-twinspec-read-only").map(is_true) {
        return (stated, format!("`x-twinspec-read-only` is {stated}"));
    }
    if SAFE_METHODS.contains(&method.as_str()) {
        let changes = is_named_for_a_change(method, path, id, summary);
        return if changes { (false, format!("a {method} that is named for a change")) } else { (true, String::new()) };
    }
    let reading = (method == "POST").then(|| reads::judge(&Labels::of(api, operation))).flatten();
    let Some(Reading { verb, doubt }) = reading else { return (false, String::new()) };
    let has_status = |status| node.get("responses").and_then(|responses| responses.get(status)).is_some();
    // Some generators list a 201 beside the 200 of every POST, so it counts only alone.
    let creates = has_status("202") || (has_status("201") && !has_status("200"));
    match doubt.or(creates.then_some("answers as if it created something")) {
        Some(doubt) => (false, format!("a POST that says `{verb}`, but {doubt}")),
        None => (true, format!("a POST that says `{verb}`, and names no change")),
    }
}

fn is_named_for_a_change(method: &str, path: &str, id: &str, summary: &str) -> bool {
    let wording = Wording::new(method, path, id);
    let own_words = naming::words(naming::after_controller(id, path));
    let among = |list: &[&str], word: &Word| list.contains(&word.as_str());
    let changes = |word: &Word| among(WRITE_VERBS, word) || among(AMBIGUOUS_VERBS, word);
    let parsed = &wording.path;
    let ending = parsed.segments.iter().rfind(|segment| !segment.is_variable).map_or(&[][..], |it| &it.words);
    let mut id = if wording.is_generated_id { &[] } else { own_words.as_slice() };
    // In `GET_DeleteQueue`, the HTTP method is only a prefix and the real verb follows it.
    if id.len() > 2 && id[0].eq_ignore_ascii_case(method) && among(WRITE_VERBS, &id[1]) && ending.first() == id.get(1) {
        id = &id[1..];
    }
    let summary_verb = summary.split_whitespace().next().and_then(|word| naming::words(word).into_iter().next());
    let summary_verb = summary_verb.map(|word| Word::from(naming::singular(&word)));

    // These words mean a write even next to a reading verb. An OAuth token exchange is a write because it uses up a
    // code.
    let mints_token = |word: &str| path.contains("oauth") && matches!(word, "access" | "token");
    if matches!(ending, [word] if !parsed.ends_in_variable() && (among(WRITE_VERBS, word) || mints_token(word)))
        || id.first().is_some_and(|word| among(WRITE_VERBS, word) || word == "connect")
    {
        return true;
    }
    if id.iter().chain(&summary_verb).any(|word| among(READ_VERBS, word)) {
        return false;
    }
    // `chat.update` and `:cancel` are RPC-style actions, whereas `/updates` is a resource.
    let last_step = path.rsplit('/').next().unwrap_or_default();
    let is_call =
        last_step.rsplit_once(['.', ':', '=']).is_some_and(|(_, name)| naming::words(name).iter().any(changes));
    let is_called_by_its_ending = matches!(ending, [word] if among(AMBIGUOUS_VERBS, word) && (id.contains(word) || summary_verb.as_ref() == Some(word)));
    is_call
        || is_called_by_its_ending
        || ending.first().into_iter().chain(&summary_verb).any(|word| among(WRITE_VERBS, word))
        || (id.first().is_some_and(changes) && summary_verb.as_ref().is_none_or(changes))
}

#[cfg(test)]
mod tests {
    use super::is_named_for_a_change;

    #[test]
    fn a_get_that_changes_something_is_a_write() {
        for (path, id, summary) in [
            ("/auth.revoke", "auth_revoke", ""),
            ("/oauth.access", "oauth_access", ""),
            ("/views.update", "views_update", ""),
            ("/pods/{name}/exec", "", ""),
            ("/pods/{name}/proxy/{path}", "connectGetPodProxyWithPath", ""),
            ("/user/logout", "getLogout", ""),
            ("/#Action=DeleteQueue", "GET_DeleteQueue", ""),
            ("/jobs/{id}/stop", "", "Stops a job"),
            ("/api/remove_user", "", ""),
            ("/users/delete/{id}", "", ""),
            ("/logout.php", "", ""),
            ("/users/{id}/gone", "UsersController_remove", ""),
            ("/users/{id}/gone", "Api::UsersController#destroy", ""),
            ("/cache/flush", "", ""),
            ("/machines/{id}/poweroff", "", ""),
            ("/mail/{id}", "", "Delete a message"),
            ("/lights/{id}/level/{level}", "setLevel", ""),
        ] {
            assert!(is_named_for_a_change("GET", path, id, summary), "{path}");
        }
    }

    #[test]
    fn a_thing_that_sounds_like_an_action_is_a_read() {
        for (path, id, summary) in [
            ("/transfers/{id}", "GetTransfersId", ""),
            ("/migrations/{id}/archive", "migrations/download-archive", "Download an archive"),
            ("/repos/{repo}/import", "getImportStatus", ""),
            ("/pulls/{id}/merge", "pulls/check-if-merged", ""),
            ("/runs", "run-list", ""),
            ("/reset-tokens", "", "List reset tokens"),
            ("/posts/{id}", "postDetails", "Details of a post"),
            ("/conversations.history", "conversations_history", ""),
            ("/calls.json", "", ""),
            ("/users/{id}", "UsersController_findOne", ""),
            ("/controllers/{id}/status", "getControllerUpdate", ""),
        ] {
            assert!(!is_named_for_a_change("GET", path, id, summary), "{path}");
        }
    }
}
