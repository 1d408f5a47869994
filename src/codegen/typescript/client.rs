//! Prints the API's top-level interfaces: `Client`, `Auth`, `ServerVariables`, `Errors`, `Schemas` and `Webhooks`.

use super::Fold;
use super::helpers::is_helper;
use super::printer::{Member, Printer};
use crate::base::escape;
use crate::model::{Operation, SchemaId, Scheme, Shape, TypeId};

impl<'a> Printer<'a> {
    /// An operation's comment, less its description.
    pub fn headline(&mut self, operation: &Operation) {
        self.about(operation, ["", ""]);
    }

    fn about(&mut self, operation: &Operation, [description, advice]: [&str; 2]) {
        let endpoint = format!("`{} {}`", operation.route.method, operation.route.path);
        let stop =
            if operation.summary.ends_with(|last: char| last.is_alphanumeric() || last == ')') { "." } else { "" };
        let headline = format!("{}{stop} {endpoint}", operation.summary);
        let tags: &[_] = if operation.deprecated { &[("deprecated", "")] } else { &[] };
        self.comment(&[headline.trim_start(), description, advice], tags);
    }

    /// `get(args: { id: number }, options?: RequestOptions): Reply<Pet>;` under its comment.
    pub fn signature(&mut self, operation: &'a Operation) {
        self.about(operation, [&operation.description, &operation.paging_advice]);
        escape::member(&mut self.out, operation.group_and_method().1);
        self.text(if operation.args.iter().any(|arg| arg.required) { "(args: " } else { "(args?: " });
        self.arguments(operation);
        self.text(", options?: RequestOptions): ");
        self.reply(operation);
        self.text(";");
    }

    /// The type of the argument object.
    pub fn arguments(&mut self, operation: &'a Operation) {
        if operation.args.is_empty() {
            return self.text("NoArguments");
        }
        let (api, members) = (self.api, operation.args.iter());
        let members = members.map(|it| Member {
            name: &it.key,
            schema: it.schema,
            required: it.required,
            is_argument: true,
            takes_date: operation.takes_date(api, it),
        });
        self.literal(&members.collect::<Vec<_>>(), None);
    }

    /// `Reply<Pet>`, `List<Page, Pet>` or `Stream<string, Event>`.
    pub fn reply(&mut self, operation: &Operation) {
        let each = operation.event.map(|event| ("Stream<", event)).or(operation.item.map(|item| ("List<", item)));
        self.text(each.map_or("Reply<", |(wrapper, _)| wrapper));
        // The item type is printed next, so fold the page's type to one level to avoid repeating it.
        let outermost = |fold| if each.is_some() { Fold { depth: 1, typed: 8, note_bytes: 0, ..fold } } else { fold };
        self.refolded(outermost, |printer| printer.result(operation.result));
        if let Some((_, each)) = each {
            self.text(", ");
            self.type_of(each);
        }
        self.text(">");
    }

    /// Prints a reply's body. Bytes are always a `Uint8Array` here, whereas requests accept several types.
    fn result(&mut self, id: SchemaId) {
        let is_bytes = |id: &SchemaId| self.api[*id].shape == Shape::Bytes;
        match &self.api[id].shape {
            Shape::Bytes => self.text("ReplyBytes"),
            Shape::Empty => self.text("void"),
            Shape::Union(members) if members.iter().any(is_bytes) => {
                self.separated(" | ", members, |printer, &member| match printer.api[member].shape {
                    Shape::Bytes => printer.text("ReplyBytes"),
                    _ => printer.type_of(member),
                });
            }
            _ => self.type_of(id),
        }
    }

    /// Prints the interfaces that the prelude refers to. `operations` must be sorted by call.
    pub(super) fn interfaces(&mut self, operations: &[&'a Operation]) {
        self.interface("Auth", "The security schemes that `auth` takes credentials for.", Self::schemes);
        self.interface("ServerVariables", "The variables in the server's URL.", Self::server_variables);
        self.interface("Client", "", |printer| {
            for source in operations.chunk_by(|one, other| one.source == other.source) {
                if source[0].source.is_empty() || source[0].mcp {
                    printer.groups(source);
                } else {
                    printer.entry(&source[0].source, |printer| printer.block(|printer| printer.groups(source)));
                }
            }
        });
        self.interface(
            "Errors",
            "The bodies of each call's failures, by status: see {@link ApiError.is}.",
            |printer| {
                for operation in operations {
                    printer.entry(&operation.route.call, |printer| printer.errors(operation));
                }
            },
        );
    }

    pub(super) fn types(&mut self, mut types: Vec<TypeId>) {
        types.sort_by_key(|&id| (self.api[id].key.is_none(), &self.api[id].name));
        for id in types {
            let name = &self.api[id].name;
            self.declaration_as(id, &if is_helper(name) { format!("{name}_") } else { name.clone() });
            self.text("\n\n");
        }
    }

    /// `Schemas` and `Webhooks`.
    pub(super) fn schemas_and_webhooks(&mut self) {
        let api = self.api;
        let listed = api.types.iter().filter(|named| named.listed);
        let mut listed: Vec<_> = listed.filter_map(|named| Some((named.key.as_ref()?, &named.name))).collect();
        listed.sort();
        self.interface("Schemas", "Every schema as replies have it, by its name in the document.", |printer| {
            for (key, name) in listed {
                printer.entry(key, |printer| printer.text(name));
            }
        });
        self.interface("Webhooks", "What the API sends to webhooks and callbacks.", |printer| {
            for (name, &payload) in &api.webhooks {
                printer.entry(name, |printer| printer.type_of(payload));
            }
        });
        self.out.pop();
    }

    fn interface(&mut self, name: &str, about: &str, fill: impl FnOnce(&mut Self)) {
        self.comment(&[about], &[]);
        self.text("export interface ");
        self.text(name);
        self.text(" ");
        self.block(fill);
        self.text("\n\n");
    }

    fn entry(&mut self, name: &str, value: impl FnOnce(&mut Self)) {
        self.line();
        escape::member(&mut self.out, name);
        self.text(": ");
        value(self);
        self.text(";");
    }

    fn groups(&mut self, operations: &[&'a Operation]) {
        for group in operations.chunk_by(|one, other| one.group_and_method().0 == other.group_and_method().0) {
            self.group(group);
        }
    }

    fn group(&mut self, operations: &[&'a Operation]) {
        let name = operations[0].group_and_method().0;
        self.line();
        self.comment(&[self.api.groups.get(name).map_or("", String::as_str)], &[]);
        escape::member(&mut self.out, name.rsplit('.').next().unwrap_or(name));
        self.text(": ");
        self.block(|printer| {
            for operation in operations {
                printer.line();
                printer.signature(operation);
            }
        });
        self.text(";");
    }

    fn errors(&mut self, operation: &Operation) {
        let padding = if operation.errors.is_empty() { "" } else { " " };
        self.text("{");
        self.text(padding);
        self.separated("; ", &operation.errors, |printer, (status, &body)| {
            if status.ends_with('X') {
                escape::string(&mut printer.out, status);
            } else {
                printer.text(status);
            }
            printer.text(": ");
            printer.result(body);
        });
        self.text(padding);
        self.text("}");
    }

    fn schemes(&mut self) {
        for (name, scheme) in &self.api.schemes {
            let about = match scheme {
                Scheme::ApiKey { location, name } => format!("A key, sent as `{name}` in the {}.", location.as_str()),
                Scheme::Basic => "A user name and a password.".to_owned(),
                Scheme::Token { prefix } => format!("A token, sent as `Authorization: {prefix} <token>`."),
                Scheme::Oauth2 { token_url, password_url } => {
                    let client = if token_url.is_some() { ", or a client's id and secret" } else { "" };
                    let user = if password_url.is_some() { ", or a user name and a password" } else { "" };
                    format!("An OAuth 2 token{client}{user}.")
                }
            };
            self.line();
            self.comment(&[&about, self.api.scheme_descriptions.get(name).map_or("", String::as_str)], &[]);
            escape::member(&mut self.out, name);
            self.text("?: Credential;");
        }
    }

    fn server_variables(&mut self) {
        for (name, variable) in self.api.server_variables() {
            self.line();
            self.comment(&[], &[("default", &serde_json::Value::from(variable.default.as_str()).to_string())]);
            escape::member(&mut self.out, name);
            self.text(if variable.choices.is_empty() { "?: string" } else { "?: " });
            self.separated(" | ", &variable.choices, |printer, choice| escape::string(&mut printer.out, choice));
            self.text(";");
        }
    }
}
