//! Relay's own sandbox on Linux: new namespaces, in which only what is listed is mounted.

use std::{
    collections::BTreeMap,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use relay_proto::Refusal;

use crate::{
    access::{Access, Mode, Reach},
    runtime::Launch,
};

const SYSTEM: [&str; 8] = [
    "/bin",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/sbin",
    "/usr",
];

/// With processes of its own, a command cannot read the agent's variables from `/proc`.
const ALWAYS: [&str; 7] = [
    "--unshare-user",
    "--unshare-pid",
    "--unshare-ipc",
    "--cap-drop",
    "ALL",
    "--new-session",
    "--die-with-parent",
];

pub fn confine(
    access: &Access,
    workspace: &Path,
    search_path: OsString,
) -> Result<Launch, Refusal> {
    let program = which::which_in("bwrap", Some(search_path), "/").map_err(|_| {
        Refusal::not_found(
            "the sandbox needs bubblewrap, and there is no `bwrap` on the worker's PATH",
        )
        .hint("Install it, for example with `sudo apt install bubblewrap`")
    })?;
    let mut launch = Launch {
        program,
        arguments: Vec::new(),
        environment: Vec::new(),
    }
    .with(ALWAYS)
    .with((!access.network).then_some("--unshare-net"))
    .with(match access.reach {
        Reach::Machine => &["--dev-bind", "/", "/"][..],
        Reach::System => &["--dev", "/dev", "--tmpfs", "/tmp"],
    })
    .with(["--proc", "/proc"]);
    for (path, mode) in mounts(access) {
        let path = path.as_os_str();
        launch = launch.with(match mode {
            Mode::Read => vec![OsStr::new("--ro-bind"), path, path],
            Mode::Write => vec![OsStr::new("--bind"), path, path],
            Mode::Hidden if Path::new(path).is_dir() => vec![OsStr::new("--tmpfs"), path],
            Mode::Hidden => vec![OsStr::new("--ro-bind"), OsStr::new("/dev/null"), path],
        });
    }
    if access.reach == Reach::System {
        launch = launch.with(["--remount-ro", "/"]);
    }
    Ok(launch.with([Path::new("--chdir"), workspace, Path::new("--")]))
}

/// A hidden path needs covering only where it would otherwise be seen.
fn mounts(access: &Access) -> BTreeMap<PathBuf, Mode> {
    let mut paths = access.paths.clone();
    if access.reach == Reach::System {
        for folder in SYSTEM {
            paths.entry(folder.into()).or_insert(Mode::Read);
        }
    }
    let is_seen = |path: &Path| match path.ancestors().skip(1).find_map(|above| paths.get(above)) {
        Some(mode) => *mode != Mode::Hidden,
        None => access.reach == Reach::Machine,
    };
    paths
        .iter()
        .filter(|(path, mode)| path.exists() && (**mode != Mode::Hidden || is_seen(path)))
        .map(|(path, mode)| (path.clone(), *mode))
        .collect()
}
