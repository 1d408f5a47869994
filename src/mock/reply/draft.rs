//! A reply's JSON while it is being fitted to a call. Its methods change it only in ways that its schema allows.

use serde_json::{Map, Value, json};

use crate::model::example::Example;
use crate::model::{Api, SchemaId, dig, validate};

pub struct Draft<'a> {
    pub api: &'a Api,
    pub schema: SchemaId,
    pub value: Value,
    /// Whether the value is the document's own example, which is changed as little as can be.
    pub is_example: bool,
}

pub struct Field {
    pub schema: SchemaId,
    pub required: bool,
}

impl Draft<'_> {
    /// The declared field that `keys` lead to. In a union, the member that the value has comes first.
    pub fn field(&self, keys: &[String]) -> Option<Field> {
        let (mut field, mut value) = (Field { schema: self.schema, required: true }, &self.value);
        for key in keys {
            let declared =
                validate::best_fit(self.api, field.schema, value).as_object().and_then(|it| it.property(key));
            let in_any = || self.api.alternatives([field.schema]).find_map(|it| it.as_object()?.property(key));
            let property = declared.or_else(|| in_any().filter(|_| !value.is_object()))?;
            (field, value) = (Field { schema: property.schema, required: property.required }, &value[key]);
        }
        Some(field)
    }

    /// Sets a declared field, if its schema allows the value, as it is or converted between text and a number.
    pub fn set(&mut self, keys: &[String], value: &Value) -> bool {
        let fitted = self.field(keys).and_then(|field| validate::fitted(self.api, field.schema, value));
        fitted.map(|value| self.put(keys, value)).is_some()
    }

    /// Like [`Self::set`], but adds no field to the document's example.
    pub fn update(&mut self, keys: &[String], value: &Value) -> bool {
        !(self.is_example && dig(&self.value, keys).is_none()) && self.set(keys, value)
    }

    /// Sets a field that paging depends on, even if the schema does not declare it.
    pub fn force(&mut self, keys: &[String], value: &Value) {
        if !self.set(keys, value) {
            self.put(keys, value.clone());
        }
    }

    /// Empties a cursor, to show that no page follows. If a flag shows that too, a cursor that cannot be empty stays.
    pub fn end(&mut self, keys: &[String], has_flag: bool) {
        // In `paging.next.after`, it may be `next` that is left out.
        let holder = keys.iter().position(|key| key.starts_with("next") || key.starts_with("prev"));
        let is_emptied = holder.is_some_and(|at| self.clear(&keys[..=at]))
            || self.clear(keys)
            || [json!(""), json!({})].iter().any(|empty| self.set(keys, empty))
            || (dig(&self.value, keys).is_some_and(Value::is_number) && self.set(keys, &json!(0)));
        if !is_emptied && !has_flag {
            self.put(keys, Value::Null);
        }
    }

    /// Sets or removes a link to another page, in the form that its schema has: a URL, `{href}`, or `[{rel, href}]`.
    pub fn set_link(&mut self, keys: &[String], relation: &str, url: Option<String>) {
        let shapes: Vec<_> = self.api.alternatives(self.field(keys).map(|field| field.schema)).collect();
        let inner = [keys, &["href".to_owned()]].concat();
        if let Some(item) = shapes.iter().find_map(|shape| shape.item(0)) {
            let mut links = dig(&self.value, keys).and_then(Value::as_array).cloned().unwrap_or_default();
            links.retain(|link| !link["rel"].as_str().is_some_and(|it| it.starts_with(relation)));
            if let Some(url) = url {
                let value = Example::full(self.api, item, "link", 0).map(Example::into_json).unwrap_or_default();
                let mut link = Draft { api: self.api, schema: item, value, is_example: false };
                link.force(&["href".to_owned()], &url.into());
                if !link.set(&["rel".to_owned()], &relation.into()) {
                    link.put(&["rel".to_owned()], if relation == "prev" { "previous" } else { relation }.into());
                }
                links.push(link.value);
            }
            return self.put(keys, links.into());
        }
        let is_object = shapes.iter().any(|shape| shape.as_object().is_some());
        match url {
            Some(url) => self.force(if is_object { &inner } else { keys }, &url.into()),
            None if is_object && self.clear(keys) => {}
            None => self.end(if is_object { &inner } else { keys }, false),
        }
    }

    /// Sets a field whatever its schema says, and makes the objects around it.
    pub fn put(&mut self, keys: &[String], value: Value) {
        for depth in 0..keys.len() {
            if !dig(&self.value, &keys[..depth]).is_some_and(Value::is_object) {
                let made = self.field(&keys[..depth]).and_then(|field| Example::full(self.api, field.schema, "", 0));
                let made = made.map(Example::into_json).filter(Value::is_object);
                *self.slot(&keys[..depth]) = made.unwrap_or_else(|| Map::new().into());
            }
        }
        *self.slot(keys) = value;
    }

    /// Makes a field `null` or removes it, if its schema allows either.
    pub fn clear(&mut self, keys: &[String]) -> bool {
        let Some((key, holder)) = keys.split_last() else { return false };
        if dig(&self.value, keys).is_none_or(Value::is_null) || self.set(keys, &Value::Null) {
            return true;
        }
        let is_optional = self.field(keys).is_none_or(|field| !field.required);
        is_optional && self.slot(holder).as_object_mut().and_then(|object| object.shift_remove(key)).is_some()
    }

    /// Makes the one page of a list whose paging is not known its last, for a client that turns pages by hand.
    pub fn end_pages(&mut self, holder: &[String]) {
        let keys = dig(&self.value, holder).and_then(Value::as_object).into_iter().flat_map(Map::keys);
        for key in keys.cloned().collect::<Vec<_>>() {
            let (word, keys) = (key.to_lowercase(), [holder, &[key]].concat());
            if word.starts_with("next") {
                self.end(&keys, true);
            }
            if word.contains("more") || word.contains("next") {
                self.update(&keys, &false.into());
            } else if holder.is_empty() {
                self.end_pages(&keys);
            }
        }
    }

    /// An envelope often has room for errors, which a success leaves empty.
    pub fn drop_errors(&mut self) {
        if self.value.as_object().is_some_and(|object| object.len() > 1) {
            for key in ["error", "errors"].map(|key| [key.to_owned()]) {
                let _ = self.set(&key, &json!([])) || self.clear(&key);
            }
        }
    }

    /// Every step of `keys` but the last must lead to an object.
    fn slot(&mut self, keys: &[String]) -> &mut Value {
        keys.iter().fold(&mut self.value, |value, key| &mut value[key])
    }
}

/// A value as it would be in a URL or a header.
pub fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
