//! `calls.js`: each call as a function of its own, which names the parts of the runtime that it needs. The runtime is
//! that of `index.js`, so a program holds it once, and a bundler keeps only what the imported calls lead to.

use super::module::{self, function_names};
use super::stub::{Defaults, setting, stub};
use super::typescript::Printer;
use crate::base::escape;
use crate::model::{Api, Codec, Encoding, Location, Placement, Route, Scheme};

/// What `index.js` exports for this module, each with `$` before its name. Most are in `src/runtime/parts.js`.
pub const INTERNALS: [&str; 11] = [
    "buildCall", "connect", "joinParts", "bodies", "lists", "multipart", "oauth", "signing", "streams", "styles",
    "uploads",
];

const OPENING: &str = "import type { Client, ClientOptions } from \"./index.js\";
import { ApiError } from \"./index.js\";

export { ApiError };

/** Takes the options of `createClient`, and gives what each function here takes first. */
export declare function connect(options?: ClientOptions): Connection;

declare const connection: unique symbol;

export interface Connection {
  readonly [connection]: true;
}

export type Call<Method> = Method extends (...given: infer Given) => infer Reply
  ? (api: Connection, ...given: Given) => Reply
  : never;
";

pub fn module(api: &Api) -> String {
    let imports = INTERNALS.map(|name| format!("${name}")).join(", ");
    let mut out = module::opening("calls") + "import { ApiError, " + &imports + " } from \"./index.js\";\n\n";
    out.push_str("export { ApiError };\n\nconst api = {\n");
    let defaults = Defaults::of(api);
    setting(&mut out, "server", &api.server);
    setting(&mut out, "schemes", &api.schemes);
    setting(&mut out, "defaults", &defaults);
    let has_oauth = api.schemes.values().any(|scheme| matches!(scheme, Scheme::Oauth2 { .. }));
    let parts: Vec<_> = chosen([("$signing", !api.schemes.is_empty()), ("$oauth", has_oauth)]).collect();
    out.extend(["};\n\nexport const connect = (options) => $connect({ ...api, parts: $joinParts([", &parts.join(", ")]);
    out.push_str("]) }, options);\n\nconst call = (...given) => $buildCall(api.defaults, ...given);\n\n");

    for (operation, name) in api.operations.iter().zip(function_names(api)) {
        out.extend(["export const ", &name, " = /* @__PURE__ */ call("]);
        escape::string(&mut out, &operation.route.call);
        out.push_str(", ");
        stub(&mut out, api, operation, &defaults);
        out.extend(parts_of(&operation.route).flat_map(|part| [", ", part]));
        out.push_str(");\n");
    }
    out
}

pub fn declarations(api: &Api) -> String {
    let mut out = module::declarations_opening() + OPENING;
    for (operation, name) in api.operations.iter().zip(function_names(api)) {
        let mut comment = Printer::new(api);
        comment.headline(operation);
        let (group, method) = operation.group_and_method();
        out.extend(["\n", &comment.finish(), "export declare const ", &name, ": Call<Client["]);
        escape::string(&mut out, group);
        out.push_str("][");
        escape::string(&mut out, method);
        out.push_str("]>;\n");
    }
    out
}

/// The parts of the runtime that a route needs beyond its core.
fn parts_of(route: &Route) -> impl Iterator<Item = &'static str> {
    let has_style = |arg: &Placement| match arg.location {
        Location::Path | Location::Query => arg.encoding != Encoding::default(),
        Location::Body => false,
        Location::Querystring | Location::Header | Location::Cookie => true,
    };
    let body = route.body.as_ref().filter(|body| body.whole || body.codec != Codec::Json);
    chosen([
        ("$lists", route.items.is_some()),
        ("$streams", !route.stream.is_empty()),
        ("$styles", route.args.values().any(has_style)),
        ("$bodies", body.is_some()),
        ("$multipart", body.is_some_and(|body| body.codec == Codec::Multipart)),
        ("$uploads", body.is_some_and(|body| body.whole || body.codec == Codec::Multipart)),
    ])
}

fn chosen<const N: usize>(parts: [(&'static str, bool); N]) -> impl Iterator<Item = &'static str> {
    parts.into_iter().filter(|(_, is_needed)| *is_needed).map(|(part, _)| part)
}
