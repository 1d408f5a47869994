//! Whether an operation only reads. A safe method is not enough: some APIs revoke, log out and delete by GET.

use super::naming::{self, Words};

const SAFE_METHODS: &[&str] = &["GET", "HEAD", "OPTIONS", "QUERY", "PROPFIND", "REPORT", "SEARCH"];

const READING: &[&str] = &[
    "check", "count", "describe", "download", "export", "fetch", "find", "get", "is", "list", "load", "lookup",
    "query", "read", "retrieve", "search", "show", "view", "watch",
];

/// Words that name a change wherever they lead, and are hardly ever a thing to read.
const CHANGING: &[&str] = &[
    "abort",
    "accept",
    "acknowledge",
    "activate",
    "add",
    "apply",
    "approve",
    "assign",
    "attach",
    "cancel",
    "clear",
    "confirm",
    "create",
    "deactivate",
    "decline",
    "delete",
    "deregister",
    "destroy",
    "detach",
    "disable",
    "disconnect",
    "edit",
    "enable",
    "erase",
    "exec",
    "execute",
    "insert",
    "invalidate",
    "invoke",
    "kill",
    "logoff",
    "logout",
    "modify",
    "portforward",
    "publish",
    "purge",
    "reboot",
    "regenerate",
    "register",
    "reject",
    "remove",
    "rename",
    "renew",
    "resend",
    "reset",
    "restart",
    "revoke",
    "rollback",
    "rotate",
    "send",
    "shutdown",
    "signout",
    "submit",
    "suspend",
    "terminate",
    "toggle",
    "truncate",
    "unassign",
    "uninstall",
    "unlink",
    "unlock",
    "unpublish",
    "unregister",
    "unsubscribe",
    "wipe",
];

/// Words that name a change when an operation is called by them, but are things in a path.
const ACTING: &[&str] = &[
    "archive",
    "ban",
    "block",
    "buy",
    "close",
    "complete",
    "completed",
    "connect",
    "copy",
    "deploy",
    "failed",
    "import",
    "install",
    "invite",
    "join",
    "leave",
    "lock",
    "login",
    "mark",
    "merge",
    "move",
    "open",
    "pause",
    "pay",
    "post",
    "push",
    "put",
    "refresh",
    "refund",
    "request",
    "restore",
    "resume",
    "retry",
    "run",
    "save",
    "set",
    "share",
    "start",
    "stop",
    "subscribe",
    "sync",
    "transfer",
    "trigger",
    "update",
    "upload",
    "write",
];

pub fn is_read(method: &str, path: &str, id: &str, summary: &str) -> bool {
    SAFE_METHODS.contains(&method) && !is_named_for_a_change(method, path, id, summary)
}

fn is_named_for_a_change(method: &str, path: &str, id: &str, summary: &str) -> bool {
    let among = |list: &[&str], word: &String| list.contains(&word.as_str());
    let changes = |word: &String| among(CHANGING, word) || among(ACTING, word);
    let last = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let piece = last.rsplit(['.', ':', '=']).next().unwrap_or_default();
    let ending = if piece.contains(['{', '}']) { Words::new() } else { naming::words(piece) };
    let mut id = if naming::is_mechanical(method, path, id) { Words::new() } else { naming::words(id) };
    // In `GET_DeleteQueue` the method is only a prefix.
    if id.len() > 2 && id[0].eq_ignore_ascii_case(method) && among(CHANGING, &id[1]) && ending.first() == id.get(1) {
        id.remove(0);
    }
    let leading_word =
        |text: &str| naming::words(text.split_whitespace().next().unwrap_or_default()).into_iter().next();
    let summary_verb = leading_word(summary).map(|word| naming::singular(&word));
    let says_it_reads = id.iter().any(|word| among(READING, word)) || summary_verb.iter().any(|it| among(READING, it));
    match ending.as_slice() {
        [word] if among(CHANGING, word) => true,
        _ if id.first().is_some_and(|word| among(CHANGING, word) || word == "connect") => true,
        // An OAuth exchange spends a code and mints a token.
        [word] if path.contains("oauth") && matches!(word.as_str(), "access" | "token") => true,
        _ if says_it_reads => false,
        _ => {
            // `chat.update` and `:cancel` are calls by name, where `/updates` is a thing.
            let is_call = piece.len() < last.len() && ending.iter().any(changes);
            let path_says_so = is_call || ending.first().is_some_and(|word| among(CHANGING, word));
            let ends_in_act = ending.len() == 1
                && among(ACTING, &ending[0])
                && (id.contains(&ending[0]) || summary_verb.as_ref() == ending.first());
            let both_act = id.first().is_some_and(changes) && summary_verb.as_ref().is_none_or(changes);
            path_says_so || ends_in_act || both_act || summary_verb.iter().any(|word| among(CHANGING, word))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_read;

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
            ("/mail/{id}", "", "Delete a message"),
            ("/lights/{id}/level/{level}", "setLevel", ""),
        ] {
            assert!(!is_read("GET", path, id, summary), "{path}");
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
        ] {
            assert!(is_read("GET", path, id, summary), "{path}");
        }
        assert!(!is_read("POST", "/search", "search", ""));
    }
}
