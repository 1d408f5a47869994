//! The verbs that say that an operation changes something.

/// Verbs that indicate a write when they start a name, and are almost never nouns.
pub const WRITE_VERBS: &[&str] = &[
    "abort", "accept", "acknowledge", "activate", "add", "apply", "approve", "assign", "attach", "cancel", "clear",
    "confirm", "create", "deactivate", "decline", "delete", "deregister", "destroy", "detach", "disable", "disconnect",
    "edit", "enable", "erase", "exec", "execute", "flush", "insert", "invalidate", "invoke", "kill", "logoff",
    "logout", "modify", "portforward", "poweroff", "publish", "purge", "reboot", "rebuild", "regenerate", "register",
    "reindex", "reject", "remove", "rename", "renew", "replace", "resend", "reset", "restart", "revoke", "rollback",
    "rotate", "send", "shutdown", "signout", "submit", "suspend", "terminate", "toggle", "truncate", "unassign",
    "uninstall", "unlink", "unlock", "unpublish", "unregister", "unsubscribe", "wipe",
];

/// Words that indicate a write in an operation's name, but are often nouns in a path.
pub const AMBIGUOUS_VERBS: &[&str] = &[
    "archive", "ban", "block", "buy", "close", "complete", "completed", "connect", "copy", "deploy", "drop", "failed",
    "import", "install", "invite", "join", "leave", "lock", "login", "mark", "merge", "move", "open", "pause", "pay",
    "post", "push", "put", "refresh", "refund", "request", "restore", "resume", "retry", "run", "save", "set", "share",
    "start", "stop", "subscribe", "sync", "transfer", "trigger", "update", "upload", "write",
];

/// More verbs of change. They are too often nouns to make a write of a GET, but they cast doubt on a POST.
pub const DOUBTFUL_VERBS: &[&str] = &[
    "acquire", "allocate", "append", "authenticate", "authorize", "book", "bookmark", "build", "cache", "capture",
    "change", "charge", "checkout", "claim", "clone", "commit", "configure", "consume", "decrement", "define",
    "dequeue", "dismiss", "enqueue", "follow", "generate", "grant", "increment", "initiate", "issue", "launch",
    "lease", "log", "make", "new", "notify", "order", "patch", "persist", "pin", "place", "poll", "pop", "purchase",
    "receive", "record", "redeem", "release", "report", "reserve", "schedule", "star", "store", "track", "upsert",
    "vote",
];

/// Whether `word`, where a verb stands, says that something changes.
pub fn is_change(word: &str) -> bool {
    [WRITE_VERBS, AMBIGUOUS_VERBS, DOUBTFUL_VERBS].iter().any(|verbs| super::words::is_among(verbs, word))
}
