//! A private, durable Postgres on a Unix socket in the data directory, run from the system's own
//! binaries.

mod installation;
mod platform;

use std::{
    fs::{self, File},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        net::UnixStream,
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use nix::{
    sys::signal::{Signal, kill},
    unistd::{Pid, User, geteuid},
};
use relay_rules::refusal::Refusal;
use relay_system::files;
use relay_types::text;
use sha2::{Digest, Sha256};
use sqlx::postgres::PgConnectOptions;

const PORT: u16 = 5432;
const ROLE: &str = "relay";
/// macOS allows 104 bytes for a socket's path, Linux 108.
const MAX_SOCKET_PATH: usize = 100;
/// Long enough for crash recovery.
const START_TIMEOUT: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(20);

/// The running server. It is restarted if it dies, and shut down cleanly when this is dropped.
pub struct Embedded {
    stop: Option<mpsc::Sender<()>>,
    supervisor: Option<JoinHandle<()>>,
}

impl Embedded {
    /// Blocks until the server accepts connections. The caller holds the data directory's lock.
    pub fn start(data_dir: &Path, binaries: Option<&Path>) -> anyhow::Result<Self> {
        let server = Server::prepare(data_dir, binaries)?;
        let (stop, stopped) = mpsc::channel();
        let (ready, started) = mpsc::channel();
        // The signal that ends Postgres with its parent follows the spawning thread, so that one
        // must last.
        let supervisor = thread::spawn(move || match server.launch() {
            Ok(child) => {
                let _ = ready.send(Ok(()));
                server.supervise(child, &stopped);
            }
            Err(error) => drop(ready.send(Err(error))),
        });
        started.recv()??;
        Ok(Self {
            stop: Some(stop),
            supervisor: Some(supervisor),
        })
    }

    /// How to reach the server of this data directory.
    pub fn connect_options(data_dir: &Path) -> PgConnectOptions {
        PgConnectOptions::new_without_pgpass()
            .socket(socket_dir(data_dir))
            .port(PORT)
            .username(ROLE)
            .database("postgres")
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.stop.take();
        self.supervisor.take().map(JoinHandle::join);
    }
}

struct Server {
    binaries: PathBuf,
    data: PathBuf,
    socket_dir: PathBuf,
    log: PathBuf,
    /// Postgres refuses to run as root, so root runs it as this user.
    user: Option<User>,
}

impl Server {
    fn prepare(data_dir: &Path, binaries: Option<&Path>) -> anyhow::Result<Self> {
        let data = data_dir.join("postgres");
        let major = files::if_present(fs::read_to_string(data.join("PG_VERSION")))
            .context("read the database's version")?;
        let server = Self {
            binaries: installation::find(binaries, major.as_deref().map(str::trim))?,
            socket_dir: socket_dir(data_dir),
            log: data_dir.join("postgres.log"),
            user: geteuid()
                .is_root()
                .then(|| unprivileged_user(data_dir))
                .transpose()?,
            data,
        };
        server.claim(&server.socket_dir)?;
        if major.is_none() {
            server.initialise(&data_dir.join("postgres.new"))?;
        }
        Ok(server)
    }

    fn initialise(&self, draft: &Path) -> anyhow::Result<()> {
        files::if_present(fs::remove_dir_all(draft))?;
        self.claim(draft)?;
        let flags = [
            "--auth-local=trust",
            "--auth-host=reject",
            "--encoding=UTF8",
            "--locale=C",
            "--username",
            ROLE,
        ];
        let output = self
            .command("initdb")
            .args(flags)
            .arg(draft)
            .output()
            .context("run initdb")?;
        if !output.status.success() {
            bail!(
                "initdb failed: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            );
        }
        fs::rename(draft, &self.data).context("move the new database into place")
    }

    /// Makes a folder that only the server's user can enter: whoever reaches the socket is trusted.
    fn claim(&self, folder: &Path) -> anyhow::Result<()> {
        files::create_private_dir(folder)?;
        let found = fs::symlink_metadata(folder)?;
        let owner = self
            .user
            .as_ref()
            .map_or_else(geteuid, |user| user.uid)
            .as_raw();
        if !found.is_dir() || ![owner, geteuid().as_raw()].contains(&found.uid()) {
            return Err(Refusal::wrong_state(format!(
                "{} belongs to another user",
                folder.display()
            ))
            .hint("Remove it, or run as that user")
            .into());
        }
        fs::set_permissions(folder, fs::Permissions::from_mode(0o700))?;
        Ok(std::os::unix::fs::lchown(
            folder,
            Some(owner),
            self.user.as_ref().map(|user| user.gid.as_raw()),
        )?)
    }

    fn launch(&self) -> anyhow::Result<Child> {
        let deadline = Instant::now() + START_TIMEOUT;
        loop {
            // With the data directory locked by us, a server that answers was left by a coordinator
            // that was killed.
            if UnixStream::connect(socket_file(&self.socket_dir)).is_ok() {
                self.command("pg_ctl")
                    .args(["stop", "--mode=fast", "--silent", "--pgdata"])
                    .arg(&self.data)
                    .output()?;
            }
            let log = File::options()
                .create(true)
                .append(true)
                .open(&self.log)
                .context("open the database's log")?;
            let logged_before = log.metadata()?.len() as usize;
            let mut child = self.spawn(log)?;
            while child.try_wait()?.is_none() {
                if self.is_ready(&child) {
                    return Ok(child);
                }
                if Instant::now() > deadline {
                    shut_down(&mut child);
                }
                thread::sleep(POLL);
            }
            let log = fs::read(&self.log)?;
            let said = String::from_utf8_lossy(log.get(logged_before..).unwrap_or_default());
            let predecessor_lingers =
                said.contains("already exists") || said.contains("still in use");
            if !predecessor_lingers || Instant::now() > deadline {
                return Err(Refusal::wrong_state(format!(
                    "Postgres did not start: {}",
                    text::tail(said.trim(), 600)
                ))
                .hint(format!("Its log is {}", self.log.display()))
                .into());
            }
            thread::sleep(POLL * 10);
        }
    }

    fn spawn(&self, log: File) -> anyhow::Result<Child> {
        let mut command = self.command("postgres");
        command.arg("-D").arg(&self.data).args([
            "-c",
            "listen_addresses=",
            "-c",
            "fsync=on",
            "-p",
            &PORT.to_string(),
        ]);
        // The setting is a list, so a comma in the path needs the quotes.
        command.arg("-k").arg(format!(
            "\"{}\"",
            self.socket_dir.to_string_lossy().replace('"', "\"\"")
        ));
        // In a group of its own, so that Ctrl-C reaches the coordinator first.
        command
            .stdout(log.try_clone()?)
            .stderr(log)
            .process_group(0);
        platform::end_with_this_thread(&mut command);
        command.spawn().context("start postgres")
    }

    fn is_ready(&self, child: &Child) -> bool {
        let status = fs::read_to_string(self.data.join("postmaster.pid")).unwrap_or_default();
        status.lines().next() == Some(&child.id().to_string())
            && status
                .lines()
                .last()
                .is_some_and(|line| line.trim() == "ready")
    }

    fn supervise(&self, mut child: Child, stopped: &mpsc::Receiver<()>) {
        while stopped.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
            if let Ok(Some(status)) = child.try_wait() {
                tracing::error!("Postgres ended ({status}); starting it again");
                match self.launch() {
                    Ok(restarted) => child = restarted,
                    Err(error) => tracing::error!("{error:#}"),
                }
            }
        }
        shut_down(&mut child);
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.binaries.join(program));
        command
            .env_clear()
            .env("LC_ALL", "C")
            .current_dir("/")
            .stdin(Stdio::null());
        if let Some(user) = &self.user {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }
}

fn shut_down(child: &mut Child) {
    if matches!(child.try_wait(), Ok(None))
        && kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).is_ok()
    {
        let _ = child.wait();
    }
}

fn socket_dir(data_dir: &Path) -> PathBuf {
    let beside = data_dir.join("run");
    if socket_file(&beside).as_os_str().len() <= MAX_SOCKET_PATH {
        return beside;
    }
    let digest = Sha256::digest(data_dir.as_os_str().as_encoded_bytes());
    files::sockets_dir().join(format!("relay-{}", hex::encode(&digest[..8])))
}

fn socket_file(socket_dir: &Path) -> PathBuf {
    socket_dir.join(format!(".s.PGSQL.{PORT}"))
}

/// The `postgres` user, once it is sure that they can reach into the data directory.
fn unprivileged_user(data_dir: &Path) -> anyhow::Result<User> {
    let user = User::from_name("postgres")?.ok_or_else(|| {
        Refusal::wrong_state(
            "Postgres does not run as root, and there is no user named postgres to run it as",
        )
        .hint("Run the coordinator as an ordinary user, or pass --database-url")
    })?;
    fs::set_permissions(
        data_dir,
        fs::Permissions::from_mode(fs::metadata(data_dir)?.mode() | 0o011),
    )?;
    let reaches = Command::new("/bin/sh")
        .args(["-c", "cd \"$0\""])
        .arg(data_dir)
        .current_dir("/")
        .stderr(Stdio::null())
        .uid(user.uid.as_raw())
        .gid(user.gid.as_raw())
        .status()?;
    if !reaches.success() {
        return Err(Refusal::wrong_state(format!(
            "root runs Postgres as the user postgres, who cannot reach {}",
            data_dir.display()
        ))
        .hint("Choose a --data-dir whose parent folders anyone can enter, such as /var/lib/relay")
        .into());
    }
    Ok(user)
}
