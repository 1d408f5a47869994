//! An operation's parameters as the openapiv3 library parses them.
//!
//! That library refuses a whole document over one odd value, so it is given one operation at a time, cut down to its
//! parameters without their schemas.

use openapiv3::{Parameter, PathItem, ReferenceOr};
use serde_json::{Value, json};

use super::references::Tree;
use crate::import::document::Node;
use crate::verify::manifest::Location;

/// A parameter's location and name.
#[derive(Debug, Clone)]
pub struct Slot {
    pub location: Location,
    pub name: String,
    pub required: bool,
}

impl Slot {
    pub fn is(&self, location: Location, name: &str) -> bool {
        self.location == location && location.is_same_name(&self.name, name)
    }
}

/// `lists` are the parameters of the path item and of the operation. Fails with what openapiv3 cannot read.
pub fn slots<'d>(tree: Tree<'_, 'd>, method: &str, lists: [Option<Node<'d>>; 2]) -> Result<Vec<Slot>, &'static str> {
    let [shared, own] = lists.map(|list| outlines(tree, list));
    let operation = Value::from_iter([("parameters", own.into()), ("responses", json!({}))]);
    let item = Value::from_iter([("parameters", shared.into()), (method, operation)]);
    let item: PathItem = serde_json::from_value(item).map_err(|_| "a parameter that it refuses")?;
    let (_, operation) = item.iter().next().ok_or("a method that it does not know")?;
    let mut slots: Vec<Slot> = Vec::new();
    // An operation's parameter overrides the path item's parameter with the same name and location.
    for slot in item.parameters.iter().chain(&operation.parameters).filter_map(ReferenceOr::as_item).map(slot) {
        slots.retain(|earlier| !earlier.is(slot.location, &slot.name));
        slots.push(slot);
    }
    Ok(slots)
}

/// A parameter list without its schemas, and without what Swagger 2.0 lists there for the body.
fn outlines<'d>(tree: Tree<'_, 'd>, list: Option<Node<'d>>) -> Vec<Value> {
    let outline = |parameter| {
        let parameter = tree.follow(parameter);
        let field = |key: &str| Some((key.to_owned(), tree.field(parameter, key)?.value.to_json()));
        let schema = ("schema".to_owned(), json!({ "$ref": "#" }));
        ["name", "in", "required"].into_iter().filter_map(field).chain([schema]).collect::<Value>()
    };
    let outlines = list.into_iter().flat_map(Node::items).map(outline);
    outlines.filter(|each| each["in"] != "body" && each["in"] != "formData").collect()
}

fn slot(parameter: &Parameter) -> Slot {
    let location = match parameter {
        Parameter::Path { .. } => Location::Path,
        Parameter::Query { .. } => Location::Query,
        Parameter::Header { .. } => Location::Header,
        Parameter::Cookie { .. } => Location::Cookie,
    };
    let data = parameter.parameter_data_ref();
    Slot { location, name: data.name.trim().to_owned(), required: data.required || location == Location::Path }
}
