use relay_proto::v1;
use serde_json::{Value, json};

use crate::{
    client::{Client, all_pages, call},
    output::{Output, aside, relative},
};

/// List and revoke unused invites and worker tokens
#[derive(clap::Subcommand)]
pub enum Command {
    /// List the unused ones: all for an admin, otherwise your own
    List,
    /// Make one unusable
    #[command(alias = "remove")]
    Revoke { id: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::List => {
            let invites = all_pages!(
                client.accounts().list_invites,
                v1::ListInvitesRequest::default(),
                invites
            )?;
            out.list(
                &invites,
                "No unused invites.",
                ["ID", "KIND", "ACCOUNT", "EXPIRES"],
                |invite| {
                    [
                        invite.id.clone(),
                        invite.kind().to_string(),
                        invite.account.clone(),
                        relative(invite.expires_at),
                    ]
                },
            )
        }
        Command::Revoke { id } => {
            call!(
                client.accounts().revoke_invite,
                v1::RevokeInviteRequest { id: id.clone() }
            )?;
            out.report(json!({"revoked": id}), "Revoked.")
        }
    }
}

/// Prints an invite alone on standard output, so that `$(…)` captures just that.
pub fn hand_out(
    out: Output,
    json: Value,
    invite: &str,
    expires_at: Option<prost_types::Timestamp>,
    next: &str,
) -> anyhow::Result<()> {
    out.report(json, invite)?;
    if !out.json {
        let expires = relative(expires_at).replace("just now", "within a minute");
        aside(format!("\nIt works once, and expires {expires}. {next}"));
    }
    Ok(())
}
