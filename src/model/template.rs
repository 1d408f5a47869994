//! The `{variables}` of a path. Routers add patterns to them, as in `{id:[0-9]{3}}` and `{name=shelves/*}`.

use std::ops::Range;

/// The text between the outermost braces of each variable of `path`, ignoring any `#fragment`.
pub fn variables(path: &str) -> Vec<&str> {
    spans(path).into_iter().map(|span| &path[span]).collect()
}

/// Where the [`variables`] are.
pub fn spans(path: &str) -> Vec<Range<usize>> {
    let (mut spans, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, byte) in path.bytes().enumerate().take_while(|&(_, byte)| byte != b'#') {
        match byte {
            b'{' if depth > 0 && path[start..at].contains([':', '=']) => depth += 1,
            b'{' => (start, depth) = (at + 1, 1),
            b'}' if depth > 0 => {
                depth -= 1;
                spans.extend((depth == 0 && at > start).then_some(start..at));
            }
            _ => {}
        }
    }
    spans
}

/// A variable's name without its pattern.
pub fn name(variable: &str) -> &str {
    variable.split([':', '=']).next().filter(|name| !name.is_empty()).unwrap_or(variable)
}

/// Whether a variable's pattern lets its value span several segments.
pub fn spans_segments(variable: &str) -> bool {
    match variable[name(variable).len()..].split_at_checked(1) {
        Some(("=", pattern)) => pattern.contains('/') || pattern.contains("**"),
        Some((_, pattern)) => {
            let pattern = pattern.trim().replace("\\.", "");
            matches!(&*pattern, "path" | "*" | "**")
                || pattern.contains(".+")
                || pattern.contains(".*")
                || has_slash(&pattern)
        }
        None => variable == "*",
    }
}

/// Whether a regular expression matches a slash by name, which it does not in a class such as `[^/]`.
fn has_slash(pattern: &str) -> bool {
    let mut pieces = pattern.split("[^");
    let first = pieces.next().into_iter();
    first.chain(pieces.filter_map(|piece| Some(piece.split_once(']')?.1))).any(|piece| piece.contains('/'))
}
