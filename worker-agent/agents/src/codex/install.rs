//! Finding Codex's native program, and the bubblewrap for its sandbox. npm's `codex` is a Node
//! script in front of that program, and a version manager puts a shim in front of that.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fs,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant, SystemTime},
};

use relay_proto::Refusal;

use relay_runtimes::host;
use walkdir::WalkDir;

use crate::kind::AgentKind;

/// A version manager may have to install Codex first.
const SHIM_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Install {
    pub program: PathBuf,
    /// What sandboxed commands must be able to read, because Codex starts them through its own
    /// files.
    pub files: PathBuf,
}

impl Install {
    pub fn behind(given: &Path) -> Result<Self, Refusal> {
        let mut program = given
            .canonicalize()
            .map_err(|_| AgentKind::Codex.missing(given))?;
        let is_codex = program
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"codex"));
        if is_script(&program) || !is_codex {
            program = vendored(&program)
                .or_else(|| behind_shim(given))
                .ok_or_else(|| only_a_shim(given))?;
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

    /// The `PATH` of Codex and its commands: the worker's.
    ///
    /// Codex prefers the first bubblewrap on it to its own. With one that has no `--argv0`, as on
    /// Debian 12 and Ubuntu 22.04, it starts commands through a link inside the profile, which the
    /// sandbox hides. Its own bubblewrap then goes first. A newer one stays first, since AppArmor
    /// may allow no other.
    pub fn search_path(&self) -> anyhow::Result<OsString> {
        let mut folders: Vec<_> = env::split_paths(&host::search_path()?).collect();
        let bundled = self.files.join("codex-resources");
        let system = which::which_in("bwrap", Some(env::join_paths(&folders)?), "/");
        if bundled.join("bwrap").is_file() && system.is_ok_and(|program| !has_argv0(program)) {
            folders.insert(0, bundled);
        }
        Ok(env::join_paths(folders)?)
    }
}

fn only_a_shim(program: &Path) -> Refusal {
    Refusal::invalid(format!("{} does not start Codex's own program", program.display()))
        .hint("Run it and see what it says, or give --codex-bin the real program, such as \"$(mise which codex)\"")
}

/// A shim is never run in a workspace, whose files could choose the program. It is run once, on an
/// empty profile, in which Codex links to its own program for as long as it lives.
fn behind_shim(shim: &Path) -> Option<PathBuf> {
    let folder = tempfile::tempdir().ok()?;
    let [home, temporary] = ["home", "tmp"].map(|name| folder.path().join(name));
    fs::create_dir(&home).and(fs::create_dir(&temporary)).ok()?;
    let mut server = Command::new(shim)
        .args(["exec-server", "--listen", "stdio"])
        .current_dir(
            env::home_dir()
                .filter(|home| home.is_dir())
                .unwrap_or("/".into()),
        )
        .env("CODEX_HOME", &home)
        .env("TMPDIR", temporary)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let link = || {
        let mut entries = WalkDir::new(&home).into_iter().flatten();
        entries
            .find(|entry| entry.file_name() == "apply_patch")?
            .path()
            .canonicalize()
            .ok()
    };
    let began = Instant::now();
    let mut program = None;
    while program.is_none()
        && began.elapsed() < SHIM_TIMEOUT
        && matches!(server.try_wait(), Ok(None))
    {
        std::thread::sleep(Duration::from_millis(10));
        program = link();
    }
    // Codex ends with its input, though a shim in front of it is killed.
    drop(server.stdin.take());
    let _ = server.kill().and_then(|()| server.wait());
    program
}

/// It is asked again only once its file has changed.
fn has_argv0(bubblewrap: PathBuf) -> bool {
    static ANSWERS: Mutex<BTreeMap<(PathBuf, Option<SystemTime>), bool>> =
        Mutex::new(BTreeMap::new());
    let modified = bubblewrap.metadata().and_then(|file| file.modified()).ok();
    let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    *answers
        .entry((bubblewrap, modified))
        .or_insert_with_key(|(program, _)| {
            let help = Command::new(program).arg("--help").output();
            help.is_ok_and(|help| String::from_utf8_lossy(&help.stdout).contains("--argv0"))
        })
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
