//! What Relay's programs share: logs and traces, stop signals, and how an error is shown.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Context;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{SpanExporter, WithExportConfig};
use opentelemetry_sdk::{Resource, trace::SdkTracerProvider};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tracing_subscriber::{EnvFilter, layer::SubscriberExt, util::SubscriberInitExt};

use crate::{Refusal, text};

#[derive(clap::Args, Clone, Debug)]
pub struct TelemetrySettings {
    /// What to log on standard error: a level, or a filter such as `info,relay_coordinator=debug`
    #[arg(long, value_name = "FILTER", default_value = "info,sqlx=error")]
    log: String,
    /// Send traces to this OTLP/gRPC collector
    #[arg(long, value_name = "URL")]
    otlp_endpoint: Option<String>,
}

/// Flushes the traces when dropped.
pub struct Telemetry(Option<SdkTracerProvider>);

impl Telemetry {
    pub fn start(service: &'static str, settings: &TelemetrySettings) -> anyhow::Result<Self> {
        let exporter =
            settings.otlp_endpoint.as_ref().map(|url| SpanExporter::builder().with_tonic().with_endpoint(url).build());
        let provider = exporter.transpose().context("set up --otlp-endpoint")?.map(|exporter| {
            let resource = Resource::builder().with_service_name(service).build();
            SdkTracerProvider::builder().with_batch_exporter(exporter).with_resource(resource).build()
        });
        tracing_subscriber::registry()
            .with(EnvFilter::try_new(&settings.log).context("read --log")?)
            .with(
                tracing_subscriber::fmt::layer()
                    .with_writer(io::stderr)
                    .with_ansi(io::stderr().is_terminal())
                    .with_target(false),
            )
            .with(
                provider.as_ref().map(|provider| tracing_opentelemetry::layer().with_tracer(provider.tracer(service))),
            )
            .try_init()?;
        Ok(Self(provider))
    }
}

impl Drop for Telemetry {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.0.take().map(|provider| provider.shutdown()) {
            tracing::warn!("the last traces were not sent: {error}");
        }
    }
}

/// A token that is cancelled by the first SIGTERM, SIGINT or SIGHUP.
pub fn stop_signal() -> io::Result<CancellationToken> {
    let token = CancellationToken::new();
    for kind in [SignalKind::terminate(), SignalKind::interrupt(), SignalKind::hangup()] {
        let (mut signals, token) = (signal(kind)?, token.clone());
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
        let part =
            cause.downcast_ref::<git2::Error>().map_or_else(|| cause.to_string(), |git| git.message().to_owned());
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
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let hint = Refusal::behind(&error).and_then(|refusal| refusal.hint).map(|hint| format!("hint: {hint}\n"));
    let report = format!("error: {}\n{}", describe(&error), hint.unwrap_or_default());
    // With standard error gone there is nobody left to tell.
    let _ = io::stderr().write_all(text::printable(&report).as_bytes());
    ExitCode::FAILURE
}
