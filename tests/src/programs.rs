//! Finding the programs that the tests run. A missing one fails the test, and never skips it.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
};

/// One of Relay's programs, from the build that this test is part of. A program in the folder that
/// `RELAY_TEST_PROGRAMS` names takes its place, which is how a release's programs are run.
pub fn program(name: &str) -> PathBuf {
    let path = env::var_os("RELAY_TEST_PROGRAMS")
        .map(|folder| Path::new(&folder).join(name))
        .filter(|path| path.exists())
        .unwrap_or_else(|| build_dir().join(name));
    assert!(
        path.exists(),
        "{} is not built: run `make test`",
        path.display()
    );
    path
}

/// What `deploy/setup.sh` has installed for the tests.
pub fn tools() -> PathBuf {
    build_dir().with_file_name("tools")
}

pub fn codex() -> PathBuf {
    agent("codex", "CODEX_BIN")
}

pub fn claude() -> PathBuf {
    agent("claude", "CLAUDE_BIN")
}

fn agent(name: &str, variable: &str) -> PathBuf {
    let path = env::var_os(variable)
        .filter(|path| !path.is_empty())
        .map_or_else(
            || tools().join("node_modules/.bin").join(name),
            PathBuf::from,
        );
    which::which(&path).unwrap_or_else(|_| {
        panic!(
            "there is no {}: run `deploy/setup.sh {name}`, or set {variable}",
            path.display()
        )
    })
}

/// The first of these names or paths that is a program. `need` is the word with which
/// `deploy/setup.sh` installs it.
#[track_caller]
pub fn require_program(candidates: &[impl AsRef<OsStr>], need: &str) -> PathBuf {
    let Some(found) = candidates.iter().find_map(|name| which::which(name).ok()) else {
        let names: Vec<_> = candidates.iter().map(AsRef::as_ref).collect();
        panic!("this test needs one of {names:?}: run `deploy/setup.sh {need}`")
    };
    found
}

/// Such as `target/debug`.
fn build_dir() -> PathBuf {
    let this_test = env::current_exe().unwrap();
    this_test.ancestors().nth(2).unwrap().to_owned()
}
