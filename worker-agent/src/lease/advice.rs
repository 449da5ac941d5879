//! Names the term of the grant that a failed command lacked.

use std::{
    collections::HashSet,
    env,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use relay_home::GrantTerms;
use relay_proto::v1;
use relay_types::ids::ProjectId;

use super::event_log::EventLog;
use crate::worker::Worker;

/// What Cargo, npm, pip, Git, curl and Go say with no network, in lower case.
const NO_NETWORK: [&str; 10] = [
    "could not resolve host",
    "couldn't resolve host",
    "could not connect to server",
    "couldn't connect to server",
    "failure in name resolution",
    "failed to establish a new connection",
    "network is unreachable",
    "getaddrinfo e",
    "connect eperm",
    "socket: operation not permitted",
];
/// Python's words for a socket that the sandbox refused.
const NO_SOCKET: [&str; 2] = ["socket", "[errno 1] operation not permitted"];

pub struct Advisor<'a> {
    worker: &'a Worker,
    project: ProjectId,
    log: &'a EventLog<'a>,
    said: Mutex<HashSet<String>>,
}

impl<'a> Advisor<'a> {
    pub fn new(worker: &'a Worker, project: ProjectId, log: &'a EventLog<'a>) -> Self {
        Self {
            worker,
            project,
            log,
            said: Mutex::default(),
        }
    }

    pub fn advice(&self, run: &v1::CommandFinished) -> Option<String> {
        if run.exit_code == Some(0) {
            return None;
        }
        let settings = self.worker.settings.current();
        let grant = settings.grant(self.project)?;
        // A container has only what its image has, whatever is on this machine.
        let (lacks, wider) = diagnose(&run.output, &grant.terms, |program| {
            which::which(program)
                .ok()
                .filter(|_| settings.container.is_none())
        })?;
        let command = format!(
            "relay-worker grant {} {} {}",
            self.worker.name,
            grant.project,
            wider.flags()
        );
        Some(format!(
            "{lacks}. To allow it, {} runs on that machine: {command}",
            self.worker.owner
        ))
    }

    /// Once in a lease.
    pub fn say_once(&self, advice: String) {
        let mut said = self.said.lock().unwrap_or_else(PoisonError::into_inner);
        if said.insert(advice.clone()) {
            self.log.notice(&advice);
        }
    }
}

/// What is lacking, and the terms with it added. `find` looks for a program outside the sandbox.
fn diagnose(
    output: &str,
    terms: &GrantTerms,
    find: impl Fn(&str) -> Option<PathBuf>,
) -> Option<(String, GrantTerms)> {
    let home = env::home_dir().unwrap_or_default();
    let missing = output
        .lines()
        .filter_map(missing_program)
        .find_map(|program| Some((program, find(program)?)));
    let missing = missing.or_else(|| {
        output
            .contains("rustup could not choose a version")
            .then(|| Some(("cargo", find("cargo")?)))?
    });
    if let Some((program, found)) = missing {
        let mut folders = toolchain_folders(&found, &home);
        folders.retain(|folder| folder.exists() && !terms.opens(folder));
        if !folders.is_empty() {
            return Some((
                format!("The sandbox cannot read the toolchain of {program}"),
                GrantTerms {
                    read: [terms.read.clone(), folders].concat(),
                    ..terms.clone()
                },
            ));
        }
    }
    let output = output.to_lowercase();
    let needs_network = NO_NETWORK.iter().any(|words| output.contains(words))
        || NO_SOCKET.iter().all(|words| output.contains(words));
    (needs_network && !terms.network).then(|| {
        (
            "The sandbox has no network, not even for a port of its own".to_owned(),
            GrantTerms {
                network: true,
                ..terms.clone()
            },
        )
    })
}

/// From the complaint of a shell, `make` or `env`.
fn missing_program(line: &str) -> Option<&str> {
    let complaint = [
        ": command not found",
        ": not found",
        ": No such file or directory",
    ]
    .iter()
    .find_map(|end| line.strip_suffix(end))?;
    let program = complaint.rsplit(' ').next()?.trim_matches(['\'', '‘', '’']);
    // Only a bare name: the answer must not tell an agent what else is on this machine.
    (!program.contains('/')).then_some(program)
}

/// The folders that hold a program, what it links to, and for Rust the toolchains behind it.
fn toolchain_folders(program: &Path, home: &Path) -> Vec<PathBuf> {
    let folder_of = |path: &Path| -> Option<PathBuf> {
        let Ok(inside) = path.strip_prefix(home) else {
            let is_system = ["/usr", "/bin", "/sbin"]
                .iter()
                .any(|system| path.starts_with(system));
            return path
                .ancestors()
                .nth(2)
                .filter(|folder| !is_system && folder.parent().is_some())
                .map(Path::to_owned);
        };
        // These folders hold more than one thing, and credentials too.
        let depth = match inside {
            _ if inside.starts_with(".local/share") => 3,
            _ if inside.starts_with(".local")
                || inside.starts_with(".cargo")
                || inside.starts_with(".config") =>
            {
                2
            }
            _ => 1,
        };
        Some(home.join(inside.iter().take(depth).collect::<PathBuf>()))
    };
    let mut folders: Vec<_> = [Some(program.to_owned()), program.canonicalize().ok()]
        .iter()
        .flatten()
        .filter_map(|path| folder_of(path))
        .collect();
    if program.with_file_name("rustup").exists() {
        folders.extend(
            env::var_os("RUSTUP_HOME")
                .map(PathBuf::from)
                .or(Some(home.join(".rustup"))),
        );
    }
    folders.dedup();
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toolchains_own_folder_is_named_and_never_the_home() {
        let folders = |program: &str| toolchain_folders(Path::new(program), Path::new("/home/a"));
        assert_eq!(
            folders("/home/a/.nvm/versions/node/v20/bin/npm"),
            [Path::new("/home/a/.nvm")]
        );
        assert_eq!(
            folders("/home/a/.local/bin/uv"),
            [Path::new("/home/a/.local/bin")]
        );
        assert_eq!(folders("/nowhere/go/bin/go"), [Path::new("/nowhere/go")]);
        assert!(folders("/usr/bin/nothing").is_empty());
    }

    #[test]
    fn the_network_is_suggested_only_where_it_is_off() {
        let said = "npm error request to https://registry.test failed, reason: getaddrinfo \
                    EAI_AGAIN registry.test";
        let (_, wider) = diagnose(
            said,
            &GrantTerms {
                ask_to_escalate: true,
                ..Default::default()
            },
            |_| None,
        )
        .unwrap();
        assert_eq!(wider.flags(), "--network --ask-to-escalate");
        assert!(
            diagnose(said, &wider, |_| None).is_none()
                && diagnose("1 test failed", &GrantTerms::default(), |_| None).is_none()
        );
    }
}
