//! Finding Codex's native program, and the bubblewrap for its sandbox. npm's `codex` is a Node
//! script in front of that program.

use std::{
    env,
    ffi::OsString,
    fs,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use relay_proto::Refusal;

pub struct Install {
    pub program: PathBuf,
    /// What sandboxed commands must be able to read, because Codex starts them through its own
    /// files.
    pub files: PathBuf,
}

impl Install {
    pub fn behind(given: &Path) -> Result<Self, Refusal> {
        let mut program = given.canonicalize().map_err(|_| missing(given))?;
        if is_script(&program) {
            program = vendored(&program).ok_or_else(|| only_a_script(given))?;
        }
        let package = program
            .ancestors()
            .nth(2)
            .filter(|folder| folder.join("codex-package.json").is_file());
        Ok(Self {
            files: package.unwrap_or(&program).to_owned(),
            program,
        })
    }

    /// The `PATH` of Codex and its commands: the worker's, without relative entries, which would
    /// find programs that the agent wrote.
    ///
    /// Codex prefers the first bubblewrap on it to its own. With one that has no `--argv0`, as on
    /// Debian 12 and Ubuntu 22.04, it starts commands through a link inside the profile, which the
    /// sandbox hides. Its own bubblewrap then goes first. A newer one stays first, since AppArmor
    /// may allow no other.
    pub fn search_path(&self) -> anyhow::Result<OsString> {
        let inherited =
            env::var_os("PATH").unwrap_or_else(|| "/usr/local/bin:/usr/bin:/bin".into());
        let mut folders: Vec<_> = env::split_paths(&inherited)
            .filter(|folder| folder.is_absolute())
            .collect();
        let bundled = self.files.join("codex-resources");
        let system = which::which_in("bwrap", Some(env::join_paths(&folders)?), "/");
        if bundled.join("bwrap").is_file() && system.is_ok_and(|program| !has_argv0(&program)) {
            folders.insert(0, bundled);
        }
        Ok(env::join_paths(folders)?)
    }
}

pub fn missing(program: &Path) -> Refusal {
    Refusal::not_found(format!(
        "cannot find the Codex program {}",
        program.display()
    ))
    .hint(
        "Install it with `npm install -g @openai/codex`, or name it with --codex-bin when you \
         enroll",
    )
}

fn only_a_script(program: &Path) -> Refusal {
    Refusal::invalid(format!(
        "{} is a script, and Codex's own program is not beside it",
        program.display()
    ))
    .hint(
        "Give --codex-bin the real program, not a version manager's shim: `\"$(npm root \
         -g)/@openai/codex/bin/codex.js\"`",
    )
}

fn has_argv0(bubblewrap: &Path) -> bool {
    let help = Command::new(bubblewrap).arg("--help").output();
    help.is_ok_and(|help| String::from_utf8_lossy(&help.stdout).contains("--argv0"))
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *b"#!"
}

/// From `@openai/codex/bin/codex.js` to `@openai/codex-PLATFORM/vendor/TARGET/bin/codex`, where the
/// platform's package is nested in the main one or beside it.
fn vendored(script: &Path) -> Option<PathBuf> {
    let package = script.ancestors().nth(2)?;
    let nested = entries(package.join("node_modules/@openai"), "codex");
    let beside = entries(package.parent()?.to_owned(), "codex");
    nested
        .chain(beside)
        .flat_map(|platform| entries(platform.join("vendor"), env::consts::ARCH))
        .find_map(|target| target.join("bin/codex").canonicalize().ok())
}

fn entries(folder: PathBuf, prefix: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| {
            entry
                .file_name()
                .as_encoded_bytes()
                .starts_with(prefix.as_bytes())
        })
        .map(|entry| entry.path())
}
