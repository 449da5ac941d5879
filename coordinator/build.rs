//! Embeds the Monaco editor, if npm has installed it. Without it the web workspace has a plain
//! editor.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=editor");
    let root = env::current_dir()?.join("editor/node_modules/monaco-editor/min");
    let mut table = String::new();
    for file in walkdir::WalkDir::new(&root)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let name = file.path().strip_prefix(&root)?;
        // Translations.
        if !name.starts_with("vs/nls") {
            table += &format!("({name:?}, include_bytes!({:?})),\n", file.path());
        }
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("monaco.rs"),
        format!("&[\n{table}]"),
    )?)
}
