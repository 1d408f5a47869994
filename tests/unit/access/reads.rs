use serde_json::{Value, json};

use super::{api_of, json_content, strings};
use crate::access::reads::{Labels, judge};

/// Each row is a path, an `operationId`, a summary, and the body's fields.
fn is_read(row: &str) -> bool {
    let [path, id, summary, fields] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else { panic!("{row}") };
    let operation = json!({ "operationId": id, "summary": summary, "requestBody": json_content(&strings(fields)) });
    api_of(&format!("POST {path}"), &operation, &json!({})).operations[0].route.read
}

#[test]
fn a_post_that_plainly_only_reads_is_a_read() {
    for row in [
        "/search | | | q",
        "/runs/filter | | |",
        "/runs/filter | read_runs_runs_filter_post | Read Runs |",
        "/saved_searches/filter | | Read Saved Searches |",
        "/loaves/count | | |",
        "/api/loaves/search/ | api_loaves_search_create | |",
        "/loaves/paginate | | Paginate Loaves |",
        "/shelves/{id}/get | | Get records | ids",
        "/shelves/{id}/query | | Query a shelf | vector",
        "/search/loaves | | Search for loaves | query",
        "/loaves | searchLoaves | |",
        "/loaves | | Search loaves |",
        "/loaves/batch | batchGetLoaves | Returns several loaves |",
        "/v1/{shop}:getPolicy | shops.getPolicy | |",
        "/#X-Target=Bakery.DescribeOvens | DescribeOvens | |",
        "/ovens/{id}/listTrays | Ovens_ListTrays | |",
        "/tags/list.json | | Return all tags |",
        "/orders/search | | Run a search |",
        "/ricette/search | | Cerca ricette |",
    ] {
        assert!(is_read(row), "{row}");
    }
}

#[test]
fn any_doubt_makes_a_write() {
    for row in [
        // The word is a noun.
        "/filters | | |",
        "/filter | | |",
        "/filter | createFilter | |",
        "/search/ | search_create | |",
        "/loaves/filters/ | loaves_filters_create | |",
        "/users/{id}/filter | | |",
        "/list | | New list |",
        "/list-items | postListItems | |",
        "/search-index | | |",
        "/searches | runSearch | Run a search |",
        "/search | | Save a search |",
        "/follows/search | | Favourite this search |",
        "/pages/{id}/count | | |",
        "/waitlist | | |",
        // It reads and changes.
        "/messages/{id}/read | readMessage | Read a message |",
        "/messages/read | | Mark as read |",
        "/messages/read | | |",
        "/roles | getOrCreateRole | Get a role |",
        "/loaves/find | findAndModify | |",
        "/loaves/search | | Search and replace |",
        "/loaves/delete/search | | |",
        "/remotes/{id}/fetch | | |",
        "/search/reindex | | Search index |",
        "/search/rebuild | searchRebuild | |",
        "/keys/{id}/get-set | | Get a key |",
        "/notices/read-all | readAllNotices | Read all notices |",
        "/flats/{id}/list | listFlat | List a flat for sale |",
        "/carts/get | getCart | Returns the cart, creating it if need be |",
        "/carts/get | getCart | Get the cart. If there is none, one is created. |",
        // What it gets is made or used up by the call.
        "/token | getAccessToken | |",
        "/files/get_upload_url | | |",
        "/jobs/getNext | | |",
        "/getUpdates | | |",
        "/work_queues/{id}/get_runs | | Read Work Queue Runs |",
        // The caller writes the query.
        "/query | | Run a SQL statement |",
        "/databases/{id}/query | | Query a database | sql",
        "/query | | Query the data | query",
        "/graphql | | Search the graph |",
        "/loaves/search | | | script",
        // A summary alone may have been copied from the GET beside it.
        "/orders | | Get an order |",
        "/orders | postOrders | List orders |",
        "/loaves/search | | | idempotency_key",
    ] {
        assert!(!is_read(row), "{row}");
    }
}

#[test]
fn a_status_or_the_extension_overrules_the_words() {
    let verdict = |endpoint, operation: Value| {
        let operation = api_of(endpoint, &operation, &json!({})).operations.remove(0);
        (operation.route.read, operation.access_reason)
    };
    let answers = |status: &str| json!({ "responses": { status: { "description": "" } } });
    assert!(verdict("POST /search", answers("200")).0);
    assert!(!verdict("POST /search", answers("201")).0);
    assert!(!verdict("POST /search", answers("202")).0);
    assert!(!verdict("PUT /search", answers("200")).0);
    assert!(!verdict("POST /search", json!({ "x-twinspec-read-only": false })).0);
    let stated = verdict("POST /rates", json!({ "x-twinspec-read-only": true }));
    assert_eq!(stated, (true, "`x-twinspec-read-only` is true".to_owned()));
}

#[test]
fn a_name_is_judged_without_a_path() {
    let is_read = |name| judge(&Labels { name, ..Labels::default() }).is_some_and(|it| it.doubt.is_none());
    for name in ["read_text_file", "listDirectory", "search", "get-issue", "wiki.find_page"] {
        assert!(is_read(name), "{name}");
    }
    for name in ["write_file", "mark_read", "get_or_create", "query", "list", "get_next_task", "echo", ""] {
        assert!(!is_read(name), "{name}");
    }
}
