//! Changes to what callers can import beyond `index.js`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::change::Severity::{Breaking, Compatible, Warning};
use super::change::{Change, literal, some_of};
use crate::codegen::{enums, function_names, package};
use crate::model::{Addon, Api};

pub fn compare(old: &Api, new: &Api) -> Vec<Change> {
    let mut changes = Vec::new();
    let (was, is) = (package::name(old), package::name(new));
    // A name that follows the client's is reported with that.
    if was != is && old.package.name != new.package.name {
        changes.push(Change::new(Warning, "package.json", "", format!("names the package {is}, not {was}")));
    }
    let file = |addon| if addon == Addon::Commonjs { "index.cjs".to_owned() } else { format!("{addon}.js") };
    let removed = old.package.addons.difference(&new.package.addons);
    changes.extend(removed.map(|&addon| Change::new(Breaking, &file(addon), "", "is no longer generated")));
    let added = new.package.addons.difference(&old.package.addons).filter(|addon| Addon::OPTIONAL.contains(addon));
    changes.extend(added.map(|&addon| Change::new(Compatible, &file(addon), "", "is new")));

    let both_have = |addon| old.package.has(addon) && new.package.has(addon);
    if both_have(Addon::Calls) || both_have(Addon::Zod) {
        changes.extend(renamed_functions(old, new));
    }
    if both_have(Addon::Zod) {
        changes.extend(removed_schemas(old, new));
    }
    if both_have(Addon::Enums) {
        changes.extend(changed_enums(old, new));
    }
    changes
}

/// A new call can take the function name of an old one, as `a.bC` does that of `aB.c`.
fn renamed_functions(old: &Api, new: &Api) -> Vec<Change> {
    let names = function_names(new);
    let renamed = old.operations.iter().zip(function_names(old)).filter_map(|(operation, was)| {
        let is = &names[new.position(&operation.route.call)?];
        (*is != was)
            .then(|| Change::new(Breaking, &operation.route.call, "", format!("is exported as {is}, not {was}")))
    });
    renamed.collect()
}

/// A module that imports a missing name does not load at all.
fn removed_schemas(old: &Api, new: &Api) -> Vec<Change> {
    fn exported(api: &Api) -> impl Iterator<Item = &str> {
        api.types.iter().filter(|named| named.key.is_some()).map(|named| named.name.as_str())
    }
    let kept: FxHashSet<_> = exported(new).collect();
    let removed = exported(old).filter(|name| !kept.contains(name));
    removed.map(|name| Change::new(Breaking, "zod.js", name, "is no longer exported")).collect()
}

fn changed_enums(old: &Api, new: &Api) -> Vec<Change> {
    let kept: FxHashMap<_, _> = enums::all(new).into_iter().map(|each| (each.name, each.values)).collect();
    let changed = enums::all(old).into_iter().filter_map(|was| {
        let Some(values) = kept.get(&was.name) else {
            return Some(Change::new(Breaking, "enums.js", &was.name, "is no longer exported"));
        };
        let gone: Vec<_> = was.values.difference(values).map(literal).collect();
        (!gone.is_empty()).then(|| Change::new(Warning, "enums.js", &was.name, format!("lacks {} now", some_of(&gone))))
    });
    changed.collect()
}
