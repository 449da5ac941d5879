//! Logs and traces. A span holds ids, states and the names of calls. Log lines can quote a command
//! or an error, so none of them goes into a trace.

use std::{
    collections::HashMap,
    io::{self, IsTerminal},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::Context;
use http::Uri;
use hyper_util::rt::TokioIo;
use opentelemetry::{propagation::TextMapPropagator, trace::TracerProvider};
use opentelemetry_otlp::{SpanExporter, WithTonicConfig};
use opentelemetry_sdk::{Resource, propagation::TraceContextPropagator, trace::SdkTracerProvider};
use relay_proto::Refusal;
use tonic::transport::{Channel, ClientTlsConfig, Endpoint};
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;
use tracing_subscriber::{EnvFilter, Layer, layer::SubscriberExt, util::SubscriberInitExt};

use crate::proxy;

/// The W3C header that carries a trace from one program to the next.
pub const TRACEPARENT: &str = "traceparent";

static IS_LOGGING_JSON: AtomicBool = AtomicBool::new(false);
static IS_TRACING: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args, Clone, Debug)]
pub struct TelemetrySettings {
    /// What to log on standard error: a level, or a filter such as `info,relay_coordinator=debug`
    #[arg(long, value_name = "FILTER", default_value = "info,sqlx=error")]
    log: String,
    /// With `json`, each line of the log is one object
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// Send traces to this OTLP/gRPC collector
    #[arg(long, value_name = "URL")]
    otlp_endpoint: Option<String>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum LogFormat {
    Text,
    Json,
}

impl TelemetrySettings {
    /// For a command, which has no log.
    pub fn traces_only(otlp_endpoint: String) -> Self {
        Self {
            log: "relay=error".to_owned(),
            log_format: LogFormat::Text,
            otlp_endpoint: Some(otlp_endpoint),
        }
    }
}

/// Flushes the traces when dropped.
pub struct Telemetry(Option<SdkTracerProvider>);

impl Telemetry {
    pub fn start(service: &'static str, settings: &TelemetrySettings) -> anyhow::Result<Self> {
        let provider = settings
            .otlp_endpoint
            .as_deref()
            .map(|url| provider(service, url))
            .transpose()?;
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_target(false);
        let lines = match settings.log_format {
            LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            LogFormat::Json => lines
                .json()
                .flatten_event(true)
                .with_current_span(false)
                .boxed(),
        };
        let traces = provider.as_ref().map(|provider| {
            let layer = tracing_opentelemetry::layer()
                .with_tracer(provider.tracer(service))
                .with_location(false)
                .with_threads(false);
            layer
                .with_error_events_to_status(false)
                .with_error_records_to_exceptions(false)
        });
        // One filter for both: with one for each, the checks that sqlx makes cause spans and lines
        // to be lost. So Relay's spans are at the level `error`, which a quiet log lets
        // through.
        let filter = EnvFilter::try_new(&settings.log).context("read --log")?;
        tracing_subscriber::registry()
            .with(lines)
            .with(filter)
            .with(traces)
            .try_init()?;
        IS_LOGGING_JSON.store(matches!(settings.log_format, LogFormat::Json), Relaxed);
        IS_TRACING.store(provider.is_some(), Relaxed);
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

fn provider(service: &'static str, url: &str) -> Result<SdkTracerProvider, Refusal> {
    let unusable = |cause: &dyn std::fmt::Display| {
        Refusal::invalid(format!("cannot send traces to {url:?}: {cause}"))
            .hint("Give a collector's gRPC address, such as http://localhost:4317")
    };
    if !["http://", "https://"]
        .iter()
        .any(|scheme| url.starts_with(scheme))
    {
        return Err(unusable(&"it is not an http or https URL"));
    }
    let exporter = SpanExporter::builder()
        .with_tonic()
        .with_channel(channel_to(url).map_err(|error| unusable(&error))?)
        .build()
        .map_err(|error| unusable(&error))?;
    let resource = Resource::builder().with_service_name(service).build();
    Ok(SdkTracerProvider::builder()
        .with_batch_exporter(exporter)
        .with_resource(resource)
        .with_max_events_per_span(0)
        .build())
}

fn channel_to(url: &str) -> Result<Channel, tonic::transport::Error> {
    let mut endpoint = Endpoint::from_shared(url.to_owned())?;
    let mut usual_port = 80;
    if url.starts_with("https://") {
        endpoint = endpoint.tls_config(ClientTlsConfig::new().with_enabled_roots())?;
        usual_port = 443;
    }
    let connect = move |uri: Uri| async move {
        let host = uri.host().unwrap_or_default();
        let address = format!("{host}:{}", uri.port_u16().unwrap_or(usual_port));
        proxy::connect(&address).await.map(TokioIo::new)
    };
    Ok(endpoint
        .timeout(opentelemetry_otlp::OTEL_EXPORTER_OTLP_TIMEOUT_DEFAULT)
        .connect_with_connector_lazy(tower::service_fn(connect)))
}

/// Whether a program reads this one's standard error.
pub fn is_logging_json() -> bool {
    IS_LOGGING_JSON.load(Relaxed)
}

/// Whether this program exports traces.
pub fn is_tracing() -> bool {
    IS_TRACING.load(Relaxed)
}

/// What another program's span needs to become a child of this one.
pub fn traceparent(span: &Span) -> Option<String> {
    let mut headers = is_tracing().then(HashMap::new)?;
    TraceContextPropagator::new().inject_context(&span.context(), &mut headers);
    headers.remove(TRACEPARENT)
}

/// Makes a new span the child of another program's, if one is named.
pub fn joined(span: Span, traceparent: Option<&str>) -> Span {
    if let Some(traceparent) = traceparent.filter(|_| is_tracing()) {
        let headers = HashMap::from([(TRACEPARENT.to_owned(), traceparent.to_owned())]);
        // It fails only for a span that is not exported.
        let _ = span.set_parent(
            TraceContextPropagator::new()
                .extract_with_context(&opentelemetry::Context::new(), &headers),
        );
    }
    span
}

/// The same, but with none named the span begins a trace of its own.
pub fn joined_or_new(span: Span, traceparent: Option<&str>) -> Span {
    joined(span, traceparent.or(Some("")))
}
