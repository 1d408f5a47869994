//! Takes the V8 snapshots that `src/js` starts from: a bare runtime, and the TypeScript compiler.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use deno_core::{Extension, ExtensionFileSource, JsRuntimeForSnapshot, RuntimeOptions, v8};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // The isolates of a process share one read-only heap, so neither snapshot may add to it.
    v8::V8::set_flags_from_string("--no-extensible-ro-snapshot");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("bare.snapshot"), JsRuntimeForSnapshot::try_new(RuntimeOptions::default())?.snapshot())?;
    fs::write(out.join("compiler.snapshot"), compiler()?)?;
    Ok(())
}

/// The compiler after one check, so that its libraries are parsed and its own code is compiled.
fn compiler() -> Result<Box<[u8]>> {
    // V8 reads an extension's source where it lies in the binary, without copying it at each start.
    let js_files = vec![
        ExtensionFileSource::new_computed("ext:typescript.js", read("vendor/typescript/typescript.js.zst")?.into()),
        ExtensionFileSource::new_computed("ext:compiler.js", read("src/js/compiler.js")?.into()),
    ];
    let extension = Extension { name: "compiler", js_files: js_files.into(), ..Extension::default() };
    let mut runtime =
        JsRuntimeForSnapshot::try_new(RuntimeOptions { extensions: vec![extension], ..RuntimeOptions::default() })?;
    let libs = read("vendor/typescript/libs.json.zst")?;
    runtime.execute_script("libs", format!("compiler.install({libs})"))?;
    runtime.execute_script("warm-up.js", read("src/js/warm-up.js")?)?;
    Ok(runtime.snapshot())
}

/// The text of one of the snapshots' inputs. Nothing else makes this script run again.
fn read(path: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={path}");
    let bytes = fs::read(path)?;
    let compressed = Path::new(path).extension().is_some_and(|extension| extension == "zst");
    Ok(String::from_utf8(if compressed { zstd::decode_all(bytes.as_slice())? } else { bytes })?)
}
