//! Shortens the names under which a wasm program imports JavaScript functions.
//!
//! wasm-bindgen ends each name with a hash, which does not compress, and writes it both in the
//! wasm and in its script. Together they would be 10 KB of the first download.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasm_encoder::{EntityType, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::files_in;

/// Rewrites each `NAME_bg.wasm` together with its `NAME.js`.
pub fn shorten_names(site: &Path) -> Result<()> {
    for program in files_in(site)?.iter().filter_map(|path| path.strip_suffix("_bg.wasm")) {
        let wasm_path = site.join(format!("{program}_bg.wasm"));
        let script_path = site.join(format!("{program}.js"));
        let (wasm, script) = shorten(&fs::read(&wasm_path)?, fs::read_to_string(&script_path)?)
            .with_context(|| format!("cannot shorten the imports of {program}"))?;
        fs::write(wasm_path, wasm)?;
        fs::write(script_path, script)?;
    }
    Ok(())
}

fn shorten(wasm: &[u8], mut script: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for (number, import) in imports.into_imports().enumerate() {
                let import = import?;
                // In the script, each import is a property of one object.
                let property = format!(" {}:", import.name);
                ensure!(script.matches(&property).count() == 1, "no single property{property}");
                script = script.replace(&property, &format!(" {number}:"));
                section.import(
                    import.module,
                    &number.to_string(),
                    EntityType::try_from(import.ty)?,
                );
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    Ok((module.finish(), script))
}
