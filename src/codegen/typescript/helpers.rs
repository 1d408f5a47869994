//! `Args<"books.get">` and `Result<"books.get">`.
//!
//! A document may have a schema of either name. Its type is then declared as `Result_`, and `Result` without a type
//! argument stands for it, so that both can be imported under their own names.

use super::Printer;

/// Each helper's name, its comment, and its type for the call `Call`.
const HELPERS: [(&str, &str, &str); 2] = [
    (
        "Args",
        "The arguments of a call, such as `Args<\"group.method\">`.",
        "Method_<Call> extends (args: infer Given, ...rest: never) => unknown ? Exclude<Given, undefined> : never",
    ),
    (
        "Result",
        "What `await` gives for a call, such as `Result<\"group.method\">`. For a list, that is one page.",
        "Method_<Call> extends (...args: never) => infer Reply ? Awaited<Reply> : never",
    ),
];

const METHOD: &str = "type Method_<Call> = Call extends `${infer Group extends keyof Client}.${infer Name}`
  ? Client[Group][Name & keyof Client[Group]]
  : never;\n\n";

pub fn is_helper(name: &str) -> bool {
    HELPERS.iter().any(|(helper, ..)| *helper == name)
}

impl Printer<'_> {
    pub(super) fn helpers(&mut self) {
        for (name, about, of_call) in HELPERS {
            if self.api.types.iter().any(|named| named.name == name) {
                self.comment(&[about, &format!("Without a call, it is the schema `{name}`.")], &[]);
                self.out.extend(["export type ", name, "<Call extends keyof Errors = never> = [Call] extends [never]"]);
                self.out.extend(["\n  ? ", name, "_\n  : ", of_call, ";\n\n"]);
            } else {
                self.comment(&[about], &[]);
                self.out.extend(["export type ", name, "<Call extends keyof Errors> =\n  ", of_call, ";\n\n"]);
            }
        }
        self.text(METHOD);
    }
}
