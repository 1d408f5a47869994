use crate::import::openapi::Options;
use serde_json::{Value, json};

use super::{api, imported_with};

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
