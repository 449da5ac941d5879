//! A release's database and files: saved from a team, and opened as a team again.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use sqlx::AssertSqlSafe;

use crate::{
    database,
    files::{read, write},
    person::Person,
    process::Ran,
    programs::codex,
    runtime::block_on,
    team::Team,
};

const DATABASE: &str = "database.sql";
const FILES: &str = "files.tar.gz";
const BACKUP: &str = "backup.zip";
const LABELS: &str = "labels.json";

/// What is not Relay's to keep, or is made again at each start. Codex's profiles are left out, so
/// a conversation goes on in a new thread.
const LEFT_OUT: [&str; 13] = [
    "./data/postgres",
    "./data/postgres.log",
    "./data/run",
    "./data/web-address",
    "./*/codex",
    "./*/relay/console/*/*/private/*",
    "./*/relay/workspaces/*/*/private/*",
    "./*/worker.log",
    "./*/watch.log",
    "./*/ci",
    "./coordinator.log",
    "./early.zip",
    "*.sample",
];

/// The ids and secrets that tests need, by what each stands for.
pub type Labels = BTreeMap<String, String>;

/// The folder of one release's fixture.
pub struct Release(PathBuf);

/// A coordinator that serves a release's database, with everyone's homes beside it.
pub struct Fixture {
    pub team: Team,
    labels: Labels,
}

impl Release {
    pub fn named(version: &str) -> Self {
        let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("releases");
        Self(releases.join(version))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Saves a team whose workers have stopped. This uses the team up.
    pub fn save(&self, mut team: Team, labels: &Labels) {
        let labels = serde_json::to_string_pretty(labels).unwrap();
        write(self.file(LABELS), &format!("{labels}\n"));
        write(self.file(DATABASE), &dump(&team));
        let backup = self.file(BACKUP);
        team.operate(&["backup", backup.to_str().unwrap()], "").ok();
        drop(team.take_coordinator());

        for (placeholder, value) in placeholders(&team) {
            replace_in_homes(&team, &value, placeholder);
        }
        let mut tar = Command::new("tar");
        tar.args(LEFT_OUT.map(|pattern| format!("--exclude={pattern}")))
            .arg("-czf")
            .arg(self.file(FILES))
            .arg("-C")
            .arg(&team.root)
            .arg(".");
        Ran::of(&mut tar, b"").ok();
    }

    /// Starts a coordinator on the release's data directory and dump, as an upgrade would.
    pub fn open(&self) -> Fixture {
        let team = self.unpack();
        let server = database::start_in(&team.data_dir());
        let mut connection = team.database().unwrap();
        let dump = AssertSqlSafe(read(self.file(DATABASE)));
        block_on(sqlx::raw_sql(dump).execute(&mut connection)).unwrap();
        drop(connection);
        drop(server);
        self.start(team)
    }

    /// Starts a coordinator on the backup that the release wrote.
    pub fn restore(&self) -> Fixture {
        let team = self.unpack();
        fs::remove_dir_all(team.data_dir()).unwrap();
        let backup = self.file(BACKUP);
        team.operate(&["restore", backup.to_str().unwrap()], "")
            .ok();
        self.start(team)
    }

    fn unpack(&self) -> Team {
        let flags = ["--lease-ttl", "1h", "--monitor-listen", "127.0.0.1:0"];
        let team = Team::unstarted("127.0.0.1:0", &flags);
        let mut tar = Command::new("tar");
        tar.args(["--no-same-owner", "-xpzf"])
            .arg(self.file(FILES))
            .arg("-C")
            .arg(&team.root);
        Ran::of(&mut tar, b"").ok();
        team
    }

    fn start(&self, mut team: Team) -> Fixture {
        team.start_coordinator();
        for (placeholder, value) in placeholders(&team) {
            replace_in_homes(&team, placeholder, &value);
        }
        let labels = serde_json::from_str(&read(self.file(LABELS))).unwrap();
        Fixture { team, labels }
    }
}

impl Fixture {
    /// Someone in the home that the release left them.
    pub fn person(&self, name: &str) -> Person {
        self.team.stranger(name)
    }

    #[track_caller]
    pub fn label(&self, name: &str) -> &str {
        &self.labels[name]
    }

    /// Puts the placeholders back where a text names a folder of this machine.
    pub fn without_local_paths(&self, text: &str) -> String {
        let paths = placeholders(&self.team)
            .into_iter()
            .filter(|(_, value)| value.starts_with('/'));
        paths.fold(text.to_owned(), |text, (placeholder, path)| {
            text.replace(&path, placeholder)
        })
    }
}

/// What differs between the machine that saves a fixture and the one that opens it.
fn placeholders(team: &Team) -> [(&'static str, String); 3] {
    [
        ("/FIXTURE-ROOT", team.root.display().to_string()),
        ("/FIXTURE-CODEX", codex().display().to_string()),
        ("fixture.invalid:1", team.address.clone()),
    ]
}

fn replace_in_homes(team: &Team, from: &str, to: &str) {
    let entries = walkdir::WalkDir::new(&team.root)
        .into_iter()
        .filter_entry(|entry| entry.path() != team.data_dir());
    for entry in entries.map(Result::unwrap) {
        let is_log = entry.path().extension().is_some_and(|end| end == "log");
        if entry.file_type().is_file()
            && !is_log
            && let Ok(text) = fs::read_to_string(entry.path())
            // The spool is a series of lengths and messages, even where it is valid UTF-8.
            && entry.file_name() != "spool"
            && text.contains(from)
        {
            fs::write(entry.path(), text.replace(from, to)).unwrap();
        }
    }
}

/// Plain statements, which any connection can run and any later Postgres reads.
fn dump(team: &Team) -> String {
    let setting = |query: &str| team.sql(query).unwrap().remove(0);
    let programs = setting("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
    let mut pg_dump = Command::new(Path::new(&programs).join("pg_dump"));
    pg_dump
        .args(["--no-owner", "--rows-per-insert=1000"])
        .args(["--username=relay", "--dbname=postgres", "--host"])
        .arg(team.data_dir().join("run"));
    let dump = Ran::of(&mut pg_dump, b"").ok();
    let is_for_psql =
        |line: &str| line.starts_with(r"\restrict") || line.starts_with(r"\unrestrict");
    dump.split_inclusive('\n')
        .filter(|line| !is_for_psql(line))
        .collect()
}
