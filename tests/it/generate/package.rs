//! The package's name, version, fields and optional files.

use serde_json::{Value, json};

use super::Project;
use crate::binary::{self, Run};

impl Project {
    fn package(&self) -> Value {
        serde_json::from_str(&self.read("dist/package.json")).unwrap()
    }

    pub(super) fn edit(&self, from: &str, to: &str) {
        assert!(self.read("openapi.yaml").contains(from), "{from}");
        self.write("openapi.yaml", &self.read("openapi.yaml").replace(from, to));
    }

    pub(super) fn twinspec(&self, args: &[&str]) -> Run {
        binary::run(binary::command().current_dir(self.0.path()).args(args))
    }
}

#[test]
fn the_settings_give_the_package_its_name_and_further_fields() {
    let project = Project::example();
    let settings =
        "with = ['zod']\npackage-name = '@acme/books'\n[package]\nlicense = 'MIT'\npeerDependencies = { react = '*' }";
    project.write("twinspec.toml", settings);
    assert_eq!(project.generate(&[]).code, 0);
    let package = project.package();
    assert_eq!([&package["name"], &package["license"]], ["@acme/books", "MIT"]);
    assert_eq!(package["peerDependencies"], json!({ "zod": "^4.1.0", "react": "*" }));

    for (flags, words) in [
        (["--package-name", "My Books"], "cannot name an npm package"),
        (["--package-version", "1.2"], "is not an npm version"),
        (["--with", "yup"], "is not one of zod"),
    ] {
        let run = project.generate(&flags);
        assert!(run.code == 2 && run.stderr.contains(words), "{}", run.stderr);
    }
    project.write("twinspec.toml", "[package]\ntype = 'commonjs'");
    assert!(project.generate(&[]).stderr.contains("cannot set `type`"));
}

#[test]
fn an_automatic_version_follows_the_changes() {
    let project = Project::example();
    let version = |flags: &[&str]| {
        assert_eq!(project.generate(&[&["--package-version=auto"], flags].concat()).code, 0);
        project.package()["version"].clone()
    };
    assert_eq!(version(&[]), "1.0.0");
    assert_eq!(version(&["--previous=dist"]), "1.0.0");
    project.edit("Look up a book", "Find a book");
    assert_eq!(version(&["--previous=dist"]), "1.0.1");
    assert_eq!(version(&["--previous=dist", "--with=enums"]), "1.1.0");
    assert_eq!(version(&["--previous=dist", "--with=enums", "--exclude=loans"]), "2.0.0");
    assert_eq!(version(&["--previous=dist", "--with=enums", "--exclude=loans"]), "2.0.0");
}

#[test]
fn a_module_that_is_no_longer_wanted_is_removed_and_stops_the_gate() {
    let project = Project::example();
    project.generate(&["--with=zod,commonjs"]);
    assert_eq!(project.twinspec(&["publish", "dist", "--to=site", "--first"]).code, 0);
    assert_eq!(project.read("site/1/zod.cjs"), project.read("dist/zod.cjs"));

    project.write("dist/enums.js", "// Mine.");
    assert!(project.generate(&["--with=commonjs", "--check"]).stderr.contains("zod.d.cts"));
    project.generate(&["--with=commonjs"]);
    assert!(!project.output().iter().any(|(name, _)| name.starts_with("zod")));
    assert_eq!(project.read("dist/enums.js"), "// Mine.");
    let stopped = project.twinspec(&["publish", "dist", "--to=site"]);
    assert!(stopped.code == 1 && stopped.stdout.contains("zod.js is no longer generated"), "{}", stopped.stdout);
}

#[test]
fn a_readme_of_the_users_own_stays_in_the_folder_and_on_the_site() {
    let project = Project::example();
    project.generate(&[]);
    project.write("site/README.md", "The site's.");
    assert_eq!(project.twinspec(&["publish", "dist", "--to=site", "--first"]).code, 0);
    assert_eq!(project.read("site/README.md"), "The site's.");

    project.write("dist/README.md", "Mine.");
    assert_eq!([project.generate(&[]).code, project.generate(&["--check"]).code], [0, 0]);
    assert_eq!(project.read("dist/README.md"), "Mine.");
    assert_eq!(project.twinspec(&["publish", "dist", "--to=site"]).code, 0);
}

#[test]
fn diff_takes_a_document_on_either_side() {
    let project = Project::example();
    project.generate(&["--with=zod"]);
    project.write("old.yaml", &project.read("openapi.yaml"));
    let diff = |args: &[&str]| project.twinspec(&[&["diff", "--json"], args].concat());
    for sides in [["dist", "openapi.yaml"], ["openapi.yaml", "dist"], ["old.yaml", "openapi.yaml"]] {
        assert_eq!(diff(&sides).stdout.trim(), r#"{"breaking":false,"changes":[]}"#);
    }

    project.edit("operationId: getMember", "operationId: findMember");
    let renamed = diff(&["old.yaml", "openapi.yaml"]);
    assert!(renamed.code == 1 && renamed.stdout.contains("members.get"), "{}", renamed.stdout);
    assert_eq!(diff(&["old.yaml", "openapi.yaml", "--keep-names"]).code, 0);
    assert_eq!(diff(&["old.yaml", "openapi.yaml", "--exclude=members"]).code, 0);
    project.write("broken.yaml", "openapi: [");
    assert!(diff(&["dist", "broken.yaml"]).stderr.contains("broken.yaml:1"));
}
