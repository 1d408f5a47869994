//! The headers that published files are served with: as a bucket's metadata, and as `_headers`.

use super::Hashes;
use crate::base::files::{self, API, DECLARATIONS, MANIFEST, PACKAGE, PAGE, RELEASE, SDK};

/// The files that every release has.
const USUAL: [&str; 7] = [SDK, DECLARATIONS, MANIFEST, API, PACKAGE, RELEASE, PAGE];
const PINNED: &str = "/v/:version/";

pub fn content_type(name: &str) -> &'static str {
    match name.rsplit_once('.').map(|(_, extension)| extension) {
        Some("js" | "cjs") => "text/javascript; charset=utf-8",
        // Left to themselves, hosts serve `.ts` as video.
        Some("ts" | "cts") => "application/typescript; charset=utf-8",
        Some("json") => "application/json",
        Some("html") => "text/html; charset=utf-8",
        Some("md") => "text/markdown; charset=utf-8",
        Some("tgz") => "application/gzip",
        _ => "text/plain; charset=utf-8",
    }
}

pub fn cache_control(name: &str, pinned: bool) -> String {
    let lifetime = if pinned { "public, max-age=31536000, immutable" } else { "public, max-age=0, must-revalidate" };
    // CDNs add their own scripts to pages, which would then no longer match their hashes.
    if name == PAGE { format!("{lifetime}, no-transform") } else { lifetime.into() }
}

/// The text of `_headers` for a release with these files. Hosts join the values of every rule that matches, so no two
/// rules overlap.
pub fn file<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    without_tarball(names) + &rule(PINNED, files::TARBALL)
}

/// The `_headers` that `hashes` lists, if it can be made again. Static hosts obey the file and do not serve it.
pub fn restore(hashes: &Hashes) -> Option<String> {
    // A release from before there were tarballs has no rule for one.
    let candidates = [file(hashes.keys()), without_tarball(hashes.keys())];
    candidates.into_iter().find(|text| hashes.get(files::HEADERS) == Some(&files::integrity(text)))
}

fn without_tarball<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let others = names.into_iter().map(String::as_str).filter(|name| !USUAL.contains(name) && *name != files::HEADERS);
    // Cloudflare takes 100 rules at most, and nothing imports CommonJS by its URL.
    let others = others.filter(|name| !matches!(name.rsplit('.').next(), Some("cjs" | "cts")));
    let names: Vec<_> = USUAL.into_iter().chain(others).collect();
    let mut out = format!("# {}. Cloudflare Pages and Netlify read this file at the root of a site.\n", files::MARK);
    out.push_str(&rule("/", files::LEDGER));
    for folder in ["/", "/:number/", PINNED] {
        out.extend(names.iter().map(|name| rule(folder, name)));
    }
    out
}

fn rule(folder: &str, name: &str) -> String {
    format!(
        "\n{folder}{}\n  Content-Type: {}\n  Cache-Control: {}\n  Access-Control-Allow-Origin: *\n",
        if name == PAGE { "" } else { name },
        content_type(name),
        cache_control(name, folder == PINNED),
    )
}
