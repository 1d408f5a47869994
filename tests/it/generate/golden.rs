use super::Project;
use crate::binary;
use crate::binary::assert_snapshot;

const PRELUDE: &str = include_str!("../../../src/runtime/prelude.d.ts");

#[test]
fn the_example_reads_as_it_should() {
    let project = Project::example();
    assert_eq!(project.generate(&[]).code, 0);
    let declarations = project.read("dist/index.d.ts").replace(PRELUDE, "// (the prelude)\n");
    assert_snapshot("library.index.d.ts", &declarations);
    assert_snapshot("library.mcp.json", &project.read("dist/mcp.json"));
    assert_snapshot("library.package.json", &project.read("dist/package.json"));
}

#[test]
fn the_gen_binary_is_the_gen_command() {
    let (one, other) = (Project::example(), Project::example());
    one.generate(&[]);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gen"));
    let run =
        binary::run(command.current_dir(other.0.path()).args(["--spec=openapi.yaml", "--out=dist", "--no-verify"]));
    assert_eq!((run.code, run.stdout.as_str()), (0, ""));
    assert!(other.read("dist/index.js").contains("createClient"));
    assert!(one.output() == other.output());
}

#[test]
fn a_document_with_no_operations_gives_its_types() {
    let project = Project::new("openapi: 3.1.0\ninfo: {title: Shapes}\ncomponents: {schemas: {Side: {type: number}}}");
    assert_eq!(project.generate(&[]).code, 0);
    assert!(project.read("dist/index.d.ts").contains("export interface Client {}"));
    assert!(project.read("dist/index.d.ts").contains("export type Side = number;"));
}
