//! `calls.js`: each call as a function of its own, which names the parts of the runtime that it needs. The runtime is
//! that of `index.js`, so a program holds it once, and a bundler keeps only what the imported calls lead to.

use super::module::{self, function_names};
use super::parts;
use super::stub::{Defaults, setting, stub};
use super::typescript::Printer;
use crate::base::escape;
use crate::model::Api;

/// What `index.js` exports for this module, each with `$` before its name.
pub fn internals() -> impl Iterator<Item = &'static str> {
    ["buildCall", "connect", "joinParts"].into_iter().chain(parts::ALL)
}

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
    let imports = listed(internals());
    let mut out = module::opening("calls") + "import { ApiError, " + &imports + " } from \"./index.js\";\n\n";
    out.push_str("export { ApiError };\n\nconst api = {\n");
    let defaults = Defaults::of(api);
    setting(&mut out, "server", &api.server);
    setting(&mut out, "schemes", &api.schemes);
    setting(&mut out, "defaults", &defaults);
    let of_api = listed(parts::of_api(api));
    out.extend(["};\n\nexport const connect = (options) => $connect({ ...api, parts: $joinParts([", &of_api]);
    out.push_str("]) }, options);\n\nconst call = (...given) => $buildCall(api.defaults, ...given);\n\n");

    for (operation, name) in api.operations.iter().zip(function_names(api)) {
        out.extend(["export const ", &name, " = /* @__PURE__ */ call("]);
        escape::string(&mut out, &operation.route.call);
        out.push_str(", ");
        stub(&mut out, api, operation, &defaults);
        out.extend(parts::of_operation(api, operation).flat_map(|part| [", $", part]));
        out.push_str(");\n");
    }
    out
}

/// Internals as `index.js` exports them, with commas between.
fn listed(names: impl Iterator<Item = &'static str>) -> String {
    names.map(|name| format!("${name}")).collect::<Vec<_>>().join(", ")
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
