use relay_proto::v1;

use crate::{
    client::{Client, all_pages},
    output::{Output, aside, local_time},
};

/// List who granted, accepted, took over or administered what, newest first
///
/// An admin sees everything, a maintainer their projects, and anyone their own acts.
#[derive(clap::Args)]
pub struct Args {
    /// Only this project's
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// Only this account's acts
    #[arg(long, value_name = "ACCOUNT")]
    actor: Option<String>,
    /// At most this many [default: 50, or all with --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let limit = args.limit.unwrap_or(if out.json { u32::MAX } else { 50 }) as usize;
    let project = args.project.unwrap_or_default();
    let actor = args.actor.unwrap_or_default();
    let request = v1::ListAuditEntriesRequest {
        project,
        actor,
        ..Default::default()
    };
    let entries = all_pages!(
        client.audit().list_audit_entries,
        request,
        entries,
        limit.saturating_add(1)
    )?;
    let header = ["WHEN", "WHO", "ACT", "SUBJECT", "PROJECT", "DETAIL"];
    out.list(
        &entries[..entries.len().min(limit)],
        "No entries.",
        header,
        |entry| {
            let who = entry
                .actor
                .clone()
                .unwrap_or_else(|| "(operator)".to_owned());
            [
                local_time(entry.at),
                who,
                entry.act().to_string(),
                entry.subject.clone(),
                entry.project().to_owned(),
                entry.detail.clone(),
            ]
        },
    )?;
    if entries.len() > limit && !out.json {
        aside("There are older ones: raise --limit.");
    }
    Ok(())
}
