use relay_proto::{ids::DeviceId, json::to_json, v1};
use serde_json::json;

use super::invite::hand_out;
use crate::{
    client::{Client, all_pages, call},
    output::{Output, confirm, relative},
};

/// Invite, list and disable people, and manage your own devices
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
    /// Show or change how you are asked to take over: email, opted_in, quiet_hours,
    /// max_requests_per_week, timezone
    Set {
        /// Such as email=sam@example.com quiet_hours=22:00-07:00. An empty value clears one
        #[arg(value_name = "NAME=VALUE", value_parser = super::arguments::setting)]
        settings: Vec<v1::Setting>,
        /// For admins: set this account's email
        #[arg(long, value_name = "NAME")]
        account: Option<String>,
    },
    /// List the accounts
    List,
    /// List the devices on which you are logged in
    Devices,
    /// End the login on a device of yours, such as one that is lost, and in the browsers that it signed in
    RemoveDevice { id: String },
    /// End your login on every other device and browser
    RemoveOtherDevices,
    /// Make someone an admin, or a member again
    SetRole {
        name: String,
        #[arg(value_parser = ["admin", "member"])]
        role: String,
    },
    /// For someone who leaves: end their devices, workers, invites, offers and roles. Their name
    /// stays on what they wrote
    #[command(alias = "remove")]
    Disable { name: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Invite {
            name,
            admin,
            projects,
        } => {
            let reply = call!(
                client.accounts().invite_account,
                v1::InviteAccountRequest {
                    name: name.clone(),
                    admin,
                    projects
                }
            )?;
            hand_out(
                out,
                to_json(&reply)?,
                &reply.invite,
                reply.expires_at,
                &format!(
                    "Send it privately to {name}, who {}runs: relayctl join INVITE",
                    if reply.admin {
                        "will be an admin, and "
                    } else {
                        ""
                    }
                ),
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
        Command::Set { settings, account } => {
            let preferences = call!(
                client.cover().update_preferences,
                v1::UpdatePreferencesRequest {
                    settings,
                    account: account.unwrap_or_default()
                }
            )?;
            let opted_in = if preferences.opted_in { "yes" } else { "no" };
            let cap = preferences
                .max_requests_per_week
                .map(|cap| cap.to_string())
                .unwrap_or_default();
            let lines = format!(
                "email={}\n\
                 opted_in={opted_in}\n\
                 quiet_hours={}\n\
                 max_requests_per_week={cap}\n\
                 timezone={}",
                preferences.email(),
                preferences.quiet_hours(),
                preferences.timezone()
            );
            out.report(to_json(&preferences)?, lines)
        }
        Command::List => {
            let accounts = all_pages!(
                client.accounts().list_accounts,
                v1::ListAccountsRequest::default(),
                accounts
            )?;
            out.list(
                &accounts,
                "No accounts.",
                ["NAME", "ROLE", "STATUS", "CREATED"],
                |account| {
                    let role = account.kind();
                    let status = if account.disabled {
                        "disabled"
                    } else if account.joined {
                        "joined"
                    } else {
                        "invited"
                    };
                    [
                        account.name.clone(),
                        role.into(),
                        status.into(),
                        relative(account.created_at),
                    ]
                },
            )
        }
        Command::Devices => {
            let devices = all_pages!(
                client.accounts().list_devices,
                v1::ListDevicesRequest::default(),
                devices
            )?;
            out.list(
                &devices,
                "No devices.",
                ["ID", "NAME", "LOGGED IN", "EXPIRES IF UNUSED"],
                |device| {
                    let name = format!(
                        "{}{}",
                        device.name,
                        if device.current { " (this one)" } else { "" }
                    );
                    [
                        device.id.clone(),
                        name,
                        relative(device.created_at),
                        relative(device.expires_at),
                    ]
                },
            )
        }
        Command::RemoveDevice { id } => {
            call!(
                client.accounts().revoke_device,
                v1::RevokeDeviceRequest {
                    id: id.parse::<DeviceId>()?.to_string()
                }
            )?;
            out.report(
                json!({"removed": id}),
                "That device and its browsers are logged out. End a worker on it with: relayctl \
                 worker remove NAME",
            )
        }
        Command::RemoveOtherDevices => {
            confirm("End your login on every other device and browser?")?;
            let reply = call!(
                client.accounts().revoke_other_devices,
                v1::RevokeOtherDevicesRequest {}
            )?;
            let mut lines: Vec<_> = reply
                .ended
                .iter()
                .map(|name| format!("Logged out: {name}"))
                .collect();
            lines.push(
                "This is your only login. Workers go on until: relayctl worker remove NAME"
                    .to_owned(),
            );
            out.report(to_json(&reply)?, lines.join("\n"))
        }
        Command::SetRole { name, role } => {
            let admin = role == "admin";
            call!(
                client.accounts().set_admin,
                v1::SetAdminRequest {
                    name: name.clone(),
                    admin
                }
            )?;
            out.report(
                json!({"name": name, "admin": admin}),
                format!("The role of {name} is now {role}."),
            )
        }
        Command::Disable { name } => {
            confirm(&format!("End every device, worker and role of {name}?"))?;
            call!(
                client.accounts().disable_account,
                v1::DisableAccountRequest { name: name.clone() }
            )?;
            out.report(
                json!({"disabled": name}),
                format!("Disabled {name}. Teammates can take over what they were driving."),
            )
        }
    }
}
