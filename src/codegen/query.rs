//! `query.js`: options for queries, infinite queries and mutations.

use super::module;
use crate::base::escape;
use crate::model::{Api, Operation};

pub fn module(api: &Api) -> String {
    let mut out = module::opening("query") + &module::private(include_str!("../../templates/package/query.js"));
    out.push_str("\nconst kinds = {\n");
    for (group, operations) in api.by_group() {
        out.push_str("  ");
        escape::key(&mut out, group);
        out.push_str(": {\n");
        for operation in operations {
            out.push_str("    ");
            escape::key(&mut out, operation.group_and_method().1);
            out.extend([": \"", kind(operation), "\",\n"]);
        }
        out.push_str("  },\n");
    }
    out.push_str(
        "};\n\nexport const createQueries = (client, options) => buildQueries(kinds, client, options?.key ?? [",
    );
    escape::string(&mut out, &api.name);
    out + "]);\n"
}

pub fn declarations(api: &Api) -> String {
    let mut out = module::declarations_opening() + include_str!("../../templates/package/query.d.ts.txt");
    out.push_str("\nexport interface Queries {\n");
    for (group, operations) in api.by_group() {
        out.push_str("  ");
        escape::member(&mut out, group);
        out.push_str(": Group & {\n");
        for operation in operations {
            out.push_str("    ");
            escape::member(&mut out, operation.group_and_method().1);
            out.extend([": ", &module::capitalized(kind(operation)), "<"]);
            escape::string(&mut out, &operation.route.call);
            out.push_str(">;\n");
        }
        out.push_str("  };\n");
    }
    out + "}\n"
}

/// A query is sent again whenever its data is stale, so only a read that ends can be one.
fn kind(operation: &Operation) -> &'static str {
    let route = &operation.route;
    match route.items {
        _ if !route.read || route.only_streams() => "mutation",
        Some(_) => "list",
        None => "query",
    }
}
