use crate::import::openapi::Options;
use crate::model::Operation;
use serde_json::{Value, json};

use super::{api, imported_with, printed};

/// A schema from an example of its values. A string is a description, and an object with `type` is a schema already.
fn schema(example: &Value) -> Value {
    match example {
        Value::Object(fields) if fields.contains_key("type") => example.clone(),
        Value::Object(fields) => {
            let properties: serde_json::Map<_, _> =
                fields.iter().map(|(name, each)| (name.clone(), schema(each))).collect();
            json!({ "type": "object", "properties": properties })
        }
        Value::Array(items) => {
            json!({ "type": "array", "items": schema(items.first().unwrap_or(&json!({ "id": "" }))) })
        }
        Value::String(description) => json!({ "type": "string", "description": description }),
        Value::Bool(_) => json!({ "type": "boolean" }),
        _ => json!({ "type": "integer" }),
    }
}

/// A document with one operation, at `line`. Its arguments are in the path or the query, or for a POST in the body.
fn document(line: &str, args: &Value, reply: &Value, header: &str) -> Value {
    let (method, path) = line.split_once(' ').unwrap();
    let content = |example| json!({ "application/json": { "schema": schema(example) } });
    let headers = if header.is_empty() { json!({}) } else { json!({ header: {} }) };
    let mut operation = json!({ "responses": { "200": { "content": content(reply), "headers": headers } } });
    if method == "post" {
        operation["requestBody"] = json!({ "required": true, "content": content(args) });
    } else {
        let location = |name| if path.contains(&format!("{{{name}}}")) { "path" } else { "query" };
        let parameter = |(name, each)| json!({ "name": name, "in": location(name), "schema": schema(each) });
        operation["parameters"] = args.as_object().unwrap().iter().map(parameter).collect();
    }
    json!({ "paths": { path: { method: operation } } })
}

/// `[items] way; way`, or `-` for what is not iterable.
fn outline(operation: &Operation) -> String {
    let Some(items) = &operation.route.items else { return "-".into() };
    let ways = operation.route.paging.iter().flat_map(|paging| &paging.ways).map(|way| {
        let text = serde_json::to_string(way).unwrap().replace("\",\"", "\u{1}").replace("\"by\":", "");
        let text = text.replacen('\u{1}', " ", 1).replace('\u{1}', ".").replace(',', " ");
        text.replace(['{', '}', '[', ']', '"'], "")
    });
    format!("[{}] {}", items.join("."), ways.collect::<Vec<_>>().join("; ")).trim_end().to_owned()
}

#[track_caller]
fn check(line: &str, rows: &Value) {
    for row in rows.as_array().unwrap() {
        let document = document(line, &row[0], &row[1], row[3].as_str().unwrap_or(""));
        assert_eq!(outline(&api(&document.to_string()).operations[0]), row[2], "{row}");
    }
}

#[test]
fn links_are_followed() {
    let rows = json!([
        [{ "per_page": 0 }, [], "[] link", "Link"],
        [{ "page": 0 }, [], "[] link; page arg:page", "Link"],
        [{ "after": "As given in the Link header", "before": "" }, [], "[] link; link when:before back:true"],
        [{ "page": 0, "before": "" }, [], "[] link; page arg:page", "Link"],
        [{}, { "value": [], "@odata.nextLink": "" }, "[value] url from:@odata.nextLink"],
        [{ "page": 0 }, { "_embedded": { "cats": [] }, "_links": { "next": { "href": "" } } }, "[_embedded.cats] url from:_links.next"],
        [{ "page[size]": 0 }, { "data": [], "included": [], "links": { "next": "" } }, "[data] url from:links.next"],
        [{}, { "cats": [], "links": { "next": { "docUrl": "", "href": "" } } }, "[cats] url from:links.next"],
        [{}, { "results": [], "count": 0, "next": "" }, "[results] url from:next"],
        [{}, { "items": [], "links": [{ "rel": "self, next or prev", "href": "" }] }, "[items] url from:links"],
    ]);
    check("get /cats", &rows);
}

#[test]
fn cursors_are_paired_with_their_arguments() {
    let rows = json!([
        [{ "pageToken": "", "syncToken": "" }, { "cats": [], "nextSyncToken": "", "nextPageToken": "" }, "[cats] cursor arg:pageToken from:nextPageToken"],
        [{ "Marker": "" }, { "Cats": [], "Marker": "", "NextMarker": "", "IsTruncated": true }, "[Cats] cursor arg:Marker from:NextMarker more:IsTruncated"],
        [{ "continue": "" }, { "items": [], "metadata": { "continue": "" } }, "[items] cursor arg:continue from:metadata.continue"],
        [{ "after": "" }, { "results": [], "paging": { "next": { "after": "" } } }, "[results] cursor arg:after from:paging.next.after"],
        [{ "page": { "cursor": "" } }, { "data": [], "meta": { "next_cursor": "" } }, "[data] cursor arg:page.cursor from:meta.next_cursor"],
        [{ "offset": "" }, { "records": [], "offset": "" }, "[records] cursor arg:offset from:offset"],
        [{ "page": 0 }, { "cats": [], "meta": { "next_page": 0 } }, "[cats] cursor arg:page from:meta.next_page"],
        [
            { "start": 0 },
            { "data": [], "additional_data": { "pagination": { "next_start": 0 } } },
            "[data] cursor arg:start from:additional_data.pagination.next_start"
        ],
        [{ "start": "" }, { "cats": [], "next_start": "" }, "[cats] cursor arg:start from:next_start"],
        [
            { "offset": 0 },
            { "cats": [], "offset": { "type": "integer", "description": "Send this to get the next page" } },
            "[cats] cursor arg:offset from:offset"
        ],
        [{ "start": "" }, { "cats": [], "next": "" }, "[cats] cursor arg:start from:next"],
        [{ "start": 0 }, { "values": [], "nextPageStart": 0 }, "[values] cursor arg:start from:nextPageStart"],
        [{ "token": "" }, { "cats": [], "next_token": "" }, "[cats] cursor arg:token from:next_token"],
        [{ "cursor": "The `next_cursor` in the last `metadata`" }, { "cats": [] }, "[cats] cursor arg:cursor from:metadata.next_cursor"],
        [{ "page": "" }, [], "[] header arg:page from:x-next-page", "X-Next-Page"],
        [
            { "after": "", "before": "" },
            { "edges": [], "pageInfo": { "startCursor": "", "endCursor": "", "hasNextPage": true, "hasPreviousPage": true } },
            "[edges] cursor arg:after from:pageInfo.endCursor more:pageInfo.hasNextPage; \
             cursor arg:before from:pageInfo.startCursor back:true more:pageInfo.hasPreviousPage"
        ],
        [
            { "starting_after": "", "ending_before": "" },
            { "data": [], "has_more": true },
            "[data] item arg:starting_after from:id more:has_more; item arg:ending_before from:id back:true more:has_more"
        ],
    ]);
    check("get /cats", &rows);
}

#[test]
fn counts_start_where_the_document_says() {
    let rows = json!([
        [{ "page": { "type": "integer", "minimum": 1 } }, { "cats": [], "total_pages": 0 }, "[cats] page arg:page first:1 pages:total_pages"],
        [{ "page": "Zero-based" }, { "content": [], "last": true }, "[content] page arg:page first:0 done:last"],
        [{ "page": { "type": "integer", "minimum": 0 } }, { "cats": [], "page": 0 }, "[cats] page arg:page from:page"],
        [{ "offset": "" }, { "cats": [], "offset": 0 }, "[cats] offset arg:offset"],
        [{ "offset": "How many to skip" }, { "cats": [], "offset": "" }, "[cats] offset arg:offset"],
        [{ "offset": "The number of results to skip" }, [], "[] offset arg:offset"],
        [{ "offset": "Pad a number of results" }, [], "[] offset arg:offset"],
        [{ "offset": "Page number of cats to return" }, [], "[] page arg:offset"],
        [{ "page": 0, "page_size": 0, "offset": 0, "limit": 0 }, [], "[] page arg:page; offset arg:offset"],
        [{ "page": 0, "offset": 0 }, [], "[] page arg:page"],
        [{ "startIndex": 0 }, { "cats": [], "startIndex": 0 }, "[cats] offset arg:startIndex from:startIndex"],
        [{ "filter_offset": 0, "filter_limit": 0 }, [], "[] offset arg:filter_offset"],
        [{ "start": { "type": "integer", "description": "Rows to skip" } }, [], "[] offset arg:start"],
        [{ "p": { "type": "integer", "description": "1-based page number" } }, [], "[] page arg:p first:1"],
        [{ "page": 0 }, { "cats": [], "next_invoice_url": "" }, "[cats] page arg:page"],
        [{ "search_currentPage": 0, "search_pageSize": 0 }, [], "[] page arg:search_currentPage"],
        [{ "start": 0, "rows": 0 }, { "cats": [], "numFound": 0 }, "[cats] offset arg:start total:numFound"],
        [{ "offset": "How many to skip at a time" }, [], "[] offset arg:offset"],
        [{ "$skip": 0 }, { "value": [], "count": 0 }, "[value] offset arg:skip"],
        [{ "offset": 0 }, { "cats": [], "total": "How many are in this page" }, "[cats] offset arg:offset"],
        [{ "startIndex": "1-based" }, { "Resources": [], "schemas": [""], "totalResults": 0 }, "[Resources] offset arg:startIndex first:1 total:totalResults"],
        [
            { "offset": 0, "marker": "", "usemarker": true },
            { "entries": [], "order": [], "next_marker": "", "total_count": 0 },
            "[entries] cursor arg:marker from:next_marker when:usemarker; offset arg:offset total:total_count"
        ],
    ]);
    check("get /cats", &rows);
}

#[test]
fn only_what_can_be_read_to_its_end_is_iterable() {
    let rows = json!([
        [{ "since": "A timestamp" }, [], "[]"],
        [{}, { "result": [], "errors": [], "success": true }, "[result]"],
        [{ "utc_offset": 0, "max_bid": 0 }, [], "[]"],
        [{ "limit": 0 }, [], "-"],
        [{ "numberOfEntries": 0 }, [], "-"],
        [{}, { "results": [], "next": "Value to pass to the next query" }, "-"],
        [{ "n": { "type": "integer", "description": "The number of cats to return" } }, [], "-"],
        [{ "cursor": "" }, { "cats": [], "related": { "dogs": [], "next_cursor": "" } }, "-"],
        [{}, [], "-", "Content-Range"],
        [{ "max_id": "" }, [], "-"],
        [{ "last_cat_id": 0 }, [], "-"],
        [{ "offset": { "type": "integer", "description": "Number of events to retrieve" } }, [], "-"],
        [{ "offset": "Timestamp offset, for pagination" }, [], "-"],
        [{}, { "_id": "", "toys": [], "_links": { "next": { "href": "" } } }, "-"],
        [{ "page": 0 }, { "a": "", "b": "", "c": "", "d": "", "e": "", "f": "", "g": "", "h": { "toys": [] } }, "-"],
        [{ "after": "" }, [], "-"],
        [{ "p": "Used for pagination" }, [], "-"],
        [{ "cursor": "" }, { "cats": [], "cursor": "The cursor of the current page" }, "-"],
        [{}, { "cats": [], "has_more": true }, "-"],
        [{}, [], "-", "X-Total-Count"],
        [{ "page": 0 }, { "dogs": [], "mice": [] }, "-"],
        [{ "page": 0 }, { "id": "", "tags": [""] }, "-"],
        [{}, { "name": "", "toys": [] }, "-"],
        [{ "cursor": "The `next_cursor` in `metadata`" }, { "metadata": [] }, "-"],
    ]);
    check("get /cats", &rows);
}

#[test]
fn the_items_are_chosen_by_name_and_columns_are_no_list() {
    let rows = json!([
        [{ "page": 0 }, { "logbook": { "sightings": [] }, "packed": [] }, "[logbook.sightings] page arg:page"],
        [{ "page": 0 }, { "plain": { "sightings": [] }, "packed": [] }, "-"],
        [{ "page": 0 }, { "ids": [""], "documents": [""] }, "-"],
        [{ "page": 0 }, { "ids": [""], "details": [{ "size": 0 }] }, "-"],
        [{ "page": 0 }, { "times": [0], "values": [0] }, "-"],
        [{ "page": 0 }, { "ids": [""], "items": [] }, "[items] page arg:page"],
        [{ "page": 0 }, { "ids": [""], "warnings": [""] }, "[ids] page arg:page"],
        [{ "limit": 0 }, { "data": [] }, "[data] link", "Next-Page"],
    ]);
    check("get /logbook", &rows);
}

#[test]
fn a_token_that_no_field_gives_comes_in_a_header() {
    let rows = json!([
        [{ "_limit": 0, "_token": "" }, { "data": [] }, "[data] link"],
        [{ "limit": 0, "token": "Your access token" }, { "data": [] }, "-"],
        [{ "limit": 0, "token": "" }, { "data": [], "resume": "" }, "-"],
    ]);
    check("get /logbook", &rows);
}

#[test]
fn a_count_of_the_matches_is_the_total_and_an_offset_may_be_a_string() {
    let start = json!({ "type": "string", "default": "0", "description": "Pagination offset" });
    let found = json!({ "type": "integer", "description": "Total number of letters matching the query" });
    let rows = json!([[{ "start": start }, { "letters": [], "total": 0, "found": found }, "[letters] offset arg:start total:found"]]);
    check("get /letters", &rows);
}

#[test]
fn a_post_that_reads_pages_in_its_query_or_its_body() {
    let reply = json!({ "count": 0, "next": { "type": "string", "format": "uri" }, "results": [] });
    let rows = json!([
        [{ "page": 0 }, reply, "[results] page arg:page more:next"],
        [{ "limit": 0, "offset": 0 }, [], "[] offset arg:offset"],
    ]);
    check("post /cats/search", &rows);

    let mut in_query = document("post /cats/search", &json!({ "text": "" }), &reply, "");
    in_query["paths"]["/cats/search"]["post"]["parameters"] = json!([{ "name": "page", "in": "query" }]);
    assert_eq!(outline(&api(&in_query.to_string()).operations[0]), "[results] url from:next");

    let open =
        json!({ "type": "object", "properties": { "offset": { "type": "integer" } }, "additionalProperties": true });
    let whole = outline(&api(&document("post /cats/filter", &open, &json!([]), "").to_string()).operations[0]);
    assert!(whole.starts_with("[] offset arg:"), "{whole}");
}

#[test]
fn a_page_in_the_path_is_not_the_whole_list() {
    check("get /cats/page/{page}", &json!([[{ "page": 0 }, [], "-"]]));
    check("get /pages/{page}/edits", &json!([[{ "page": 0 }, [], "[]"]]));
}

#[test]
fn a_write_is_not_repeated_for_its_pages() {
    let (args, reply) = (json!({ "page": 0 }), json!({ "results": [] }));
    check("post /cats/search", &json!([[args, reply, "[results] page arg:page"]]));
    check("post /cat/query", &json!([[args, reply, "[results] page arg:page"]]));
    check("post /cats/adopt", &json!([[args, reply, "-"]]));
    check("post /cats/find-and-delete", &json!([[args, reply, "-"]]));
}

#[test]
fn paging_that_cannot_be_read_comes_with_advice() {
    let api = api(&document("get /cats", &json!({ "max_id": "", "limit": 0 }), &json!([]), "").to_string());
    assert!(api.operations[0].paging_advice.contains("call again with `max_id`"));
    assert!(printed(&api, |printer| printer.reply(&api.operations[0])).starts_with("Reply<"));
}

#[test]
fn the_items_of_every_form_of_a_reply_are_joined() {
    let either =
        json!({ "type": "array", "oneOf": [{ "items": { "type": "string" } }, { "items": { "type": "boolean" } }] });
    let api = api(&document("get /cats", &json!({}), &either, "").to_string());
    assert!(printed(&api, |printer| printer.reply(&api.operations[0])).ends_with(", string | boolean>"));
}

#[test]
fn the_extension_corrects_a_guess_or_turns_it_off() {
    let reply = json!({ "cats": [], "found": { "toys": [], "resume": "" } });
    for (extension, expected, warning) in [
        (json!(false), "-", ""),
        (json!({ "items": "found.toys" }), "[found.toys] page arg:page", ""),
        (json!({ "by": "cursor", "arg": "at", "from": "found.resume" }), "[cats] cursor arg:at from:found.resume", ""),
        (json!({ "by": "page", "arg": "pgae" }), "-", "`pgae` is not one of the operation's arguments"),
        (json!({ "by": "cursor", "arg": "at" }), "-", "it needs `from`"),
        (json!({ "items": "dogs" }), "-", "no array at `dogs`"),
        (json!({ "by": "magic" }), "-", "unknown variant `magic`"),
    ] {
        let mut document = document("get /cats", &json!({ "page": 0, "at": "" }), &reply, "");
        document["paths"]["/cats"]["get"]["x-twinspec-pagination"] = extension;
        let imported = imported_with(&document.to_string(), &Options::default()).unwrap();
        assert_eq!(outline(&imported.api.operations[0]), expected);
        let said = imported.warnings.first().map_or("", |problem| &problem.message);
        assert!(said.contains(warning) && said.is_empty() == warning.is_empty(), "{said}");
    }
}

#[test]
fn a_list_stays_one_as_it_grows_unless_it_may_now_be_cut_short() {
    let previous = api(&document("get /pets", &json!({}), &json!({ "cats": [] }), "").to_string());
    for (args, reply, expected) in [
        (json!({}), json!({ "cats": [], "dogs": [], "owner": "" }), "[cats]"),
        (json!({ "page": 0 }), json!({ "cats": [], "dogs": [] }), "[cats] page arg:page"),
        (json!({ "limit": 0 }), json!({ "cats": [] }), "[cats]"),
        (json!({ "cursor": "" }), json!({ "cats": [] }), "-"),
    ] {
        let text = document("get /pets", &args, &reply, "").to_string();
        let grown = imported_with(&text, &Options { previous: Some(&previous), ..Options::default() }).unwrap().api;
        assert_eq!(outline(&grown.operations[0]), expected);
    }
}
