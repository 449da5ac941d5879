//! Running commands and daemons.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::{
    assertions::{assert_has, assert_lacks},
    wait::{TIMEOUT, within},
};

#[track_caller]
pub fn git(repo: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new("git");
    command
        .args(["-c", "user.name=test", "-c", "user.email=test@relay.test"])
        .args(["-c", "gc.auto=0", "-C"])
        .arg(repo)
        .args(arguments);
    Ran::of(command.env("GIT_CONFIG_GLOBAL", "/dev/null"), b"").ok()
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
        assert_has(&self.stderr, &[parts, &["error: ", "\nhint: "]].concat());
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
        let whole = fs::read(&self.log).unwrap_or_default();
        let own = whole.get(self.logged_before..).unwrap_or_default();
        String::from_utf8_lossy(own).into_owned()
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
        self.exit_status().is_some()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    /// The most memory that it has had, in bytes. Only Linux says.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        let (_, rest) = status.split_once("VmHWM:")?;
        let kibibytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes << 10)
    }

    pub fn kill(mut self) {
        self.signal(Signal::SIGKILL);
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.signal(Signal::SIGCONT);
        self.signal(Signal::SIGTERM);
        let stopped = within(TIMEOUT, || self.has_ended());
        self.signal(Signal::SIGKILL);
        if std::thread::panicking() {
            eprintln!("--- {}\n{}", self.log.display(), self.log());
        } else {
            assert!(stopped, "SIGTERM did not stop it:\n{}", self.log());
            assert_lacks(&self.log(), &["panicked"]);
        }
    }
}
