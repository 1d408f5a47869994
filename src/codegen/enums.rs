//! `enums.js`: the values of each enum, as a constant.

use heck::ToUpperCamelCase;
use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::module::{self, capitalized, unique};
use crate::base::escape;
use crate::model::{Api, SchemaId, Shape};

pub struct Enum<'a> {
    pub name: String,
    pub values: IndexSet<&'a Value>,
    /// Whether `index.d.ts` exports a type of this name.
    is_named_type: bool,
}

/// The exported types that are enums, and then the enums that stand unnamed in a type's property or in an argument.
pub fn all(api: &Api) -> Vec<Enum<'_>> {
    let mut exported: Vec<_> = api.types.iter().filter(|named| named.key.is_some()).collect();
    exported.sort_by_key(|named| &named.name);
    let mut taken: FxHashSet<_> = exported.iter().map(|named| named.name.clone()).collect();
    let named = exported.iter().filter_map(|named| {
        Some(Enum { name: named.name.clone(), values: values(api, named.schema)?, is_named_type: true })
    });

    let objects = exported.iter().filter_map(|named| Some((&named.name, api[named.schema].shape.as_object()?)));
    let properties = objects.flat_map(|(owner, object)| {
        object.properties.iter().map(|property| (owner.clone(), property.name.as_str(), property.schema))
    });
    let calls = api.operations.iter().zip(module::function_names(api));
    let args = calls.flat_map(|(operation, call)| {
        operation.args.iter().map(move |arg| (capitalized(&call), arg.key.as_str(), arg.schema))
    });
    let unnamed = properties.chain(args).filter_map(|(owner, key, schema)| {
        let values = unnamed_values(api, schema)?;
        let mut word = deunicode::deunicode(key).to_upper_camel_case();
        word.retain(|letter| letter.is_ascii_alphanumeric());
        Some(Enum { name: unique(owner + &word, &mut taken), values, is_named_type: false })
    });
    named.chain(unnamed).collect()
}

/// The values of a schema that allows only listed ones, and perhaps `null`.
fn values(api: &Api, schema: SchemaId) -> Option<IndexSet<&Value>> {
    let mut values = IndexSet::new();
    for shape in api.alternatives([schema]) {
        match shape {
            Shape::Enum(listed) => values.extend(listed.iter()),
            Shape::Null => {}
            _ => return None,
        }
    }
    (!values.is_empty()).then_some(values)
}

/// The values of an enum, or of a list's items, unless they have a name already or leave no choice.
fn unnamed_values(api: &Api, schema: SchemaId) -> Option<IndexSet<&Value>> {
    match &api[schema].shape {
        Shape::Array(item) => unnamed_values(api, *item),
        Shape::Named(named) if api[*named].key.is_some() => None,
        Shape::Union(members)
            if let [only, null] = members[..]
                && api[null].shape == Shape::Null =>
        {
            unnamed_values(api, only)
        }
        _ => values(api, schema).filter(|values| values.len() > 1),
    }
}

pub fn module(api: &Api) -> String {
    let mut out = module::opening("enums");
    for each in all(api) {
        out.extend(["\nexport const ", &each.name, " = {\n"]);
        for (key, value) in each.entries() {
            out.push_str("  ");
            escape::key(&mut out, &key);
            out.push_str(": ");
            escape::json(&mut out, value);
            out.push_str(",\n");
        }
        out.push_str("};\n");
    }
    out
}

pub fn declarations(api: &Api) -> String {
    let mut out = module::declarations_opening() + "import type * as types from \"./index.js\";\n";
    for each in all(api) {
        let name = &each.name;
        if each.is_named_type {
            out.extend(["\nexport type ", name, " = types.", name, ";\n"]);
        } else {
            out.extend(["\nexport type ", name, " = (typeof ", name, ")[keyof typeof ", name, "];\n"]);
        }
        out.extend(["export declare const ", name, ": {\n"]);
        for (key, value) in each.entries() {
            out.push_str("  readonly ");
            escape::member(&mut out, &key);
            out.push_str(": ");
            escape::json(&mut out, value);
            out.push_str(";\n");
        }
        out.push_str("};\n");
    }
    out
}

impl Enum<'_> {
    /// Each value with its key. The key is the value's own text, so that it never changes when other values do.
    fn entries(&self) -> impl Iterator<Item = (String, &Value)> {
        let mut taken = FxHashSet::default();
        self.values.iter().map(move |&value| {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            // JavaScript would move a key that is a whole number to the front, out of the document's order.
            let key = if text.parse::<u64>().is_ok() { format!("_{text}") } else { text };
            (unique(key, &mut taken), value)
        })
    }
}
