//! Finding Postgres's programs.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

/// Where packages put one folder per major version, each with a `bin` inside.
const VERSIONED: [(&str, &str); 4] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
];

/// The folder with `initdb` and `postgres`, of this major version if one is named.
pub fn find(explicit: Option<&Path>, major: Option<&str>) -> Option<PathBuf> {
    let folders = explicit.map_or_else(candidates, |folder| {
        std::path::absolute(folder).into_iter().collect()
    });
    folders.into_iter().find(|folder| {
        folder.join("initdb").is_file()
            && major_version(folder).is_some_and(|found| major.is_none_or(|major| found == major))
    })
}

/// The shell command that installs Postgres on this machine.
pub fn install_command() -> &'static str {
    if cfg!(target_os = "macos") {
        "brew install postgresql@17"
    } else if which::which("dnf").is_ok() {
        "sudo dnf install postgresql-server"
    } else {
        "sudo apt-get install postgresql"
    }
}

fn candidates() -> Vec<PathBuf> {
    let shipped = env::current_exe()
        .ok()
        .and_then(|exe| Some(exe.parent()?.join("postgres/bin")));
    let configured = first_line(Command::new("pg_config").arg("--bindir")).map(PathBuf::from);
    let on_path = which::which("initdb")
        .ok()
        .and_then(|initdb| Some(initdb.canonicalize().ok()?.parent()?.to_owned()));
    let mut packaged = Vec::new();
    for (parent, prefix) in VERSIONED {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        packaged.extend(
            entries
                .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
                .map(|entry| entry.path().join("bin")),
        );
    }
    packaged.sort_by(|a, b| b.cmp(a));
    [shipped, configured, on_path]
        .into_iter()
        .flatten()
        .chain(packaged)
        .collect()
}

/// From `postgres (PostgreSQL) 15.18 (Debian …)`.
fn major_version(folder: &Path) -> Option<String> {
    let line = first_line(Command::new(folder.join("postgres")).arg("--version"))?;
    Some(
        line.split_whitespace()
            .nth(2)?
            .chars()
            .take_while(char::is_ascii_digit)
            .collect(),
    )
}

fn first_line(command: &mut Command) -> Option<String> {
    Some(
        String::from_utf8_lossy(&command.output().ok()?.stdout)
            .lines()
            .next()?
            .to_owned(),
    )
}
