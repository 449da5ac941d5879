//! A coordinator in a temporary folder, with a project to work on.

use std::{env, fs, path::PathBuf, process::Command};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use relay_coordinator::Embedded;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use crate::{
    files::{scratch, write},
    http::{HTTP, fetch},
    person::{PROJECT, Person},
    process::{Daemon, Ran, git},
    programs::program,
    runtime::block_on,
    wait::until,
};

/// Declare people after their team, so that their workers stop before its coordinator.
pub struct Team {
    coordinator: Option<Daemon>,
    pub flags: Vec<String>,
    /// For the coordinator, whose environment is otherwise all but empty.
    pub variables: Vec<(String, String)>,
    pub address: String,
    pub web_url: String,
    /// With `--monitor-listen`.
    pub monitor_url: String,
    pub root: PathBuf,
    folder: TempDir,
}

impl Team {
    /// A coordinator with these extra flags, and nobody logged in.
    pub fn new(flags: &[&str]) -> Self {
        Self::at("127.0.0.1:0", flags)
    }

    pub fn at(address: &str, flags: &[&str]) -> Self {
        let mut team = Self::unstarted(address, flags);
        if !flags.contains(&"--database-url") {
            crate::database::copy_blank_cluster(&team.data_dir());
        }
        team.start_coordinator();
        team
    }

    /// Another coordinator with this one's flags and keys, and a data directory of its own.
    pub fn replica(&self) -> Self {
        let mut replica = Self::unstarted("127.0.0.1:0", &[]);
        replica.flags = self.flags.clone();
        fs::create_dir(replica.data_dir()).unwrap();
        let mut copy = Command::new("cp");
        copy.arg("-R")
            .arg(self.data_dir().join("keys"))
            .arg(replica.data_dir());
        Ran::of(&mut copy, b"").ok();
        replica.start_coordinator();
        replica
    }

    /// An empty machine.
    pub fn unstarted(address: &str, flags: &[&str]) -> Self {
        let folder = scratch();
        let flags = flags.iter().map(ToString::to_string).collect();
        Self {
            coordinator: None,
            flags,
            variables: Vec::new(),
            address: address.into(),
            web_url: String::new(),
            monitor_url: String::new(),
            root: folder.path().to_owned(),
            folder,
        }
    }

    /// The usual start: the admin alex, and a small project with this check.
    pub fn with_project(flags: &[&str], check: &str) -> (Self, Person) {
        let team = Self::new(flags);
        let alex = team.admin();
        team.commit(&[("README.md", "A sample project.\n")]);
        team.import(&alex, check);
        (team, alex)
    }

    /// Whether its folder, with everyone's homes and logs, is left on the disk at the end.
    pub fn keep_folder(&mut self, keep: bool) {
        self.folder.disable_cleanup(keep);
    }

    pub fn serve_command(&self) -> Command {
        let mut command = Command::new(program("relay-coordinator"));
        command.env_clear().envs(
            env::vars_os().filter(|(name, _)| name == "PATH" || name == "RELAY_POSTGRES_BIN"),
        );
        command.envs(self.variables.iter().cloned());
        command.env("RELAY_CRASH_FILE", self.crash_file());
        command
            .args(["serve", "--listen", &self.address, "--data-dir"])
            .arg(self.data_dir())
            .args(&self.flags);
        command
    }

    pub fn start_coordinator(&mut self) {
        let mut daemon =
            Daemon::start(&mut self.serve_command(), self.root.join("coordinator.log"));
        until("the coordinator", || {
            daemon.log().contains("listening on") || daemon.has_ended()
        });
        let log = daemon.log();
        let (_, rest) = log
            .split_once("listening on ")
            .unwrap_or_else(|| panic!("the coordinator did not start:\n{log}"));
        self.address = rest.split(';').next().unwrap().to_owned();
        let url_after = |words: &str| {
            let (_, rest) = log.split_once(words)?;
            rest.split(['\n', '"']).next().map(str::to_owned)
        };
        self.web_url = url_after("pages are at ").unwrap();
        self.monitor_url = url_after("metrics are at ").unwrap_or_default();
        self.coordinator = Some(daemon);
    }

    /// Dropping what this returns stops the coordinator in order.
    pub fn take_coordinator(&mut self) -> Daemon {
        self.coordinator.take().unwrap()
    }

    pub fn coordinator(&mut self) -> &mut Daemon {
        self.coordinator.as_mut().unwrap()
    }

    /// The coordinator dies at the crash point that is written to this file.
    pub fn crash_file(&self) -> PathBuf {
        self.root.join("crash")
    }

    /// Kills the Postgres that this team's coordinator started, which starts it again.
    pub fn kill_postgres(&self) {
        let pid = self
            .sql("SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)")
            .ok()
            .and_then(|mut rows| rows.pop()?.parse().ok());
        if let Some(pid) = pid {
            let _ = kill(Pid::from_raw(pid), Signal::SIGKILL);
        }
    }

    /// Runs one of the operator's commands on this data directory.
    pub fn operate(&self, arguments: &[&str], input: &str) -> Ran {
        let mut command = Command::new(program("relay-coordinator"));
        command
            .args(arguments)
            .arg("--data-dir")
            .arg(self.data_dir())
            .envs(self.database_url().map(|url| ("RELAY_DATABASE_URL", url)));
        Ran::of(&mut command, input.as_bytes())
    }

    pub fn data_dir(&self) -> PathBuf {
        self.root.join("data")
    }

    pub fn repo(&self) -> PathBuf {
        self.root.join("repo")
    }

    pub fn admin_invite(&self) -> String {
        fs::read_to_string(self.data_dir().join("admin-invite")).unwrap()
    }

    pub fn admin(&self) -> Person {
        let alex = self.stranger("alex");
        alex.ctl(&["login", &self.admin_invite(), "--name", "alex"])
            .ok();
        alex
    }

    /// Someone with a home, who has not logged in.
    pub fn stranger(&self, name: &str) -> Person {
        Person::new(name, self.root.join(name))
    }

    /// An account that is in no project.
    pub fn outsider(&self, admin: &Person, name: &str) -> Person {
        let person = self.stranger(name);
        person
            .ctl(&["login", &admin.ctl(&["account", "invite", name]).ok()])
            .ok();
        person
    }

    pub fn member(&self, admin: &Person, name: &str) -> Person {
        let person = self.outsider(admin, name);
        admin.ctl(&["project", "add-member", PROJECT, name]).ok();
        person
    }

    /// The member `team`, whose organization worker `shared` is granted and online, and not yet
    /// approved.
    pub fn organization_host(&self, admin: &Person) -> Person {
        let mut host = self.member(admin, "team");
        host.worker = "shared".into();
        host.enroll_for_the_organization("shared").ok();
        host.grant(&[]);
        host.start_daemon();
        host
    }

    pub fn commit(&self, files: &[(&str, &str)]) {
        git(&self.root, &["init", "-q", "-b", "main", "repo"]);
        for (path, content) in files {
            write(self.repo().join(path), content);
        }
        git(&self.repo(), &["add", "-A"]);
        git(&self.repo(), &["commit", "-qm", "Add files"]);
    }

    pub fn import(&self, admin: &Person, check: &str) {
        let repo = self.repo().display().to_string();
        let create = [
            "project", "create", PROJECT, "--from", &repo, "--check", check,
        ];
        admin.ctl(&create).ok();
    }

    /// Runs SQL as the coordinator's database user, and returns the first column of each row.
    pub fn sql(&self, statement: &str) -> sqlx::Result<Vec<String>> {
        let mut db = self.database()?;
        block_on(sqlx::query_scalar(AssertSqlSafe(statement)).fetch_all(&mut db))
    }

    pub fn database(&self) -> sqlx::Result<PgConnection> {
        let options = match self.database_url() {
            Some(url) => url.parse()?,
            None => Embedded::connect_options(&self.data_dir()),
        };
        block_on(PgConnection::connect_with(&options))
    }

    fn database_url(&self) -> Option<&String> {
        self.flags
            .iter()
            .skip_while(|flag| *flag != "--database-url")
            .nth(1)
    }

    pub fn metrics(&self) -> String {
        fetch(HTTP.get(format!("{}/metrics", self.monitor_url))).1
    }

    /// The tables in which some row holds the text, as text or as bytes.
    pub fn tables_holding(&self, text: &str) -> Vec<String> {
        let hex: String = text.bytes().map(|byte| format!("{byte:02x}")).collect();
        let holds = |table: &String| {
            let query = format!(
                "SELECT '' FROM {table} t
                 WHERE strpos(t::text, '{text}') + strpos(t::text, '{hex}') > 0"
            );
            !self.sql(&query).unwrap().is_empty()
        };
        self.tables().into_iter().filter(holds).collect()
    }

    pub fn tables(&self) -> Vec<String> {
        self.sql("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
            .unwrap()
    }
}
