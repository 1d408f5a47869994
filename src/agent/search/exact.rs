//! Queries that name their operation: by one of its names, or by its method and path.

use super::profile;
use crate::model::Api;

/// The query's words as possible names, without the punctuation around a copied call such as `` `api.pets.get()` ``.
pub fn names(query: &str) -> impl Iterator<Item = &str> {
    let names = query.split([' ', ',', '\n']).map(|name| name.trim_matches(['`', '"', '\'', '(', ')', ';']));
    names.filter(|name| !name.is_empty())
}

/// `name` as written, and then without the client's prefix. Both are tried because a group may also be called `api`.
pub fn readings(name: &str) -> impl Iterator<Item = &str> {
    [name].into_iter().chain(name.strip_prefix("api."))
}

/// The positions of the operations whose call, tool or `operationId` is in `query`.
pub fn named(api: &Api, query: &str) -> Vec<usize> {
    names(query).take(super::MOST_HITS).filter_map(|name| by_name(api, name)).collect()
}

/// The indexes of the operations whose path is `query`, which may start with an HTTP method.
pub fn addressed(api: &Api, query: &str) -> Vec<usize> {
    match names(query).collect::<Vec<_>>()[..] {
        [path] if path.starts_with('/') || path.contains("://") => by_path(api, None, path),
        [method, path] if path.contains('/') => by_path(api, Some(method), path),
        _ => Vec::new(),
    }
}

/// An `operationId` that is a plain word, such as `search`, is more likely meant as that word.
fn by_name(api: &Api, name: &str) -> Option<usize> {
    if name.chars().skip(1).all(char::is_lowercase) {
        return None;
    }
    readings(name)
        .find_map(|name| api.operations.iter().position(|it| it.route.call == name || it.tool == name || it.id == name))
}

/// The operations whose fixed segments match the most of `path`, which may be a template or a real URL.
fn by_path(api: &Api, method: Option<&str>, path: &str) -> Vec<usize> {
    let asked: Vec<_> = profile::segments(path).collect();
    let fit = |template: &str| {
        let (mut asked, mut exact) = (asked.iter().rev(), 0);
        for segment in profile::segments(template).rev() {
            let asked = asked.next()?;
            let is_parameter = asked.starts_with(['{', ':', '<']);
            match (segment.contains('{'), segment.eq_ignore_ascii_case(asked)) {
                (_, true) => exact += 2,
                (true, false) => exact += usize::from(is_parameter),
                (false, false) => return None,
            }
        }
        (exact > 0).then_some((std::cmp::Reverse(asked.len()), exact, template == path))
    };
    let routes = api.operations.iter().map(|operation| &operation.route).enumerate();
    let routes = routes.filter(|(_, route)| method.is_none_or(|method| route.method.eq_ignore_ascii_case(method)));
    let fits: Vec<_> = routes.filter_map(|(at, route)| Some((at, fit(&route.path)?))).collect();
    let best = fits.iter().map(|&(_, fit)| fit).max();
    fits.into_iter().filter(|&(_, fit)| Some(fit) == best).map(|(at, _)| at).collect()
}
