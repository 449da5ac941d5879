//! Finding and running programs.

use std::{
    env,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

/// One of Relay's programs, from the build that this test is part of.
pub fn program(name: &str) -> PathBuf {
    let path = env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .join(name);
    assert!(
        path.exists(),
        "{} is not built: run `make test`",
        path.display()
    );
    path
}

/// What `deploy/setup.sh` has installed for the tests.
pub fn tools() -> PathBuf {
    program("relayctl")
        .ancestors()
        .nth(2)
        .unwrap()
        .join("tools")
}

/// A missing Codex fails the test. It is never a reason to skip one.
pub fn codex() -> PathBuf {
    let pinned = || tools().join("node_modules/.bin/codex");
    let path = env::var_os("CODEX_BIN")
        .filter(|path| !path.is_empty())
        .map_or_else(pinned, PathBuf::from);
    which::which(&path).unwrap_or_else(|_| {
        panic!(
            "there is no Codex at {}: run `make test`, or set CODEX_BIN",
            path.display()
        )
    })
}

#[track_caller]
pub fn git(repo: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new("git");
    command
        .args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@relay.test",
            "-c",
            "gc.auto=0",
            "-C",
        ])
        .arg(repo)
        .args(arguments);
    Ran::of(command.env("GIT_CONFIG_GLOBAL", "/dev/null"), b"").ok()
}

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// Makes its folder too.
pub fn write(path: impl AsRef<Path>, content: &str) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// The command lines of the running processes that have this text in them.
pub fn processes_naming(text: &str) -> Vec<String> {
    let all = Ran::of(Command::new("ps").args(["-A", "-ww", "-o", "args="]), b"").ok();
    all.lines()
        .filter(|line| line.contains(text))
        .map(str::to_owned)
        .collect()
}

/// A command that has ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts a refusal that says these things, and what to do next.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        assert_eq!(self.code, Some(1), "{}{}", self.stdout, self.stderr);
        crate::assert_has(&self.stderr, &[parts, &["error: ", "\nhint: "]].concat());
    }
}

/// A process that is stopped when this is dropped. A failing test shows its log.
pub struct Daemon {
    child: Child,
    log: PathBuf,
    /// Where its own part of the log begins.
    logged_before: usize,
}

impl Daemon {
    pub fn start(command: &mut Command, log: PathBuf) -> Self {
        let file = File::options()
            .create(true)
            .append(true)
            .open(&log)
            .unwrap();
        Self {
            logged_before: file.metadata().unwrap().len() as usize,
            child: command
                .stdin(Stdio::null())
                .stdout(file.try_clone().unwrap())
                .stderr(file)
                .spawn()
                .unwrap(),
            log,
        }
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(
            fs::read(&self.log)
                .unwrap_or_default()
                .get(self.logged_before..)
                .unwrap_or_default(),
        )
        .into_owned()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&mut self, signal: Signal) {
        if !self.has_ended() {
            kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
        }
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// The most memory that it has had, in bytes. Only Linux says.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        Some(
            status
                .split_once("VmHWM:")?
                .1
                .split_whitespace()
                .next()?
                .parse::<u64>()
                .ok()?
                << 10,
        )
    }

    pub fn kill(mut self) {
        self.signal(Signal::SIGKILL);
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.signal(Signal::SIGCONT);
        self.signal(Signal::SIGTERM);
        let stopped = crate::within(crate::PATIENCE, || self.has_ended());
        self.signal(Signal::SIGKILL);
        if std::thread::panicking() {
            eprintln!("--- {}\n{}", self.log.display(), self.log());
        } else {
            assert!(stopped, "SIGTERM did not stop it:\n{}", self.log());
            crate::assert_lacks(&self.log(), &["panicked"]);
        }
    }
}
