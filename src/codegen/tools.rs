//! `tools.js`: the manifest's tools, for agent frameworks. What they hide is judged by `access`, as for the server.

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::literal::literal;
use super::{manifest, module};
use crate::access::secrets::{self, Rules};
use crate::base::escape;
use crate::model::{Api, Codec, Keys, Operation, SchemaId, Shape};
use crate::runtime;

const TEMPLATE: &str = include_str!("../../templates/package/tools.js");

/// The parts of [`Rules`] that are the same for every operation.
const SHARED_RULES: [&str; 4] = ["names", "holders", "values", "flags"];

pub fn module(api: &Api) -> String {
    let mut out = module::opening("tools") + "import { args as argumentSchemas } from \"./zod.js\";\n\n";
    out.push_str(&runtime::bundle(&[runtime::FIELD_REDACTION, runtime::SWITCHES, runtime::FILES, &[TEMPLATE]]));

    let each: Vec<_> = Rules::of_each(api).map(|rules| json!(rules)).collect();
    let (mut shared, mut schemas) = (Map::new(), Map::new());
    out.push_str("const definitions = [\n");
    let tools: Vec<_> = api.operations.par_iter().map(|operation| manifest::tool(api, operation)).collect();
    for ((operation, mut rules), tool) in api.operations.iter().zip(each).zip(tools) {
        let Value::Object(fields) = &mut rules else { continue };
        shared.extend(SHARED_RULES.iter().filter_map(|key| fields.shift_remove_entry(*key)));
        // A rule for one of the API's schemas is the same wherever that is used, so it is written once.
        let is_shared = |(id, _): &(String, Value)| id.parse().is_ok_and(|id: usize| id < api.schemas.len());
        let all = fields["schemas"].as_object_mut().map(std::mem::take).unwrap_or_default();
        let (of_api, own): (Map<_, _>, Map<_, _>) = all.into_iter().partition(is_shared);
        schemas.extend(of_api);
        fields["schemas"] = own.into();
        definition(&mut out, api, operation, &tool, rules);
    }
    shared.insert("schemas".into(), schemas.into());
    out.push_str("];\n\nconst shared = {\n  args: argumentSchemas,\n  switches: ");
    literal(&mut out, &json!(*secrets::SWITCHES));
    out.push_str(",\n  rules: ");
    literal(&mut out, &shared.into());
    out + ",\n};\n\nexport const createTools = (client, options) => buildTools(definitions, shared, client, options);\n"
}

pub fn declarations(_: &Api) -> String {
    module::declarations_opening() + include_str!("../../templates/package/tools.d.ts.txt")
}

fn definition(out: &mut String, api: &Api, operation: &Operation, tool: &str, rules: Value) {
    let tool: Value = serde_json::from_str(tool).expect("a tool is JSON of bounded depth");
    let route = &operation.route;
    let fields = [
        ("call", route.call.as_str().into()),
        ("name", tool["name"].clone()),
        ("description", tool["description"].clone()),
        ("writes", (!route.read).into()),
        ("isSecret", secrets::why_secret(api, operation).is_some().into()),
        ("streams", route.only_streams().into()),
        ("givesFiles", (route.stream.is_empty() && route.reply.is_some_and(|codec| codec != Codec::Json)).into()),
        ("files", json!(files(api, operation))),
        ("defaults", json!(secrets::revealing_defaults(api, operation))),
        ("rules", rules),
    ];
    out.push_str("  {\n");
    for (key, value) in fields.iter().filter(|(_, value)| *value != false && *value != json!([])) {
        out.push_str("    ");
        escape::key(out, key);
        out.push_str(": ");
        literal(out, value);
        out.push_str(",\n");
    }
    out.push_str("    inputSchema: () => (");
    literal(out, &tool["inputSchema"]);
    out.push_str("),\n  },\n");
}

/// The places in the arguments that take a file or a list of files: an argument, or a part of a whole body.
fn files(api: &Api, operation: &Operation) -> Vec<Keys> {
    let takes_files = |id: SchemaId| {
        let items =
            api.alternatives([id]).filter_map(|shape| if let Shape::Array(item) = shape { Some(*item) } else { None });
        let shapes: Vec<_> = api.alternatives(items.chain([id])).collect();
        shapes.contains(&&Shape::Bytes) && !shapes.contains(&&Shape::String)
    };
    let mut places = indexmap::IndexSet::new();
    for arg in &operation.args {
        places.extend(takes_files(arg.schema).then(|| vec![arg.key.clone()]));
        let mut parts: Vec<_> = api.properties(arg.schema).map(|it| (it.name.to_string(), it.schema)).collect();
        if let Shape::Tuple(tuple) = &api.resolve(arg.schema).shape {
            parts.extend(tuple.items.iter().enumerate().map(|(at, &item)| (at.to_string(), item)));
        }
        places.extend(parts.into_iter().filter(|(_, id)| takes_files(*id)).map(|(key, _)| vec![arg.key.clone(), key]));
    }
    places.into_iter().collect()
}
