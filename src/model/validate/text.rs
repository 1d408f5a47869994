//! Patterns and formats, which the `jsonschema` crate knows. Each is compiled once, on first use.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use jsonschema::Draft;
use rustc_hash::FxHashMap;
use serde_json::json;

/// The compiled schemas of one keyword, by the keyword's value. `None` stands for one that does not compile.
type Cache = LazyLock<RwLock<FxHashMap<String, Option<Arc<jsonschema::Validator>>>>>;

/// Whether `text` matches `pattern`. Returns `None` if the pattern does not compile.
pub fn matches(pattern: &str, text: &str) -> Option<bool> {
    static PATTERNS: Cache = Cache::new(RwLock::default);
    check(&PATTERNS, "pattern", pattern, text)
}

/// Whether `text` has `format`. Any text has a format that JSON Schema does not define.
pub fn has_format(format: &str, text: &str) -> bool {
    static FORMATS: Cache = Cache::new(RwLock::default);
    check(&FORMATS, "format", format, text).unwrap_or(true)
}

fn check(cache: &Cache, keyword: &str, value: &str, text: &str) -> Option<bool> {
    if value.is_empty() {
        return Some(true);
    }
    let known = cache.read().unwrap_or_else(PoisonError::into_inner).get(value).cloned();
    let validator = known.unwrap_or_else(|| {
        let options = jsonschema::options().with_draft(Draft::Draft202012).should_validate_formats(true);
        let validator = options.build(&json!({ keyword: value })).ok().map(Arc::new);
        cache.write().unwrap_or_else(PoisonError::into_inner).insert(value.to_owned(), validator.clone());
        validator
    });
    Some(validator?.is_valid(&text.into()))
}
