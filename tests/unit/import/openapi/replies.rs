use super::{api, printed};

#[test]
fn a_result_is_whatever_a_successful_reply_can_hold() {
    let json = "{content: {application/json: {schema: {type: integer}}}}";
    for (responses, expected) in [
        (format!("200: {json}, 204: {{}}, 404: {{}}"), "Reply<number | undefined>"),
        (format!("default: {json}"), "Reply<number>"),
        (format!("204: {{}}, default: {json}"), "Reply<void>"),
        ("200: {description: Something}".into(), "Reply<unknown>"),
        ("200: {content: {application/xml: {schema: {type: object}}}}".into(), "Reply<string>"),
        ("200: {content: {'*/*': {schema: {type: boolean}}}}".into(), "Reply<boolean>"),
        ("200: {content: {'*/*': {schema: {type: string, format: binary}}}}".into(), "Reply<ReplyBytes>"),
        ("200: {content: {application/jsonl: {itemSchema: {type: boolean}}}}".into(), "Stream<string, boolean>"),
    ] {
        let api = api(&format!("paths: {{/a: {{get: {{responses: {{{responses}}}}}}}}}"));
        assert_eq!(printed(&api, |printer| printer.reply(&api.operations[0])), expected, "{responses}");
    }
}

#[test]
fn webhooks_and_callbacks_give_types_and_no_tools() {
    let post = "{post: {requestBody: {content: {application/json: {schema: {type: string}}}}}}";
    let api = api(&format!(
        "webhooks: {{ping: {post}}}\npaths: {{/jobs: {{post: {{callbacks: {{done: {{'{{$url}}': {post}}}}}}}}}}}"
    ));
    assert_eq!(api.webhooks.keys().collect::<Vec<_>>(), ["jobs.create.done", "ping"]);
    assert_eq!(api.operations.len(), 1);
}
