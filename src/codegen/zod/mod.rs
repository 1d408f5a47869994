//! `zod.js`: a Zod 4 schema for each named type, and for each call's arguments and result.

mod limits;
mod writer;

use super::module::{self, function_names};
use crate::base::escape;
use crate::model::{Api, NamedType, SchemaId, Shape, TypeId};
use writer::Writer;

pub fn module(api: &Api) -> String {
    let mut writer = Writer::new(api);
    writer.out = module::opening("zod") + &module::private(include_str!("../../../templates/package/zod.js"));
    writer.out.push_str(
        "\n// Each schema is made in a call that is marked pure, so a bundler drops those that are not used.\n",
    );
    for id in dependencies_first(api) {
        writer.named_type(id);
    }
    let names = function_names(api);
    for (operation, name) in api.operations.iter().zip(&names) {
        writer.constant(&format!("{name}Args"), true, |writer| writer.arguments(operation));
        writer.constant(&format!("{name}Result"), true, |writer| writer.result(operation.result));
    }

    let mut out = writer.out;
    for (table, entries) in tables(api, &names) {
        out.extend(["\nexport const ", table.name, " = {\n"]);
        for (key, constant) in entries {
            out.push_str("  ");
            escape::key(&mut out, key);
            out.extend([": ", &constant, ",\n"]);
        }
        out.push_str("};\n");
    }
    out
}

pub fn declarations(api: &Api) -> String {
    let mut out = module::declarations_opening() + include_str!("../../../templates/package/zod.d.ts.txt");
    let kind = |is_object| if is_object { ": typed.ObjectSchema<" } else { ": typed.Schema<" };
    let mut exported: Vec<_> = api.types.iter().filter(|named| named.key.is_some()).collect();
    exported.sort_by_key(|named| &named.name);
    for NamedType { name, schema, .. } in exported {
        out.extend(["\nexport type ", name, " = types.", name, ";\n"]);
        out.extend(["export declare const ", name, kind(writer::is_plain_object(&api[*schema])), name, ">;\n"]);
    }
    let names = function_names(api);
    for (operation, name) in api.operations.iter().zip(&names) {
        let keys = || operation.args.iter().map(|arg| arg.key.as_str());
        let is_object = !operation.args.is_empty() && !writer::has_inherited(keys());
        out.push('\n');
        for (suffix, is_object) in [("Args", is_object), ("Result", false)] {
            out.extend(["export declare const ", name, suffix, kind(is_object), "types.", suffix, "<"]);
            escape::string(&mut out, &operation.route.call);
            out.push_str(">>;\n");
        }
    }
    for (table, entries) in tables(api, &names) {
        out.extend(["\n/** ", table.about, " */\nexport declare const ", table.name, ": {\n"]);
        for (key, constant) in entries {
            out.push_str("  ");
            escape::member(&mut out, key);
            out.extend([": typeof ", &constant, ";\n"]);
        }
        out.push_str("};\n");
    }
    out + "\nexport {};\n"
}

struct Table {
    name: &'static str,
    about: &'static str,
}

/// `schemas`, `args` and `results`, each with its keys and the constants that they stand for.
fn tables<'a>(api: &'a Api, names: &[String]) -> [(Table, Vec<(&'a str, String)>); 3] {
    let listed = api.types.iter().filter(|named| named.listed);
    let mut listed: Vec<_> = listed.filter_map(|named| Some((named.key.as_deref()?, named.name.clone()))).collect();
    listed.sort();
    let of_calls = |suffix| {
        let calls = api.operations.iter().map(|operation| operation.route.call.as_str());
        calls.zip(names.iter().map(|name| format!("{name}{suffix}"))).collect()
    };
    [
        (Table { name: "schemas", about: "Every schema as replies have it, by its name in the document." }, listed),
        (Table { name: "args", about: "The arguments of each call. An unknown key is refused." }, of_calls("Args")),
        (Table { name: "results", about: "What `await` gives for each call." }, of_calls("Result")),
    ]
}

/// Every named type, each after those that it refers to as far as cycles allow. It does not recurse, since a chain of
/// types may be very long.
fn dependencies_first(api: &Api) -> Vec<TypeId> {
    enum Step {
        Enter(SchemaId),
        Leave(TypeId),
    }

    let mut roots: Vec<_> = (0..api.types.len()).map(TypeId::at).collect();
    roots.sort_by_key(|&id| &api[id].name);
    let (mut entered_types, mut entered_schemas) = (vec![false; api.types.len()], vec![false; api.schemas.len()]);
    let mut enter_type = |id: TypeId, steps: &mut Vec<Step>| {
        if !std::mem::replace(&mut entered_types[id.index()], true) {
            steps.extend([Step::Leave(id), Step::Enter(api[id].schema)]);
        }
    };
    let (mut order, mut steps) = (Vec::new(), Vec::new());
    for root in roots {
        enter_type(root, &mut steps);
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(id) => order.push(id),
                Step::Enter(id) if std::mem::replace(&mut entered_schemas[id.index()], true) => {}
                Step::Enter(id) => match &api[id].shape {
                    Shape::Named(named) => enter_type(*named, &mut steps),
                    shape => steps.extend(shape.children().map(Step::Enter)),
                },
            }
        }
    }
    order
}
