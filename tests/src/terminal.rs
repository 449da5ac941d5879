//! A program in a pseudo-terminal, and the screen that a person would see.

use std::{
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
};

use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::wait::{TIMEOUT, within};

const ROWS: u16 = 60;
const COLUMNS: u16 = 160;

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Arc<Mutex<Box<dyn Write + Send>>>,
    screen: Arc<Mutex<vt100::Parser>>,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn open(command: &Command) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: ROWS,
                cols: COLUMNS,
                ..Default::default()
            })
            .unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.env_clear();
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env("TERM", "xterm-256color");
        command
            .get_envs()
            .for_each(|(name, value)| builder.env(name, value.unwrap()));
        let child = pty.slave.spawn_command(builder).unwrap();
        let mut output = pty.master.try_clone_reader().unwrap();
        let keys = Arc::new(Mutex::new(pty.master.take_writer().unwrap()));
        let screen = Arc::new(Mutex::new(vt100::Parser::new(ROWS, COLUMNS, 0)));
        let answers = keys.clone();
        let shown = screen.clone();
        std::thread::spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                let mut shown = shown.lock().unwrap();
                shown.process(&buffer[..count]);
                // A real terminal says where its cursor is when asked.
                if buffer[..count].windows(4).any(|bytes| bytes == b"\x1b[6n") {
                    let (row, column) = shown.screen().cursor_position();
                    let _ = write!(answers.lock().unwrap(), "\x1b[{};{}R", row + 1, column + 1);
                }
            }
        });
        Self {
            child,
            keys,
            screen,
            _master: pty.master,
        }
    }

    pub fn text(&self) -> String {
        let contents = self.screen.lock().unwrap().screen().contents();
        contents
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn shows(&self, part: &str) {
        assert!(
            within(TIMEOUT, || self.text().contains(part)),
            "{part:?} never came:\n{}",
            self.text()
        );
    }

    pub fn press(&self, keys: &str) {
        self.keys
            .lock()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
    }

    /// Gives Codex a line. It is marked as pasted, since Codex takes an Enter among fast keys for a
    /// line break.
    #[track_caller]
    pub fn submit(&self, line: &str) {
        self.press(&format!("\x1b[200~{line}\x1b[201~"));
        self.shows(line.trim_start_matches('!'));
        self.press("\r");
    }

    /// Whether it ended well.
    #[track_caller]
    pub fn ends(&mut self) -> bool {
        assert!(
            within(TIMEOUT, || self.child.try_wait().unwrap().is_some()),
            "it never ended:\n{}",
            self.text()
        );
        self.child.wait().unwrap().success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let (Ok(None), Some(pid)) = (self.child.try_wait(), self.child.process_id()) {
            let _ = killpg(Pid::from_raw(pid as i32), Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
