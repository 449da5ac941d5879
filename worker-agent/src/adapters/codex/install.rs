//! Finding Codex's native program. npm's `codex` is a Node script in front of it.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use relay_proto::Refusal;

pub struct Install {
    pub program: PathBuf,
    /// What sandboxed commands must be able to read, because Codex starts them through its own files.
    pub files: PathBuf,
}

impl Install {
    pub fn behind(given: &Path) -> Result<Self, Refusal> {
        let real = given.canonicalize().map_err(|_| missing(given))?;
        let program = if is_script(&real) { vendored(&real) } else { Some(real) }.ok_or_else(|| {
            Refusal::invalid(format!("{} is a script, and Codex's own program is not beside it", given.display()))
                .hint("Give --codex-bin the real program, not a version manager's shim: `\"$(npm root -g)/@openai/codex/bin/codex.js\"`")
        })?;
        let package = program
            .ancestors()
            .nth(2)
            .filter(|folder| folder.join("codex-package.json").is_file());
        Ok(Self {
            files: package.unwrap_or(&program).to_owned(),
            program,
        })
    }
}

pub fn missing(program: &Path) -> Refusal {
    Refusal::not_found(format!("cannot find the Codex program {}", program.display()))
        .hint("Install it with `npm install -g @openai/codex`, or name it with --codex-bin when you enroll")
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *b"#!"
}

/// From `@openai/codex/bin/codex.js` to `@openai/codex-PLATFORM/vendor/TARGET/bin/codex`, where the platform's
/// package is nested in the main one or beside it.
fn vendored(script: &Path) -> Option<PathBuf> {
    let package = script.ancestors().nth(2)?;
    let inside = |folder: PathBuf| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let platforms =
        inside(package.join("node_modules/@openai")).chain(inside(package.parent()?.to_owned()));
    let platforms = platforms.filter(|folder| {
        folder
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"codex"))
    });
    let targets = platforms.flat_map(|folder| inside(folder.join("vendor")));
    let mut ours = targets.filter(|target| {
        target.file_name().is_some_and(|name| {
            name.as_encoded_bytes()
                .starts_with(std::env::consts::ARCH.as_bytes())
        })
    });
    ours.find_map(|target| target.join("bin/codex").canonicalize().ok())
}
