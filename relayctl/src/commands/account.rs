use relay_proto::{json::to_json, v1};
use serde_json::json;

use super::invite::hand_out;
use crate::{
    client::{Client, all_pages, call},
    output::{Output, relative},
};

/// Invite, list and remove people
#[derive(clap::Subcommand)]
pub enum Command {
    /// Create an account, and print its single-use invite. Repeating it replaces an unused invite
    Invite {
        name: String,
        /// Make them an admin
        #[arg(long)]
        admin: bool,
        /// Make them a member of this project. May be repeated
        #[arg(long = "project", value_name = "NAME")]
        projects: Vec<String>,
    },
    /// Print an invite that logs you in on another device
    AddDevice,
    /// List the accounts
    List,
    /// End an account's devices, workers, invites and roles. Its name stays on what it wrote
    Remove { name: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Invite { name, admin, projects } => {
            let reply = call!(
                client.accounts().invite_account,
                v1::InviteAccountRequest { name: name.clone(), admin, projects }
            )?;
            hand_out(
                out,
                to_json(&reply)?,
                &reply.invite,
                reply.expires_at,
                &format!("Send it privately to {name}, who runs: relayctl login INVITE"),
            )
        }
        Command::AddDevice => {
            let reply = call!(client.accounts().invite_device, v1::InviteDeviceRequest {})?;
            hand_out(
                out,
                to_json(&reply)?,
                &reply.invite,
                reply.expires_at,
                "On your other device, run: relayctl login INVITE",
            )
        }
        Command::List => {
            let accounts = all_pages!(client.accounts().list_accounts, v1::ListAccountsRequest::default(), accounts)?;
            out.list(&accounts, "No accounts.", ["NAME", "ROLE", "STATUS", "CREATED"], |account| {
                let (role, status) =
                    (if account.admin { "admin" } else { "member" }, if account.joined { "joined" } else { "invited" });
                [account.name.clone(), role.into(), status.into(), relative(account.created_at)]
            })
        }
        Command::Remove { name } => {
            call!(client.accounts().remove_account, v1::RemoveAccountRequest { name: name.clone() })?;
            out.report(
                json!({"removed": name}),
                format!("Removed {name}. Teammates can take over what they were driving."),
            )
        }
    }
}
