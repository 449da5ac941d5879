//! The coordinator's flags. Each is also a `RELAY_*` variable and a key in the `--config` file.

use std::{net::SocketAddr, num::NonZeroU32, time::Duration};

use relay_client::dial::host_and_port;
use relay_program::telemetry::TelemetrySettings;
use relay_proto::v1;
use relay_rules::{conversations::Policy, identity::Mode, refusal::Refusal};
use relay_types::text::parse_size;

use crate::{
    cover::{MailSettings, PlannerSettings},
    data_dir::Location,
    throttle::Allowances,
    web::WebSettings,
};

#[derive(clap::Args, Clone)]
pub struct Settings {
    #[command(flatten)]
    pub(crate) location: Location,
    /// The address to serve gRPC on. With port 0, a free one is chosen
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7447")]
    pub(crate) listen: SocketAddr,
    /// An address at which others reach this coordinator, for invites. A wildcard --listen needs
    /// one
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = host_and_port)]
    advertise: Vec<String>,
    /// How long a lease lasts without renewal
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = span)]
    pub(crate) lease_ttl: Duration,
    /// How long an invite or worker token can be redeemed
    #[arg(long, value_name = "TIME", default_value = "3d", value_parser = span)]
    pub(crate) invite_ttl: Duration,
    /// How long a certificate lasts. Each renews itself, if it is in use, after a third of that
    #[arg(long, value_name = "TIME", default_value = "90d", value_parser = span)]
    pub(crate) certificate_ttl: Duration,
    /// How long the offer of a conversation waits for an answer
    #[arg(long, value_name = "TIME", default_value = "24h", value_parser = span)]
    offer_ttl: Duration,
    /// How long the deletion of a conversation or a project can be undone
    #[arg(long, value_name = "TIME", default_value = "7d", value_parser = span)]
    undo_ttl: Duration,
    /// How long expired links and invites, sent mail, superseded contexts and a project's stream are
    /// kept
    #[arg(long, value_name = "TIME", default_value = "90d", value_parser = span)]
    pub(crate) record_ttl: Duration,
    /// How many times in a task a failed check goes back to the agent
    #[arg(long, value_name = "N", default_value_t = 2)]
    check_retries: u8,
    /// Serve /healthz, /readyz and /metrics here, over plain HTTP and to anyone
    #[arg(long, value_name = "ADDR")]
    pub(crate) monitor_listen: Option<SocketAddr>,
    /// After a stop signal, go on serving this long while not ready, so that a balancer can turn
    /// away first
    #[arg(
        long,
        value_name = "TIME",
        default_value = "0s",
        value_parser = humantime::parse_duration
    )]
    pub(crate) drain: Duration,
    /// Make a demo data directory: on loopback only, with only simulated workers
    #[arg(long)]
    demo: bool,
    #[command(flatten)]
    pub(crate) telemetry: TelemetrySettings,
    #[command(flatten)]
    pub(crate) web: WebSettings,
    #[command(flatten)]
    pub(crate) mail: MailSettings,
    #[command(flatten)]
    pub(crate) planner: PlannerSettings,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// One prompt
    #[arg(long, value_name = "SIZE", default_value = "256KiB", value_parser = message_size)]
    max_prompt: i64,
    /// The images of one prompt, together
    #[arg(long, value_name = "SIZE", default_value = "20MiB", value_parser = images_size)]
    max_images: i64,
    /// One command's stored output
    #[arg(long, value_name = "SIZE", default_value = "64KiB", value_parser = message_size)]
    max_output: i64,
    /// One new or changed file in a checkpoint
    #[arg(long, value_name = "SIZE", default_value = "50MiB", value_parser = size)]
    max_file: i64,
    /// What one checkpoint adds
    #[arg(long, value_name = "SIZE", default_value = "512MiB", value_parser = size)]
    max_checkpoint: i64,
    /// Files and folders that one checkpoint adds
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    max_checkpoint_entries: u32,
    /// Levels of folders in a checkpoint
    #[arg(long, value_name = "N", default_value_t = 128)]
    max_checkpoint_depth: u8,
    /// A project's stored packs, its import included, unless an admin has set its quota
    #[arg(long, value_name = "SIZE", default_value = "10GiB", value_parser = size)]
    pub max_project: i64,
    /// The events that a worker holds unacknowledged
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = size)]
    max_spool: i64,
    /// One workspace on a worker's disk, ignored files included
    #[arg(long, value_name = "SIZE", default_value = "50GiB", value_parser = size)]
    max_workspace: i64,
    /// Silence from an agent
    #[arg(long, value_name = "TIME", default_value = "15m", value_parser = span)]
    max_silence: Duration,
    /// A check or set-up command
    #[arg(long, value_name = "TIME", default_value = "30m", value_parser = span)]
    max_command_time: Duration,
    /// A request to leave the sandbox that nobody answers
    #[arg(long, value_name = "TIME", default_value = "10m", value_parser = span)]
    max_approval_wait: Duration,
    /// The share of its usage limit past which a login's driver is warned
    #[arg(
        long,
        value_name = "PERCENT",
        default_value_t = 90,
        value_parser = clap::value_parser!(u8).range(1..=100)
    )]
    usage_warning: u8,
    /// Invites that one address may try in a minute
    #[arg(long, value_name = "N", default_value = "60")]
    pub max_logins: NonZeroU32,
    /// Links that one address may open, or cancellations that it may report, in a minute
    #[arg(long, value_name = "N", default_value = "600")]
    pub max_visits: NonZeroU32,
}

impl Settings {
    pub(crate) fn mode(&self) -> Mode {
        if self.demo { Mode::Demo } else { Mode::Real }
    }
    /// The addresses that invites carry, given the one that the listener got.
    pub(crate) fn addresses(&self, bound: SocketAddr) -> Result<Vec<String>, Refusal> {
        if self.demo && !bound.ip().is_loopback() {
            return Err(Refusal::invalid("a demo listens only on loopback")
                .hint("Use --listen 127.0.0.1:PORT"));
        }
        match self.advertise.as_slice() {
            [] if bound.ip().is_unspecified() => Err(Refusal::invalid(format!(
                "invites cannot carry the wildcard address {bound}"
            ))
            .hint(format!(
                "Add --advertise HOST:{}, with the name or address at which teammates reach this \
                 machine",
                bound.port()
            ))),
            [] => Ok(vec![bound.to_string()]),
            given => Ok(given.to_vec()),
        }
    }

    pub(crate) fn policy(&self) -> Policy {
        Policy {
            lease_term: self.lease_ttl,
            offer_term: self.offer_ttl,
            approval_term: self.limits.max_approval_wait,
            check_retries: self.check_retries.into(),
            max_prompt_bytes: self.limits.max_prompt as usize,
            max_image_bytes: self.limits.max_images,
            default_quota: self.limits.max_project,
            undo_term: self.undo_ttl,
        }
    }

    /// Short enough that several heartbeats can be lost within a term, and that a vanished worker
    /// soon shows offline.
    pub(crate) fn heartbeat_interval(&self) -> Duration {
        (self.lease_ttl / 4).min(Duration::from_secs(10))
    }
}

impl Limits {
    pub fn allowances(&self) -> Allowances {
        Allowances {
            logins: self.max_logins,
            visits: self.max_visits,
        }
    }

    pub fn for_workers(&self) -> v1::Limits {
        v1::Limits {
            output_bytes: self.max_output,
            file_bytes: self.max_file,
            checkpoint_bytes: self.max_checkpoint,
            checkpoint_entries: self.max_checkpoint_entries.into(),
            checkpoint_depth: self.max_checkpoint_depth.into(),
            spool_bytes: self.max_spool,
            workspace_bytes: self.max_workspace,
            prompt_bytes: self.max_prompt,
            image_bytes: self.max_images,
            approval_time: self.max_approval_wait.try_into().ok(),
            usage_warning_percent: self.usage_warning.into(),
            silence: self.max_silence.try_into().ok(),
            command_time: self.max_command_time.try_into().ok(),
        }
    }
}

fn span(text: &str) -> Result<Duration, String> {
    let span = humantime::parse_duration(text).map_err(|error| error.to_string())?;
    let allowed = Duration::from_secs(1)..=Duration::from_hours(366 * 24);
    if allowed.contains(&span) {
        Ok(span)
    } else {
        Err("give a time from 1s to 1y".to_owned())
    }
}

/// A bare `10` would be bytes, and would stop every checkpoint. A large number can only mean bytes.
fn size(text: &str) -> Result<i64, String> {
    if text
        .trim()
        .parse::<f64>()
        .is_ok_and(|bytes| bytes < 100_000.0)
    {
        return Err("give the size with its unit, such as 10GiB".to_owned());
    }
    parse_size(text)
}

/// The size of something that travels in one event.
fn message_size(text: &str) -> Result<i64, String> {
    parse_size(text).and_then(|bytes| {
        if (1 << 10..=1 << 20).contains(&bytes) {
            Ok(bytes)
        } else {
            Err("give a size from 1KiB to 1MiB".to_owned())
        }
    })
}

/// An image travels in one message.
fn images_size(text: &str) -> Result<i64, String> {
    let most = relay_types::prompts::MAX_IMAGE_BYTES as i64;
    match size(text)? {
        bytes if bytes <= most => Ok(bytes),
        _ => Err(format!("the most is {}MiB", most >> 20)),
    }
}
