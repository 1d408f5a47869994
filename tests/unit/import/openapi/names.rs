use crate::import::openapi::Options;
use crate::model::Api;
use serde_json::{Value, json};

use super::{api, declared, imported_with};

/// Each row is a method, a path, a tag and an id, either of which may be empty, and the call expected.
#[track_caller]
fn assert_names(rows: &[[&str; 5]]) {
    let mut paths = json!({});
    for [method, path, tag, id, _] in rows {
        paths[path][method] = json!({ "tags": if tag.is_empty() { vec![] } else { vec![tag] }, "operationId": id });
    }
    let api = api(&json!({ "info": { "title": "Acme API" }, "paths": paths }).to_string());
    for [method, path, .., call] in rows {
        let is_it =
            |it: &&crate::model::Operation| it.route.path == *path && it.route.method.eq_ignore_ascii_case(method);
        assert_eq!(api.operations.iter().find(is_it).unwrap().route.call, *call, "{method} {path}");
    }
}

#[test]
fn without_a_telling_id_the_path_gives_the_name() {
    assert_names(&[
        ["get", "/v1/orders", "", "GetOrders", "orders.list"],
        ["post", "/v1/orders", "", "PostOrders", "orders.create"],
        ["get", "/v1/orders/search", "", "", "orders.search"],
        ["get", "/v1/orders/{order}", "", "GetOrdersOrder", "orders.get"],
        ["post", "/v1/orders/{order}", "", "PostOrdersOrder", "orders.update"],
        ["post", "/v1/orders/{order}/confirm", "", "", "orders.confirm"],
        ["post", "/v1/orders/{order}/gift_notes", "", "", "orders.createGiftNote"],
        ["delete", "/v1/orders/{order}/gift_notes/{id}", "", "", "orders.deleteGiftNote"],
        ["post", "/v1/billing/runs/{id}/cancel", "", "", "billing.cancelRun"],
        ["get", "/v1/billing/settings", "", "", "billing.getSettings"],
        ["get", "/shops/{shop_id}/till/jobs", "Till jobs for a shop", "get-shops-shop_id-till-jobs", "tillJobs.list"],
    ]);
}

#[test]
fn an_id_loses_what_the_group_says_already() {
    assert_names(&[
        ["get", "/a", "Pets", "listPets", "pets.list"],
        ["get", "/b", "Pets", "findPetsByStatus", "pets.findByStatus"],
        ["post", "/c", "Pets", "checkInPet", "pets.checkIn"],
        ["post", "/d", "The Acme Kennels API", "acme-kennels-create-a-kennel", "kennels.create"],
        ["get", "/e", "Kennels", "shop-kennel-door-get", "kennels.getDoor"],
        ["get", "/f", "Kennels", "kennels-kennel-details", "kennels.get"],
        ["get", "/g", "repos", "repos/get-repo-rules", "repos.getRepoRules"],
        ["get", "/h", "", "Alerts_ListByDevice", "alerts.listByDevice"],
        ["get", "/i", "mTLS rules", "drive.mtls.rules.list", "mtlsRules.list"],
        ["get", "/j", "order-controller", "findAllUsingGET_1", "order.findAll"],
        ["get", "/items/{id}", "items", "read_item_items__id__get", "items.read"],
        ["get", "/then", "Then", "then", "then_.get"],
    ]);
}

#[test]
fn in_a_collision_the_shortest_path_keeps_the_name() {
    assert_names(&[
        ["get", "/rules", "Rules", "list", "rules.list"],
        ["get", "/zones/{zone}/rules", "Rules", "list", "rules.listForZone"],
        ["get", "/rules/archived", "Rules", "list", "rules.listArchived"],
        ["patch", "/rules/{id}", "Rules", "", "rules.update"],
        ["put", "/rules/{id}", "Rules", "", "rules.replace"],
        ["get", "/rules/{id}", "Rules", "", "rules.get"],
        ["get", "/rules/{id}/{version}", "Rules", "", "rules.getByVersion"],
        ["get", "/rules/{id}/", "Rules", "", "rules.get2"],
    ]);
}

#[test]
fn fastapi_and_litestar_give_the_functions_name() {
    assert_names(&[
        ["get", "/api/v1/gears/", "gears", "read_gears_api_v1_gears__get", "gears.list"],
        ["get", "/api/v1/gears/{id}", "gears", "read_gear_api_v1_gears__id__get", "gears.read"],
        ["post", "/api/v1/gears/{id}/oil", "gears", "oil_gear_api_v1_gears__id__oil_post", "gears.oil"],
        ["post", "/api/v1/gears/", "gears", "create_gear_endpoint_api_v1_gears__post", "gears.create"],
        ["put", "/api/v1/gears/{id}/own", "gears", "claim_api_v1_gears__id__own_post", "gears.claim"],
        ["get", "/ticks/stream", "", "stream_ticks_ticks_stream_get", "ticks.stream"],
        ["post", "/test_runs/filter", "Test Runs", "read_test_runs_test_runs_filter_post", "testRuns.filter"],
        ["post", "/test_runs/age", "Test Runs", "average_test_run_age_test_runs_age_post", "testRuns.averageAge"],
        ["post", "/login", "", "login_login_post", "login.login"],
        ["get", "/cogs", "", "route_cogs_get", "cogs.list"],
        ["get", "/api/v1/pins/{pin_id}", "", "ApiV1PinsPinIdGetPin", "pins.get"],
        ["post", "/api/v1/pins", "", "ApiV1PinsCreatePin", "pins.create"],
    ]);
}

#[test]
fn a_controllers_name_is_no_part_of_the_method() {
    assert_names(&[
        ["post", "/hives", "Hives", "HivesController_create", "hives.create"],
        ["get", "/hives", "Hives", "HivesController_findAll_v1", "hives.findAll"],
        ["delete", "/hives/{id}", "Hives", "HivesController_remove", "hives.remove"],
        ["post", "/session", "Auth", "AuthController_signIn", "auth.signIn"],
        ["get", "/api/bees", "", "ShopWeb.BeeController.index", "bees.list"],
        ["get", "/api/v1/combs", "", "api/v1/combs#index", "combs.list"],
        ["get", "/api/v1/combs/{id}", "", "Api::V1::CombsController#show", "combs.show"],
        ["post", "/jars", "", "jars.store", "jars.create"],
        ["get", "/orders", "order-rest-controller", "findAll_1", "order.findAll"],
        ["delete", "/orders/{id}", "order-rest-controller", "delete_3", "order.delete"],
        ["get", "/tins", "tin-entity-controller", "getCollectionResource-tin-get_1", "tin.list"],
    ]);
}

#[test]
fn django_gives_the_path_and_an_action() {
    assert_names(&[
        ["get", "/api/v1/books/", "api", "api_v1_books_list", "books.list"],
        ["post", "/api/v1/books/", "api", "api_v1_books_create", "books.create"],
        ["post", "/api/v1/books/search/", "api", "api_v1_books_search_create", "books.search"],
        ["get", "/api/v1/books/{id}/", "api", "api_v1_books_retrieve", "books.retrieve"],
        ["put", "/api/v1/books/{id}/", "api", "api_v1_books_update", "books.update"],
        ["patch", "/api/v1/books/{id}/", "api", "api_v1_books_partial_update", "books.partialUpdate"],
        ["post", "/api/v1/books/{id}/publish/", "api", "api_v1_books_publish_create", "books.publish"],
        ["delete", "/api/v1/books/{id}/notes/{note}/", "api", "api_v1_books_notes_destroy_2", "books.destroyNote"],
        ["get", "/api/v1/maps/", "v1", "v1_maps_list", "maps.list"],
        ["patch", "/pens/{id}/", "pens", "partialUpdatePen", "pens.partialUpdate"],
    ]);
}

#[test]
fn words_that_belong_to_the_servers_code_are_dropped() {
    assert_names(&[
        ["get", "/api/v1/letter/{id}", "letter", "GetLetterParams", "letter.get"],
        ["get", "/api/v1/letter/{id}/params", "letter", "GetLetterQueryParams", "letter.getQueryParams"],
        ["get", "/stamps", "stamps", "list_stamps_handler", "stamps.list"],
        ["post", "/api/v2/sacks/weigh", "sacks", "apiV2WeighSacks", "sacks.weigh"],
        ["get", "/api/Vans/GetById/{id}", "Vans", "", "vans.getById"],
        ["delete", "/api/Vans/DeleteVan/{id}", "Vans", "", "vans.delete"],
        ["post", "/api/Vans/UpdateVan/{id}", "Vans", "", "vans.update"],
    ]);
}

#[test]
fn a_name_does_not_mislead_about_what_it_changes() {
    assert_names(&[
        ["delete", "/records", "Records", "delete_records", "records.deleteAll"],
        ["delete", "/records/{id}", "Records", "delete_record", "records.delete"],
        ["patch", "/records", "Records", "", "records.updateAll"],
        ["patch", "/records/{id}", "Records", "", "records.update"],
        ["delete", "/logs", "", "", "logs.deleteAll"],
        ["delete", "/session", "", "", "session.delete"],
        ["delete", "/pets/{id}/note", "", "", "pets.deleteAllNote"],
        ["delete", "/pets/{id}/note/{note}", "", "", "pets.deleteNote"],
        ["delete", "/posts/{id}", "Comments", "remove", "comments.removePost"],
        ["delete", "/posts/{id}/comments/{comment}", "Comments", "remove", "comments.remove"],
        ["post", "/shelves/{id}/delete", "Item", "", "item.delete"],
        ["post", "/boxes/{id}/delete", "Screw", "box_delete", "screw.boxDelete"],
        ["put", "/alerts", "Notices", "alertReadList", "notices.alertReadList"],
    ]);
}

#[test]
fn a_summary_or_a_body_tells_what_is_changed() {
    let post = |tag: &str, id: &str, summary: &str| json!({ "post": { "tags": [tag], "operationId": id, "summary": summary } });
    let paths = json!({
        "/boxes/{id}/delete": post("Screw", "box_delete", "Delete screws from a box"),
        "/users/{id}/delete": post("Admin", "user_delete", "Delete a user"),
        "/backups/{id}": post("Backups", "", "Restores a backup"),
        "/nails": { "delete": { "requestBody": { "content": { "application/json": {} } } } },
        "/nails/{id}": { "delete": {} },
        "/pins": { "delete": { "parameters": [{ "name": "id", "in": "query", "required": true }] } },
    });
    let api = api(&json!({ "paths": paths }).to_string());
    let calls: Vec<_> = api.operations.iter().map(|it| it.route.call.as_str()).collect();
    assert_eq!(
        calls,
        ["admin.deleteUser", "backups.restore", "nails.delete", "nails.deleteMany", "pins.delete", "screw.delete"]
    );
}

#[test]
fn a_tools_name_leaves_room_for_the_servers_unless_it_is_released() {
    let get = |id: &str| json!({ "get": { "tags": ["actions"], "operationId": id } });
    let paths = json!({
        "/a": get("listSelectedRepositoriesForOrganizationSecret"),
        "/b": get("listQuarterlyMaintenanceInspectionsForRegionalLoadingDocks"),
        "/c": get("listQuarterlyMaintenanceInspectionsOfRegionalLoadingDocks"),
    });
    let document = json!({ "paths": paths }).to_string();
    let tools = |api: &Api| api.operations.iter().map(|it| it.tool.clone()).collect::<Vec<_>>();
    let mut released = api(&document);
    let [clipped, hashed, abbreviated] = &tools(&released)[..] else { panic!("there are three operations") };
    assert_eq!(abbreviated, "actions_list_selected_repos_for_org_secret");
    assert_eq!(clipped, "actions_list_quart_maint_inspe_regio_loadi_docks");
    assert!(hashed.starts_with("actions_list_quart_maint_inspe_regio_load_") && hashed.len() == 48, "{hashed}");

    released.operations[2].tool = "actions_list_selected_repositories_for_organization_secret".into();
    let next = imported_with(&document, &Options { previous: Some(&released), ..Options::default() }).unwrap().api;
    assert_eq!(tools(&next), tools(&released));
}

#[test]
fn a_type_that_a_framework_named_gets_a_better_name_unless_it_is_released() {
    let names = |schemas: Value, previous: Option<&Api>| {
        let paths = json!({ "/files/": { "post": { "operationId": "upload_file_files__post" } } });
        let document = json!({ "paths": paths, "components": { "schemas": schemas } }).to_string();
        let api = imported_with(&document, &Options { previous, ..Options::default() }).unwrap().api;
        let mut named: Vec<_> =
            api.types.iter().map(|it| format!("{} {}", it.key.as_ref().unwrap(), it.name)).collect();
        named.sort();
        (named, api)
    };
    let first = json!({
        "Body_upload_file_files__post": {}, "def-0": { "title": "lantern" }, "def-1": { "title": "http://a.test/wick.json" }, "def-2": {},
    });
    let (found, mut released) = names(first.clone(), None);
    assert_eq!(found, ["Body_upload_file_files__post UploadFileBody", "def-0 Lantern", "def-1 Wick", "def-2 Def2"]);

    let shifted = json!({ "def-0": { "title": "candle" }, "def-1": { "title": "lantern" } });
    assert_eq!(names(shifted, Some(&released)).0, ["def-0 Candle", "def-1 Lantern"]);

    released.types.iter_mut().filter(|it| it.name == "Lantern").for_each(|it| it.name = "Def0".into());
    assert_eq!(names(first, Some(&released)).0[1], "def-0 Def0");
}

#[test]
fn a_body_that_is_merged_still_has_its_input_type() {
    let body = json!({ "content": { "application/json": { "schema": { "$ref": "#/components/schemas/Pet" } } } });
    let pet = json!({ "properties": { "id": { "type": "integer", "readOnly": true }, "name": { "type": "string" } } });
    let paths = json!({ "/pets": { "post": { "requestBody": body } } });
    let api = api(&json!({ "paths": paths, "components": { "schemas": { "Pet": pet } } }).to_string());
    assert!(api.operations[0].arg("name").is_some());
    assert_eq!(declared(&api, "PetInput"), "interface PetInput { name?: string }");
}

#[test]
fn an_operation_can_name_itself() {
    let named = |name: Value| {
        let paths = json!({ "/a": { "get": { "x-twinspec-name": name } }, "/pets": { "get": {} } });
        imported_with(&json!({ "paths": paths }).to_string(), &Options::default())
    };
    let api = named("pets.list".into()).unwrap().api;
    assert_eq!(api.operation("pets.list").unwrap().route.path, "/a");
    assert_eq!(named("myPets.findOne".into()).unwrap().api.operations[0].tool, "my_pets_find_one");
    for bad in [json!("list"), json!("a.b.c"), json!("a.then"), json!(3)] {
        assert!(named(bad).err().unwrap().to_string().contains("two identifiers and a dot"));
    }
}
