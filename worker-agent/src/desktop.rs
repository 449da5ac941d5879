//! Desktop notifications on the worker's machine. Where there is no desktop, the log has them.

use std::{
    collections::BTreeSet,
    process::Stdio,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use relay_proto::text::{one_line, printable};
use tokio::process::Command;

static SHOWN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Once for all of this daemon's workers.
pub fn notify_once(key: &str, title: &str, body: &str) {
    if SHOWN
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .insert(key.to_owned())
    {
        notify(title, body);
    }
}

pub fn notify(title: &str, body: &str) {
    let body = printable(
        &body
            .lines()
            .map(|line| one_line(line, 200))
            .take(4)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    tracing::info!("{title}: {}", body.replace('\n', "; "));
    let (program, arguments) = command(title, &body);
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .kill_on_drop(true);
    tokio::spawn(
        async move { tokio::time::timeout(Duration::from_secs(10), command.status()).await },
    );
}

/// The text goes as arguments, so that it is never part of a script; and never as markup.
fn command(title: &str, body: &str) -> (&'static str, Vec<String>) {
    if cfg!(target_os = "macos") {
        let script = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of \
                      argv)\nend run";
        return (
            "osascript",
            ["-e", script, "--", title, body].map(str::to_owned).into(),
        );
    }
    let body = body
        .replace('\\', "\\\\")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    (
        "notify-send",
        ["--app-name=Relay", "--", title, &body]
            .map(str::to_owned)
            .into(),
    )
}
