//! The embedded V8.

use std::fmt::Write;
use std::time::Duration;

use crate::js::{Arg, Engine, Error, Limits};
use sha2::{Digest, Sha256};

fn bare() -> Engine {
    Engine::bare(Limits::default())
}

fn text(engine: &mut Engine, source: &str) -> Result<String, Error> {
    let value = engine.script("test.js", source)?;
    engine.text(&value)
}

#[test]
fn calls_carry_text_bytes_and_json_and_settle() {
    let mut engine = bare();
    let source = "export async function f(text, bytes, json) {
        await 0;
        return [text + json.a[1], [...bytes.subarray(1)]];
    }";
    let module = engine.module("m.js", source).unwrap();
    let args = [Arg::Text("é🌳"), Arg::Bytes(&[1, 2, 3]), Arg::Json(r#"{"a":[0,7]}"#)];
    let result = engine.call(&module, "f", &args).unwrap();
    assert_eq!(engine.read::<(String, Vec<u8>)>(&result).unwrap(), ("é🌳7".to_owned(), vec![2, 3]));
    assert_eq!(engine.call(&module, "g", &[]).unwrap_err().to_string(), "TypeError: `g` is not a function");
}

#[test]
fn failures_say_what_and_where() {
    let mut engine = bare();
    let threw = |message: &str, line| Error::Threw { message: message.into(), place: Some(("test.js".into(), line)) };
    assert_eq!(text(&mut engine, "\nthrow new RangeError('no')"), Err(threw("RangeError: no", 2)));
    assert_eq!(text(&mut engine, "Promise.reject(new Error('later'))"), Err(threw("Error: later", 1)));
    assert_eq!(
        engine.module("test.js", "\n\nlet let;").unwrap_err(),
        threw("SyntaxError: Unexpected strict mode reserved word", 3)
    );
    assert_eq!(text(&mut engine, "new Promise(() => {})"), Err(Error::Unsettled));
    assert!(text(&mut engine, "(function f() { f() })()").unwrap_err().to_string().contains("call stack"));
    assert_eq!(text(&mut engine, "1 + 1").unwrap(), "2");
}

#[test]
fn modules_import_each_other_and_nothing_else() {
    let mut engine = bare();
    let module =
        engine.modules(&[("a.js", "export { b } from './b.js'"), ("b.js", "export const b = () => 5")]).unwrap();
    let five = engine.call(&module, "b", &[]).unwrap();
    assert_eq!(engine.text(&five).unwrap(), "5");
    for source in ["import './b.js'", "import 'ext:core/ops'", "await import('ext:core/ops')"] {
        let error = engine.module("c.js", source).unwrap_err();
        assert!(error.to_string().contains("cannot be imported"), "{source}: {error}");
    }
    engine.module("d.js", "if (Object.keys(import.meta).length) throw 1").unwrap();
}

#[test]
fn the_runtime_is_out_of_reach() {
    let mut engine = bare();
    assert_eq!(text(&mut engine, "Object.keys(globalThis).join()").unwrap(), "");
    assert_eq!(text(&mut engine, "[typeof Deno, typeof console].join()").unwrap(), "undefined,undefined");
}

#[test]
fn endless_code_is_stopped() {
    let mut engine = bare();
    let endless = "(async () => { for (;;) await 0 })()";
    assert_eq!(engine.within(Duration::from_millis(20), |engine| text(engine, endless)), Err(Error::TimedOut));
    assert_eq!(text(&mut engine, "1"), Err(Error::TimedOut));

    let mut engine = bare();
    let stopper = engine.stopper();
    std::thread::spawn(move || stopper.stop());
    assert_eq!(text(&mut engine, "for (;;);"), Err(Error::Stopped));

    let mut engine = Engine::bare(Limits { heap_bytes: 16 << 20, ..Limits::default() });
    assert_eq!(text(&mut engine, "for (let list;;) list = { list }"), Err(Error::OutOfMemory));
}

#[test]
fn the_compiler_checks_strictly_beside_other_engines() {
    let mut first = bare();
    let mut compiler = Engine::compiler(Limits::default());
    let mut last = bare();
    let check = "const file = compiler.parse('a.ts', 'export const n: number = [1].toSorted().at(0);');
        compiler.errors(compiler.program([file]), file).map((error) => error.code).join()";
    assert_eq!(text(&mut first, "typeof ts").unwrap(), "undefined");
    drop(first);
    assert_eq!(text(&mut compiler, check).unwrap(), "2322");
    assert_eq!(text(&mut compiler, "ts.version").unwrap(), include_str!("../../vendor/typescript/VERSION").trim());
    drop(compiler);
    assert_eq!(text(&mut last, "new Map([['a', 1]]).get('a')").unwrap(), "1");
}

#[test]
fn the_vendored_compiler_matches_its_checksums() {
    let vendor = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("vendor/typescript");
    let mut sums = String::new();
    for name in ["typescript.js.zst", "libs.json.zst"] {
        for byte in Sha256::digest(std::fs::read(vendor.join(name)).unwrap()) {
            write!(sums, "{byte:02x}").unwrap();
        }
        writeln!(sums, "  {name}").unwrap();
    }
    assert_eq!(sums, std::fs::read_to_string(vendor.join("SHA256SUMS")).unwrap());
}
