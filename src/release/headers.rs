//! The headers that published files are served with: as a bucket's metadata, and as `_headers`.

use std::fmt::Write;

use crate::base::files;

pub fn content_type(name: &str) -> &'static str {
    match name.rsplit_once('.').map(|(_, extension)| extension) {
        Some("js") => "text/javascript; charset=utf-8",
        // Left to themselves, hosts serve `.ts` as video.
        Some("ts") => "application/typescript; charset=utf-8",
        Some("json") => "application/json",
        Some("html") => "text/html; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}

pub fn cache_control(name: &str, pinned: bool) -> String {
    let lifetime = if pinned { "public, max-age=31536000, immutable" } else { "public, max-age=0, must-revalidate" };
    // CDNs add their own scripts to pages, which would then no longer match their hashes.
    if name == files::PAGE { format!("{lifetime}, no-transform") } else { lifetime.into() }
}

/// The text of `_headers`. Hosts join the values of every rule that matches, so no two rules overlap.
pub fn file() -> String {
    let mut out = format!("# {}. Cloudflare Pages and Netlify read this file at the root of a site.\n", files::MARK);
    let mut rule = |folder: &str, name: &str, pinned: bool| {
        let _ = write!(
            out,
            "\n{folder}{}\n  Content-Type: {}\n  Cache-Control: {}\n  Access-Control-Allow-Origin: *\n",
            if name == files::PAGE { "" } else { name },
            content_type(name),
            cache_control(name, pinned),
        );
    };
    rule("/", files::LEDGER, false);
    for (folder, pinned) in [("/", false), ("/:number/", false), ("/v/:version/", true)] {
        use files::{API, DECLARATIONS, MANIFEST, PACKAGE, PAGE, RELEASE, SDK};
        for name in [SDK, DECLARATIONS, MANIFEST, API, PACKAGE, RELEASE, PAGE] {
            rule(folder, name, pinned);
        }
    }
    out
}
