//! How a program ends: stop signals, and how an error is shown.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use relay_proto::{Refusal, text};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tonic::Status;

use crate::telemetry;

/// A token that is cancelled by the first SIGTERM, SIGINT or SIGHUP.
pub fn stop_signal() -> io::Result<CancellationToken> {
    let token = CancellationToken::new();
    for kind in [
        SignalKind::terminate(),
        SignalKind::interrupt(),
        SignalKind::hangup(),
    ] {
        let mut signals = signal(kind)?;
        let token = token.clone();
        tokio::spawn(async move {
            signals.recv().await;
            token.cancel();
        });
    }
    Ok(token)
}

/// An error and its causes on one line.
pub fn describe(error: &anyhow::Error) -> String {
    let mut parts: Vec<String> = Vec::new();
    for cause in error.chain() {
        if let Some(status) = cause.downcast_ref::<Status>() {
            parts.push(Refusal::from(status.clone()).message);
            break;
        }
        let part = cause
            .downcast_ref::<git2::Error>()
            .map_or_else(|| cause.to_string(), |git| git.message().to_owned());
        // Some libraries repeat their cause in their own message.
        if !parts.last().is_some_and(|last| last.ends_with(&part)) {
            parts.push(part);
        }
    }
    parts.join(": ")
}

/// Like [`describe`], with the next step where one is known.
pub fn explain(error: &anyhow::Error) -> String {
    match Refusal::behind(error).and_then(|refusal| refusal.hint) {
        Some(hint) => format!("{}. {hint}", describe(error)),
        None => describe(error),
    }
}

/// Shows a program's error with its hint, and picks the exit status.
pub fn finish(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if telemetry::is_logging_json() {
        tracing::error!("{}", explain(&error));
        return ExitCode::FAILURE;
    }
    let hint = Refusal::behind(&error)
        .and_then(|refusal| refusal.hint)
        .map(|hint| format!("hint: {hint}\n"));
    let report = format!("error: {}\n{}", describe(&error), hint.unwrap_or_default());
    // With standard error gone there is nobody left to tell.
    let _ = io::stderr().write_all(text::printable(&report).as_bytes());
    ExitCode::FAILURE
}
